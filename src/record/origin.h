/* What an envelope says of the line inside it. */
#ifndef JL_ORIGIN_H
#define JL_ORIGIN_H

#include "record/record.h"

/* Texts are empty, and numbers JL_NONE, where it says nothing. */
typedef struct jl_origin {
    int64_t envelope; /* the outermost */
    jl_text pod, container, stream, host, unit, level, stamp;
    jl_text tag; /* Logcat's, which makes the line an application's event. */
    int64_t pid;
    jl_text tid; /* Logcat's, in digits. */
    int64_t time_ns;
} jl_origin;

void jl_origin_apply(const jl_origin *origin, jl_record *record);
/* What tells its sender from the others in a stream. */
void jl_origin_key(const jl_origin *origin, jl_buffer *key);

#endif
