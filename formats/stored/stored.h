/* The formats whose records can be read back in place of a log. */
#ifndef JL_FORMATS_STORED_STORED_H
#define JL_FORMATS_STORED_STORED_H

#include "record/stored.h"

extern const jl_stored_format jl_stored_jsonl, jl_stored_msgpack;

/* NULL if no format has this name. */
const jl_stored_format *jl_stored_find(const char *name);

#endif
