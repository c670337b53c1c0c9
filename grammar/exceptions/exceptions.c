/* The grammar's entry points. */
#include "exceptions.parser.h"
#include "record/out_of_memory.h"

JL_READER(exceptions, jl_exceptions)

bool jl_exceptions_parse_as(jl_exceptions *e, jl_text text, int condition) {
    return parse(e, jl_stack_line_trim(text), condition);
}

bool jl_exceptions_match(jl_text text, int condition) {
    return jl_exceptions_scanner_opens(text, condition);
}

/* A record cannot take text from itself. */
static jl_text copy_of(jl_exceptions *e, jl_text text) {
    jl_buffer_assign(&e->reader.text, text);
    return text.length ? jl_buffer_text(&e->reader.text) : JL_NO_TEXT;
}

void jl_exceptions_note_memory(jl_exceptions *e) {
    jl_record *event = &e->reader.event;
    jl_text type = jl_get_text(event, JL_THROWABLE_TYPE);
    if (!type.length || !jl_exceptions_match(type, JL_SCAN_NO_MEMORY))
        return;
    jl_set_out_of_memory(event, JL_SIGN_THROWN,
                         copy_of(e, jl_get_text(event, JL_THROWABLE_MESSAGE)));
    jl_set_text(event, JL_OOM_THREAD, copy_of(e, jl_get_text(event, JL_THROWABLE_THREAD)));
}

static jl_text body_of(const jl_line *line) {
    return line->layout == JL_LAYOUT_CONTINUATION ? line->text : jl_body_of(line);
}

static bool starts(jl_text text) {
    return jl_exceptions_match(text, JL_SCAN_FIRST);
}

static bool opens(const jl_line *line) {
    return line->gc_id == JL_NONE &&
           jl_exceptions_match(jl_stack_line_trim(body_of(line)), JL_SCAN_FIRST);
}

static void read_line(void *state, jl_line *line) {
    jl_report_read(state, body_of(line));
}

static void flush(void *state, jl_flush flush) {
    jl_exceptions *e = state;
    if (flush == JL_FLUSH_ALL || e->reader.mode == JL_BEFORE_HANDLER)
        jl_report_end(e);
}

const jl_grammar jl_exceptions_grammar = {
    .dialects = JL_IN(UNIFIED) | JL_IN(LEGACY),
    .flags = "-Xlog:exceptions or -XX:+TraceExceptions",
    .yields = "exception",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
