#include "analysis/measures/concurrent.h"

#include "analysis/measures/period.h"

/* Only the table of each cycle counts, because the table at exit repeats their figures. */
static bool is_pacing(const jl_object *row) {
    return jl_number(row, JL_STAT_TABLE) == JL_TABLE_PHASES &&
           jl_number(row, JL_STAT_SCOPE) == JL_SCOPE_CYCLE &&
           jl_text_is(jl_string(row, JL_STAT_NAME), "Pacing");
}

/* Dalvik, which logs every collection, names no spaces. */
static bool is_arts(const jl_object *cycle) {
    const jl_object *first = jl_object_in(jl_object_in(cycle, JL_GC), JL_GC_FIGURES);
    return jl_text_is(jl_text_in(first, JL_MEASURE_NAME), "AllocSpace");
}

void jl_concurrent_add(jl_concurrent *concurrent, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    if (kind == JL_KIND_GC_STALL)
        jl_spread_add(&concurrent->stalls, jl_length_of(record), 1);
    else if (kind == JL_KIND_GC_CONCURRENT && !jl_string(record, JL_GC_PARENT).length)
        concurrent->phases_ns += (double)jl_length_of(record);
    else if (kind == JL_KIND_GC_CYCLE)
        concurrent->logs_only_some |= is_arts(record);
    else if (is_pacing(record))
        concurrent->paced_ns += (double)jl_greater(0, jl_number(record, JL_STAT_TOTAL_NS));
}

void jl_concurrent_free(jl_concurrent *concurrent) {
    jl_spread_free(&concurrent->stalls);
}
