/* Runs the pipeline in memory, for the property tests and the fuzzer. */
#ifndef DRIVE_H
#define DRIVE_H

#include "engine/pipeline.h"
#include "formats/format.h"
#include "formats/stored/stored.h"

typedef struct drive_plan {
    const jl_format *format;
    bool raw;
    const jl_stored_format *stored;
    uint64_t seed;     /* chooses where reads end */
    size_t most_bytes; /* in one read, or 0 to read as much as is asked for */
} drive_plan;

/* The caller frees the output. */
jl_buffer drive(jl_text input, drive_plan plan);

#endif
