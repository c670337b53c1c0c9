/* An output format turns records into bytes. It knows the record and nothing of logs. */
#ifndef JL_FORMAT_H
#define JL_FORMAT_H

#include "base/memory.h"
#include "record/object.h"

/* One use of a format. */
typedef struct jl_writer {
    jl_buffer out;
    void *state; /* the format's own */
} jl_writer;

typedef struct jl_format {
    const char *name, *doc;
    bool binary;
    void (*write)(jl_writer *writer, const jl_object *record);
    /* Any of these may be NULL. `idle` lets go of what is held back, as input has gone silent. */
    void (*begin)(jl_writer *writer);
    void (*idle)(jl_writer *writer);
    void (*end)(jl_writer *writer);
} jl_format;

/* Ends with NULL. */
extern const jl_format *const jl_formats[];

/* The JSON Schema of a record. */
void jl_schema_write(jl_buffer *out);

#endif
