/* Records that were written earlier, read back in place of a log. */
#include <inttypes.h>
#include <jansson.h>

#include "engine/stages.h"
#include "formats/stored/from_json.h"

static void reject(jl_pipeline *pipeline, int64_t line, const char *reason) {
    const jl_msgpack_input *packed = &pipeline->packed;
    jl_buffer message = {0};
    if (!line)
        jl_buffer_printf(&message, "record %" PRId64 ", at byte %" PRId64 ": ", packed->number,
                         packed->dropped + (int64_t)packed->start);
    jl_buffer_printf(&message, "bad record: %s", reason);
    pipeline->sink.reject(pipeline->sink.user, jl_buffer_text(&pipeline->file), line,
                          message.bytes);
    jl_buffer_free(&message);
}

static void date(jl_record *record, int64_t start_time_ns) {
    int64_t uptime_ns = jl_get(record, JL_UPTIME_NS);
    int64_t time_ns = jl_plus(start_time_ns, uptime_ns);
    bool dated = jl_has(record, JL_TIMESTAMP) && jl_get(record, JL_TIME_BASIS) != JL_BASIS_ENVELOPE;
    if (time_ns != JL_NONE && !dated && jl_get(record, JL_JVM_RUN) <= 1) {
        jl_set(record, JL_TIMESTAMP, time_ns);
        jl_set(record, JL_TIME_BASIS, JL_BASIS_UPTIME);
    } else if (uptime_ns > 0) {
        /* A start that was reckoned back from its end has the same fraction on both clocks. */
        jl_set(record, JL_TIMESTAMP,
               jl_plus(jl_shown_time(jl_view(record)), uptime_ns % JL_MILLISECOND));
    }
}

static bool take(jl_pipeline *pipeline, json_t *tree, int64_t line) {
    jl_buffer fault = {0};
    bool good = jl_record_from_json(&pipeline->stored_record, tree, &fault);
    json_decref(tree);
    if (good) {
        if (!pipeline->jvms.reading.keep_secrets)
            jl_secrets_redact_record(&pipeline->jvms.secrets, &pipeline->stored_echo,
                                     &pipeline->stored_record);
        date(&pipeline->stored_record, pipeline->jvms.reading.start_time_ns);
        jl_deliver(&pipeline->jvms.reading, &pipeline->stored_record);
    } else {
        jl_buffer_putc(&fault, '\0');
        reject(pipeline, line, fault.bytes);
    }
    jl_buffer_free(&fault);
    return good;
}

void jl_stored_line(jl_pipeline *pipeline, const jl_input_line *line) {
    jl_buffer *whole = &pipeline->stored_line;
    if (whole->length < JL_MAX_STORED_BYTES)
        jl_buffer_add(whole, line->text);
    if (pipeline->lines.overlong)
        return;
    json_error_t error;
    jl_text text = jl_buffer_text(whole);
    whole->length = 0;
    if (jl_text_is_blank(text))
        return;
    json_t *tree =
        json_loadb(text.at, text.length, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, &error);
    if (tree)
        take(pipeline, tree, line->number);
    else if (jl_text_is(text, "{"))
        reject(pipeline, line->number, "a record must be on one line; 'jq -c' writes them so");
    else
        reject(pipeline, line->number,
               text.length >= JL_MAX_STORED_BYTES ? "it is too long" : error.text);
}

void jl_stored_bytes(jl_pipeline *pipeline, jl_text bytes) {
    jl_msgpack_input *packed = &pipeline->packed;
    jl_msgpack_input_feed(packed, bytes);
    json_t *tree;
    for (const char *fault; jl_msgpack_input_next(packed, !bytes.length, &tree, &fault);) {
        if (!tree)
            reject(pipeline, 0, fault);
        else if (!take(pipeline, tree, 0))
            jl_msgpack_input_distrust(packed);
    }
    if (!bytes.length)
        jl_msgpack_input_free(packed);
}
