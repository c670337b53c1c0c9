/* Which token a line is, and how the parser is given it. */
#ifndef JL_TRACES_TOKENS_H
#define JL_TRACES_TOKENS_H

#include "traces.parser.h"

extern const jl_grammar jl_traces_grammar;
void *jl_traces_scanner_open(void);
void jl_traces_scanner_close(void *scanner);
bool jl_traces_scanner_opens(jl_text text, int condition);
void jl_traces_scanner_start(jl_reader *reader, jl_text text, int condition);
size_t jl_traces_scanner_column(const jl_reader *reader);
int jl_traces_lex(jl_semantic *value, void *scanner);

/* A line's first token. The scanner is left after it. */
typedef struct jl_trace_token {
    int kind;
    jl_semantic value;
    size_t column, indent;
} jl_trace_token;

static inline bool jl_token_is_text(int kind) {
    return kind == T_TEXT || kind == T_LABEL || kind == T_NAME;
}

static inline bool jl_token_is_heading(int kind) {
    return kind == T_CLASS || kind == T_NAMED || kind == T_UNCAUGHT || kind == T_FROM_HANDLER;
}

/* tokens.c */
jl_trace_token jl_trace_scan(jl_traces *t, jl_text text, int condition);
bool jl_may_name_class(jl_text text);
jl_trace_token jl_trace_find_class(jl_traces *t, jl_text text, jl_trace_token first);
jl_trace_token jl_trace_classify(jl_traces *t, jl_text text);
char jl_trace_mark_of(jl_text text);
jl_trace_token jl_trace_in_context(const jl_traces *t, jl_trace_token first, jl_text text);
bool jl_trace_scan_after_prefix(jl_traces *t, jl_text text, jl_trace_token *first);

/* traces.c */
void jl_trace_open(jl_traces *t, jl_trace_source source);
bool jl_trace_push(jl_traces *t, jl_trace_token first, jl_text text);
bool jl_trace_read_frame(jl_traces *t, jl_text text);

#endif
