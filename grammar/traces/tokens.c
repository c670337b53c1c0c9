/* Decides which token a line is. */
#include "grammar/traces/tokens.h"

bool jl_trace_match(jl_text text, int condition) {
    return jl_traces_scanner_opens(text, condition);
}

static bool has_level(const jl_record *event, int condition) {
    jl_text level = jl_get_text(event, JL_LOG_LEVEL);
    return level.length && jl_trace_match(level, condition);
}

bool jl_trace_is_failure(const jl_record *event) {
    return has_level(event, JL_SCAN_FAILURE);
}

bool jl_trace_is_grave(const jl_record *event) {
    return jl_trace_is_failure(event) || has_level(event, JL_SCAN_WARNING);
}

jl_trace_token jl_trace_scan(jl_traces *t, jl_text text, int condition) {
    jl_text trimmed = jl_stack_line_trim(text);
    jl_trace_token first = {.indent = (size_t)(trimmed.at - text.at)};
    jl_traces_scanner_start(&t->reader, trimmed, condition);
    first.kind = jl_traces_lex(&first.value, t->reader.scanner);
    if (first.kind == T_JUNK || first.kind == T_EOL)
        first.kind = T_TEXT;
    else if (condition != JL_SCAN_LINE)
        first.column = jl_traces_scanner_column(&t->reader);
    if (first.column && condition == JL_SCAN_FOR_STACK)
        for (first.indent = 0; jl_is_blank(trimmed.at[first.column - first.indent - 1]);)
            first.indent++;
    return first;
}

static bool has_word(jl_text text, const char *word, const char *other) {
    for (const char *at; (at = memchr(text.at, word[0], text.length));) {
        text = jl_text_between(at, jl_text_end(text));
        if (jl_text_starts(text, word) || jl_text_starts(text, other))
            return true;
        text = jl_text_after(text, 1);
    }
    return false;
}

/* Marks `Ex`, `Er` and the ends of `Throw`. It reads 20 bytes. */
static inline jl_words2 find_class_marks(const char *at) {
    jl_bytes16 first = jl_load16(at);
    jl_bytes16 second = jl_load16(at + 1);
    return (jl_words2)(((first == 'E') & ((second == 'x') | (second == 'r'))) |
                       ((first == 'T') & (jl_load16(at + 4) == 'w')));
}

/* This spares most lines the scanner's search. */
bool jl_may_name_class(jl_text text) {
    enum { READ_BYTES = sizeof(jl_bytes16) + 4 };
    if (text.length >= READ_BYTES &&
        !jl_any_mark(text.at, text.length - READ_BYTES, find_class_marks))
        return false;
    return has_word(text, "Exception", "Error") || has_word(text, "Throwable", "Throwable");
}

jl_trace_token jl_trace_find_class(jl_traces *t, jl_text text, jl_trace_token first) {
    jl_trace_token named = jl_trace_scan(t, text, JL_SCAN_FOR_CLASS);
    if (named.kind != T_NAMED)
        named = jl_trace_scan(t, text, JL_SCAN_FOR_ANY);
    if (named.kind == T_NAMED)
        return named;
    return first.kind == T_NAME ? jl_trace_scan(t, text, JL_SCAN_LINE) : first;
}

jl_trace_token jl_trace_classify(jl_traces *t, jl_text text) {
    jl_trace_token first = jl_trace_scan(t, text, JL_SCAN_LINE);
    return jl_token_is_text(first.kind) && jl_may_name_class(text)
               ? jl_trace_find_class(t, text, first)
               : first;
}

char jl_trace_mark_of(jl_text text) {
    char first = jl_stack_line_trim(text).at[0];
    return (char)(jl_is_digit(first) ? '0' : first);
}

/* Whether the trace's class is surely an exception's. */
static bool names_exception(const jl_traces *t) {
    jl_text type = jl_get_text(&t->reader.event, JL_THROWABLE_TYPE);
    return type.length && jl_trace_match(type, JL_SCAN_START);
}

/* Within an exception's message, a line can look like the start of another trace. */
jl_trace_token jl_trace_in_context(const jl_traces *t, jl_trace_token first, jl_text text) {
    const jl_trace *trace = &t->trace;
    bool timed = (first.kind == T_NAMED || jl_token_is_text(first.kind)) &&
                 trace->source == JL_FROM_LOG && jl_trace_match(text, JL_SCAN_TIMED);
    bool in_own_line = trace->in_message && (trace->heading != JL_NAMED_CLASS || trace->whole);
    bool is_text = false;
    if (first.kind == T_CAUSE_FOLLOWS || first.kind == T_DRIVER)
        is_text = trace->in_message || !trace->heading;
    else if (first.kind == T_CLASS)
        is_text = trace->in_message &&
                  (trace->source == JL_FROM_FIELD ||
                   (in_own_line && (trace->open_ended || first.indent > trace->heading_indent)) ||
                   (names_exception(t) && !jl_trace_match(text, JL_SCAN_START)));
    else if (first.kind == T_NAMED)
        is_text = !timed && trace->in_message &&
                  (in_own_line || jl_get(&t->held[0], JL_KIND) == JL_KIND_APP_LOG);
    else if (first.kind == T_NAME)
        is_text = trace->in_message || (trace->whole && !jl_trace_at_entry(t));
    if (timed && first.kind != T_NAMED)
        first.kind = T_STRAY;
    else if (is_text)
        first.kind = T_TEXT;
    return first;
}

/* A trace's later line can have the prefix that its heading had, whatever that is. */
bool jl_trace_scan_after_prefix(jl_traces *t, jl_text text, jl_trace_token *first) {
    if (t->trace.heading != JL_NAMED_CLASS || t->trace.mark != jl_trace_mark_of(text))
        return false;
    *first = jl_trace_scan(t, text, JL_SCAN_FOR_STACK);
    if (!first->column)
        return false;
    const char *gap = jl_stack_line_trim(text).at + first->column - first->indent;
    return first->indent > 1 || gap[0] == '\t' || strchr(":|]>)!-", gap[-1]);
}
