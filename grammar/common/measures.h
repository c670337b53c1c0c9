/* Adds to `gc.figures`, the figures of a collection that have no key of their own. */
#ifndef JL_MEASURES_H
#define JL_MEASURES_H

#include "record/record.h"

static inline jl_node jl_add_measure(jl_record *record, jl_text name, jl_field field,
                                     int64_t figure) {
    jl_node measure = jl_item(record, JL_GC_FIGURES);
    jl_put_text(measure, JL_MEASURE_NAME, name);
    jl_put(measure, field, figure);
    return measure;
}

static inline jl_node jl_add_size(jl_record *record, jl_text name, int64_t bytes) {
    return jl_add_measure(record, name, JL_MEASURE_SIZE_BYTES, bytes);
}

#endif
