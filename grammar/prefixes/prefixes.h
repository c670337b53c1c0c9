/* Finds the prefix that another program has put before a line. prefixes.l has one rule for each.
 * Whether a doubtful one counts depends on the lines before it, which src/engine/envelopes.c knows.
 */
#ifndef JL_PREFIXES_H
#define JL_PREFIXES_H

#include "text/enveloped.h"

struct jl_reading;

/* How sure it is that a prefix is no application's own text. Any counts before a JVM's line. */
typedef enum jl_certainty {
    JL_NO_PREFIX,
    JL_UNLIKELY_PREFIX, /* It also counts if the line before had it, in a JVM's output. */
    JL_MAYBE_PREFIX,    /* It also counts if the line before had it. */
    JL_LIKELY_PREFIX,   /* It also counts as long as no JVM's line has come without an envelope. */
    JL_SURE_PREFIX      /* It always counts. */
} jl_certainty;

/* What else a prefix could be, and what may follow it. */
enum {
    JL_LIKE_A_TIME = 1 << 0,      /* It could be the time in an application's layout, */
    JL_LIKE_A_LEVEL = 1 << 1,     /* or the level, */
    JL_LIKE_A_DECORATOR = 1 << 2, /* or unified logging's, */
    JL_LIKE_A_PASTE = 1 << 3,     /* or the start of a JVM's line that has been indented. */
    JL_INNERMOST = 1 << 4,        /* No other prefix follows it. */
};

typedef struct jl_prefix {
    int64_t kind;
    jl_certainty certainty;
    unsigned traits;
    size_t hanging; /* Later lines with so many blanks before them stand under it too, or 0. */
} jl_prefix;

/* Where in a line the prefix would stand. */
typedef enum jl_depth {
    JL_AT_START,
    JL_IN_ENVELOPE,
    JL_IN_OUTPUT, /* in what a process wrote, where only its own tools put prefixes */
} jl_depth;

void *jl_prefixes_scanner_open(void);
void jl_prefixes_scanner_close(void *scanner);

/* Takes a prefix off the line, if it has one. `previous` has the kinds of envelope that the line
 * before had. Unless the prefix is sure, `before` becomes the line as it was. */
jl_prefix jl_prefix_peel(void *scanner, struct jl_reading *reading, jl_enveloped *line,
                         jl_depth depth, uint64_t previous, jl_enveloped *before);

/* Most prefixes show in a line's first bytes. The others are in lines that have a tab after their
 * first word, or that end with one of these. */
static inline bool jl_may_end_heading(char last) {
    return last == 'T' || last == 'R';
}

/* What the text after a doubtful prefix has of an application's layout. */
typedef enum jl_layout_part {
    JL_OWN_TIME,
    JL_OWN_LEVEL,
    JL_WHAT_FOLLOWS_A_LEVEL,
    JL_TOOLS_LEVEL, /* It begins with a level as Maven writes it. */
} jl_layout_part;

bool jl_has_layout_part(jl_text text, jl_layout_part part);

#endif
