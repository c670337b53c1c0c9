#include "analysis/measures/setup.h"

#include <stdlib.h>

#include "analysis/containers/excerpt.h"

jl_object *jl_identity_of(const jl_object *record) {
    return JL_EXCERPT(record, JL_JVM_RUN, JL_ORIGIN_HOST, JL_ORIGIN_POD, JL_ORIGIN_CONTAINER,
                      JL_ORIGIN_UNIT, JL_ORIGIN_INSTANCE, JL_ORIGIN_JOB, JL_PID, JL_LABELS);
}

void jl_setup_begin(jl_setup *setup) {
    *setup = (jl_setup){
        .dialect = JL_NONE, .collector = JL_NONE, .heap_max_bytes = JL_NONE, .cpus = JL_NONE};
}

static void read_header(jl_setup *setup, const jl_object *header) {
    if (jl_string(header, JL_VM_NAME).length || jl_string(header, JL_VM_VERSION).length) {
        jl_object *vm = JL_EXCERPT(header, JL_VM_NAME, JL_VM_VERSION);
        free(setup->vm);
        setup->vm = vm;
    }
    setup->collector = jl_either(jl_number(header, JL_VM_COLLECTOR), setup->collector);
    setup->heap_max_bytes =
        jl_either(jl_number(header, JL_VM_HEAP_MAX_BYTES), setup->heap_max_bytes);
    setup->cpus = jl_either(jl_number(header, JL_VM_CPUS_AVAILABLE), setup->cpus);
}

void jl_setup_add(jl_setup *setup, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    if (!setup->identity)
        setup->identity = jl_identity_of(record);
    if (jl_kind_is(kind, JL_OF_GC_LOG) || setup->dialect == JL_NONE)
        setup->dialect = jl_number(record, JL_DIALECT);
    int64_t collector = jl_number(record, JL_GC_COLLECTOR);
    /* Android's semispace compacts the heap now and then for another collector. */
    if (collector != JL_SEMISPACE || setup->collector == JL_NONE)
        setup->collector = jl_either(collector, setup->collector);
    if (kind == JL_KIND_VM_INFO || kind == JL_KIND_CRASH)
        read_header(setup, record);
    if (setup->collector != JL_NONE)
        setup->collectors |= 1U << setup->collector;
    setup->interleaved |= jl_number(record, JL_INTERLEAVED) == true;
}

void jl_setup_free(jl_setup *setup) {
    free(setup->identity);
    free(setup->vm);
}
