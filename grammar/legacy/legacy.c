/* The dialect's entry points, and what all its records share. */
#include "grammar/legacy/legacy.h"

static void open_legacy(void *state, jl_jvm *jvm) {
    jl_legacy *l = state;
    l->jvm = jvm;
    l->scanner = jl_legacy_scanner_open();
    l->parser = jl_legacy_parser_open();
    l->insert_parser = jl_legacy_parser_open();
}

static void close_legacy(void *state) {
    jl_legacy *l = state;
    jl_legacy_scanner_close(l->scanner);
    jl_legacy_parser_close(l->parser);
    jl_legacy_parser_close(l->insert_parser);
}

static void leave_in_silence(jl_legacy *l) {
    jl_legacy_pause *pause = &l->pause;
    const jl_run *run = &l->jvm->run;
    if (pause->stage == JL_AFTER_BRACKET && !l->in_unit && !pause->awaits_heap &&
        !pause->printouts) {
        /* A log that has G1's rows has [Times] too, whatever this silence suggests. */
        pause->awaits_times &= !jl_has(&pause->record, JL_SPACES_EDEN);
        jl_bracket_leave(l);
        pause->flushed_on_idle = true;
    } else if (pause->stage == JL_NO_BRACKET && run->dialect == JL_DIALECT_LEGACY) {
        /* Lines read again after a checkpoint know already what silence taught: not to wait. */
        pause->flushed_on_idle |= run->cpu_lines == false;
    }
}

static void flush_legacy(void *state, jl_flush flush) {
    jl_legacy *l = state;
    jl_emit(l->jvm, &l->header.record);
    jl_concurrent_flush(l, JL_FLUSH_IDLE);
    if (flush == JL_FLUSH_ALL)
        jl_bracket_leave(l);
    else
        leave_in_silence(l);
    jl_stop_flush(l, flush);
    jl_concurrent_flush(l, flush);
    jl_heap_flush(l);
    if (flush == JL_FLUSH_ALL && l->lent)
        l->spare = JL_NO_LEGACY_STAMP;
}

static void read_legacy(void *state, jl_line *line) {
    jl_legacy *l = state;
    l->line = line;
    if (!line->unified)
        jl_legacy_route(l);
}

void jl_legacy_follow_run(jl_legacy *l) {
    jl_run *run = &l->jvm->run;
    if (jl_run_has_former(run) && !l->doubtful)
        jl_jvm_follow_former(l->jvm, jl_legacy_now(l), JL_NONE);
    if (jl_run_is_over(run, l->stamp.uptime_ns, l->stamp.time_ns))
        jl_jvm_follow_jump(l->jvm);
    jl_jvm_enter(l->jvm, JL_DIALECT_LEGACY);
    if (l->stamp.time_ns != JL_NONE)
        run->offset_ns = l->offset_ns;
    if (!l->doubtful)
        jl_run_advance(run, l->stamp.uptime_ns, l->stamp.time_ns);
}

/* A JVM that dies in mid-line leaves its successor to go on from there, and the last digits of the
 * one then run into the uptime of the other. */
static bool breaks_into_pause(const jl_legacy *l) {
    if (!l->in_unit || l->pause.last_line != l->line->serial || l->stamp.time_ns != JL_NONE)
        return false;
    int64_t start_ns = jl_get(&l->pause.record, JL_UPTIME_NS);
    int64_t later_ns = jl_minus(l->stamp.uptime_ns, start_ns);
    return later_ns != JL_NONE && (later_ns < -JL_SECOND || later_ns - start_ns > 60 * JL_SECOND);
}

/* One thread stamps all the pauses, so among them even a small step back is a restart. */
void jl_legacy_follow_pauses(jl_legacy *l) {
    bool waiting = jl_bracket_has_opened(l->pause.stage);
    int64_t last_ns =
        waiting ? jl_get(&l->pause.record, JL_UPTIME_NS) : l->jvm->run.last_pause.uptime_ns;
    if (breaks_into_pause(l)) {
        jl_jvm_restart(l->jvm);
        if (l->stamp.uptime_ns >= 10 * JL_SECOND)
            l->stamp.uptime_ns = JL_NONE;
    } else if (last_ns <= l->jvm->run.last_uptime_ns &&
               jl_minus(last_ns, l->stamp.uptime_ns) > 5 * JL_MILLISECOND) {
        jl_jvm_restart(l->jvm);
    }
    jl_legacy_follow_run(l);
}

void jl_legacy_begin(jl_legacy *l, jl_record *record, int64_t kind) {
    if (kind != JL_KIND_MESSAGE) {
        /* These have no last line, so the next event ends them. */
        jl_emit(l->jvm, &l->header.record);
        jl_heap_flush(l);
    }
    if (record != &l->draft)
        jl_record_reset(record);
    jl_set(record, JL_KIND, kind);
    jl_set(record, JL_DIALECT, JL_DIALECT_LEGACY);
    if (jl_kind_is(kind, JL_GC_EVENT) || kind == JL_KIND_SAFEPOINT) {
        l->jvm->run.busy = true;
        l->rotating = l->in_summary = false;
    }
}

void jl_legacy_claim(jl_legacy *l, jl_record *record, int64_t *last_line) {
    if (record->from.lines && last_line && *last_line == l->line->serial) {
        l->line->claimed = true;
        return;
    }
    if (!record->from.lines) {
        /* `[CMS-concurrent-mark-start]` can pass for a host name decorator. */
        jl_decorators_forget(l->line);
        l->line->stamp = jl_legacy_now(l);
    }
    jl_claim(l->jvm, record);
    if (last_line)
        *last_line = l->line->serial;
}

void jl_legacy_emit_draft(jl_legacy *l, int64_t kind) {
    jl_legacy_begin(l, &l->draft, kind);
    jl_legacy_claim(l, &l->draft, NULL);
    jl_emit(l->jvm, &l->draft);
}

void jl_legacy_message(jl_legacy *l, jl_text text) {
    if (jl_dispatch_diagnostic(l->jvm, text))
        return;
    jl_record_reset(&l->draft);
    jl_set_text(&l->draft, JL_MESSAGE, jl_text_trim(text));
    jl_set(&l->draft, JL_GC_ID, l->stamp.gc_id);
    jl_legacy_emit_draft(l, JL_KIND_MESSAGE);
}

const jl_grammar jl_legacy_grammar = {
    .dialects = JL_IN(LEGACY),
    .flags = "-XX:+PrintGCDetails and the like (JDK 1.4 to 8); -XX:+PrintCompilation",
    .yields = "gc_pause gc_concurrent gc_trigger gc_stats safepoint vm_info heap_summary "
              "log_rotation safepoint_timeout",
    .opens = jl_legacy_opens,
    .state_type = jl_legacy_type,
    .open = open_legacy,
    .read = read_legacy,
    .starts = jl_legacy_scanner_starts,
    .sifts = JL_SIFT_STARTS,
    .try_line = jl_legacy_try_line,
    .flush = flush_legacy,
    .close = close_legacy,
};
