/* A record's `throwable` as the text of Throwable.printStackTrace. */
#ifndef JL_STACK_TRACE_H
#define JL_STACK_TRACE_H

#include "base/memory.h"
#include "record/object.h"

/* The JVM's own report of an exception names it, but has no trace. */
bool jl_has_stack_trace(const jl_object *record);
/* Writes it as a JSON string. */
void jl_write_stack_trace(jl_buffer *out, const jl_object *record);

#endif
