/* Records and warnings that wait for their turn, in the order in which they came. */
#ifndef JL_CLI_HARVEST_H
#define JL_CLI_HARVEST_H

#include "handover.h"

typedef struct harvest {
    jl_buffer entries;
    size_t warnings;
    size_t first;   /* the entries before it have been dropped */
    size_t shifted; /* those up to here are renumbered as they are replayed */
    jl_tally by;
    int64_t warning_lines;
} harvest;

jl_sink harvest_sink(harvest *self);
void harvest_clear(harvest *self);
void harvest_shift(harvest *self, jl_tally lines_and_runs, bool records_too);
/* A callback that is NULL is passed over. Records are replayed only once. */
void harvest_replay(const harvest *self, jl_sink sink);

#endif
