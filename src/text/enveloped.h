/* A line, and what the envelopes that have come off it said. */
#ifndef JL_TEXT_ENVELOPED_H
#define JL_TEXT_ENVELOPED_H

#include "base/number.h"
#include "record/origin.h"

typedef struct jl_enveloped {
    jl_text text;
    jl_origin origin;
    int64_t local_ns; /* a stamp with no zone */
    uint64_t kinds;   /* a bit for each kind of envelope */
    bool captured;    /* A container runtime wrote it, so the text is a process's own output. */
    bool partial;     /* The text goes on in the next record of its stream. */
} jl_enveloped;

static inline void jl_enveloped_begin(jl_enveloped *line, jl_text text) {
    *line = (jl_enveloped){
        .text = text,
        .origin = {.envelope = JL_NONE, .pid = JL_NONE, .time_ns = JL_NONE},
        .local_ns = JL_NONE,
    };
}

static inline uint64_t jl_envelope_bit(int64_t kind) {
    return UINT64_C(1) << kind;
}

static inline void jl_enveloped_add(jl_enveloped *line, int64_t kind) {
    line->origin.envelope = jl_either(line->origin.envelope, kind);
    line->kinds |= jl_envelope_bit(kind);
}

#endif
