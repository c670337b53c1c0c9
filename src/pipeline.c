#include "pipeline.h"

#include <stdio.h>
#include <stdlib.h>

#include "grammar/jvm.h"
#include "input/lines.h"

struct jl_pipeline {
    jl_sink sink;
    jl_buffer file;
    jl_lines lines;
    jl_jvm *jvm;
    bool warned;
    jl_reading reading;
};

static void pass_record(void *user, const jl_object *record) {
    const jl_pipeline *pipeline = user;
    pipeline->sink.record(pipeline->sink.user, record);
}

static void warn_of_limit(void *user, const char *which, int64_t line) {
    jl_pipeline *pipeline = user;
    if (pipeline->warned)
        return;
    pipeline->warned = true;
    char message[200];
    (void)snprintf(message, sizeof message,
                   "past the limit on %s; such text is kept in unparsed or incomplete records",
                   which);
    pipeline->sink.warn(pipeline->sink.user, pipeline->reading.file, line, message);
}

jl_pipeline *jl_pipeline_open(const jl_settings *settings, jl_sink sink, const char *file) {
    jl_pipeline *pipeline = jl_allocate(sizeof *pipeline);
    pipeline->sink = sink;
    if (file)
        jl_buffer_add(&pipeline->file, jl_utf8_mend(&pipeline->lines.utf8, jl_text_of(file)));
    jl_reading *reading = &pipeline->reading;
    reading->raw = settings->raw;
    reading->only = settings->only;
    reading->file = jl_buffer_text(&pipeline->file);
    reading->user = pipeline;
    reading->record = pass_record;
    reading->limit = warn_of_limit;
    pipeline->jvm = jl_jvm_open(reading);
    pipeline->jvm->run.start_time_ns = settings->start_time_ns;
    return pipeline;
}

static void read_line(jl_pipeline *pipeline, const jl_input_line *line) {
    if (line->text.length >= JL_MAX_LINE_BYTES && line->opaque)
        warn_of_limit(pipeline, "the length of a line", line->number);
    if (jl_text_indent(line->text) < line->text.length)
        jl_jvm_read(pipeline->jvm, line->text, line->number, line->opaque);
}

void jl_pipeline_feed(jl_pipeline *pipeline, jl_text bytes) {
    jl_input_line line;
    jl_lines_feed(&pipeline->lines, bytes);
    while (jl_lines_next(&pipeline->lines, &line))
        read_line(pipeline, &line);
}

void jl_pipeline_idle(jl_pipeline *pipeline) {
    jl_jvm_flush(pipeline->jvm, JL_FLUSH_IDLE);
}

void jl_pipeline_close(jl_pipeline *pipeline) {
    jl_input_line line;
    if (jl_lines_last(&pipeline->lines, &line))
        read_line(pipeline, &line);
    jl_jvm_flush(pipeline->jvm, JL_FLUSH_ALL);
    jl_jvm_close(pipeline->jvm);
    jl_lines_free(&pipeline->lines);
    jl_buffer_free(&pipeline->file);
    free(pipeline);
}
