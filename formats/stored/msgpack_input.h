/* Cuts a stream of MessagePack records into trees, and finds the next record after damage. */
#ifndef JL_FORMATS_STORED_MSGPACK_INPUT_H
#define JL_FORMATS_STORED_MSGPACK_INPUT_H

#include <stdint.h>

#include "base/memory.h"

struct json_t;

/* All zero is the start of a file. */
typedef struct jl_msgpack_input {
    jl_buffer held;
    size_t start, end; /* of the record in hand, in `held` */
    int64_t dropped;   /* bytes before `held` */
    int64_t number;    /* of the record in hand, from 1 */
    bool aligned;      /* `end` is where a whole value ended */
    bool lost;         /* looking for the start of a record */
} jl_msgpack_input;

void jl_msgpack_input_feed(jl_msgpack_input *input, jl_text bytes);
/* False if more bytes are needed. Else the caller owns `*tree`, or it is NULL and `*fault` says
 * why. `last` means that no more bytes will come. */
bool jl_msgpack_input_next(jl_msgpack_input *input, bool last, struct json_t **tree,
                           const char **fault);
/* The record in hand was bad, so it may have been cut short and have swallowed others. */
void jl_msgpack_input_distrust(jl_msgpack_input *input);
void jl_msgpack_input_free(jl_msgpack_input *input);

#endif
