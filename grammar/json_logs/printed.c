#include "grammar/json_logs/printed.h"

#define IS(what, line) jl_json_logs_scanner_says(JL_IS_##what, line)

static jl_text first_line(jl_text text) {
    return jl_text_split(&text, '\n');
}

/* How the lines of a list differ from Java's. */
typedef enum list_style {
    AS_PRINTED,
    UNINDENTED, /* Elasticsearch takes a tab off each. */
    BARE,       /* Tomcat leaves out `at` and `Caused by:`. */
} list_style;

static list_style style_of(jl_json_event *event, jl_json_value *list) {
    JL_EACH_WITHIN (item, list) {
        jl_text line = first_line(jl_json_read(&event->name, item));
        if (IS(FRAME, line))
            return jl_text_indent(line) ? AS_PRINTED : UNINDENTED;
        if (IS(BARE_FRAME, line))
            return BARE;
    }
    return AS_PRINTED;
}

static void print_item(jl_buffer *out, jl_text text, list_style style) {
    jl_text line = first_line(text);
    if (style == UNINDENTED &&
        (IS(FRAME, line) || IS(INDENTED, line) || (jl_text_indent(line) && IS(CAUSE, line)))) {
        jl_buffer_putc(out, '\t');
    } else if (style == BARE && IS(BARE_FRAME, line)) {
        jl_buffer_puts(out, "\tat ");
        text = jl_text_trim(text);
    } else if (style == BARE && out->length && !IS(CAUSE, line) && !IS(INDENTED, line)) {
        if (jl_text_skip(&text, "[Circular reference] ")) {
            jl_buffer_puts(out, "Caused by: [CIRCULAR REFERENCE: ");
            jl_buffer_add(out, text);
            text = JL_LITERAL("]");
        } else {
            jl_buffer_puts(out, "Caused by: ");
        }
    }
    jl_buffer_add(out, text);
    jl_buffer_putc(out, '\n');
}

static bool print_list(jl_json_event *event, jl_json_value *list) {
    list_style style = style_of(event, list);
    JL_EACH_WITHIN (item, list) {
        if (!jl_json_is_string(item))
            return false;
        print_item(&event->scratch, jl_json_read(&event->name, item), style);
    }
    return true;
}

static void move(jl_buffer *buffer, jl_text text) {
    memmove(buffer->bytes + buffer->length, text.at, text.length);
    buffer->length += text.length;
}

/* Moves the lines to the buffer's start, without blank ones before them, carriage returns or
 * hashes. */
static void tidy(jl_buffer *buffer, jl_text rest) {
    buffer->length = 0;
    while (rest.length) {
        jl_text line = jl_text_split(&rest, '\n');
        line.length -= jl_text_ends(line, "\r");
        if (!buffer->length && jl_text_is_blank(line))
            continue;
        /* JBoss prints a colon before the heading, and Log4j a blank. */
        if (!buffer->length && !jl_text_skip(&line, ": ") && !IS(FRAME, line))
            line = jl_text_after(line, jl_text_indent(line));
        if (IS(HASHED, line)) {
            move(buffer, jl_text_split(&line, '<'));
            jl_text_split(&line, ' ');
        }
        move(buffer, line);
        buffer->bytes[buffer->length++] = '\n';
    }
}

jl_printed jl_json_read_printed(jl_json_event *event, jl_json_value *value, jl_text preface) {
    jl_buffer *out = &event->scratch;
    out->length = 0;
    if (jl_json_is_string(value))
        jl_json_print(out, value);
    else if (!jl_json_is(value, JL_JSON_LIST) || !print_list(event, value))
        return JL_NO_TRACE;
    jl_buffer_putc(out, '\n');
    jl_text rest = jl_buffer_text(out);
    if (rest.length > preface.length &&
        jl_text_equal((jl_text){rest.at, preface.length}, preface) &&
        (rest.at[preface.length] == '\n' || rest.at[preface.length] == '\r') &&
        !IS(THROWABLE, first_line(preface)))
        rest = jl_text_after(rest, preface.length);
    tidy(out, rest);
    while (jl_text_ends(jl_buffer_text(out), "\n\n"))
        out->length--;

    rest = jl_buffer_text(out);
    jl_text heading = jl_text_split(&rest, '\n');
    if (IS(FRAME, heading))
        return JL_ONLY_FRAMES;
    while (rest.length)
        if (IS(FRAME, jl_text_split(&rest, '\n')))
            return JL_WHOLE_TRACE;
    return IS(THROWABLE, heading) ? JL_ONLY_HEADING : JL_NO_TRACE;
}
