/* Records and warnings that wait for their turn, in the order in which they came. */
#ifndef JL_POOL_PENDING_H
#define JL_POOL_PENDING_H

#include "engine/handover.h"
#include "sources/source.h"

/* The earliest that a format lets a record be encoded. */
typedef enum encoding { AT_ONCE, WHEN_NUMBERED, IN_TURN } encoding;

typedef struct pending {
    const output_plan *plan;
    bool stored; /* The input is stored records, and not a log. */
    encoding encoding;
    jl_writer writer;
    jl_buffer entries;
    size_t first;   /* the entries before it have been dropped */
    size_t shifted; /* those up to here are to be renumbered */
    jl_counts by;
} pending;

void pending_open(pending *self, const input *input, const output *output);
jl_sink pending_sink(pending *self);
bool pending_is_full(const pending *self);
/* Drops the entries before `first`, and corrects the counting of the rest. */
void pending_adopt(pending *self, size_t first, jl_counts by);
/* Does what need not wait for the turn. */
void pending_prepare(pending *self);
/* Both leave it empty. */
void pending_write(pending *self, output *output);
void pending_clear(pending *self);
/* For one that will often be full. */
void pending_reserve(pending *self);
void pending_close(pending *self);

#endif
