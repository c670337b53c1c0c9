#include "analysis/measures/out_of_memory.h"

#include <stdlib.h>

#include "analysis/containers/excerpt.h"

static void keep(jl_object **kept, const jl_object *record) {
    jl_object *sign = JL_EXCERPT(record, JL_OOM_SIGN, JL_OOM_REASON);
    free(*kept);
    *kept = sign;
}

void jl_out_of_memory_add(jl_out_of_memory *oom, const jl_object *record) {
    if (!jl_holds(record, JL_OUT_OF_MEMORY))
        return;
    int64_t sign = jl_number(record, JL_OOM_SIGN);
    if (!oom->signs++)
        keep(&oom->first, record);
    if (!oom->first_with_reason && jl_string(record, JL_OOM_REASON).length)
        keep(&oom->first_with_reason, record);
    if (sign == JL_SIGN_EXIT || sign == JL_SIGN_CRASH)
        keep(&oom->fatal, record);
}

void jl_out_of_memory_free(jl_out_of_memory *oom) {
    free(oom->first);
    free(oom->first_with_reason);
    free(oom->fatal);
}
