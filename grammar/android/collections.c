/* A collection's line gives a record for each pause that it lists, and one for the cycle. */
#include "grammar/android/android.h"

typedef struct pause_name {
    const char *name;
    int64_t type;
} pause_name;

/* The pauses have the names of HotSpot's that do the same work. A collector that has none here
 * collects with the application stopped. */
static const struct {
    int64_t collector;
    pause_name first, later;
} collectors[] = {
    [JL_ANDROID_SWEEP] = {.collector = JL_MARK_SWEEP},
    [JL_ANDROID_COMPACT] = {.collector = JL_MARK_COMPACT},
    [JL_ANDROID_SEMISPACE] = {.collector = JL_SEMISPACE},
    [JL_ANDROID_CONCURRENT_SWEEP] = {JL_MARK_SWEEP,
                                     {"Pause Initial Mark", JL_PAUSE_MARK},
                                     {"Pause Remark", JL_PAUSE_MARK}},
    [JL_ANDROID_COPYING] = {JL_CONCURRENT_COPYING,
                            {"Pause Relocate Start", JL_PAUSE_RELOCATE},
                            {"Pause Mark End", JL_PAUSE_MARK}},
    [JL_ANDROID_CONCURRENT_COMPACT] = {JL_MARK_COMPACT,
                                       {"Pause Mark End", JL_PAUSE_MARK},
                                       {"Pause Relocate Start", JL_PAUSE_RELOCATE}},
};

bool jl_android_list_pause(jl_android *a, int64_t duration_ns) {
    if (a->pauses.count == JL_COUNT(a->pauses.ns))
        return false;
    a->pauses.ns[a->pauses.count++] = duration_ns;
    return true;
}

static pause_name name_of(const jl_android *a, jl_android_collector collector, size_t place) {
    if (!collectors[collector].first.name)
        return a->young ? (pause_name){"Pause Young", JL_PAUSE_YOUNG}
                        : (pause_name){"Pause Full", JL_PAUSE_FULL};
    /* ART's concurrent mark sweep needs no pause to start marking. */
    bool only_remark = collector == JL_ANDROID_CONCURRENT_SWEEP && a->pauses.count == 1;
    return place || only_remark ? collectors[collector].later : collectors[collector].first;
}

/* The log does not say when in the cycle a pause came, so each has the cycle's start. */
static void write_all(jl_android *a, jl_android_collector collector, int64_t freed_bytes,
                      int64_t earlier_ns) {
    jl_record *cycle = &a->reader.draft;
    jl_run *run = &a->reader.jvm->run;
    int64_t usual = run->collector;
    run->collector = collectors[collector].collector;
    for (size_t i = 0; i < a->pauses.count; i++) {
        pause_name pause = name_of(a, collector, i);
        jl_record_reset(&a->pause);
        jl_set(&a->pause, JL_DURATION_NS, a->pauses.ns[i]);
        jl_set(&a->pause, JL_GC_TYPE, pause.type);
        jl_set_text(&a->pause, JL_GC_NAME, jl_text_of(pause.name));
        jl_android_write(a, &a->pause, JL_KIND_GC_PAUSE, earlier_ns);
    }
    jl_set_text(cycle, JL_GC_NAME,
                a->young ? JL_LITERAL("Minor Collection") : JL_LITERAL("Major Collection"));
    int64_t after_bytes = jl_number_in(jl_space_in(jl_view(cycle), JL_HEAP), JL_AFTER_BYTES);
    int64_t before_bytes = jl_plus(after_bytes, freed_bytes);
    if (before_bytes >= 0)
        jl_put(jl_part(cycle, JL_HEAP), JL_BEFORE_BYTES, before_bytes);
    jl_android_write(a, cycle, JL_KIND_GC_CYCLE, earlier_ns);
    /* It only compacts the heap now and then, for the collector in use. */
    if (collector == JL_ANDROID_SEMISPACE)
        run->collector = jl_either(usual, JL_SEMISPACE);
}

void jl_android_collection(jl_android *a, jl_android_collector collector, int64_t freed_bytes,
                           int64_t duration_ns) {
    jl_android_enter(a);
    jl_set(&a->reader.draft, JL_DURATION_NS, duration_ns);
    write_all(a, collector, freed_bytes, duration_ns);
}

/* Where Dalvik logs no total, the pauses are all that is known of the cycle's length. */
void jl_android_dalvik_collection(jl_android *a, int64_t freed_bytes, int64_t duration_ns) {
    bool concurrent = a->pauses.count > 1;
    int64_t paused_ns = jl_plus(a->pauses.ns[0], concurrent ? a->pauses.ns[1] : 0);
    jl_android_enter(a);
    jl_set(&a->reader.draft, JL_DURATION_NS, duration_ns);
    if (duration_ns == JL_NONE)
        jl_set(&a->reader.draft, JL_DERIVED_DURATION_NS, paused_ns);
    write_all(a, concurrent ? JL_ANDROID_CONCURRENT_SWEEP : JL_ANDROID_SWEEP, freed_bytes,
              jl_either(duration_ns, paused_ns));
}
