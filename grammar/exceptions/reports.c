/* Joins the lines of the JVM's report of an exception. */
#include "grammar/exceptions/exceptions.h"

enum { MAX_MESSAGE_LINES = 1000 };

/* Turns the slashes of a name into dots. Parts that jl_set_more has added are joined by dots too.
 */
static void write_with_dots(jl_record *record, jl_field field) {
    jl_text text = jl_get_text(record, field);
    char *at = record->arena.bytes + (text.at - record->arena.bytes);
    for (size_t i = 0; i < text.length; i++)
        if (at[i] == '/' || at[i] == '\n')
            at[i] = '.';
}

void jl_report_type(jl_record *draft, jl_text name) {
    jl_set_more(draft, JL_THROWABLE_TYPE, name);
    write_with_dots(draft, JL_THROWABLE_TYPE);
}

void jl_report_method(jl_record *draft, jl_text holder, jl_text name, jl_text signature) {
    jl_set_more(draft, JL_THROWABLE_METHOD, holder);
    jl_set_more(draft, JL_THROWABLE_METHOD, name);
    write_with_dots(draft, JL_THROWABLE_METHOD);
    jl_set_text(draft, JL_THROWABLE_SIGNATURE, signature);
}

/* A folded line is read in pieces, and claimed once. */
static void claim(jl_exceptions *e) {
    e->reader.foreign_lines = 0;
    if (!e->reader.jvm->line->claimed)
        jl_claim(e->reader.jvm, &e->reader.event);
}

/* The length of `text` up to and with the last of these characters in it, or 0. */
static size_t through_last(jl_text text, char one, char other) {
    while (text.length && text.at[text.length - 1] != one && text.at[text.length - 1] != other)
        text.length--;
    return text.length;
}

/* Only the next line shows whether a `>` ends the message, so it is kept until then. */
static void add_to_message(jl_exceptions *e, jl_text text) {
    jl_set_more(&e->reader.event, JL_THROWABLE_MESSAGE, text);
    e->report = (jl_report){0};
    size_t closed = through_last(text, '>', '>');
    if (closed && jl_exceptions_match(text, JL_SCAN_CLOSED)) {
        jl_text before = {text.at, closed - 1};
        size_t angle = through_last(before, '<', '>');
        e->report = (jl_report){text.length - before.length, angle && text.at[angle - 1] == '<'};
    }
}

static void end_message(jl_exceptions *e) {
    jl_record *event = &e->reader.event;
    if (e->reader.mode != JL_BEFORE_PLACE || !jl_has(event, JL_THROWABLE_MESSAGE))
        return;
    jl_node throwable = jl_home(event, JL_THROWABLE_MESSAGE);
    jl_value *message = jl_slot(throwable, JL_THROWABLE_MESSAGE);
    message->text.length -= (uint32_t)e->report.closer;
    if (!message->text.length)
        jl_remove(throwable, JL_THROWABLE_MESSAGE);
}

static void go_to(jl_exceptions *e, int next) {
    e->reader.mode = next;
    if (next || !jl_record_begun(&e->reader.event))
        return;
    jl_exceptions_note_memory(e);
    jl_emit(e->reader.jvm, &e->reader.event);
}

void jl_report_end(jl_exceptions *e) {
    end_message(e);
    if (e->reader.mode == JL_BEFORE_PLACE || e->reader.mode == JL_BEFORE_THREAD)
        jl_set(&e->reader.event, JL_INCOMPLETE, true);
    go_to(e, 0);
}

void jl_report_begin(jl_exceptions *e, jl_text message, int next) {
    jl_reader *reader = &e->reader;
    /* This ends the report and leaves the line unclaimed. The line is dispatched again once its
     * decorators have shown whether a new run has begun. */
    if (reader->mode) {
        jl_report_end(e);
        return;
    }
    bool continued = reader->jvm->line->layout == JL_LAYOUT_CONTINUATION;
    jl_reader_begin(reader, JL_KIND_EXCEPTION,
                    continued ? JL_DIALECT_UNIFIED : jl_hotspot_form(reader));
    e->reader.foreign_lines = 0;
    e->report = (jl_report){.closer = 1};
    if (message.at)
        add_to_message(e, message);
    go_to(e, next);
}

/* Only unified logging names handlers, and only for Java code. */
static bool is_followed_up(const jl_record *event) {
    return jl_has(event, JL_THROWABLE_METHOD) &&
           (jl_get(event, JL_DIALECT) == JL_DIALECT_UNIFIED || !jl_has(event, JL_THROWABLE_BCI));
}

void jl_report_extend(jl_exceptions *e, int next) {
    jl_reader *reader = &e->reader;
    bool in_turn = reader->mode == JL_BEFORE_PLACE ||
                   (reader->mode == JL_BEFORE_THREAD && next != JL_BEFORE_THREAD);
    if (!in_turn) {
        jl_set(&reader->draft, JL_INCOMPLETE, true);
        jl_report_begin(e, (jl_text){0}, next);
        return;
    }
    end_message(e);
    jl_merge(jl_root(&reader->event), jl_view(&reader->draft), JL_REPLACE);
    claim(e);
    go_to(e, next == JL_BEFORE_HANDLER && !is_followed_up(&reader->event) ? 0 : next);
}

/* A single number among the decorators is stored as the pid, but may be the thread's. */
static bool is_from_same_thread(const jl_reader *reader) {
    const jl_line *line = reader->jvm->line;
    return jl_get(&reader->event, JL_PID) == line->pid &&
           jl_get(&reader->event, JL_TID) == line->tid;
}

void jl_report_handler(jl_exceptions *e) {
    jl_reader *reader = &e->reader;
    jl_record *event = &reader->event;
    if (reader->mode != JL_BEFORE_HANDLER || !is_from_same_thread(reader) ||
        jl_has(event, JL_THROWABLE_HANDLER_BCI) ||
        !jl_text_equal(jl_get_text(event, JL_THROWABLE_TYPE),
                       jl_get_text(&reader->draft, JL_THROWABLE_TYPE))) {
        jl_set(&reader->draft, JL_INCOMPLETE, true);
        jl_report_begin(e, (jl_text){0}, 0);
        return;
    }
    jl_reader_extend(reader);
    /* Compiled code has one more line. */
    if (jl_has(event, JL_THROWABLE_BCI))
        go_to(e, 0);
}

void jl_report_resumed(jl_exceptions *e) {
    if (e->reader.mode == JL_BEFORE_HANDLER) {
        claim(e);
        go_to(e, 0);
    }
}

void jl_report_searching(jl_exceptions *e) {
    e->reader.foreign_lines = 0;
}

static bool is_more_message(const jl_exceptions *e, jl_text text) {
    const jl_line *line = e->reader.jvm->line;
    const jl_record *event = &e->reader.event;
    if (e->reader.mode != JL_BEFORE_PLACE || !jl_has(event, JL_THROWABLE_MESSAGE) ||
        event->from.lines > MAX_MESSAGE_LINES)
        return false;
    if (line->claimed || line->layout == JL_LAYOUT_CONTINUATION)
        return true;
    if (line->unified || e->reader.jvm->own_words || jl_exceptions_match(text, JL_SCAN_GC))
        return false;
    return !e->report.closer || e->report.doubtful || jl_exceptions_match(text, JL_SCAN_CLOSED);
}

static void read_piece(jl_exceptions *e, jl_text text) {
    if (jl_exceptions_parse_as(e, text, e->reader.mode ? JL_SCAN_REPORT : JL_SCAN_FIRST) ||
        !e->reader.mode)
        return;
    if (is_more_message(e, text)) {
        add_to_message(e, text);
        claim(e);
    } else if (e->reader.mode == JL_BEFORE_HANDLER ||
               ++e->reader.foreign_lines > JL_MAX_PASSED_LINES) {
        jl_report_end(e);
    }
}

/* Takes one line off `rest`, in which `foldmultilines` has escaped newlines and backslashes. */
static jl_text unfold(jl_buffer *out, jl_text *rest) {
    jl_buffer_assign(out, JL_NO_TEXT);
    while (rest->length && !jl_text_starts(*rest, "\\n")) {
        jl_buffer_putc(out, rest->at[0]);
        *rest = jl_text_after(*rest, jl_text_starts(*rest, "\\\\") ? 2 : 1);
    }
    if (rest->length)
        *rest = jl_text_after(*rest, 2);
    return out->length ? jl_buffer_text(out) : JL_NO_TEXT;
}

static bool is_folded(jl_text text) {
    return jl_text_starts(text, "Exception <") && memchr(text.at, '\\', text.length) &&
           (jl_text_has(text, "\\n thrown in ") || jl_text_has(text, "\\nthrown ["));
}

void jl_report_read(jl_exceptions *e, jl_text text) {
    if (e->reader.mode || !is_folded(text)) {
        read_piece(e, text);
        return;
    }
    do
        read_piece(e, unfold(&e->reader.line, &text));
    while (text.length &&
           (e->reader.mode == JL_BEFORE_PLACE || e->reader.mode == JL_BEFORE_THREAD));
}
