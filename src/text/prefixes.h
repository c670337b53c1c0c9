/* The envelopes that are a prefix to the line. */
#ifndef JL_TEXT_PREFIXES_H
#define JL_TEXT_PREFIXES_H

#include "record/origin.h"

typedef struct jl_enveloped {
    jl_text text;
    jl_origin origin;
    int64_t local_ns; /* a stamp with no zone */
    bool partial;     /* the line goes on in the next record of its stream */
} jl_enveloped;

typedef enum jl_certainty {
    JL_NO_PREFIX,
    JL_MAYBE_PREFIX,
    JL_LIKELY_PREFIX,
    JL_SURE_PREFIX
} jl_certainty;

/* Takes one prefix off the text, and sets `origin.envelope` to its kind. */
jl_certainty jl_prefix_peel(jl_enveloped *line);

#endif
