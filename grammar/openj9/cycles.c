/* What runs beside the application: concurrent phases, and metronome's cycles. */
#include "grammar/openj9/openj9.h"

/* A scavenge can run while the old space is being marked. */
static jl_record *record_for(jl_j9 *j, jl_text type) {
    return jl_text_is(type, "scavenge") ? &j->scavenge : &j->marking;
}

static void begin_concurrent(jl_j9 *j, jl_record *record, jl_text type) {
    jl_text name = type;
    if (record == &j->scavenge)
        name = JL_LITERAL("Concurrent Scavenge");
    else if (!type.length || jl_text_has(type, "mark") || jl_text_starts(type, "GMP"))
        name = JL_LITERAL("Concurrent Mark");
    jl_j9_begin(j, record, JL_KIND_GC_CONCURRENT);
    jl_set_text(record, JL_GC_NAME, jl_j9_decoded(j, name));
    jl_set(record, JL_GC_ID, jl_j9_number(j, "contextid"));
}

/* Takes the duration from the stamps, for an event that may log none. */
static void derive_duration(jl_j9 *j, jl_record *record) {
    int64_t end_ns = jl_assume_zone(j->reader.jvm, jl_j9_number(j, "timestamp"));
    int64_t duration_ns = jl_minus(end_ns, jl_get(record, JL_TIMESTAMP));
    if (duration_ns >= 0)
        jl_set(record, JL_DERIVED_DURATION_NS, duration_ns);
}

void jl_j9_concurrent_start(jl_j9 *j, jl_text type) {
    begin_concurrent(j, record_for(j, type), type);
    jl_j9_enter(j, record_for(j, type), false);
}

/* Not every version logs the start. */
void jl_j9_concurrent_end(jl_j9 *j, jl_text type) {
    jl_record *record = record_for(j, type);
    jl_j9_abandon(j);
    if (jl_record_begun(record))
        derive_duration(j, record);
    else
        begin_concurrent(j, record, type);
    jl_j9_enter(j, record, true);
}

/* If the log begins inside this element, its contents have been taken for a pause. */
void jl_j9_concurrent_close(jl_j9 *j) {
    if (jl_j9_leave(j))
        return;
    jl_j9_remark(j);
    jl_record *pause = jl_j9_pause(j);
    if (j->tag.owner == pause && j->span.moment == JL_J9_UNKNOWN) {
        jl_set(pause, JL_KIND, JL_KIND_GC_CONCURRENT);
        j->span.work = JL_J9_NOTHING;
        j->tag.last = true;
    }
}

void jl_j9_concurrent_aborted(jl_j9 *j) {
    jl_j9_concurrent_end(j, JL_NO_TEXT);
    jl_set(&j->marking, JL_GC_ABORTED, true);
}

void jl_j9_abort_reason(jl_j9 *j, jl_text reason) {
    if (jl_j9_join(j) == &j->marking)
        jl_j9_keep_note(j, &j->marking, reason);
}

/* The stamp of an operation is its end. */
static void add_concurrent_operation(jl_j9 *j, jl_record *record, jl_text type) {
    int64_t duration_ns = jl_j9_number(j, "timems");
    jl_j9_phase(j, record, type, duration_ns);
    if (duration_ns == JL_NONE)
        return;
    bool has_start = jl_has(record, JL_DERIVED) || jl_has(record, JL_DURATION_NS);
    if (!has_start)
        jl_j9_date(j, record, duration_ns);
    jl_remove(jl_root(record), JL_DERIVED);
    jl_j9_accumulate(jl_root(record), JL_DURATION_NS, duration_ns);
}

void jl_j9_operation(jl_j9 *j, jl_text type) {
    jl_run *run = jl_j9_run(j);
    if (!type.length) {
        jl_j9_detail(j);
    } else if (jl_text_is(type, "heartbeat")) {
        jl_j9_heartbeat(j);
        jl_set(&j->notice, JL_GC_ID, jl_j9_number(j, "contextid"));
    } else if (jl_text_is(type, "syncgc")) {
        jl_j9_synchronous(j, jl_j9_number(j, "timems"));
        jl_set(jl_j9_pause(j), JL_GC_ID, jl_j9_number(j, "contextid"));
    } else if (j->stanza == &j->scavenge || j->stanza == &j->marking) {
        add_concurrent_operation(j, jl_j9_join(j), type);
    } else if (jl_record_begun(jl_j9_pause(j)) || run->dialect != JL_DIALECT_OPENJ9 ||
               run->busy != true) {
        jl_record *pause = jl_j9_in_pause(j);
        jl_j9_sizes_were_before(j);
        jl_j9_phase(j, pause, type, jl_j9_number(j, "timems"));
    } else {
        jl_j9_concurrent_end(j, type);
        add_concurrent_operation(j, record_for(j, type), type);
    }
}

void jl_j9_trigger(jl_j9 *j) {
    jl_j9_begin(j, &j->notice, JL_KIND_GC_TRIGGER);
    jl_j9_enter(j, &j->notice, true);
}

void jl_j9_reason(jl_j9 *j, jl_text reason) {
    if (jl_j9_join(j) == &j->notice)
        jl_set_text(&j->notice, JL_GC_CAUSE, jl_j9_decoded(j, reason));
}

static bool may_be_metronome(jl_j9 *j, jl_text type) {
    int64_t collector = jl_j9_run(j)->collector;
    jl_j9_abandon(j);
    return !jl_record_begun(jl_j9_pause(j)) &&
           (collector == JL_METRONOME ||
            (collector == JL_NONE && (jl_text_is(type, "global") || jl_text_is(type, "default"))));
}

void jl_j9_cycle_start(jl_j9 *j, jl_text type) {
    if (!may_be_metronome(j, type)) {
        jl_j9_note_work(j, type);
        return;
    }
    jl_j9_begin(j, &j->cycle, JL_KIND_GC_CYCLE);
    jl_set(&j->cycle, JL_GC_ID, jl_j9_number(j, "id"));
}

void jl_j9_cycle_end(jl_j9 *j, jl_text type) {
    if (!may_be_metronome(j, type) ||
        (!jl_record_begun(&j->cycle) && jl_j9_run(j)->collector != JL_METRONOME)) {
        /* The collection has named the pause, unless the log was cut after it. */
        if (jl_has(jl_j9_in_pause(j), JL_INCOMPLETE) && j->span.work == JL_J9_NOTHING)
            jl_j9_note_work(j, type);
        return;
    }
    if (jl_record_begun(&j->cycle)) {
        derive_duration(j, &j->cycle);
    } else {
        jl_j9_begin(j, &j->cycle, JL_KIND_GC_CYCLE);
        jl_set(&j->cycle, JL_INCOMPLETE, true);
    }
    jl_j9_enter(j, &j->cycle, true);
}

void jl_j9_heartbeat(jl_j9 *j) {
    jl_j9_begin(j, &j->notice, JL_KIND_GC_STATS);
    jl_j9_run(j)->collector = JL_METRONOME;
    jl_set(&j->notice, JL_STAT_TABLE, JL_TABLE_QUANTA);
    jl_set_text(&j->notice, JL_STAT_NAME, JL_LITERAL("heartbeat"));
    jl_j9_enter(j, &j->notice, true);
}

/* A heartbeat says neither when its quanta were nor how long each took, so they are no pauses. */
void jl_j9_quanta(jl_j9 *j, int64_t count, int64_t min_ns, int64_t avg_ns, int64_t max_ns) {
    jl_record *row = &j->notice;
    if (j->stanza != row || !jl_has(row, JL_STAT)) {
        if (count != JL_NONE || max_ns != JL_NONE)
            jl_j9_remark(j);
        return;
    }
    j->tag.owner = row;
    jl_set_text(row, JL_STAT_NAME, jl_j9_decoded(j, jl_j9_text(j, "quantumType")));
    jl_set(row, JL_STAT_COUNT, count);
    jl_set(row, JL_STAT_MIN_NS, min_ns);
    jl_set(row, JL_STAT_AVG_NS, avg_ns);
    jl_set(row, JL_STAT_MAX_NS, max_ns);
}

/* Metronome's one true pause, which is stamped at its end. */
void jl_j9_synchronous(jl_j9 *j, int64_t duration_ns) {
    jl_record *pause = jl_j9_pause(j);
    jl_j9_pause_start(j);
    jl_j9_run(j)->collector = JL_METRONOME;
    j->span.work = JL_J9_FULL;
    jl_j9_date(j, pause, duration_ns);
    jl_set(pause, JL_DURATION_NS, duration_ns);
    jl_j9_enter(j, pause, true);
}
