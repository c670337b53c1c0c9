/* The library's face: the bytes of a source go in, and records come out through a callback. */
#ifndef JL_PIPELINE_H
#define JL_PIPELINE_H

#include "grammar/dialect.h"

typedef struct jl_settings {
    bool raw;
    const jl_dialect *only; /* NULL for any */
    int64_t start_time_ns;  /* of the first run, or JL_NONE */
} jl_settings;

typedef struct jl_sink {
    void *user;
    /* The record is valid until this returns. */
    void (*record)(void *user, const jl_object *record);
    void (*warn)(void *user, jl_text file, int64_t line, const char *message);
} jl_sink;

typedef struct jl_pipeline jl_pipeline;

/* Reads one source. `file` is NULL for standard input. */
jl_pipeline *jl_pipeline_open(const jl_settings *settings, jl_sink sink, const char *file);
/* The bytes may be cut anywhere. */
void jl_pipeline_feed(jl_pipeline *pipeline, jl_text bytes);
/* The input has been silent for a second. */
void jl_pipeline_idle(jl_pipeline *pipeline);
/* Writes whatever is still open, and frees the pipeline. */
void jl_pipeline_close(jl_pipeline *pipeline);

#endif
