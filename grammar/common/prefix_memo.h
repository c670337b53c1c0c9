/* A memo of how prefixes split into parts. With digits disregarded a log has few different ones,
 * and finding one again takes a fraction of the time of scanning and parsing it. What the parser
 * finds depends only on the bytes that the scanner looked at, so those are the key. */
#ifndef JL_PREFIX_MEMO_H
#define JL_PREFIX_MEMO_H

#include <stdint.h>

#include "base/text.h"

enum { JL_MEMO_BYTES = 192, JL_MEMO_PARTS = 12, JL_MEMO_PREFIXES = 2048 };

/* What the scanner has looked at in a line. */
typedef struct jl_sight {
    const char *line;
    size_t reach;
    bool exact[JL_MEMO_BYTES]; /* Some rule told this digit from another. */
} jl_sight;

typedef struct jl_known_prefix {
    /* A line fits if none of its bytes is below `least`, or above it by more than `spread`. */
    char least[JL_MEMO_BYTES], spread[JL_MEMO_BYTES];
    uint8_t reach, covered; /* The second is less if the scanner saw the line's end. */
    uint8_t kept, gap;
    bool piped, carries;
    struct {
        uint8_t at, length, end, role;
    } parts[JL_MEMO_PARTS];
    const char *closer;
} jl_known_prefix;

/* A key's length is unknown until it is found, so the index is a tree and not a hash. It forks on
 * half a byte where keys first differ. A branch that no key takes leads to any prefix below the
 * fork. */
typedef struct jl_memo_fork {
    uint8_t place, shift;
    uint8_t ignored; /* the bits that do not count if the byte is a digit */
    uint16_t next[16];
} jl_memo_fork;

/* The latest stamp that had to be read piece by piece. The next is likely to differ only within
 * its clock. */
typedef struct jl_known_hour {
    char text[48];
    size_t clock, after_clock, length; /* The first two are places in the text. */
    int64_t local_ns, offset_ns;       /* at the start of the hour */
} jl_known_hour;

/* All zero is empty. */
typedef struct jl_prefix_memo {
    uint16_t root, count;
    int debt; /* the work of learning that has not paid off */
    jl_known_hour hour;
    jl_memo_fork forks[JL_MEMO_PREFIXES];
    jl_known_prefix known[JL_MEMO_PREFIXES];
} jl_prefix_memo;

struct jl_prefix;

/* Each takes a prefix whose scanner has just been started on its line, or has just parsed it. */
bool jl_prefix_recall(jl_prefix_memo *memo, struct jl_prefix *prefix);
bool jl_prefix_may_learn(const jl_prefix_memo *memo);
void jl_prefix_learn(jl_prefix_memo *memo, const struct jl_prefix *prefix, const jl_sight *sight);

#endif
