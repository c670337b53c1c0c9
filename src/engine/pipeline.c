/* From the bytes of each file to its lines. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/stages.h"

/* Checks come at fixed places in a file, so that they do not depend on how it is read. */
enum { CHECK_BYTES = 128 * 1024 };

static void ignore_record(void *user, const jl_object *record) {
    (void)user, (void)record;
}

static void ignore_message(void *user, jl_text file, int64_t line, const char *message) {
    (void)user, (void)file, (void)line, (void)message;
}

const jl_sink jl_no_sink = {
    .record = ignore_record, .warn = ignore_message, .reject = ignore_message};

static void pass_record(void *user, const jl_object *record) {
    const jl_pipeline *pipeline = user;
    if (!pipeline->jvms.reading.repeated)
        pipeline->sink.record(pipeline->sink.user, record);
    else if (pipeline->sink.recall)
        pipeline->sink.recall(pipeline->sink.user, record);
}

static void pass_end_of_run(void *user, int64_t run) {
    const jl_pipeline *pipeline = user;
    const jl_reading *reading = &pipeline->jvms.reading;
    jl_text source = reading->set.length ? reading->set : reading->file;
    if (pipeline->sink.end_run && !reading->replaying)
        pipeline->sink.end_run(pipeline->sink.user, source, run);
}

static void warn(const jl_pipeline *pipeline, int64_t line, const char *message) {
    if (!pipeline->jvms.reading.replaying)
        pipeline->sink.warn(pipeline->sink.user, jl_buffer_text(&pipeline->file), line, message);
}

void jl_pipeline_limit(void *user, const char *which) {
    jl_pipeline *pipeline = user;
    char message[200];
    (void)snprintf(message, sizeof message,
                   "past the limit on %s; such text is kept in unparsed or incomplete records",
                   which);
    if (!pipeline->warned && !pipeline->hinted)
        warn(pipeline, pipeline->number, message);
    pipeline->warned = true;
}

static void hint(jl_pipeline *pipeline, const char *message) {
    if (!pipeline->hinted)
        warn(pipeline, 0, message);
    pipeline->hinted = true;
}

static void hint_from_first_line(jl_pipeline *pipeline, const jl_input_line *line) {
    pipeline->any_text = true;
    pipeline->binary = line->opaque;
    if (jl_text_starts(line->text, "{\"kind\":\"") ||
        (jl_text_starts(line->text, "{\"@timestamp\":\"") &&
         jl_text_has(line->text, ",\"jvm_run\":")))
        hint(pipeline, "these look like records, not a log; '--from jsonl' reads those");
}

jl_caches *jl_caches_open(void) {
    return jl_allocate(sizeof(jl_caches));
}

static void set_up(jl_pipeline *pipeline, const jl_settings *settings, jl_sink sink) {
    pipeline->sink = sink;
    pipeline->encoding = settings->encoding;
    pipeline->stored = settings->stored;
    pipeline->stored_echo = JL_UNKNOWN_ECHO;
    jl_reading *reading = &pipeline->jvms.reading;
    reading->labels = settings->labels;
    reading->raw = settings->raw;
    reading->resumable = settings->resumable;
    reading->notes_lines = settings->raw || settings->resumable;
    reading->keep_secrets = settings->keep_secrets;
    reading->zone = settings->zone;
    reading->only = settings->only;
    reading->start_time_ns = settings->start_time_ns;
    reading->file = reading->set = JL_NO_TEXT;
    reading->first_stamp = JL_NO_STAMP;
    reading->first_gc_id = JL_NONE;
    reading->user = pipeline;
    if (!settings->caches && !pipeline->own_caches)
        pipeline->own_caches = jl_caches_open();
    reading->caches = settings->caches ? settings->caches : pipeline->own_caches;
    reading->record = pass_record;
    reading->end_run = pass_end_of_run;
    reading->limit = jl_pipeline_limit;
}

jl_pipeline *jl_pipeline_open(const jl_settings *settings, jl_sink sink) {
    jl_pipeline *pipeline = jl_allocate(sizeof *pipeline);
    set_up(pipeline, settings, sink);
    return pipeline;
}

void jl_pipeline_name(jl_pipeline *pipeline, jl_text file) {
    /* A line that is held belongs to the file before. */
    jl_unwrap_end_file(pipeline);
    jl_buffer_assign(&pipeline->file, file);
    pipeline->jvms.reading.file = jl_buffer_text(&pipeline->file);
}

void jl_pipeline_line(jl_pipeline *pipeline, const jl_input_line *line) {
    if (pipeline->stored)
        jl_stored_line(pipeline, line);
    if (pipeline->stored || jl_text_is_blank(line->text))
        return;
    pipeline->serial++;
    pipeline->number = line->number;
    if (!pipeline->any_text)
        hint_from_first_line(pipeline, line);
    if (line->opaque && line->text.length >= JL_MAX_LINE_BYTES)
        jl_pipeline_limit(pipeline, "the length of a line");
    jl_unwrap(pipeline, line);
}

/* Copying and truncating can cut a log in the middle of a line. Returns whether `next` was its
 * rest. */
static bool release_unended(jl_pipeline *pipeline, const jl_input_line *next) {
    jl_held_line *unended = &pipeline->unended;
    bool joined = next && !next->opaque && !jl_starts_like_jvm(next->text) &&
                  !jl_text_starts(next->text, "{\"");
    if (joined)
        jl_buffer_add(&unended->text, next->text);
    unended->held = false;
    jl_pipeline_line(
        pipeline, &(jl_input_line){jl_buffer_text(&unended->text), unended->number, false, true});
    jl_pipeline_name(pipeline, jl_buffer_text(&pipeline->next_file));
    return joined;
}

static void read_lines(jl_pipeline *pipeline, jl_text text) {
    jl_input_line line;
    jl_lines_feed(&pipeline->lines, text);
    while (jl_lines_next(&pipeline->lines, &line))
        if (!pipeline->unended.held || !release_unended(pipeline, &line))
            jl_pipeline_line(pipeline, &line);
}

void jl_pipeline_feed(jl_pipeline *pipeline, jl_text bytes) {
    while (bytes.length) {
        size_t until_check = CHECK_BYTES - (size_t)(pipeline->offset % CHECK_BYTES);
        jl_text part = {bytes.at, bytes.length < until_check ? bytes.length : until_check};
        if (until_check == CHECK_BYTES)
            jl_jvms_check(&pipeline->jvms, pipeline->serial);
        if (jl_stored_is_binary(pipeline->stored))
            jl_stored_bytes(pipeline, part);
        else
            read_lines(pipeline, jl_decode(&pipeline->decoder, part));
        pipeline->offset += (int64_t)part.length;
        bytes = jl_text_after(bytes, part.length);
    }
}

size_t jl_pipeline_whole_lines(const jl_pipeline *pipeline, jl_text bytes) {
    const char *ends = pipeline->decoder.ebcdic ? "\x15\x25\r" : "\n\r";
    size_t length = bytes.length;
    while (length && (!bytes.at[length - 1] || !strchr(ends, bytes.at[length - 1])))
        length--;
    /* In UTF-16LE a NUL completes the line end. */
    return length + (length && length < bytes.length && !bytes.at[length]);
}

static void end_file(jl_pipeline *pipeline) {
    if (jl_stored_is_binary(pipeline->stored))
        jl_stored_bytes(pipeline, JL_NO_TEXT);
    read_lines(pipeline, jl_decode(&pipeline->decoder, JL_NO_TEXT));
    jl_decoder_free(&pipeline->decoder);
    jl_input_line line;
    if (jl_lines_last(&pipeline->lines, &line) &&
        (!pipeline->unended.held || !release_unended(pipeline, &line))) {
        if (line.opaque || pipeline->stored) {
            jl_pipeline_line(pipeline, &line);
        } else {
            jl_buffer_assign(&pipeline->unended.text, line.text);
            pipeline->unended.number = line.number;
            pipeline->unended.held = true;
        }
    }
    jl_lines_restart(&pipeline->lines);
    pipeline->offset = 0;
}

void jl_pipeline_rename(jl_pipeline *pipeline, const char *file, const char *set) {
    jl_utf8 *utf8 = &pipeline->lines.utf8;
    jl_buffer_assign(&pipeline->set, jl_utf8_mend(utf8, jl_text_of(set ? set : "")));
    pipeline->jvms.reading.set = jl_buffer_text(&pipeline->set);
    jl_buffer_assign(&pipeline->next_file, jl_utf8_mend(utf8, jl_text_of(file ? file : "")));
    if (!pipeline->unended.held)
        jl_pipeline_name(pipeline, jl_buffer_text(&pipeline->next_file));
}

void jl_pipeline_file(jl_pipeline *pipeline, const char *file, const char *set) {
    end_file(pipeline);
    if (pipeline->encoding)
        jl_decoder_choose(&pipeline->decoder, pipeline->encoding);
    jl_pipeline_rename(pipeline, file, set);
}

void jl_pipeline_set_runs(jl_pipeline *pipeline, int64_t runs) {
    pipeline->jvms.reading.runs = runs;
}

bool jl_pipeline_has_open_events(const jl_pipeline *pipeline) {
    return jl_jvms_hold_lines(&pipeline->jvms);
}

void jl_pipeline_flush(jl_pipeline *pipeline) {
    jl_unwrap_flush(pipeline, JL_FLUSH_ALL);
    jl_jvms_flush(&pipeline->jvms, JL_FLUSH_ALL);
}

void jl_pipeline_idle(jl_pipeline *pipeline) {
    jl_unwrap_flush(pipeline, JL_FLUSH_IDLE);
    jl_jvms_flush(&pipeline->jvms, JL_FLUSH_IDLE);
}

jl_beginning jl_pipeline_beginning(const jl_pipeline *pipeline) {
    const jl_reading *reading = &pipeline->jvms.reading;
    const jl_stamp *stamp = &reading->first_stamp;
    return (jl_beginning){jl_either(stamp->time_ns, stamp->envelope_ns),
                          jl_either(stamp->uptime_ns, stamp->clock_ns), reading->first_gc_id};
}

void jl_pipeline_end(jl_pipeline *pipeline) {
    end_file(pipeline);
    if (pipeline->unended.held)
        release_unended(pipeline, NULL);
    jl_pipeline_flush(pipeline);
    for (size_t i = 0; i < pipeline->jvms.count; i++)
        jl_jvm_end_runs(pipeline->jvms.all[i]);
    if (pipeline->any_text && !pipeline->jvms.reading.typed)
        hint(pipeline,
             pipeline->binary
                 ? "no JVM log found in this binary file; if it is UTF-16, name it with --encoding"
                 : "no JVM log found in this text; the JVM writes one with -Xlog:gc* or "
                   "-verbose:gc");
}

static void release(jl_pipeline *pipeline) {
    jl_jvms_close(&pipeline->jvms);
    jl_unwrap_free(pipeline);
    jl_decoder_free(&pipeline->decoder);
    jl_lines_free(&pipeline->lines);
    jl_buffer_free(&pipeline->unended.text);
    if (pipeline->stored_state)
        pipeline->stored->free_state(pipeline->stored_state);
    jl_state_free(jl_pipeline_type(), pipeline);
}

void jl_pipeline_reset(jl_pipeline *pipeline, const jl_settings *settings, jl_sink sink) {
    release(pipeline);
    memset(pipeline, 0, offsetof(jl_pipeline, own_caches));
    set_up(pipeline, settings, sink);
}

void jl_pipeline_close(jl_pipeline *pipeline) {
    release(pipeline);
    jl_free(pipeline->own_caches);
    jl_free(pipeline);
}
