/* What the grammars that read one line at a time have in common. */
#ifndef JL_READER_H
#define JL_READER_H

#include "grammar/common/scanning.h"

#define JL_STATE_FILE "grammar/common/reader.def"
#include "grammar/common/declare_state.h"

/* Declares what NAME.l and NAME.y define, and defines for the grammar's state, which is a `type`:
 * `open_reader`, and `parse`, which reads the text under one of the scanner's `conditions`. */
#define JL_READER(name, type)                                                                      \
    extern const jl_grammar jl_##name##_grammar;                                                   \
    void *jl_##name##_scanner_open(void);                                                          \
    void jl_##name##_scanner_close(void *scanner);                                                 \
    bool jl_##name##_scanner_opens(jl_text text, int condition);                                   \
    void jl_##name##_scanner_start(jl_reader *reader, jl_text text, int condition);                \
                                                                                                   \
    static const jl_state_type *state_type(void) {                                                 \
        return type##_type();                                                                      \
    }                                                                                              \
                                                                                                   \
    static void open_reader(void *state, jl_jvm *jvm) {                                            \
        jl_reader *reader = state;                                                                 \
        reader->grammar = &jl_##name##_grammar;                                                    \
        reader->jvm = jvm;                                                                         \
        reader->scanner = jl_##name##_scanner_open();                                              \
        reader->close_scanner = jl_##name##_scanner_close;                                         \
    }                                                                                              \
                                                                                                   \
    static bool parse(void *state, jl_text text, int condition) {                                  \
        jl_reader *reader = state;                                                                 \
        if (reader->jvm->line->opaque)                                                             \
            return false;                                                                          \
        jl_record_reset(&reader->draft);                                                           \
        jl_##name##_scanner_start(reader, text, condition);                                        \
        reader->jvm->in_diagnostic_rule = reader->grammar->diagnostic;                             \
        bool matched = jl_##name##_parse(state, &reader->draft, reader->scanner) == 0;             \
        reader->jvm->in_diagnostic_rule = false;                                                   \
        return matched;                                                                            \
    }

/* For the jl_grammar of a grammar that defines `opens` and `read_line`. */
#define JL_READER_MEMBERS                                                                          \
    .opens = opens, .state_type = state_type, .open = open_reader, .read = read_line,              \
    .close = jl_reader_close

/* For its other members. The flush writes `event` and ends the block; on idle input the block goes
 * on, and a heading still waits for its row. */
bool jl_reader_in_block(const void *state);
void jl_reader_flush(void *state, jl_flush flush);
void jl_reader_close(void *state);

/* Claims the current line for the draft and writes it. */
void jl_reader_emit(jl_reader *reader, int64_t kind, int64_t dialect);
/* Writes the previous event, and makes the draft the first line of the next. */
void jl_reader_begin(jl_reader *reader, int64_t kind, int64_t dialect);
/* Adds the draft and its line to the event. If that has been written, as a new run does in the
 * middle of a rule, the line is left unclaimed. */
void jl_reader_extend(jl_reader *reader);
/* Writes the current line as it is, whatever its rules have made of it. */
void jl_reader_message(jl_reader *reader, int64_t dialect);

/* A table's heading, with jcmd's `PID:` before it, belongs to the first row. */
void jl_reader_heading(jl_reader *reader, int64_t kind, int64_t dialect);
/* Makes the draft's row the event. */
void jl_reader_row(jl_reader *reader, int64_t kind, int64_t dialect);

/* To be called after each line: whether more than so many in a row have been others'. */
static inline bool jl_reader_gap_exceeded(jl_reader *reader, unsigned max_gap) {
    reader->foreign_lines = reader->jvm->line->claimed ? 0 : reader->foreign_lines + 1;
    return reader->foreign_lines > max_gap;
}

/* For output that HotSpot has in both forms. */
static inline int64_t jl_hotspot_form(const jl_reader *reader) {
    return reader->jvm->line->unified ? JL_DIALECT_UNIFIED : JL_DIALECT_LEGACY;
}

/* The line without decorators, if it has real ones. `[Loaded` can pass for the start of some. */
static inline jl_text jl_body_of(const jl_line *line) {
    return line->unified || !line->layout ? line->text : line->whole;
}

#endif
