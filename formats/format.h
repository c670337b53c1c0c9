/* An output format turns records into bytes. It knows the record and nothing of logs. */
#ifndef JL_FORMAT_H
#define JL_FORMAT_H

#include "base/memory.h"
#include "record/object.h"

typedef struct jl_format {
    const char *name, *doc;
    bool binary;
    void (*write)(jl_buffer *out, const jl_object *record);
} jl_format;

/* Ends with NULL. */
extern const jl_format *const jl_formats[];

/* The JSON Schema of a record. */
void jl_schema_write(jl_buffer *out);

#endif
