/* The name, cause and qualifiers on a line that opens or closes an event. */
#include "grammar/unified/unified.h"

void jl_title_begin(jl_unified *u, jl_text name, int64_t type) {
    jl_title *title = &u->title;
    title->name = name;
    title->type = type;
    title->collector = JL_NONE;
    title->cause = title->failure_reason = JL_NO_TEXT;
    title->generation = u->line->generation;
    title->failed = false;
    title->qualifier_count = 0;
}

void jl_title_pause(jl_unified *u, jl_pause pause, jl_text cause) {
    const jl_pause_info *info = jl_pause_identify(&u->jvm->run, pause, cause);
    jl_title_begin(u, info->name, info->type);
    u->title.cause = cause;
    u->title.collector = info->collector;
}

void jl_title_qualify(jl_unified *u, jl_text qualifier) {
    jl_title *title = &u->title;
    if (jl_text_is(qualifier, "Young") || jl_text_is(qualifier, "YOUNG"))
        title->generation = JL_GENERATION_YOUNG;
    else if (jl_text_is(qualifier, "Old") || jl_text_is(qualifier, "OLD"))
        title->generation = JL_GENERATION_OLD;
    else if (title->qualifier_count < JL_COUNT(title->qualifiers))
        title->qualifiers[title->qualifier_count++] = qualifier;
    else /* The last qualifier is extended over any more, so that none is lost. */
        title->qualifiers[title->qualifier_count - 1] = jl_text_between(
            title->qualifiers[title->qualifier_count - 1].at, jl_text_end(qualifier));
}

bool jl_title_names_zgc_thread(const jl_unified *u) {
    const jl_title *title = &u->title;
    return title->qualifier_count &&
           (u->jvm->run.collector == JL_ZGC || jl_text_starts(title->qualifiers[0], "ZWorker") ||
            jl_text_starts(title->qualifiers[0], "XWorker"));
}

void jl_title_fail(jl_unified *u, jl_text reason) {
    u->title.failed = true;
    u->title.failure_reason = reason;
}

void jl_title_apply(const jl_title *title, jl_record *record) {
    jl_node gc = jl_part(record, JL_GC);
    jl_put_text(gc, JL_GC_NAME, title->name);
    jl_put(gc, JL_GC_COLLECTOR, title->collector);
    jl_put(gc, JL_GC_TYPE, title->type);
    jl_put(gc, JL_GC_GENERATION, title->generation);
    jl_set_text(record, JL_GC_CAUSE, title->cause);
    jl_remove(gc, JL_GC_QUALIFIERS);
    for (size_t i = 0; i < title->qualifier_count; i++)
        jl_put_more(gc, JL_GC_QUALIFIERS, title->qualifiers[i]);
    if (title->failed) {
        jl_set_choice(record, JL_GC_FAILURES, JL_FAILURE_EVACUATION);
        jl_set_text(record, JL_GC_FAILURE_REASON, title->failure_reason);
    }
}
