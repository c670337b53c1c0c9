/* The envelopes that are a prefix to the line. prefixes.def lists them. */
#ifndef JL_TEXT_PREFIXES_H
#define JL_TEXT_PREFIXES_H

#include "record/origin.h"

typedef struct jl_enveloped {
    jl_text text;
    jl_origin origin;
    int64_t local_ns; /* a stamp with no zone */
    bool partial;     /* the line goes on in the next record of its stream */
} jl_enveloped;

typedef enum jl_certainty {
    JL_NO_PREFIX,
    JL_MAYBE_PREFIX,  /* It counts before a JVM's line, or if the line before had it too. */
    JL_LIKELY_PREFIX, /* It also counts as long as no JVM's line has come without an envelope. */
    JL_SURE_PREFIX    /* It always counts. */
} jl_certainty;

JL_INLINE char jl_character_at(jl_text line, size_t column) {
    return (char)(line.length > column ? line.at[column] : 0);
}

JL_INLINE bool jl_bracket_closes_at(jl_text line, size_t column) {
    return line.length > column + 1 && memcmp(line.at + column, "] ", 2) == 0;
}

/* journalctl pads the seconds to five places. Eight places hold three years. */
JL_INLINE bool jl_may_be_since_boot(jl_text line) {
    return jl_character_at(line, 1) == ' ' || jl_bracket_closes_at(line, 13) ||
           jl_bracket_closes_at(line, 14) || jl_bracket_closes_at(line, 15) ||
           jl_bracket_closes_at(line, 16);
}

/* Whether a month, a container's name or a level could begin so. The characters that begin other
 * prefixes cannot. */
JL_INLINE bool jl_may_begin_name(char c) {
    return c > ' ' && c <= '~' && c != '[' && !jl_is_digit(c) && c != '<' && c != '>' && c != '&' &&
           c != '-' && c != ':' && c != ',';
}

/* Whether the first word is a date of the commonest length and a colon. No envelope has that. */
JL_INLINE bool jl_is_dated_label(jl_text line) {
    enum {
        SECONDS_END = sizeof "YYYY-MM-DDThh:mm:ss" - 1,
        END = SECONDS_END + sizeof ".mmm+hhmm" - 1
    };
    if (line.length <= END || line.at[END] != ':' || line.at[SECONDS_END] == ' ')
        return false;
    /* No blank may come before the colon. Unlike a digit or a sign, a blank has none of its low
     * five bits set, so it alone does not carry into the sixth. */
    uint64_t rest;
    memcpy(&rest, line.at + END - sizeof rest, sizeof rest);
    rest &= 0x1F1F1F1F1F1F1F1F;
    return ((rest + 0x1F1F1F1F1F1F1F1F) & 0x2020202020202020) == 0x2020202020202020;
}

/* A quick test that most lines with no prefix fail. */
JL_INLINE bool jl_may_have_prefix(jl_text line) {
#define PREFIX(peel, test)                                                                         \
    if (test)                                                                                      \
        return true;
#include "text/expand_prefixes.h"
    return false;
}

/* Takes one prefix off the text, and sets `origin.envelope` to its kind. */
jl_certainty jl_prefix_peel(jl_enveloped *enveloped);

#endif
