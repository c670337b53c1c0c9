/* Which files are one rotated log, and in what order. */
#ifndef JL_CLI_SETS_H
#define JL_CLI_SETS_H

#include "pipeline.h"

typedef struct piece {
    char *name, *set;
    size_t index; /* where it was listed */
    size_t first; /* the least index in its set */
    bool alone;   /* it cannot be part of a set, or has proved not to be */
    bool found;   /* in a folder, and not named */
    jl_beginning begins;
    int64_t late_uptime_ns; /* of a line near its end */
    int64_t modified_ns;    /* 0 if that is not known */
    int64_t key;
} piece;

typedef struct pieces {
    piece *items;
    size_t count;
    bool quiet; /* pieces_add_path reports nothing, as when it is called again */
} pieces;

piece *pieces_add(pieces *pieces, const char *name);
/* Settles `alone` and `first`. */
void pieces_group(pieces *pieces);
/* Puts the sets in the order in which they were listed, and each one's files in that of `begins`.
 */
void pieces_order(pieces *pieces);
void pieces_free(pieces *pieces);

#endif
