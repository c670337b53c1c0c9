/* A pause from its first line to its last. */
#include "grammar/unified/unified.h"

/* The application is stopped until the last line of a pause, so few of its lines can come before
 * that. The collector's other threads are not. */
enum { MAX_GAP = 400, APPLICATION_LINE = 50 };

static bool is_concurrent_collector(const jl_run *run) {
    return run->collector == JL_ZGC || run->collector == JL_SHENANDOAH;
}

/* A file can begin on the line that follows a Shenandoah cycle, before the collector is known. */
static bool is_cycles_metaspace(const jl_unified *u) {
    return u->pause.stage == JL_HEADLESS && u->jvm->run.collector == JL_SHENANDOAH &&
           jl_has(&u->pause.record, JL_SPACES_METASPACE);
}

static void write_pause(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    if (pause->stage == JL_NO_PAUSE)
        return;
    if (pause->stage != JL_CLOSED || pause->cut) {
        if (is_cycles_metaspace(u))
            jl_set(&pause->record, JL_KIND, JL_KIND_HEAP_SUMMARY);
        else
            jl_set(&pause->record, JL_INCOMPLETE, true);
    }
    jl_emit(u->jvm, &pause->record);
    pause->last_id = pause->id;
    pause->last_inner_id = pause->inner_id;
    pause->stage = JL_NO_PAUSE;
}

/* Writes the pause because the log has gone past it. */
static void leave_pause(jl_unified *u) {
    jl_run *run = &u->jvm->run;
    if (u->pause.stage == JL_CLOSED && u->pause.awaits_cpu)
        run->cpu_lines = jl_either(run->cpu_lines, false);
    write_pause(u);
}

static void begin_pause(jl_unified *u, jl_pause_stage stage) {
    jl_open_pause *pause = &u->pause;
    leave_pause(u);
    /* A pause can come between a CMS phase and its CPU time. */
    if (jl_record_begun(&u->closed_span) && u->jvm->run.cpu_lines != true)
        jl_span_flush(u, JL_FLUSH_IDLE);
    jl_unified_begin(u, &pause->record, JL_KIND_GC_PAUSE);
    pause->stage = stage;
    pause->id = u->line->gc_id;
    pause->inner_id = pause->flushed_on_idle_id = pause->flushed_on_idle_ns = JL_NONE;
    /* Snapshots compare these too, so nothing may be left of an earlier pause. */
    memset(pause->timed, 0, sizeof pause->timed);
    pause->lines_left = 0;
    pause->awaits_cpu = false;
    pause->depth = pause->inner = 0;
    pause->base_indent = 2;
    pause->cut = pause->may_be_inner = pause->awaits_printout = false;
}

jl_record *jl_pause_current(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    int64_t id = u->line->gc_id;
    if (pause->stage == JL_NO_PAUSE || pause->stage == JL_CLOSED)
        return NULL;
    return id == pause->id || id == pause->inner_id || id == JL_NONE ? &pause->record : NULL;
}

jl_record *jl_pause_claim(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    const jl_run *run = &u->jvm->run;
    int64_t id = u->line->gc_id;
    jl_nesting_notice(u);
    if (!jl_pause_current(u) && (id == JL_NONE || !jl_nesting_may_be_outer(u))) {
        /* G1's Cleanup has the id of its Remark, and of the cycle around both. */
        bool over =
            id == (pause->stage == JL_CLOSED ? pause->id : pause->last_id) && !jl_span_current(u);
        if (id == JL_NONE || over || is_concurrent_collector(run) || pause->stage == JL_STARTED)
            return NULL;
        /* Details with no start line are normal if the user did not ask for start lines. */
        bool cut = run->start_lines == true || (run->header != true && run->busy != true);
        begin_pause(u, JL_HEADLESS);
        pause->cut = cut;
    }
    jl_claim(u->jvm, &pause->record);
    return &pause->record;
}

/* ZGC's debug lines name parts of its pauses as if they were pauses. */
static bool is_part_of_pause(const jl_unified *u) {
    return u->title.type == JL_NONE && (u->jvm->run.collector == JL_ZGC ||
                                        jl_unified_is_verbose(u) || jl_title_names_zgc_thread(u));
}

static void set_title(jl_unified *u) {
    u->title.type = jl_either(u->title.type, JL_PAUSE_OTHER);
    jl_title_apply(&u->title, &u->pause.record);
}

/* For a pause that has just begun. One JVM never gives a young pause an id that it has used. */
static void check_id(jl_unified *u) {
    jl_run *run = &u->jvm->run;
    if ((jl_run_has_former(run) || jl_run_is_shared(run)) && u->title.type == JL_PAUSE_YOUNG &&
        u->pause.id <= u->pause.last_id)
        jl_run_share(run);
}

static bool was_upgraded(const jl_unified *u) {
    return u->title.type == JL_PAUSE_DEGENERATED &&
           jl_get(&u->pause.record, JL_GC_TYPE) == JL_PAUSE_FULL;
}

void jl_pause_upgrade(jl_unified *u) {
    if (!jl_pause_current(u)) {
        if (u->line->gc_id == JL_NONE)
            return;
        begin_pause(u, JL_HEADLESS);
        u->pause.cut = u->jvm->run.start_lines == true;
    }
    jl_unified_collector(u, JL_SHENANDOAH);
    jl_pause_make_full(&u->pause.record);
    jl_claim(u->jvm, &u->pause.record);
}

void jl_pause_start(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    if (is_part_of_pause(u))
        return;
    if (!jl_nesting_start(u)) {
        if (pause->stage != JL_HEADLESS || pause->id != u->line->gc_id)
            begin_pause(u, JL_STARTED);
        check_id(u);
        pause->stage = JL_STARTED;
        pause->cut = false;
        set_title(u);
        jl_set_start(&pause->record, u->line->stamp, 0);
    }
    u->jvm->run.start_lines = true;
    jl_claim(u->jvm, &pause->record);
}

static bool closes_open_pause(jl_unified *u) {
    const jl_open_pause *pause = &u->pause;
    if (!jl_pause_current(u))
        return false;
    /* Remark and Cleanup share an id, and so do all the pauses of a concurrent collector. */
    int64_t type = jl_get(&pause->record, JL_GC_TYPE);
    return pause->stage == JL_HEADLESS || pause->inner_id != JL_NONE || type == JL_PAUSE_YOUNG ||
           was_upgraded(u) || jl_text_equal(jl_get_text(&pause->record, JL_GC_NAME), u->title.name);
}

static void await_trailing_lines(jl_unified *u, bool started) {
    jl_open_pause *pause = &u->pause;
    const jl_run *run = &u->jvm->run;
    /* A rotated file can begin between the two start lines. */
    bool outer_unseen = !started || (pause->last_id == JL_NONE && run->header != true);
    pause->may_be_inner = outer_unseen && jl_nesting_may_be_inner(u);
    pause->awaits_cpu = !is_concurrent_collector(run) && (started || run->cpu_lines != false);
    pause->lines_left = MAX_GAP;
    pause->stage = JL_CLOSED;
}

void jl_pause_end(jl_unified *u, jl_change heap, int64_t duration_ns) {
    jl_open_pause *pause = &u->pause;
    jl_record *record = &pause->record;
    if (is_part_of_pause(u)) {
        if (jl_pause_current(u) && !jl_title_names_zgc_thread(u))
            jl_phase_end(u, u->title.name, duration_ns);
        return;
    }
    if (jl_nesting_end(u, heap, duration_ns) || jl_nesting_is_late_outer(u, duration_ns))
        return;
    if (!jl_nesting_wrap(u, duration_ns) && !closes_open_pause(u)) {
        begin_pause(u, JL_HEADLESS);
        pause->cut = u->jvm->run.start_lines == true && u->jvm->run.collector != JL_ZGC;
        check_id(u);
    }
    bool upgraded = was_upgraded(u);
    bool started = pause->stage == JL_STARTED;
    if (pause->inner_id != JL_NONE && jl_pause_is_graver(jl_get(record, JL_GC_TYPE), u->title.type))
        jl_set_text(record, JL_GC_CAUSE, u->title.cause);
    else
        set_title(u);
    if (upgraded)
        jl_pause_make_full(record);
    jl_claim(u->jvm, record);
    if (!started)
        jl_set_start(record, u->line->stamp, duration_ns);
    jl_set(record, JL_DURATION_NS, duration_ns);
    jl_set_change(record, JL_HEAP, heap);
    await_trailing_lines(u, started);
}

void jl_pause_cpu(jl_unified *u, int64_t user_ns, int64_t sys_ns, int64_t real_ns) {
    jl_open_pause *pause = &u->pause;
    int64_t id = u->line->gc_id;
    u->jvm->run.cpu_lines = true;
    if (pause->stage == JL_CLOSED && id == pause->id && pause->awaits_cpu) {
        jl_put_cpu(jl_part(&pause->record, JL_CPU_TIME), user_ns, sys_ns, real_ns);
        pause->awaits_cpu = false;
    } else if (jl_pause_current(u) && id == pause->inner_id && pause->inner) {
        jl_node phase = {&pause->record, pause->inner};
        jl_put_cpu(jl_open(phase, JL_PHASE_CPU_TIME), user_ns, sys_ns, real_ns);
    } else if (jl_span_cpu(u, user_ns, sys_ns, real_ns) || !jl_pause_current(u)) {
        return;
    } else {
        jl_put_cpu(jl_part(&pause->record, JL_CPU_TIME), user_ns, sys_ns, real_ns);
    }
    jl_claim(u->jvm, &pause->record);
}

void jl_pause_tick(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    bool waits = pause->awaits_cpu || pause->may_be_inner || pause->awaits_printout;
    bool own = u->line->gc_id == pause->id || jl_nesting_may_be_outer(u);
    if (!own)
        pause->lines_left -= u->line->unified ? 1 : APPLICATION_LINE;
    if (!waits || pause->lines_left < 0)
        leave_pause(u);
}

void jl_pause_leave(jl_unified *u) {
    if (u->pause.stage != JL_HEADLESS)
        leave_pause(u);
}

void jl_pause_flush(jl_unified *u, jl_flush flush) {
    jl_open_pause *pause = &u->pause;
    if (flush == JL_FLUSH_ALL) {
        write_pause(u);
    } else if (pause->stage == JL_CLOSED && !jl_nesting_awaits_outer(u)) {
        if (pause->may_be_inner) {
            pause->flushed_on_idle_id = pause->id;
            pause->flushed_on_idle_ns = jl_get(&pause->record, JL_DURATION_NS);
        }
        leave_pause(u);
    }
}
