/* What the grammars have in common that give a push parser the lines which it expects: see
 * expecting_head.y. */
#ifndef JL_EXPECTING_H
#define JL_EXPECTING_H

#include "grammar/common/reader.h"

/* Declares what NAME.l and NAME.y define. For the grammar's state, which is a `jl_NAME` with a
 * `reader` and a `parser`, it defines:
 *
 *   first_token   starts the scanner on the current line
 *   push          gives the parser one token
 *   push_line     gives it that first token and the line's others, and returns the parser's status
 */
#define JL_EXPECTING(name)                                                                         \
    extern const jl_grammar jl_##name##_grammar;                                                   \
    void *jl_##name##_scanner_open(void);                                                          \
    void jl_##name##_scanner_close(void *scanner);                                                 \
    bool jl_##name##_scanner_opens(jl_text text, int condition);                                   \
    void jl_##name##_scanner_start(jl_reader *reader, jl_text text, int condition);                \
    int jl_##name##_lex(jl_semantic *value, void *scanner);                                        \
                                                                                                   \
    static void open_parser(void *state, jl_jvm *jvm) {                                            \
        jl_##name *it = state;                                                                     \
        it->reader.grammar = &jl_##name##_grammar;                                                 \
        it->reader.jvm = jvm;                                                                      \
        it->reader.scanner = jl_##name##_scanner_open();                                           \
        it->parser = jl_##name##_pstate_new();                                                     \
    }                                                                                              \
                                                                                                   \
    static void close_parser(void *state) {                                                        \
        jl_##name *it = state;                                                                     \
        jl_##name##_scanner_close(it->reader.scanner);                                             \
        jl_##name##_pstate_delete(it->parser);                                                     \
    }                                                                                              \
                                                                                                   \
    static int first_token(jl_##name *it, int condition, jl_semantic *value) {                     \
        jl_##name##_scanner_start(&it->reader, it->reader.jvm->line->whole, condition);            \
        return jl_##name##_lex(value, it->reader.scanner);                                         \
    }                                                                                              \
                                                                                                   \
    static int push(jl_##name *it, int token, const jl_semantic *value) {                          \
        return jl_##name##_push_parse(it->parser, token, value, it, &it->reader.draft);            \
    }                                                                                              \
                                                                                                   \
    static int push_line(jl_##name *it, int token, jl_semantic *value) {                           \
        jl_record_reset(&it->reader.draft);                                                        \
        it->reader.jvm->in_diagnostic_rule = true;                                                 \
        int status = push(it, token, value);                                                       \
        while (status == YYPUSH_MORE && token != T_EOL) {                                          \
            token = jl_##name##_lex(value, it->reader.scanner);                                    \
            status = push(it, token, value);                                                       \
        }                                                                                          \
        it->reader.jvm->in_diagnostic_rule = false;                                                \
        return status;                                                                             \
    }

/* For the jl_grammar of a grammar that defines `opens` and `read_line`. */
#define JL_EXPECTING_MEMBERS(name)                                                                 \
    .opens = opens, .state_type = jl_##name##_type, .open = open_parser, .read = read_line,        \
    .close = close_parser

#endif
