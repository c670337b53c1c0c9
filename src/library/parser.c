/* A parser is a pipeline, the same that the program uses, run under a guard. */
#include <stdlib.h>

#include "library/handles.h"

/* A callback that stops the parser waits for no more than this to be read. */
enum { SLICE_BYTES = 64 * 1024 };

typedef struct input {
    jvmlog_parser *parser;
    jl_text bytes;
    void (*then)(jl_pipeline *pipeline); /* may be NULL */
} input;

jvmlog_status jvmlog_open(jvmlog_parser **parser, unsigned flags, jvmlog_on_record *on_record,
                          jvmlog_on_warning *on_warning, void *user) {
    if (parser)
        *parser = NULL;
    if (!parser || !on_record || flags & ~(unsigned)(JVMLOG_RAW | JVMLOG_KEEP_SECRETS))
        return JVMLOG_BAD_ARGUMENT;
    jvmlog_parser *self = malloc(sizeof *self);
    if (!self)
        return JVMLOG_NO_MEMORY;
    *self = (jvmlog_parser){
        .on_record = on_record,
        .on_warning = on_warning,
        .user = user,
        .settings = {.raw = flags & JVMLOG_RAW,
                     .keep_secrets = flags & JVMLOG_KEEP_SECRETS,
                     .start_time_ns = JL_NONE},
        .record.guard = &self->guard,
    };
    *parser = self;
    return JVMLOG_OK;
}

void jvmlog_close(jvmlog_parser *parser) {
    if (parser)
        jl_guard_free(&parser->guard);
    free(parser);
}

static void pass_record(void *user, const jl_object *object) {
    jvmlog_parser *parser = user;
    jvmlog_record *record = &parser->record;
    record->object = object;
    memset(record->places, 0, sizeof record->places);
    if (!parser->ended && parser->on_record(parser->user, record) != 0)
        parser->ended = JVMLOG_STOPPED;
    record->object = NULL;
}

static void pass_warning(void *user, jl_text file, int64_t line, const char *message) {
    (void)file;
    const jvmlog_parser *parser = user;
    if (!parser->ended && parser->on_warning)
        parser->on_warning(parser->user, line, message);
}

static void begin(jvmlog_parser *parser) {
    if (parser->start.length)
        parser->settings.start_time_ns = jl_zone_date_to_utc(parser->zone, &parser->start);
    jl_sink sink = {
        .user = parser, .record = pass_record, .warn = pass_warning, .reject = pass_warning};
    parser->pipeline = jl_pipeline_open(&parser->settings, sink);
    jl_pipeline_file(parser->pipeline, parser->file, NULL);
}

static void read_input(void *argument) {
    const input *self = argument;
    jvmlog_parser *parser = self->parser;
    if (!parser->pipeline)
        begin(parser);
    for (jl_text rest = self->bytes; rest.length && !parser->ended;) {
        jl_text slice = {rest.at, rest.length < SLICE_BYTES ? rest.length : SLICE_BYTES};
        jl_pipeline_feed(parser->pipeline, slice);
        rest = jl_text_after(rest, slice.length);
    }
    if (self->then)
        self->then(parser->pipeline);
}

static jvmlog_status take(input self) {
    jvmlog_parser *parser = self.parser;
    if (!parser || (self.bytes.length && !self.bytes.at))
        return JVMLOG_BAD_ARGUMENT;
    if (parser->busy)
        return JVMLOG_OUT_OF_TURN;
    if (parser->ended)
        return parser->ended;
    parser->busy = true;
    jvmlog_status status = jl_library_run(&parser->guard, read_input, &self);
    parser->busy = false;
    if (!parser->ended)
        parser->ended = status;
    return parser->ended;
}

jvmlog_status jvmlog_feed(jvmlog_parser *parser, const void *bytes, size_t length) {
    return take((input){parser, {bytes, length}, NULL});
}

jvmlog_status jvmlog_idle(jvmlog_parser *parser) {
    return take((input){parser, JL_NO_TEXT, jl_pipeline_idle});
}

jvmlog_status jvmlog_finish(jvmlog_parser *parser) {
    jvmlog_status status = take((input){parser, JL_NO_TEXT, jl_pipeline_end});
    if (status == JVMLOG_OK)
        parser->ended = JVMLOG_OUT_OF_TURN;
    return status;
}
