/* A record's repeatable id, by which a receiver can drop a record that it gets twice. */
#ifndef JL_IDENTITY_H
#define JL_IDENTITY_H

#include "base/memory.h"
#include "record/object.h"

/* Writes it as a JSON string. */
void jl_write_id(jl_buffer *out, const jl_object *record);

#endif
