/* What decorators show of a run: where it ends, and what its ambiguous ones are. */
#include "grammar/common/decorators.h"

static bool has_two_numbers(const jl_line *line) {
    return line->tid != JL_NONE;
}

bool jl_decorators_end_run(const jl_run *run, const jl_line *line) {
    const jl_stamp *stamp = &line->stamp;
    /* Where nothing stamps a line, a new JVM shows by its first id and its other decorators. */
    if (line->gc_id == 0 && line->layout != run->layout && run->last_gc_id > 0)
        return true;
    int64_t lone_ns = run->lone_is_uptime == true ? stamp->clock_ns : JL_NONE;
    return jl_run_is_over(run, jl_either(stamp->uptime_ns, lone_ns), stamp->time_ns);
}

/* One thread prints all of these, but under generational ZGC. */
static bool is_from_pause_thread(const jl_line *line) {
    return line->generation == JL_NONE && (jl_text_starts(line->text, "Pause Young") ||
                                           jl_text_starts(line->text, "Safepoint \""));
}

static bool is_from_header(const jl_line *line) {
    return line->gc_id == JL_NONE &&
           (jl_text_is(line->tags, "gc,init") || jl_text_starts(line->text, "Heap region size") ||
            (jl_text_starts(line->text, "Using ") && line->text.length > 6 &&
             line->text.at[6] >= 'A' && line->text.at[6] <= 'Z'));
}

bool jl_decorators_show_other_jvm(const jl_run *run, const jl_line *line) {
    if (has_two_numbers(line) || run->lone_is_tid == false || is_from_header(line) ||
        jl_decorators_end_run(run, line))
        return true;
    if (is_from_pause_thread(line) && run->pause_thread != JL_NONE)
        return line->pid != run->pause_thread;
    int64_t apart =
        jl_minus(jl_minus(line->stamp.time_ns, line->stamp.uptime_ns), run->start_time_ns);
    return run->lone_is_tid != true && apart != JL_NONE &&
           (apart > JL_SECOND || apart < -JL_SECOND);
}

/* The machine's monotonic clock is past a few seconds before any JVM starts. */
static void settle_nanos(jl_run *run, jl_stamp *stamp) {
    run->lone_is_uptime = jl_either(run->lone_is_uptime, stamp->clock_ns < 3 * JL_SECOND);
    if (run->lone_is_uptime && stamp->uptime_ns == JL_NONE)
        stamp->uptime_ns = stamp->clock_ns;
    if (stamp->uptime_ns != JL_NONE)
        stamp->clock_ns = JL_NONE;
}

/* A pid never changes within a run, and no one thread prints both the header and a collection. */
static void settle_number(jl_run *run, const jl_line *line) {
    run->pid = jl_either(run->pid, line->pid);
    if (run->lone_is_tid == false || has_two_numbers(line))
        return;
    if (is_from_pause_thread(line))
        run->pause_thread = line->pid;
    if (line->pid != run->pid)
        run->lone_is_tid = true;
    else if (run->header == true && line->gc_id != JL_NONE)
        run->lone_is_tid = jl_either(run->lone_is_tid, false);
}

void jl_decorators_learn(jl_run *run, jl_line *line) {
    if (line->stamp.clock_ns != JL_NONE)
        settle_nanos(run, &line->stamp);
    if (line->pid != JL_NONE)
        settle_number(run, line);
    jl_run_advance(run, line->stamp.uptime_ns, line->stamp.time_ns);
    run->offset_ns = jl_either(line->offset_ns, run->offset_ns);
    /* If the ids begin again, an old highest one would differ from every thread's for ever. */
    if (line->gc_id > run->last_gc_id || (line->gc_id == 0 && is_from_pause_thread(line)))
        run->last_gc_id = line->gc_id;
    run->dialect = JL_DIALECT_UNIFIED;
    if (run->layout == JL_NONE && line->layout != JL_LAYOUT_CONTINUATION)
        run->layout = line->layout;
}
