/* Cuts a stream of MessagePack records into trees, and finds the next record after damage. */
#ifndef JL_PACKED_H
#define JL_PACKED_H

#include <stdint.h>

#include "base/memory.h"

struct json_t;

/* All zero is the start of a file. */
typedef struct jl_packed {
    jl_buffer held;
    size_t start, end; /* of the record in hand, in `held` */
    int64_t dropped;   /* bytes before `held` */
    int64_t number;    /* of the record in hand, from 1 */
    bool aligned;      /* `end` is where a whole value ended */
    bool lost;         /* looking for the start of a record */
} jl_packed;

void jl_packed_feed(jl_packed *packed, jl_text bytes);
/* False if more bytes are needed. Else the caller owns `*tree`, or it is NULL and `*fault` says
 * why. `last` means that no more bytes will come. */
bool jl_packed_next(jl_packed *packed, bool last, struct json_t **tree, const char **fault);
/* The record in hand was bad, so it may have been cut short and have swallowed others. */
void jl_packed_distrust(jl_packed *packed);
void jl_packed_free(jl_packed *packed);

#endif
