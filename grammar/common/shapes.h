/* A cache in front of the Flex scanners. With every digit made 0, a log has only some hundreds of
 * different lines. Looking a line's shape up takes a fraction of the time of walking the automaton,
 * which waits on a table load for each byte. What Flex matches depends only on its start state and
 * the bytes ahead, so a match that treated all digits alike holds for any line of that shape. */
#ifndef JL_SHAPES_H
#define JL_SHAPES_H

#include <stdint.h>

#include "base/text.h"

enum { JL_SHAPE_BYTES = 368, JL_SHAPE_MATCHES = 32, JL_SHAPE_SLOT_BITS = 11, JL_LINE_PADDING = 16 };

/* Scanning from offset `from` in state `start` matched `rule` at `begin`. Rule 0 is "ask Flex". */
typedef struct jl_match {
    uint16_t from, begin, end;
    uint16_t start : 6, rule : 10;
} jl_match;

typedef struct jl_line_shape {
    const void *scanner; /* whose rules these are */
    size_t length;
    jl_match matches[JL_SHAPE_MATCHES]; /* no start state is 0 */
    char text[JL_SHAPE_BYTES];
} jl_line_shape;

/* All zero is empty. */
typedef struct jl_shapes {
    uint32_t hashes[1 << JL_SHAPE_SLOT_BITS];
    jl_line_shape slots[1 << JL_SHAPE_SLOT_BITS];
} jl_shapes;

/* Where a scanner is in the matches of its line. */
typedef struct jl_replay {
    const char *line;
    jl_match *next, *end;
} jl_replay;

/* `line` is followed by JL_LINE_PADDING newlines. A shape is kept once it has come twice. */
void jl_replay_begin(jl_replay *replay, jl_shapes *shapes, const void *scanner, jl_text line);

#endif
