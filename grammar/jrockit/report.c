/* The report that -Xverbose:gcreport prints at exit. */
#include "grammar/jrockit/jrockit.h"

/* The report's wording is plain enough to be an application's. */
static bool is_from_jvm(const jl_jrockit *j) {
    return jl_jrockit_has_own_module(j) ||
           (j->reader.jvm->run.dialect == JL_DIALECT_JROCKIT && jl_jrockit_is_decorated(j));
}

static bool has_headings(const jl_jrockit *j) {
    return jl_record_begun(&j->reader.event) &&
           jl_get(&j->reader.event, JL_KIND) == JL_KIND_MESSAGE;
}

/* Headings are a message unless a row follows. */
void jl_jrockit_heading(jl_jrockit *j, int section) {
    jl_reader *reader = &j->reader;
    if (!is_from_jvm(j))
        return;
    jl_jrockit_follow_run(j, JL_NONE);
    jl_jrockit_collections_flush(j, JL_FLUSH_ALL);
    if (section != JL_JROCKIT_NO_SECTION)
        reader->mode = section;
    if (has_headings(j))
        jl_claim(reader->jvm, &reader->event);
    else
        jl_jrockit_hold(j, &reader->event, JL_KIND_MESSAGE);
    jl_set_more(&reader->event, JL_MESSAGE, j->line.body);
}

void jl_jrockit_row(jl_jrockit *j, jl_text name, jl_field field, int64_t figure) {
    static const char *const sections[] = {[JL_JROCKIT_NO_SECTION] = "",
                                           [JL_JROCKIT_YOUNG_SECTION] = "young collections",
                                           [JL_JROCKIT_OLD_SECTION] = "old collections"};
    jl_record *row = &j->reader.draft;
    if (!is_from_jvm(j))
        return;
    jl_jrockit_follow_run(j, JL_NONE);
    if (has_headings(j))
        jl_adopt(row, &j->reader.event);
    jl_set(row, JL_STAT_TABLE, JL_TABLE_SUMMARY);
    jl_set(row, JL_STAT_SCOPE, JL_SCOPE_RUN);
    jl_set_text(row, JL_STAT_NAME, name);
    jl_set_text(row, JL_STAT_PARENT, jl_text_of(sections[j->reader.mode]));
    jl_set(row, field, figure);
    jl_jrockit_emit(j, JL_KIND_GC_STATS);
    jl_record_reset(row);
}

void jl_jrockit_times(jl_jrockit *j, jl_text name, jl_field field, int64_t all_ns,
                      int64_t paused_ns) {
    jl_jrockit_row(j, name, field, all_ns);
    jl_jrockit_row(j, jl_text_of(field == JL_STAT_AVG_NS ? "mean pause" : "total pause"), field,
                   paused_ns);
}

void jl_jrockit_longest(jl_jrockit *j, jl_text name, int64_t third_ns, int64_t second_ns,
                        int64_t first_ns) {
    jl_jrockit_row(j, name, JL_STAT_MAX_NS, third_ns);
    jl_jrockit_row(j, name, JL_STAT_MAX_NS, second_ns);
    jl_jrockit_row(j, name, JL_STAT_MAX_NS, first_ns);
}
