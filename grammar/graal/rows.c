/* The rows of the summary at exit, and of the epilogue after a pause. */
#include "grammar/graal/graal.h"

static void write_row(jl_graal *g, int64_t table, int64_t scope, jl_text name) {
    jl_record *row = &g->reader.draft;
    jl_graal_cut_event(g);
    jl_set(row, JL_STAT_TABLE, table);
    jl_set(row, JL_STAT_SCOPE, scope);
    jl_set_text(row, JL_STAT_NAME, name);
    jl_reader_emit(&g->reader, JL_KIND_GC_STATS, JL_DIALECT_GRAAL);
}

void jl_graal_epilogue(jl_graal *g, jl_text heading, jl_text name, int64_t duration_ns) {
    jl_graal_follow_run(g, false);
    jl_set_text(&g->reader.draft, JL_STAT_PARENT, heading);
    jl_set(&g->reader.draft, JL_STAT_TOTAL_NS, duration_ns);
    write_row(g, JL_TABLE_EPILOGUE, JL_SCOPE_CYCLE, name);
}

/* Anybody could print these words, so they are a native image's only if a row follows. */
void jl_graal_heading(jl_graal *g) {
    jl_graal_cut_event(g);
    jl_unmatched_make(g->reader.jvm, &g->reader.event);
    g->reader.mode = JL_GRAAL_HEADING;
}

void jl_graal_row(jl_graal *g, jl_text name) {
    if (g->reader.mode == JL_GRAAL_HEADING)
        jl_adopt(&g->reader.draft, &g->reader.event);
    jl_graal_follow_run(g, false);
    if (g->joined)
        jl_adopt(&g->reader.draft, &g->torn);
    jl_emit(g->reader.jvm, &g->torn);
    write_row(g, JL_TABLE_SUMMARY, JL_SCOPE_RUN, name);
}

void jl_graal_summary_remark(jl_graal *g) {
    jl_graal_follow_run(g, false);
    jl_graal_message(g);
}
