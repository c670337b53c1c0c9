/* Safepoints: one line, a statistics row and its line, or the several lines of JDK 9 to 12. */
#include "grammar/unified/unified.h"

static bool holds_row(const jl_unified *u) {
    return jl_record_begun(&u->safepoint) && jl_has(&u->safepoint, JL_DURATION_NS);
}

static void write_held(jl_unified *u) {
    if (holds_row(u))
        jl_emit(u->jvm, &u->safepoint);
    else
        jl_emit_incomplete(u->jvm, &u->safepoint);
}

static void add_line(jl_unified *u, int64_t total_ns) {
    jl_record *record = &u->safepoint;
    if (!jl_record_begun(record))
        jl_unified_begin(u, record, JL_KIND_SAFEPOINT);
    jl_table_adopt(u, record);
    jl_claim(u->jvm, record);
    jl_merge(jl_root(record), jl_view(&u->draft), JL_REPLACE);
    jl_set_start(record, u->line->stamp, total_ns);
    jl_set(record, JL_DURATION_NS, total_ns);
}

static bool row_is_for(const jl_unified *u, const jl_record *line) {
    return holds_row(u) && jl_text_equal(jl_get_text(&u->safepoint, JL_SAFEPOINT_OPERATION),
                                         jl_get_text(line, JL_SAFEPOINT_OPERATION));
}

void jl_safepoint_line(jl_unified *u, int64_t total_ns) {
    jl_record *draft = &u->draft;
    bool late = u->flushed_on_idle_safepoint_ns == total_ns;
    u->flushed_on_idle_safepoint_ns = JL_NONE;
    if (late)
        return;
    jl_pause_leave(u);
    jl_run_end_safepoint(&u->jvm->run, draft);
    /* `Reaching safepoint` is known to leave out the cleanup only if the line has one of these
     * figures. */
    if (jl_has(draft, JL_SAFEPOINT_CLEANUP_NS) || jl_has(draft, JL_SAFEPOINT_LEAVING_NS))
        jl_set(draft, JL_SAFEPOINT_SYNC_NS, jl_get(draft, JL_SAFEPOINT_REACHING_NS));
    if (row_is_for(u, draft)) {
        add_line(u, total_ns);
        write_held(u);
    } else {
        if (jl_record_begun(&u->safepoint))
            write_held(u);
        jl_unified_emit_draft(u, JL_KIND_SAFEPOINT, total_ns);
    }
}

void jl_safepoint_row(jl_unified *u, int64_t total_ns) {
    jl_pause_leave(u);
    write_held(u);
    jl_run_end_safepoint(&u->jvm->run, &u->draft);
    add_line(u, total_ns);
}

void jl_safepoint_part(jl_unified *u, jl_field field) {
    jl_record *record = &u->safepoint;
    if (holds_row(u) || field == JL_SAFEPOINT_SINCE_LAST_NS ||
        (field == JL_SAFEPOINT_OPERATION && jl_record_begun(record) && jl_has(record, field)))
        write_held(u);
    add_line(u, JL_NONE);
}

void jl_safepoint_stopped(jl_unified *u, int64_t total_ns) {
    jl_pause_leave(u);
    if (holds_row(u))
        write_held(u);
    jl_run_end_safepoint(&u->jvm->run, &u->draft);
    add_line(u, total_ns);
    write_held(u);
}

/* Without tags, only the column that the count is aligned to tells this from any name and number.
 */
void jl_safepoint_count(jl_unified *u, jl_text operation, int64_t count) {
    enum { ROW_WIDTH = 38 };
    const jl_line *line = u->line;
    if (line->tags.length ? !jl_text_is(line->tags, "safepoint,stats")
                          : line->text.length < ROW_WIDTH || u->indent ||
                                memchr(operation.at, ' ', operation.length))
        return;
    write_held(u);
    jl_set(&u->draft, JL_STAT_COUNT, count);
    jl_table_row(u, JL_TABLE_SAFEPOINTS, JL_SCOPE_RUN, operation);
}

void jl_safepoint_flush(jl_unified *u, jl_flush flush) {
    if (flush == JL_FLUSH_IDLE && holds_row(u))
        u->flushed_on_idle_safepoint_ns = jl_get(&u->safepoint, JL_DURATION_NS);
    if (flush == JL_FLUSH_ALL || holds_row(u))
        write_held(u);
}
