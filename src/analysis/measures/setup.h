/* Which JVM a run was, and how it was set up. A figure that the log does not give is JL_NONE. */
#ifndef JL_ANALYSIS_SETUP_H
#define JL_ANALYSIS_SETUP_H

#include "record/object.h"

typedef struct jl_setup {
    jl_object *identity; /* NULL until a JVM has written */
    jl_object *vm;       /* an excerpt with `vm.name` and `vm.version`, or NULL */
    int64_t dialect, collector, heap_max_bytes, cpus;
    bool interleaved;    /* its records are from several JVMs that cannot be told apart */
    unsigned collectors; /* a bit for each that its records name */
} jl_setup;

/* An excerpt with the fields that tell a run from others: source, number, sender and labels. */
jl_object *jl_identity_of(const jl_object *record);

void jl_setup_begin(jl_setup *setup);
void jl_setup_add(jl_setup *setup, const jl_object *record);
void jl_setup_free(jl_setup *setup);

#endif
