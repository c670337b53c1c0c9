/* The options that a parser takes before its input. */
#include "library/handles.h"
#include "text/encoding.h"

typedef struct setting {
    jvmlog_parser *parser;
    jvmlog_option option;
    const char *value;
    bool valid;
} setting;

static bool set_zone(jvmlog_parser *parser, const char *name) {
    jl_zone *zone = jl_zone_open(name);
    if (!zone)
        return false;
    jl_zone_close(parser->zone);
    parser->settings.zone = parser->zone = zone;
    return true;
}

static bool set_start_time(jvmlog_parser *parser, const char *text) {
    jl_date date;
    if (!jl_date_read(jl_text_of(text), &date) || text[date.length])
        return false;
    parser->start = date;
    return true;
}

static bool set_dialect(jvmlog_parser *parser, const char *name) {
    int dialect = jl_choice_find(JL_LIST_DIALECT, jl_text_of(name));
    if (dialect >= 0)
        parser->settings.only = 1U << dialect;
    return dialect >= 0;
}

static bool add_layout(jvmlog_parser *parser, const char *pattern) {
    parser->fault.length = 0;
    bool usable = jl_pattern_add(&parser->layout, pattern, &parser->fault);
    parser->settings.layout = parser->layout;
    return usable;
}

static void explain_layout(jvmlog_parser *parser) {
    parser->busy = true;
    if (parser->on_warning)
        parser->on_warning(parser->user, 0, parser->fault.bytes);
    parser->busy = false;
}

static char *replace(char **kept, const char *value) {
    char *copy = jl_duplicate(jl_text_of(value));
    jl_free(*kept);
    return *kept = copy;
}

static void apply(void *argument) {
    setting *self = argument;
    jvmlog_parser *parser = self->parser;
    switch (self->option) {
    case JVMLOG_TIMEZONE:
        self->valid = set_zone(parser, self->value);
        break;
    case JVMLOG_START_TIME:
        self->valid = set_start_time(parser, self->value);
        break;
    case JVMLOG_DIALECT:
        self->valid = set_dialect(parser, self->value);
        break;
    case JVMLOG_ENCODING:
        self->valid = jl_encoding_exists(self->value);
        if (self->valid)
            parser->settings.encoding = replace(&parser->encoding, self->value);
        break;
    case JVMLOG_FILE_NAME:
        replace(&parser->file, self->value);
        self->valid = true;
        break;
    case JVMLOG_LAYOUT:
        self->valid = add_layout(parser, self->value);
        break;
    }
}

jvmlog_status jvmlog_set(jvmlog_parser *parser, jvmlog_option option, const char *value) {
    if (!parser || !value)
        return JVMLOG_BAD_ARGUMENT;
    if (parser->pipeline || parser->ended || parser->busy)
        return JVMLOG_OUT_OF_TURN;
    setting self = {parser, option, value, false};
    jvmlog_status status = jl_library_run(&parser->guard, apply, &self);
    if (!status && !self.valid && option == JVMLOG_LAYOUT)
        explain_layout(parser);
    return status || self.valid ? status : JVMLOG_BAD_ARGUMENT;
}
