/* Stopped and running time, and the rows of PrintSafepointStatistics. */
#include "grammar/legacy/legacy.h"

/* Row and line are stamped separately, and the row in whole milliseconds. */
#define SAME_START_NS (10 * JL_MILLISECOND)

static bool holds_row(const jl_legacy *l) {
    return jl_record_begun(&l->row.record) && jl_has(&l->row.record, JL_SAFEPOINT);
}

/* A row with no line of its own was printed late, or is all that the log has. */
static void write_row(jl_legacy *l) {
    jl_emit(l->jvm, &l->row.record);
}

static void end_pause(jl_legacy *l) {
    if (l->pause.stage == JL_AFTER_BRACKET && !l->pause.awaits_heap && !l->pause.printouts)
        jl_bracket_leave(l);
}

void jl_stop_running(jl_legacy *l, int64_t since_last_ns) {
    jl_record *record = &l->safepoint.record;
    end_pause(l);
    jl_stop_flush(l, JL_FLUSH_ALL);
    jl_legacy_begin(l, record, JL_KIND_SAFEPOINT);
    jl_legacy_claim(l, record, &l->safepoint.last_line);
    jl_set(record, JL_SAFEPOINT_SINCE_LAST_NS, since_last_ns);
}

static bool row_is_for(const jl_legacy *l, int64_t total_ns) {
    if (!holds_row(l))
        return false;
    int64_t apart =
        jl_minus(jl_minus(l->stamp.uptime_ns, total_ns), jl_get(&l->row.record, JL_UPTIME_NS));
    return apart == JL_NONE || (apart > -SAME_START_NS && apart < SAME_START_NS + total_ns);
}

void jl_stop_total(jl_legacy *l, int64_t total_ns, int64_t sync_ns) {
    jl_record *record = &l->safepoint.record;
    end_pause(l);
    bool with_row = row_is_for(l, total_ns);
    if (!with_row)
        write_row(l);
    if (!jl_record_begun(record))
        jl_legacy_begin(l, record, JL_KIND_SAFEPOINT);
    if (with_row) {
        jl_copy_field(jl_root(record), jl_view(&l->row.record), JL_SAFEPOINT, JL_KEEP);
        jl_set(record, JL_UPTIME_NS, jl_get(&l->row.record, JL_UPTIME_NS));
        jl_adopt(record, &l->row.record);
    }
    jl_legacy_claim(l, record, &l->safepoint.last_line);
    jl_set_start(record, jl_legacy_now(l), total_ns);
    jl_set(record, JL_DURATION_NS, total_ns);
    jl_set(record, JL_SAFEPOINT_SYNC_NS, sync_ns);
    jl_run_end_safepoint(&l->jvm->run, record);
    jl_emit(l->jvm, record);
}

/* A heading is a message, unless a row follows. */
void jl_stop_heading(jl_legacy *l) {
    write_row(l);
    jl_legacy_begin(l, &l->row.record, JL_KIND_MESSAGE);
    jl_set_text(&l->row.record, JL_MESSAGE, jl_text_trim(l->line->whole));
    jl_legacy_claim(l, &l->row.record, NULL);
}

void jl_stop_row(jl_legacy *l) {
    jl_record *row = &l->draft;
    jl_legacy_begin(l, row, JL_KIND_GC_STATS);
    jl_set(row, JL_STAT_TABLE, JL_TABLE_SAFEPOINTS);
    if (holds_row(l))
        write_row(l);
    jl_adopt(row, &l->row.record);
    jl_legacy_claim(l, row, NULL);
    jl_record_swap(row, &l->row.record);
}

void jl_stop_summary(jl_legacy *l, jl_text name, jl_field figure, int64_t value) {
    if (!l->in_summary && figure == JL_STAT_COUNT)
        return;
    if (holds_row(l))
        write_row(l);
    jl_adopt(&l->draft, &l->row.record);
    jl_set(&l->draft, JL_STAT_TABLE, JL_TABLE_SAFEPOINTS);
    jl_set(&l->draft, JL_STAT_SCOPE, JL_SCOPE_RUN);
    jl_set_text(&l->draft, JL_STAT_NAME, name);
    jl_set(&l->draft, figure, value);
    jl_legacy_emit_draft(l, JL_KIND_GC_STATS);
}

void jl_stop_flush(jl_legacy *l, jl_flush flush) {
    write_row(l);
    if (flush == JL_FLUSH_ALL)
        jl_emit_incomplete(l->jvm, &l->safepoint.record);
}
