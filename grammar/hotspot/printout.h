/* Heap printouts, which read alike in every HotSpot dialect. A row is first drafted as an
 * "after" figure, and then applied to the pause or summary that it is part of. */
#ifndef JL_HOTSPOT_PRINTOUT_H
#define JL_HOTSPOT_PRINTOUT_H

#include "grammar/common/run.h"

typedef enum jl_side { JL_NO_SIDE, JL_SIDE_BEFORE, JL_SIDE_AFTER, JL_SIDE_BOTH } jl_side;

static inline void jl_printout_draft(jl_record *draft, jl_field space, jl_field figure,
                                     int64_t value) {
    if (value != JL_NONE)
        jl_put(jl_part(draft, space), figure, value);
}

/* A pause's own figures win over a printout's. The run learns its collector and region size. */
void jl_printout_apply(jl_run *run, jl_record *record, const jl_record *draft, jl_side side);

#endif
