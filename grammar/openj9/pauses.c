/* A pause: one span of exclusive access, with whatever collections run in it. */
#include "grammar/openj9/openj9.h"

/* A pause is named after the gravest work in it. */
static const struct {
    const char *name;
    int64_t type;
    int gravity;
} works[] = {
    [JL_J9_NOTHING] = {"Pause Exclusive Access", JL_PAUSE_OTHER, 0},
    [JL_J9_INITIAL_MARK] = {"Pause Initial Mark", JL_PAUSE_MARK, 1},
    [JL_J9_MARK_INCREMENT] = {"Pause Mark Increment", JL_PAUSE_MARK, 2},
    [JL_J9_YOUNG] = {"Pause Young", JL_PAUSE_YOUNG, 3},
    [JL_J9_REMARK] = {"Pause Remark", JL_PAUSE_MARK, 4},
    [JL_J9_FULL] = {"Pause Full", JL_PAUSE_FULL, 5},
};

static bool is_graver(jl_j9_work work, jl_j9_work other) {
    return works[work].gravity > works[other].gravity;
}

static bool is_global(jl_j9_work work) {
    return work == JL_J9_REMARK || work == JL_J9_FULL;
}

void jl_j9_pause_start(jl_j9 *j) {
    jl_j9_open(j, jl_j9_pause(j), JL_KIND_GC_PAUSE);
    j->span = (jl_j9_span){.moment = JL_J9_BEFORE};
    for (size_t i = 0; i < JL_J9_SPACES; i++)
        j->span.spaces[i] = JL_NO_CHANGE;
}

void jl_j9_pause_without_start(jl_j9 *j) {
    jl_j9_pause_start(j);
    j->span.moment = JL_J9_UNKNOWN;
    jl_set(j->open, JL_INCOMPLETE, true);
    /* Only under metronome does a cycle begin outside a pause. */
    if (jl_j9_run(j)->collector != JL_METRONOME)
        jl_adopt(j->open, &j->cycle);
}

void jl_j9_pause_end(jl_j9 *j, int64_t duration_ns) {
    jl_record *pause = jl_j9_pause(j);
    if (jl_has(pause, JL_INCOMPLETE) || !jl_has(pause, JL_TIMESTAMP))
        jl_j9_date(j, pause, duration_ns);
    jl_set(pause, JL_DURATION_NS, duration_ns);
    jl_j9_end(j);
}

void jl_j9_pause_finish(jl_j9 *j) {
    jl_record *pause = jl_j9_pause(j);
    jl_j9_work work = j->span.work;
    if (!jl_has(pause, JL_DURATION_NS))
        jl_set(pause, JL_INCOMPLETE, true);
    if (is_graver(work, JL_J9_INITIAL_MARK) || !jl_has(pause, JL_INCOMPLETE)) {
        jl_set(pause, JL_GC_TYPE, works[work].type);
        jl_set_text(pause, JL_GC_NAME, jl_text_of(works[work].name));
    }
    jl_j9_put_spaces(j);
}

void jl_j9_cause(jl_j9 *j, jl_text cause) {
    jl_record *pause = jl_j9_pause(j);
    jl_j9_text(j, "type"); /* the space that was full, which the collection shows */
    if (j->span.moment == JL_J9_UNKNOWN)
        j->span.moment = JL_J9_BEFORE;
    if (!jl_has(pause, JL_GC_CAUSE))
        jl_set_text(pause, JL_GC_CAUSE, jl_j9_decoded(j, cause));
}

void jl_j9_requested(jl_j9 *j, jl_text reason) {
    if (!reason.length || jl_text_is(reason, "explicit") || jl_text_is(reason, "system GC") ||
        jl_text_is(reason, "system garbage collect"))
        reason = JL_LITERAL("System.gc()");
    else if (jl_text_is(reason, "out of memory"))
        reason = JL_LITERAL("Allocation Failure");
    jl_j9_cause(j, reason);
}

/* A collection that was asked for also halts the marking, but that is no failure. */
void jl_j9_marking_halted(jl_j9 *j, jl_text state) {
    jl_record *pause = jl_j9_pause(j);
    if (!jl_text_is(state, "Complete") &&
        jl_text_is(jl_get_text(pause, JL_GC_CAUSE), "Allocation Failure"))
        jl_set_choice(pause, JL_GC_FAILURES, JL_FAILURE_CONCURRENT_MODE);
}

static jl_j9_work work_of(jl_j9 *j, jl_text type) {
    static const struct {
        const char *type;
        jl_j9_work work;
        int64_t collector;
    } types[] = {
        {"scavenge", JL_J9_YOUNG, JL_GENCON},
        {"scavenger", JL_J9_YOUNG, JL_GENCON},
        {"global", JL_J9_FULL, JL_NONE},
        {"partial gc", JL_J9_YOUNG, JL_BALANCED},
        {"global mark phase", JL_J9_MARK_INCREMENT, JL_BALANCED},
        {"global garbage collect", JL_J9_FULL, JL_BALANCED},
    };
    jl_run *run = jl_j9_run(j);
    for (size_t i = 0; i < JL_COUNT(types); i++) {
        if (jl_text_is(type, types[i].type)) {
            run->collector = jl_either(run->collector, types[i].collector);
            jl_j9_work work = types[i].work;
            return work == JL_J9_FULL && j->span.ends_marking ? JL_J9_REMARK : work;
        }
    }
    return JL_J9_NOTHING;
}

static void add_work(jl_j9 *j, jl_j9_work work, int64_t id) {
    if (is_graver(work, j->span.work))
        j->span.work = work;
    if (!jl_has(jl_j9_pause(j), JL_GC_ID) && id > 0)
        jl_set(jl_j9_pause(j), JL_GC_ID, id);
}

/* A global cycle that begins with no collection is a concurrent one. */
void jl_j9_cycle_starts(jl_j9 *j, jl_text type, int64_t id) {
    jl_j9_work work = work_of(j, type);
    add_work(j, is_global(work) ? JL_J9_INITIAL_MARK : work, id);
}

/* The collection has named the pause, unless the log was cut after it. */
void jl_j9_cycle_ends(jl_j9 *j, jl_text type) {
    if (jl_has(jl_j9_pause(j), JL_INCOMPLETE) && j->span.work == JL_J9_NOTHING)
        add_work(j, work_of(j, type), jl_j9_number(j, "contextid"));
}

jl_node jl_j9_phase(jl_j9 *j, jl_text name, int64_t duration_ns) {
    jl_node phase = jl_item(j->open, JL_PHASES);
    jl_put_text(phase, JL_PHASE_NAME, jl_j9_decoded(j, name));
    jl_put(phase, JL_PHASE_DEPTH, j->open == jl_j9_pause(j) && j->span.inner.record);
    jl_put(phase, JL_PHASE_DURATION_NS, duration_ns);
    return phase;
}

void jl_j9_collection_start(jl_j9 *j, jl_text type, int64_t id) {
    jl_j9_span *span = &j->span;
    jl_j9_work work = work_of(j, type);
    jl_j9_sizes_were_before(j);
    add_work(j, work, id);
    span->moment = JL_J9_BEFORE;
    span->inner.record = NULL;
    if (span->collections++) {
        span->inner = jl_j9_phase(j, jl_text_of(works[work].name), JL_NONE);
        jl_put(span->inner, JL_PHASE_ID, id);
    }
}

void jl_j9_collection_end(jl_j9 *j, jl_text type, int64_t id) {
    jl_record *pause = jl_j9_pause(j);
    jl_j9_span *span = &j->span;
    jl_j9_work work = work_of(j, type);
    jl_j9_sizes_were_before(j);
    add_work(j, work, id);
    span->moment = JL_J9_AFTER;
    if (span->inner.record)
        jl_put(span->inner, JL_PHASE_DURATION_NS, jl_j9_number(j, "durationms"));
    span->inner.record = NULL;
    jl_set(pause, JL_GC_WORKERS, jl_j9_number(j, "activeThreads"));
    int64_t user_ns = jl_j9_number(j, "usertimems");
    if (user_ns == JL_NONE)
        return;
    jl_node cpu = jl_part(pause, JL_CPU_TIME);
    jl_j9_accumulate(cpu, JL_CPU_USER_NS, user_ns);
    jl_j9_accumulate(cpu, JL_CPU_SYS_NS, jl_j9_number(j, "systemtimems"));
}

/* The Java 5 form has the sizes after a collection inside its element. */
void jl_j9_old_collection_start(jl_j9 *j, jl_text type, int64_t id) {
    jl_j9_collection_start(j, type, id);
    j->span.moment = JL_J9_AFTER;
}

void jl_j9_old_collection_end(jl_j9 *j) {
    j->span.moment = JL_J9_FINAL;
    j->span.inner.record = NULL;
}

void jl_j9_global_times(jl_j9 *j) {
    static const char *const names[] = {"mark", "sweep", "compact"};
    /* Zero stands for a step that did not run. */
    for (size_t i = 0; i < JL_COUNT(names); i++)
        if (jl_j9_number(j, names[i]) > 0)
            jl_j9_phase(j, jl_text_of(names[i]), jl_j9_number(j, names[i]));
    if (j->span.inner.record)
        jl_put(j->span.inner, JL_PHASE_DURATION_NS, jl_j9_number(j, "total"));
}

void jl_j9_scavenge_time(jl_j9 *j, int64_t duration_ns) {
    jl_j9_phase(j, JL_LITERAL("scavenge"), duration_ns);
    if (j->span.inner.record)
        jl_put(j->span.inner, JL_PHASE_DURATION_NS, duration_ns);
}

/* A scavenge also gives way for reasons that are no failure, such as unloading classes. */
void jl_j9_percolate(jl_j9 *j, jl_text reason) {
    jl_record *pause = jl_j9_pause(j);
    jl_j9_run(j)->collector = JL_GENCON;
    if (jl_text_starts(reason, "insufficient remaining tenure") || jl_text_has(reason, "failed") ||
        jl_text_has(reason, "aborted"))
        jl_set_choice(pause, JL_GC_FAILURES, JL_FAILURE_PROMOTION);
}

/* One pause can try several collections, so only the last outcome counts. The JVM never gives up
 * after a mere scavenge. */
void jl_j9_allocation_end(jl_j9 *j, jl_text success) {
    jl_record *pause = jl_j9_pause(j);
    if (jl_text_equal(jl_get_text(pause, JL_OOM_REASON), JL_OVERHEAD_LIMIT))
        return;
    if (jl_text_is(success, "false") && is_global(j->span.work))
        j->tag.exhausted = JL_NO_HEAP;
    else
        jl_remove(jl_root(pause), JL_OUT_OF_MEMORY);
}
