/* Compiles the conversions that print a field, with their options. */
#include "builder.h"

static jl_text unquote(jl_text text) {
    text = jl_text_trim(text);
    bool quoted = text.length > 1 && (*text.at == '"' || *text.at == '\'') &&
                  text.at[text.length - 1] == *text.at;
    return quoted ? (jl_text){text.at + 1, text.length - 2} : text;
}

static jl_step *add_field(jl_builder *b, const jl_conversion *conversion) {
    if (b->naming) {
        jl_build_literal(b, conversion->word);
        jl_build_literal(b, JL_LITERAL("="));
    }
    jl_step *step = jl_build_step(b, conversion->kind, conversion->span);
    step->role = conversion->role;
    step->width = conversion->width;
    step->optional = conversion->optional;
    step->text = conversion->name;
    jl_build_keep(b, &step->text);
    return step;
}

/* Log4j 2 takes `{WARN=Warning, length=1, lowerCase=true}`. */
static jl_text print_level(jl_builder *b, jl_text name, jl_width width) {
    jl_text printed = name;
    bool lower = false;
    bool renamed = false;
    for (jl_text rest = jl_build_option(b, 0); rest.length && !renamed;) {
        jl_text value = jl_text_split(&rest, ',');
        jl_text key = jl_text_trim(jl_text_split(&value, '='));
        value = jl_text_trim(value);
        renamed = jl_text_equal(key, name);
        if (renamed)
            printed = value;
        else if (jl_text_is(key, "lowerCase"))
            lower = jl_text_is(value, "true");
        else if (jl_text_is(key, "length") && value.length == 1 && *value.at > '0' &&
                 (size_t)(*value.at - '0') < name.length)
            printed.length = (size_t)(*value.at - '0');
    }
    if (width.most && printed.length > width.most)
        printed = width.cuts_right ? (jl_text){printed.at, width.most}
                                   : jl_text_after(printed, printed.length - width.most);
    char *copy = jl_build_keep(b, &printed);
    for (size_t i = 0; lower && !renamed && i < printed.length; i++)
        copy[i] |= 0x20;
    return printed;
}

static void add_levels(jl_builder *b, jl_step *step) {
    static const char *const names[JL_LEVELS] = {"INFO",  "DEBUG", "WARN",
                                                 "ERROR", "TRACE", "FATAL"};
    jl_pattern *pattern = b->pattern;
    if (pattern->level_rows == JL_COUNT(pattern->levels)) {
        jl_build_fail(b, step->span, "is past the 16 levels that a pattern may have");
        return;
    }
    step->partner = pattern->level_rows++;
    for (size_t i = 0; i < JL_LEVELS; i++)
        pattern->levels[step->partner][i] = print_level(b, jl_text_of(names[i]), step->width);
}

void jl_build_date_part(jl_builder *b, jl_date_format *format, jl_date_unit unit, jl_text letters) {
    if (format->count == JL_MAX_DATE_PARTS) {
        jl_build_fail(b, b->conversion.span, "has a date format of more than 64 parts");
        return;
    }
    bool is_number = unit < JL_CLOCK_UNITS && unit != JL_OFFSET && unit != JL_AFTERNOON;
    if (format->count)
        format->parts[format->count - 1].abuts = is_number;
    format->parts[format->count++] = (jl_date_part){unit, (unsigned)letters.length, false,
                                                    (char)(unit == JL_DATE_MARK ? *letters.at : 0)};
}

/* Java writes a fixed zone as `GMT+8` or `GMT+08:00`. */
void jl_build_zone(jl_builder *b, jl_date_format *format, jl_text name) {
    jl_text offset = name = unquote(name);
    jl_buffer text = {0};
    bool fixed = jl_text_skip(&offset, "GMT") || jl_text_skip(&offset, "UTC");
    if (fixed && offset.length > 1) {
        jl_text minutes = jl_text_after(offset, 1);
        jl_text hours = jl_text_split(&minutes, ':');
        jl_buffer_printf(&text, "%c%s%.*s%.*s%s", *offset.at, hours.length % 2 ? "0" : "",
                         (int)hours.length, hours.at, (int)minutes.length, minutes.at,
                         minutes.length || hours.length > 2 ? "" : "00");
    } else {
        name = fixed ? JL_LITERAL("UTC") : name;
        jl_buffer_printf(&text, "%.*s", (int)name.length, name.at);
    }
    jl_zone_close(format->zone);
    format->zone = jl_zone_open(text.bytes);
    jl_buffer_free(&text);
    if (!format->zone)
        jl_build_fail(b, b->conversion.span,
                      "has an unknown time zone; write one like Europe/Paris or GMT+1");
}

static void add_date(jl_builder *b, jl_step *step) {
    if (b->failed)
        return;
    b->conversion.span = step->span;
    step->date = jl_allocate(sizeof *step->date);
    jl_text format = jl_build_option(b, 0);
    jl_patterns_scan_date(b, step->date, format.length ? format : JL_LITERAL("DEFAULT"));
    if (jl_build_option(b, 1).length)
        jl_build_zone(b, step->date, jl_build_option(b, 1));
    if (!step->date->count)
        jl_build_fail(b, step->span, "has an empty date format");
}

void jl_build_field(jl_builder *b, const jl_conversion *conversion) {
    jl_step *step = add_field(b, conversion);
    if (step->kind == JL_STEP_LEVEL)
        add_levels(b, step);
    else if (step->kind == JL_STEP_DATE)
        add_date(b, step);
    else if (step->kind == JL_STEP_MESSAGE)
        step->width.most = 0; /* Escaping and redaction can both make it longer. */
}

/* `%X{user:-nobody}` prints one value. `%X` and `%X{user, host}` print names too. */
void jl_build_entry(jl_builder *b, const jl_conversion *conversion) {
    jl_conversion entry = *conversion;
    jl_text option = unquote(jl_build_option(b, 0));
    jl_text key = option;
    for (size_t i = option.length; i-- > 0;)
        if (jl_text_starts(jl_text_after(option, i), ":-"))
            key.length = i;
    if (key.length && !memchr(key.at, ',', key.length)) {
        entry.kind = JL_STEP_TEXT;
        entry.word = entry.name = key;
    }
    add_field(b, &entry);
}

static void add_plain(jl_builder *b, jl_span span, jl_step_kind kind, jl_role role, jl_text name) {
    add_field(
        b, &(jl_conversion){.kind = kind, .role = role, .name = name, .word = name, .span = span});
}

/* `com.example.Shop.main(Shop.java:12)`, or nothing where Log4j 2 is told to leave it out. */
void jl_build_location(jl_builder *b, const jl_conversion *conversion) {
    jl_conversion group = *conversion;
    group.wrapping = JL_WRAP_OPTIONAL;
    size_t first = jl_build_open(b, &group);
    add_plain(b, group.span, JL_STEP_WORD, JL_ROLE_CLASS, JL_LITERAL("class"));
    jl_build_literal(b, JL_LITERAL("."));
    add_plain(b, group.span, JL_STEP_WORD, JL_ROLE_METHOD, JL_LITERAL("method"));
    jl_build_literal(b, JL_LITERAL("("));
    add_plain(b, group.span, JL_STEP_WORD, JL_ROLE_FILE, JL_LITERAL("file"));
    group.width = (jl_width){0};
    size_t line = jl_build_open(b, &group);
    jl_build_literal(b, JL_LITERAL(":"));
    add_plain(b, group.span, JL_STEP_NUMBER, JL_ROLE_LINE, JL_LITERAL("line"));
    jl_build_close(b, &group, line);
    jl_build_literal(b, JL_LITERAL(")"));
    group.width = conversion->width;
    jl_build_close(b, &group, first);
}

/* Spring Boot prints `[value] `, or nothing. */
void jl_build_enclosed(jl_builder *b, const jl_conversion *conversion) {
    jl_conversion group = {.wrapping = JL_WRAP_OPTIONAL, .span = conversion->span};
    jl_text name = conversion->name.length ? conversion->name : jl_build_option(b, 0);
    size_t first = jl_build_open(b, &group);
    jl_build_literal(b, JL_LITERAL("["));
    /* A correlation id that is absent is all blanks. */
    jl_conversion blanks = {.width.least = 64, .span = group.span};
    size_t padded = jl_build_open(b, &blanks);
    add_plain(b, group.span, JL_STEP_TEXT, JL_ROLE_CONTEXT, name);
    jl_build_close(b, &blanks, padded);
    jl_build_literal(b, JL_LITERAL("] "));
    jl_build_close(b, &group, first);
}

/* The running program may have set the property, so its place is read as a field. */
void jl_build_property(jl_builder *b, jl_text name, jl_text usual, jl_span span) {
    bool is_pid = jl_text_is(name, "PID");
    jl_step *step = jl_build_step(b, is_pid ? JL_STEP_NUMBER : JL_STEP_TEXT, span);
    step->role = is_pid ? JL_ROLE_PID : JL_ROLE_CONTEXT;
    step->optional = step->is_property = true;
    step->text = name;
    step->usual = usual;
    jl_build_keep(b, &step->text);
    jl_build_keep(b, &step->usual);
}
