/* From a stored record, as a JSON tree, back to a record. */
#ifndef JL_FORMATS_STORED_FROM_JSON_H
#define JL_FORMATS_STORED_FROM_JSON_H

#include "record/record.h"

struct json_t;

/* On failure, `fault` gets the reason. */
bool jl_record_from_json(jl_record *record, struct json_t *tree, jl_buffer *fault);

#endif
