/* An output format turns records into bytes. It knows the record and nothing of logs. */
#ifndef JL_FORMAT_H
#define JL_FORMAT_H

#include "base/acks.h"
#include "base/memory.h"
#include "record/object.h"

/* What the user has chosen, and what a format needs of the program around it. */
typedef struct jl_style {
    const char *tag;    /* forward's; NULL for the default */
    const char *fields; /* csv's: valid paths between commas, or NULL for the default */
    bool batched;       /* The records will be framed by the format's `acks`. */
    bool continued;     /* The output has an earlier run's records, so it needs no heading. */
    bool colour;        /* the output is a terminal that may have some */
    int64_t (*now_ns)(void);
    void (*warn)(const char *message);
} jl_style;

/* One use of a format. */
typedef struct jl_writer {
    jl_style style;
    jl_buffer out;
    void *state; /* the format's own */
    /* For `end`: what the user was told, a line each, if some input was not read. Else NULL. */
    const char *read_errors;
} jl_writer;

/* The places in a writer's `out` where a record's `jvm_run` and `src_line` were left out. */
typedef struct jl_gaps {
    size_t run, line;
} jl_gaps;

#define JL_BETWEEN_GAPS (jl_fields_after(JL_JVM_RUN) & jl_fields_before(JL_SRC_LINE))

typedef struct jl_format {
    const char *name, *doc;
    bool binary;
    bool sendable;  /* an agent can read it from a socket */
    bool stateless; /* a record's bytes do not depend on those before, so threads can encode it */
    bool gathers;   /* it holds records only to write them together, so `idle` is harmless */
    bool reports;   /* it writes when input ends, so an interrupt ends a pipe, not the program */
    const jl_acks *acks; /* NULL unless its protocol has them */
    void (*write)(jl_writer *writer, const jl_object *record);
    /* Any of these may be NULL. `idle` lets go of what is held back, as input has gone silent. */
    void (*begin)(jl_writer *writer);
    void (*skip)(jl_writer *writer, const jl_object *unwanted);
    void (*idle)(jl_writer *writer);
    void (*end_run)(jl_writer *writer, jl_text source, int64_t run); /* not for stored records */
    void (*end_source)(jl_writer *writer); /* not for followed files, which are read together */
    void (*end)(jl_writer *writer);
    void (*schema)(jl_buffer *out); /* where it has one of its own */
    /* With these, a thread encodes a record before it knows those two numbers, and `fill` writes
     * each later. That is cheaper than keeping the record. */
    jl_gaps (*draft)(jl_writer *writer, const jl_object *record);
    char *(*fill)(char *to, int64_t number);
} jl_format;

/* Ends with NULL. */
extern const jl_format *const jl_formats[];

/* The JSON Schema of a record. */
void jl_schema_write(jl_buffer *out);

#endif
