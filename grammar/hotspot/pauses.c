#include "grammar/hotspot/pauses.h"

#include "grammar/common/sharing.h"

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

static int64_t collector_of_cause(jl_text cause) {
    return jl_text_starts(cause, "G1 ") ? JL_G1 : jl_text_starts(cause, "CMS ") ? JL_CMS : JL_NONE;
}

/* G1 has a cause of its own for a full eden, and the other three have no such pause at all. */
static bool cannot_be_young(const jl_run *run, jl_text cause) {
    if (run->collector == JL_G1)
        return jl_text_is(cause, "Allocation Failure");
    return run->collector == JL_ZGC || run->collector == JL_SHENANDOAH ||
           run->collector == JL_EPSILON;
}

const jl_pause_info *jl_pause_identify(jl_run *run, jl_pause pause, jl_text cause) {
    int64_t shown = jl_either(pauses[pause].collector, collector_of_cause(cause));
    jl_run_show_collector(run, NULL, shown);
    run->collector = jl_either(pauses[pause].collector, jl_either(run->collector, shown));
    if (pause != JL_YOUNG)
        return &pauses[pause];
    if (cannot_be_young(run, cause))
        jl_run_share(run);
    bool is_g1 = (jl_run_is_shared(run) ? shown : run->collector) == JL_G1;
    return &pauses[is_g1 ? JL_G1_NORMAL : JL_YOUNG];
}

void jl_pause_make_full(jl_record *pause) {
    jl_set_text(pause, JL_GC_NAME, pauses[JL_FULL].name);
    jl_set(pause, JL_GC_TYPE, JL_PAUSE_FULL);
}
