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
    jl_j9_open(j, record, JL_KIND_GC_CONCURRENT);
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
}

/* Not every version logs the start. */
void jl_j9_concurrent_end(jl_j9 *j, jl_text type) {
    jl_record *record = record_for(j, type);
    if (jl_record_begun(record))
        derive_duration(j, record);
    else
        begin_concurrent(j, record, type);
    j->open = record;
}

void jl_j9_concurrent_aborted(jl_j9 *j) {
    jl_j9_concurrent_end(j, JL_NO_TEXT);
    jl_set(&j->marking, JL_GC_ABORTED, true);
}

/* The stamp of an operation is its end. */
void jl_j9_concurrent_operation(jl_j9 *j, jl_text type, int64_t duration_ns) {
    jl_record *record = j->open;
    jl_j9_phase(j, type, duration_ns);
    if (duration_ns == JL_NONE)
        return;
    bool has_start = jl_has(record, JL_DERIVED) || jl_has(record, JL_DURATION_NS);
    if (!has_start)
        jl_j9_date(j, record, duration_ns);
    jl_remove(jl_root(record), JL_DERIVED);
    jl_j9_accumulate(jl_root(record), JL_DURATION_NS, duration_ns);
}

/* What has no start is taken for a pause until its end shows otherwise. */
void jl_j9_was_concurrent(jl_j9 *j) {
    if (j->span.work == JL_J9_NOTHING)
        jl_set(j->open, JL_KIND, JL_KIND_GC_CONCURRENT);
}

void jl_j9_sweep(jl_j9 *j) {
    jl_j9_open(j, &j->notice, JL_KIND_GC_CONCURRENT);
    jl_set_text(j->open, JL_GC_NAME, JL_LITERAL("Concurrent Sweep"));
}

void jl_j9_sweep_time(jl_j9 *j, int64_t duration_ns) {
    jl_set(j->open, JL_DURATION_NS, duration_ns);
    jl_set(j->open, JL_TIMESTAMP, jl_minus(jl_get(j->open, JL_TIMESTAMP), duration_ns));
}

void jl_j9_metronome_start(jl_j9 *j, int64_t id) {
    jl_j9_begin(j, &j->cycle, JL_KIND_GC_CYCLE);
    jl_set(&j->cycle, JL_GC_ID, id);
}

void jl_j9_metronome_end(jl_j9 *j) {
    if (jl_record_begun(&j->cycle)) {
        derive_duration(j, &j->cycle);
    } else {
        jl_j9_begin(j, &j->cycle, JL_KIND_GC_CYCLE);
        jl_set(&j->cycle, JL_INCOMPLETE, true);
    }
    j->tag.owner = &j->cycle;
    j->tag.last = true;
}

void jl_j9_heartbeat(jl_j9 *j, int64_t id) {
    jl_j9_open(j, &j->notice, JL_KIND_GC_STATS);
    jl_j9_run(j)->collector = JL_METRONOME;
    jl_set(j->open, JL_GC_ID, id);
    jl_set(j->open, JL_STAT_TABLE, JL_TABLE_QUANTA);
    jl_set_text(j->open, JL_STAT_NAME, JL_LITERAL("heartbeat"));
}

void jl_j9_quanta(jl_j9 *j, const char *min, const char *avg, const char *max) {
    jl_set_text(j->open, JL_STAT_NAME, jl_j9_decoded(j, jl_j9_text(j, "quantumType")));
    jl_set(j->open, JL_STAT_MIN_NS, jl_j9_number(j, min));
    jl_set(j->open, JL_STAT_AVG_NS, jl_j9_number(j, avg));
    jl_set(j->open, JL_STAT_MAX_NS, jl_j9_number(j, max));
}

/* Metronome's one true pause, which is stamped at its end. */
void jl_j9_synchronous(jl_j9 *j, int64_t id, int64_t duration_ns) {
    jl_j9_pause_start(j);
    jl_j9_run(j)->collector = JL_METRONOME;
    j->span.work = JL_J9_FULL;
    jl_j9_date(j, j->open, duration_ns);
    jl_set(j->open, JL_DURATION_NS, duration_ns);
    jl_set(j->open, JL_GC_ID, id);
}
