/* From a stored record, as a JSON tree, back to a record. */
#ifndef JL_RECORD_DECODE_H
#define JL_RECORD_DECODE_H

#include "record/record.h"

struct json_t;

/* On failure, `fault` gets the reason. */
bool jl_record_decode(jl_record *record, struct json_t *tree, jl_buffer *fault);

#endif
