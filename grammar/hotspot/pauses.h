/* HotSpot's pauses by today's names, whichever dialect logs them. */
#ifndef JL_HOTSPOT_PAUSES_H
#define JL_HOTSPOT_PAUSES_H

#include "grammar/common/run.h"

typedef enum jl_pause {
    JL_YOUNG,
    JL_FULL,
    JL_REMARK,
    JL_INITIAL_MARK,
    JL_G1_NORMAL,
    JL_G1_CONCURRENT_START,
    JL_G1_PREPARE_MIXED,
    JL_G1_MIXED,
    JL_G1_CLEANUP,
    JL_Z_MARK_START,
    JL_Z_MARK_END,
    JL_Z_RELOCATE_START,
    JL_SHENANDOAH_INIT_MARK,
    JL_SHENANDOAH_FINAL_MARK,
    JL_SHENANDOAH_INIT_UPDATE_REFS,
    JL_SHENANDOAH_FINAL_UPDATE_REFS,
    JL_SHENANDOAH_FINAL_EVAC,
    JL_SHENANDOAH_FINAL_ROOTS,
    JL_SHENANDOAH_DEGENERATED,
} jl_pause;

typedef struct jl_pause_info {
    jl_text name;
    int64_t type;
    int64_t collector; /* the only one that has it, or JL_NONE */
} jl_pause_info;

/* The pause's name and type in this run, which also learns its collector from the name or cause. */
const jl_pause_info *jl_pause_identify(jl_run *run, jl_pause pause, jl_text cause);

/* Gives a pause the name and type of the full collection that it has turned into. */
void jl_pause_make_full(jl_record *pause);

/* Whether a pause of this type gives its type and name to one that contains it. */
static inline bool jl_pause_is_graver(int64_t inner, int64_t outer) {
    return inner == JL_PAUSE_FULL && outer != JL_PAUSE_FULL;
}

#endif
