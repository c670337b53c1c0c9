/* OpenTelemetry's `jvm.gc.name` and `jvm.gc.action` are the words of the JVM's
 * GarbageCollectorMXBeans. No log prints those, so they are worked out from the record. */
#include "formats/otlp/otlp.h"

enum {
    MINOR = 1 << JL_PAUSE_YOUNG | 1 << JL_PAUSE_MIXED,
    MAJOR = 1 << JL_PAUSE_FULL,
    MARKING = 1 << JL_PAUSE_MARK | 1 << JL_PAUSE_CLEANUP,
    ANY_PAUSE = (1 << JL_PAUSE_CHOICES) - 1,
    CYCLE = 1 << JL_PAUSE_CHOICES,
};

static const struct bean {
    int collector, events;
    const char *name, *action;
} beans[] = {
    {JL_SERIAL, MINOR, "Copy", "end of minor GC"},
    {JL_SERIAL, MAJOR, "MarkSweepCompact", "end of major GC"},
    {JL_PARALLEL, MINOR, "PS Scavenge", "end of minor GC"},
    {JL_PARALLEL, MAJOR, "PS MarkSweep", "end of major GC"},
    {JL_CMS, MINOR, "ParNew", "end of minor GC"},
    {JL_CMS, MAJOR, "ConcurrentMarkSweep", "end of major GC"},
    {JL_G1, MINOR, "G1 Young Generation", "end of minor GC"},
    {JL_G1, MAJOR, "G1 Old Generation", "end of major GC"},
    {JL_G1, MARKING, "G1 Concurrent GC", "end of concurrent GC pause"},
    {JL_ZGC, ANY_PAUSE, "ZGC Pauses", "end of GC pause"},
    {JL_ZGC, CYCLE, "ZGC Cycles", "end of GC cycle"},
    {JL_SHENANDOAH, ANY_PAUSE, "Shenandoah Pauses", "end of GC pause"},
    {JL_SHENANDOAH, CYCLE, "Shenandoah Cycles", "end of GC cycle"},
    {JL_GENCON, MINOR, "scavenge", "end of minor GC"},
    {JL_GENCON, MAJOR | MARKING, "global", "end of major GC"},
    {JL_OPTTHRUPUT, MAJOR, "global", "end of major GC"},
    {JL_OPTAVGPAUSE, MAJOR | MARKING, "global", "end of major GC"},
    {JL_METRONOME, CYCLE, "global", "end of major GC"},
    {JL_BALANCED, MINOR, "partial gc", "end of minor GC"},
    {JL_BALANCED, MAJOR, "global garbage collect", "end of major GC"},
};

/* Generational ZGC has Minor and Major beans. A pause of the young generation can belong to either,
 * so it gets no name unless the log says which. */
static jl_text zgc_bean(const jl_object *record, jl_text name) {
    int64_t generation = jl_number(record, JL_GC_GENERATION);
    jl_text event = jl_string(record, JL_GC_NAME);
    if (jl_text_is(event, "Major Collection"))
        return JL_LITERAL("ZGC Major Cycles");
    if (jl_text_is(event, "Minor Collection"))
        return JL_LITERAL("ZGC Minor Cycles");
    if (generation == JL_GENERATION_OLD || jl_text_is(jl_string(record, JL_GC_QUALIFIERS), "Major"))
        return JL_LITERAL("ZGC Major Pauses");
    return generation == JL_NONE ? name : JL_NO_TEXT;
}

/* Up to JDK 8, Serial could run with ParNew and CMS with DefNew. The first phase shows which. */
static jl_text young_bean(const jl_object *pause, jl_text name) {
    jl_text step = jl_text_in(jl_object_in(pause, JL_PHASES), JL_PHASE_NAME);
    if (jl_text_is(step, "DefNew"))
        return JL_LITERAL("Copy");
    return jl_text_is(step, "ParNew") ? step : name;
}

/* Shenandoah's action is the pause's own name. */
static jl_text shenandoah_action(const jl_object *pause) {
    jl_text name = jl_string(pause, JL_GC_NAME);
    if (jl_number(pause, JL_GC_TYPE) == JL_PAUSE_FULL)
        return JL_LITERAL("Full GC");
    return jl_text_starts(name, "Pause ") ? jl_text_after(name, sizeof "Pause " - 1) : JL_NO_TEXT;
}

jl_bean jl_otlp_bean(const jl_object *record) {
    int64_t dialect = jl_number(record, JL_DIALECT);
    int64_t kind = jl_number(record, JL_KIND);
    int64_t collector = jl_number(record, JL_GC_COLLECTOR);
    int64_t type = jl_either(jl_number(record, JL_GC_TYPE), JL_PAUSE_OTHER);
    int event = kind == JL_KIND_GC_PAUSE ? 1 << type : kind == JL_KIND_GC_CYCLE ? CYCLE : 0;
    /* JRockit has a `gencon` too, with other beans, and Java had none before 5. G1 had none for
     * marking until JDK 20. */
    if (dialect == JL_DIALECT_JROCKIT || dialect == JL_DIALECT_IBM ||
        ((dialect == JL_DIALECT_LEGACY || dialect == JL_DIALECT_HPUX) && collector == JL_G1 &&
         event & MARKING))
        return (jl_bean){0};
    const struct bean *bean = beans;
    while (bean < beans + JL_COUNT(beans) &&
           (bean->collector != collector || !(bean->events & event)))
        bean++;
    if (bean == beans + JL_COUNT(beans))
        return (jl_bean){0};
    jl_bean found = {jl_text_of(bean->name), jl_text_of(bean->action)};
    if (dialect == JL_DIALECT_GRAAL)
        found.name =
            jl_text_of(event & MAJOR ? "complete scavenger" : "young generation scavenger");
    else if (dialect == JL_DIALECT_LEGACY && event & MINOR)
        found.name = young_bean(record, found.name);
    else if (collector == JL_ZGC)
        found.name = zgc_bean(record, found.name);
    else if (collector == JL_SHENANDOAH && kind == JL_KIND_GC_PAUSE)
        found.action = shenandoah_action(record);
    return found;
}
