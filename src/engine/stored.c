/* Records that were written earlier, read back in place of a log. */
#include "engine/stages.h"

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

/* Only `raw` still has the layouts around its messages. */
static void redact_raw(jl_jvms *jvms, jl_echo echo, jl_record *record) {
    jl_buffer redacted = {0};
    for (jl_text rest = jl_get_text(record, JL_RAW); rest.length;) {
        jl_text line = jl_text_split(&rest, '\n');
        bool ended = rest.at != jl_text_end(line);
        jl_message_place place;
        if (jl_find_message(&jvms->finder, &jvms->reading, line, redacted.length > 0, &place))
            line = jl_secrets_redact_message(&jvms->secrets, &echo, line, &place);
        else
            line = jl_secrets_redact(&jvms->secrets, &echo, line);
        jl_buffer_add(&redacted, line);
        jl_buffer_puts(&redacted, ended ? "\n" : "");
    }
    jl_put_text(jl_root(record), JL_RAW, jl_buffer_text(&redacted));
    jl_buffer_free(&redacted);
}

static void redact(jl_pipeline *pipeline, jl_record *record) {
    if (jl_has(record, JL_RAW))
        redact_raw(&pipeline->jvms, pipeline->stored_echo, record);
    jl_secrets_redact_record(&pipeline->jvms.secrets, &pipeline->stored_echo, record);
}

static void take(void *user) {
    jl_pipeline *pipeline = user;
    if (!pipeline->jvms.reading.keep_secrets)
        redact(pipeline, &pipeline->stored_record);
    date(&pipeline->stored_record, pipeline->jvms.reading.start_time_ns);
    jl_deliver(&pipeline->jvms.reading, &pipeline->stored_record);
}

static void reject(void *user, int64_t line, const char *message) {
    const jl_pipeline *pipeline = user;
    pipeline->sink.reject(pipeline->sink.user, jl_buffer_text(&pipeline->file), line, message);
}

void jl_stored_line(jl_pipeline *pipeline, const jl_input_line *line) {
    jl_buffer *whole = &pipeline->stored_line;
    if (whole->length < JL_MAX_STORED_BYTES)
        jl_buffer_add(whole, line->text);
    if (pipeline->lines.overlong)
        return;
    jl_text text = jl_buffer_text(whole);
    whole->length = 0;
    if (!jl_text_is_blank(text))
        pipeline->stored->read_line(
            text, line->number,
            &(jl_stored_sink){pipeline, &pipeline->stored_record, take, reject});
}

void jl_stored_bytes(jl_pipeline *pipeline, jl_text bytes) {
    pipeline->stored->read_bytes(
        &pipeline->stored_state, bytes,
        &(jl_stored_sink){pipeline, &pipeline->stored_record, take, reject});
}
