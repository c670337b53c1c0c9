#include "grammar/hotspot/pauses.h"

#define PAUSE(name, type, collector)                                                               \
    { {name, sizeof(name) - 1}, JL_PAUSE_##type, JL_##collector }

static const jl_pause_info pauses[] = {
    [JL_YOUNG] = PAUSE("Pause Young", YOUNG, NONE),
    [JL_FULL] = PAUSE("Pause Full", FULL, NONE),
    [JL_REMARK] = PAUSE("Pause Remark", MARK, NONE),
    [JL_INITIAL_MARK] = PAUSE("Pause Initial Mark", MARK, CMS),
    [JL_G1_NORMAL] = PAUSE("Pause Young (Normal)", YOUNG, G1),
    [JL_G1_CONCURRENT_START] = PAUSE("Pause Young (Concurrent Start)", YOUNG, G1),
    [JL_G1_PREPARE_MIXED] = PAUSE("Pause Young (Prepare Mixed)", YOUNG, G1),
    [JL_G1_MIXED] = PAUSE("Pause Young (Mixed)", MIXED, G1),
    [JL_G1_CLEANUP] = PAUSE("Pause Cleanup", CLEANUP, G1),
    [JL_Z_MARK_START] = PAUSE("Pause Mark Start", MARK, ZGC),
    [JL_Z_MARK_END] = PAUSE("Pause Mark End", MARK, ZGC),
    [JL_Z_RELOCATE_START] = PAUSE("Pause Relocate Start", RELOCATE, ZGC),
    [JL_SHENANDOAH_INIT_MARK] = PAUSE("Pause Init Mark", MARK, SHENANDOAH),
    [JL_SHENANDOAH_FINAL_MARK] = PAUSE("Pause Final Mark", MARK, SHENANDOAH),
    [JL_SHENANDOAH_INIT_UPDATE_REFS] = PAUSE("Pause Init Update Refs", RELOCATE, SHENANDOAH),
    [JL_SHENANDOAH_FINAL_UPDATE_REFS] = PAUSE("Pause Final Update Refs", RELOCATE, SHENANDOAH),
    [JL_SHENANDOAH_FINAL_EVAC] = PAUSE("Pause Final Evac", RELOCATE, SHENANDOAH),
    [JL_SHENANDOAH_FINAL_ROOTS] = PAUSE("Pause Final Roots", OTHER, SHENANDOAH),
    [JL_SHENANDOAH_DEGENERATED] = PAUSE("Pause Degenerated GC", DEGENERATED, SHENANDOAH),
};

const jl_pause_info *jl_pause_identify(jl_run *run, jl_pause pause, jl_text cause) {
    run->collector = jl_either(pauses[pause].collector, run->collector);
    if (run->collector == JL_NONE && jl_text_starts(cause, "G1 "))
        run->collector = JL_G1;
    if (run->collector == JL_NONE && jl_text_starts(cause, "CMS "))
        run->collector = JL_CMS;
    return &pauses[pause == JL_YOUNG && run->collector == JL_G1 ? JL_G1_NORMAL : pause];
}
