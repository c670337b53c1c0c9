/* The verbose GC of IBM Java before 5: the state of its grammar, and what the rules call. */
#ifndef JL_IBM_H
#define JL_IBM_H

#include "grammar/common/reader.h"

/* What is known of the open pause besides its record. */
typedef struct jl_ibm_pause {
    bool has_heading, has_started;
    int64_t number;        /* in the tag of its own lines, or JL_NONE */
    int64_t needed_bytes;  /* or JL_NONE */
    int64_t collection_ns; /* the length of its latest collection, or JL_NONE before the first */
} jl_ibm_pause;

#define JL_STATE_FILE "grammar/ibm/state.def"
#include "grammar/common/declare_state.h"

/* pauses.c. These add to the open pause. */
void jl_ibm_failure(jl_ibm *i, int64_t needed_bytes);
void jl_ibm_concurrent(jl_ibm *i);
void jl_ibm_started(jl_ibm *i, int64_t local_ns);
void jl_ibm_freed(jl_ibm *i, int64_t freed_bytes, int64_t free_bytes, int64_t heap_bytes,
                  int64_t duration_ns);
jl_node jl_ibm_phase(jl_record *pause, jl_text name, int64_t depth, int64_t duration_ns);
void jl_ibm_references(jl_record *pause, int64_t soft, int64_t weak, int64_t final,
                       int64_t phantom);
void jl_ibm_exhausted(jl_ibm *i, jl_text note);

/* These write it. */
void jl_ibm_write(jl_ibm *i, bool whole);
void jl_ibm_write_explicit(jl_ibm *i);

#endif
