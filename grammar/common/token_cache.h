/* A cache in front of the Flex scanners. With every digit made 0, a log has only some hundreds of
 * different lines. Looking up a line's pattern takes a fraction of the time of walking the
 * automaton, which waits on a table load for each byte. What Flex matches depends only on its start
 * state and the bytes ahead, so a match that treated all digits alike holds for any line of that
 * pattern. */
#ifndef JL_TOKEN_CACHE_H
#define JL_TOKEN_CACHE_H

#include <stdint.h>

#include "base/text.h"

enum {
    JL_CACHED_BYTES = 368,
    JL_CACHED_MATCHES = 32,
    JL_CACHED_SLOT_BITS = 11,
    JL_LINE_PADDING = 16
};

/* Scanning from offset `from` in state `start` matched `rule` at `begin`. Rule 0 is "ask Flex". */
typedef struct jl_match {
    uint16_t from, begin, end;
    uint16_t start : 6, rule : 10;
} jl_match;

typedef struct jl_cached_line {
    const void *scanner; /* whose rules these are */
    size_t length;
    jl_match matches[JL_CACHED_MATCHES]; /* No start state is 0, so a zeroed one fits nothing. */
    char text[JL_CACHED_BYTES];
} jl_cached_line;

/* All zero is empty. */
typedef struct jl_token_cache {
    uint32_t hashes[1 << JL_CACHED_SLOT_BITS];
    jl_cached_line slots[1 << JL_CACHED_SLOT_BITS];
} jl_token_cache;

/* Where a scanner is in the matches of its line. */
typedef struct jl_cache_cursor {
    const char *line;
    jl_match *next, *end;
} jl_cache_cursor;

/* `line` is followed by JL_LINE_PADDING newlines. A pattern is kept once it has come twice. */
void jl_cache_cursor_begin(jl_cache_cursor *cursor, jl_token_cache *cache, const void *scanner,
                           jl_text line);

#endif
