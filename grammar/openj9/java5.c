/* The form of Java 5 and 6, in which a pause is one element: `<af>`, `<sys>` or `<con>`. Its names
 * are short enough to be an application's, so each must show the JVM's attributes too. */
#include "grammar/openj9/openj9.h"

static bool has_interval(jl_j9 *j) {
    return jl_j9_number(j, "intervalms") != JL_NONE;
}

static bool in_pause(jl_j9 *j) {
    return jl_j9_join(j) == jl_j9_pause(j);
}

void jl_j9_old_pause(jl_j9 *j, jl_text cause) {
    if (!has_interval(j))
        return;
    jl_j9_pause_start(j);
    jl_j9_cause(j, cause);
}

void jl_j9_old_pause_close(jl_j9 *j) {
    if (jl_record_begun(jl_j9_pause(j)))
        jl_j9_pause_end(j, JL_NONE);
    else
        jl_j9_remark(j);
}

static void begin_sweep(jl_j9 *j) {
    jl_j9_begin(j, &j->notice, JL_KIND_GC_CONCURRENT);
    jl_set_text(&j->notice, JL_GC_NAME, JL_LITERAL("Concurrent Sweep"));
    jl_j9_enter(j, &j->notice, true);
}

void jl_j9_con(jl_j9 *j, jl_text event) {
    jl_j9_span *span = &j->span;
    if (jl_text_is(event, "collection") && has_interval(j)) {
        jl_j9_pause_start(j);
        jl_j9_marking_ends(j);
    } else if (jl_text_is(event, "kickoff")) {
        jl_j9_trigger(j);
    } else if (jl_text_is(event, "aborted")) {
        jl_j9_concurrent_aborted(j);
    } else if (jl_text_is(event, "completed sweep")) {
        begin_sweep(j);
    } else if (event.length && jl_j9_detail(j) == jl_j9_pause(j)) {
        span->in_con = !j->tag.empty;
        span->step.record = NULL;
        if (jl_text_is(event, "halted"))
            jl_j9_marking_halted(j, jl_j9_peek(j, "state"));
        else
            span->step = jl_j9_phase(j, jl_j9_pause(j), event, JL_NONE);
    }
}

void jl_j9_con_stats(jl_j9 *j) {
    static const char *const times[] = {"durationms", "timetakenms", "sweeptime", "time"};
    jl_record *record = jl_j9_join(j);
    bool step = record == jl_j9_pause(j) && j->span.in_con && j->span.step.record;
    bool sweep = record == &j->notice && jl_get(record, JL_KIND) == JL_KIND_GC_CONCURRENT;
    int64_t duration_ns = JL_NONE;
    for (size_t i = 0; (step || sweep) && i < JL_COUNT(times); i++)
        duration_ns = jl_either(duration_ns, jl_j9_number(j, times[i]));
    if (step)
        jl_put(j->span.step, JL_PHASE_DURATION_NS, duration_ns);
    if (sweep) {
        jl_set(record, JL_DURATION_NS, duration_ns);
        jl_set(record, JL_TIMESTAMP, jl_minus(jl_get(record, JL_TIMESTAMP), duration_ns));
    }
}

void jl_j9_con_close(jl_j9 *j) {
    if (jl_j9_leave(j))
        return;
    if (!in_pause(j))
        jl_j9_remark(j);
    else if (j->span.in_con)
        j->span.in_con = false;
    else
        j->tag.last = j->span.ends_marking || jl_has(jl_j9_pause(j), JL_DURATION_NS);
}

static void read_metronome(jl_j9 *j, jl_text type) {
    if (jl_text_is(type, "heartbeat"))
        jl_j9_heartbeat(j);
    else if (jl_text_is(type, "synchgc"))
        jl_j9_synchronous(j, JL_NONE);
    else if (jl_text_is(type, "trigger start"))
        jl_j9_trigger(j);
    else if (jl_text_is(type, "cycle start"))
        jl_j9_cycle_start(j, JL_LITERAL("global"));
    else if (jl_text_is(type, "cycle end"))
        jl_j9_cycle_end(j, JL_LITERAL("global"));
    else
        jl_j9_remark(j);
}

void jl_j9_gc(jl_j9 *j, jl_text type) {
    int64_t id = jl_j9_number(j, "totalid");
    if (!has_interval(j)) {
        jl_j9_unknown(j);
    } else if (id == JL_NONE) {
        read_metronome(j, type);
    } else {
        jl_j9_collection_start(j, type, id);
        j->span.moment = JL_J9_AFTER;
    }
}

void jl_j9_gc_times(jl_j9 *j) {
    static const char *const names[] = {"mark", "sweep", "compact"};
    jl_record *record = jl_j9_detail(j);
    if (record != jl_j9_pause(j))
        return;
    /* Zero stands for a step that did not run. */
    for (size_t i = 0; i < JL_COUNT(names); i++)
        if (jl_j9_number(j, names[i]) > 0)
            jl_j9_phase(j, record, jl_text_of(names[i]), jl_j9_number(j, names[i]));
    if (j->span.inner.record)
        jl_put(j->span.inner, JL_PHASE_DURATION_NS, jl_j9_number(j, "total"));
}

void jl_j9_gc_close(jl_j9 *j) {
    if (jl_j9_leave(j) || !in_pause(j))
        return;
    /* If the log begins inside this element, the element's time has been taken for the pause's. */
    if (j->span.moment == JL_J9_UNKNOWN)
        jl_remove(jl_root(jl_j9_pause(j)), JL_DURATION_NS);
    j->span.moment = JL_J9_FINAL;
    j->span.inner.record = NULL;
}

void jl_j9_total_time(jl_j9 *j, int64_t duration_ns) {
    jl_record *pause = jl_j9_pause(j);
    if (duration_ns == JL_NONE) {
        jl_j9_unknown(j);
    } else if (jl_j9_detail(j) != pause) {
        return;
    } else if (j->span.moment != JL_J9_AFTER) {
        jl_set(pause, JL_DURATION_NS, duration_ns);
    } else {
        jl_j9_phase(j, pause, JL_LITERAL("scavenge"), duration_ns);
        if (j->span.inner.record)
            jl_put(j->span.inner, JL_PHASE_DURATION_NS, duration_ns);
    }
}

void jl_j9_synchronous_reason(jl_j9 *j) {
    if (in_pause(j))
        jl_j9_requested(j, jl_j9_text(j, "reason"));
}

void jl_j9_synchronous_time(jl_j9 *j) {
    if (in_pause(j))
        jl_j9_total_time(j, jl_j9_number(j, "timems"));
}
