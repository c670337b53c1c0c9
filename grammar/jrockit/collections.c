/* Makes one record of each pause, which the memory and gcpause modules may both describe. */
#include "grammar/jrockit/jrockit.h"

/* A summary's span comes from a clock that can be as coarse as Windows's. */
#define FINE_NS (2 * JL_MILLISECOND)
#define COARSE_NS (20 * JL_MILLISECOND)

static void name_pause(jl_record *record, jl_jrockit_pause pause) {
    static const struct {
        const char *name;
        int64_t type;
    } pauses[] = {
        [JL_JROCKIT_YOUNG] = {"Pause Young", JL_PAUSE_YOUNG},
        [JL_JROCKIT_FULL] = {"Pause Full", JL_PAUSE_FULL},
        [JL_JROCKIT_INITIAL_MARK] = {"Pause Initial Mark", JL_PAUSE_MARK},
        [JL_JROCKIT_REMARK] = {"Pause Remark", JL_PAUSE_MARK},
        [JL_JROCKIT_SWEEP_SWITCH] = {"Pause Sweep Switch", JL_PAUSE_CLEANUP},
        [JL_JROCKIT_CLEANUP] = {"Pause Cleanup", JL_PAUSE_CLEANUP},
        [JL_JROCKIT_OTHER] = {"Pause", JL_PAUSE_OTHER},
        [JL_JROCKIT_LONGEST] = {"Longest Pause", JL_PAUSE_OTHER},
        [JL_JROCKIT_SUM] = {"Sum of Pauses", JL_PAUSE_OTHER},
    };
    jl_set_text(record, JL_GC_NAME, jl_text_of(pauses[pause].name));
    jl_set(record, JL_GC_TYPE, pauses[pause].type);
}

static bool marks_concurrently(const jl_run *run) {
    return run->collector == JL_GENCON || run->collector == JL_SINGLECON;
}

/* The memory module's summary is told from the gcpause module's line by its heap figures. */
static jl_jrockit_key key_of(const jl_record *record) {
    if (!jl_record_begun(record))
        return (jl_jrockit_key){0};
    return (jl_jrockit_key){.known = true,
                            .summary = jl_has(record, JL_HEAP),
                            .id = jl_get(record, JL_GC_ID),
                            .generation = jl_get(record, JL_GC_GENERATION),
                            .type = jl_get(record, JL_GC_TYPE),
                            .uptime_ns = jl_get(record, JL_UPTIME_NS),
                            .duration_ns = jl_get(record, JL_DURATION_NS)};
}

static bool is_same_collection(const jl_jrockit *j, jl_jrockit_key held) {
    const jl_record *draft = &j->reader.draft;
    return held.known && held.id == jl_get(draft, JL_GC_ID) &&
           held.generation == jl_get(draft, JL_GC_GENERATION);
}

static bool is_in_cycle(const jl_jrockit *j) {
    return is_same_collection(j, key_of(&j->cycle));
}

/* Whether the draft is that pause's other line. */
static bool is_same_pause(const jl_jrockit *j, jl_jrockit_key held) {
    const jl_record *draft = &j->reader.draft;
    if (!is_same_collection(j, held) || held.summary == jl_has(draft, JL_HEAP) ||
        held.type != jl_get(draft, JL_GC_TYPE))
        return false;
    int64_t apart = held.duration_ns - jl_get(draft, JL_DURATION_NS);
    return (apart >= -JL_MICROSECOND && apart <= JL_MICROSECOND) ||
           (!held.summary && held.uptime_ns >= j->line.start_ns);
}

/* Whether the gcpause module's account of this collection has been written. */
static bool has_written_pauses(const jl_jrockit *j) {
    const jl_run *run = &j->reader.jvm->run;
    return run->start_lines == true && run->last_pause.uptime_ns >= j->line.start_ns;
}

static void write_in_silence(jl_jrockit *j, jl_record *held, jl_jrockit_key *flushed_on_idle) {
    if (jl_record_begun(held))
        *flushed_on_idle = key_of(held);
    jl_emit(j->reader.jvm, held);
}

void jl_jrockit_collections_flush(jl_jrockit *j, jl_flush flush) {
    if (flush == JL_FLUSH_ALL) {
        jl_emit(j->reader.jvm, &j->pause);
        jl_emit(j->reader.jvm, &j->cycle);
        return;
    }
    write_in_silence(j, &j->pause, &j->flushed_on_idle_pause);
    /* A collection is known to be a cycle only once its first pause has named it. */
    if (jl_record_begun(&j->cycle) && jl_has(&j->cycle, JL_GC_NAME))
        write_in_silence(j, &j->cycle, &j->flushed_on_idle_cycle);
}

static void join(jl_jrockit *j, jl_record *held, jl_overlap overlap) {
    jl_merge(jl_root(held), jl_view(&j->reader.draft), overlap);
    jl_set(held, JL_UPTIME_NS, jl_either(jl_get(held, JL_UPTIME_NS), j->line.start_ns));
    jl_claim(j->reader.jvm, held);
    jl_emit(j->reader.jvm, held);
}

/* False unless the draft is the other line of the latest pause. */
static bool complete_pause(jl_jrockit *j, jl_overlap overlap) {
    bool late = is_same_pause(j, j->flushed_on_idle_pause);
    j->flushed_on_idle_pause.known = false;
    if (late)
        jl_jrockit_message(j);
    else if (is_same_pause(j, key_of(&j->pause)))
        join(j, &j->pause, overlap);
    else
        return false;
    return true;
}

static void stop_the_world(jl_jrockit *j, jl_jrockit_pause pause, int64_t duration_ns) {
    jl_record *draft = &j->reader.draft;
    name_pause(draft, pause);
    jl_set(draft, JL_DURATION_NS, duration_ns);
    if (complete_pause(j, JL_REPLACE))
        return;
    jl_jrockit_collections_flush(j, JL_FLUSH_ALL);
    if (has_written_pauses(j))
        jl_jrockit_message(j);
    else if (pause == JL_JROCKIT_YOUNG && !jl_has(draft, JL_GC_ID))
        jl_jrockit_hold(j, &j->pause, JL_KIND_GC_PAUSE); /* Its gcpause line may follow. */
    else
        jl_jrockit_emit(j, JL_KIND_GC_PAUSE);
}

void jl_jrockit_young(jl_jrockit *j, int64_t pause_ns) {
    jl_jrockit_follow_run(j, jl_either(j->line.end_ns, jl_plus(j->line.start_ns, pause_ns)));
    stop_the_world(j, JL_JROCKIT_YOUNG, pause_ns);
}

static void emit_from_summary(jl_jrockit *j, jl_jrockit_pause pause, int64_t duration_ns) {
    jl_record *draft = &j->reader.draft;
    jl_record_reset(&j->pause);
    jl_merge(jl_root(&j->pause), jl_view(draft), JL_REPLACE);
    name_pause(draft, pause);
    jl_set(draft, JL_DURATION_NS, duration_ns);
    if (pause == JL_JROCKIT_LONGEST)
        jl_remove(jl_root(draft), JL_HEAP);
    jl_jrockit_emit(j, JL_KIND_GC_PAUSE);
    /* The line is also the cycle's, which needs the draft as it was. */
    jl_record_swap(&j->pause, draft);
}

/* Where single pauses are not logged, their sum stands for them, so that totals are right. The
 * longest is taken out of it if it is known, so that the maximum is right too. */
static void emit_sum(jl_jrockit *j, int64_t pauses_ns, int64_t longest_ns) {
    if (longest_ns != JL_NONE && longest_ns < pauses_ns) {
        emit_from_summary(j, JL_JROCKIT_LONGEST, longest_ns);
        pauses_ns -= longest_ns;
    }
    emit_from_summary(j, JL_JROCKIT_SUM, pauses_ns);
}

static void end_cycle(jl_jrockit *j, int64_t pauses_ns, int64_t longest_ns) {
    jl_record *draft = &j->reader.draft;
    jl_emit(j->reader.jvm, &j->pause);
    if (!has_written_pauses(j))
        emit_sum(j, pauses_ns, longest_ns);
    jl_set_text(draft, JL_GC_NAME, JL_LITERAL("Concurrent Cycle"));
    jl_set(draft, JL_DURATION_NS, jl_minus(j->line.end_ns, j->line.start_ns));
    if (is_in_cycle(j)) {
        join(j, &j->cycle, JL_KEEP);
    } else if (is_same_collection(j, j->flushed_on_idle_cycle)) {
        jl_jrockit_message(j);
    } else {
        jl_emit(j->reader.jvm, &j->cycle);
        jl_jrockit_emit(j, JL_KIND_GC_CYCLE);
    }
    j->flushed_on_idle_pause.known = j->flushed_on_idle_cycle.known = false;
}

void jl_jrockit_concurrent_old(jl_jrockit *j, int64_t pauses_ns) {
    jl_jrockit_follow_run(j, j->line.end_ns);
    end_cycle(j, pauses_ns, JL_NONE);
}

/* JRockit 1.4.2 words both kinds of collection alike, but a concurrent one outlasts its pauses. */
static bool outlasts(const jl_jrockit *j, int64_t pauses_ns) {
    const jl_run *run = &j->reader.jvm->run;
    int64_t running_ns = jl_minus(jl_minus(j->line.end_ns, j->line.start_ns), pauses_ns);
    if (run->collector == JL_NONE)
        return running_ns > COARSE_NS;
    return marks_concurrently(run) && running_ns > FINE_NS;
}

void jl_jrockit_old(jl_jrockit *j, int64_t pauses_ns, int64_t longest_ns) {
    jl_jrockit_follow_run(j, j->line.end_ns);
    if (longest_ns == JL_NONE ? outlasts(j, pauses_ns) : longest_ns != pauses_ns)
        end_cycle(j, pauses_ns, longest_ns);
    else
        stop_the_world(j, JL_JROCKIT_FULL, pauses_ns);
}

/* R28 prints a collection's lines together once it is over, so they say nothing of the time now. */
static void follow_phase(jl_jrockit *j, int64_t duration_ns) {
    bool late = jl_has(&j->reader.draft, JL_GC_ID);
    jl_jrockit_follow_run(j, late ? JL_NONE : jl_plus(j->line.start_ns, duration_ns));
    jl_set(&j->reader.draft, JL_DURATION_NS, duration_ns);
}

static jl_jrockit_pause settle_main(const jl_jrockit *j) {
    bool concurrent = is_in_cycle(j) ? jl_has(&j->cycle, JL_GC_NAME)
                                     : is_same_collection(j, j->flushed_on_idle_cycle) ||
                                           marks_concurrently(&j->reader.jvm->run);
    return concurrent ? JL_JROCKIT_REMARK : JL_JROCKIT_FULL;
}

void jl_jrockit_pause_line(jl_jrockit *j, jl_jrockit_pause pause, int64_t duration_ns) {
    jl_jvm *jvm = j->reader.jvm;
    jl_record *draft = &j->reader.draft;
    follow_phase(j, duration_ns);
    jvm->run.start_lines = true;
    if (pause == JL_JROCKIT_MAIN)
        pause = settle_main(j);
    name_pause(draft, pause);
    if (complete_pause(j, JL_KEEP))
        return;
    bool whole = pause == JL_JROCKIT_YOUNG || pause == JL_JROCKIT_FULL;
    /* A collection that is one pause is no cycle. */
    if (is_in_cycle(j) && whole)
        jl_adopt(draft, &j->cycle);
    else if (is_in_cycle(j))
        jl_set_text(&j->cycle, JL_GC_NAME, JL_LITERAL("Concurrent Cycle"));
    jl_jrockit_hold(j, &j->pause, JL_KIND_GC_PAUSE);
    if (!whole && jl_has(&j->pause, JL_GC_ID))
        jl_emit(jvm, &j->pause);
}

void jl_jrockit_part(jl_jrockit *j, jl_text name, jl_text kind, int64_t duration_ns) {
    jl_node phase = jl_item(&j->reader.draft, JL_PHASES);
    jl_put_text(phase, JL_PHASE_NAME, name);
    jl_put(phase, JL_PHASE_DEPTH, 0);
    jl_put(phase, JL_PHASE_DURATION_NS, duration_ns);
    if (kind.length)
        jl_set_more(&j->reader.draft, JL_GC_QUALIFIERS, kind);
}

void jl_jrockit_parts(jl_jrockit *j) {
    if (!jl_record_begun(&j->pause))
        return;
    jl_merge(jl_root(&j->pause), jl_view(&j->reader.draft), JL_REPLACE);
    jl_claim(j->reader.jvm, &j->pause);
}

void jl_jrockit_cycle(jl_jrockit *j, int64_t duration_ns) {
    jl_jrockit_follow_run(j, j->line.end_ns);
    jl_jrockit_collections_flush(j, JL_FLUSH_ALL);
    jl_set(&j->reader.draft, JL_DURATION_NS, duration_ns);
    jl_jrockit_hold(j, &j->cycle, JL_KIND_GC_CYCLE);
}

void jl_jrockit_concurrent(jl_jrockit *j, jl_text name, int64_t duration_ns) {
    follow_phase(j, duration_ns);
    jl_set_text(&j->reader.draft, JL_GC_NAME, name);
    jl_jrockit_emit(j, JL_KIND_GC_CONCURRENT);
}

void jl_jrockit_stall(jl_jrockit *j, int64_t duration_ns) {
    follow_phase(j, duration_ns);
    jl_set_text(&j->reader.draft, JL_GC_NAME, JL_LITERAL("Allocation Stall"));
    jl_jrockit_emit(j, JL_KIND_GC_STALL);
}
