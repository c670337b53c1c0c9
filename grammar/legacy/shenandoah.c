/* Shenandoah's JDK 8 backport. An event is one bracket, stamped at its start, or in later builds
 * one bracket at its start and another at its end. Pauses and phases never overlap, so both are
 * assembled where a pause is. */
#include "grammar/legacy/legacy.h"

static bool ends_started_event(const jl_legacy *l, jl_text name, int64_t type) {
    if (!l->pause.awaits_end)
        return false;
    bool upgraded =
        jl_get(&l->pause.record, JL_GC_TYPE) == JL_PAUSE_FULL && type == JL_PAUSE_DEGENERATED;
    return upgraded || jl_text_equal(jl_get_text(&l->pause.record, JL_GC_NAME), name);
}

void jl_shenandoah_open(jl_legacy *l, jl_text name, int64_t type) {
    jl_record *record = &l->pause.record;
    jl_run_show_collector(&l->jvm->run, NULL, JL_SHENANDOAH);
    l->jvm->run.collector = JL_SHENANDOAH;
    if (ends_started_event(l, name, type)) {
        jl_bracket_claim(l);
        jl_remove(jl_part(record, JL_GC), JL_GC_QUALIFIERS);
        return;
    }
    jl_bracket_open(l);
    jl_set(record, JL_KIND, type == JL_NONE ? JL_KIND_GC_CONCURRENT : JL_KIND_GC_PAUSE);
    jl_set_text(record, JL_GC_NAME, name);
    jl_set(record, JL_GC_TYPE, type);
}

void jl_shenandoah_pause(jl_legacy *l, jl_pause pause) {
    const jl_pause_info *info = jl_pause_identify(&l->jvm->run, pause, JL_NO_TEXT);
    jl_shenandoah_open(l, info->name, info->type);
}

void jl_shenandoah_start(jl_legacy *l) {
    l->pause.awaits_end = true;
    l->jvm->run.start_lines = true;
}

void jl_shenandoah_end(jl_legacy *l, jl_change heap, int64_t duration_ns) {
    jl_record *record = &l->pause.record;
    if (!l->pause.awaits_end && l->jvm->run.start_lines == true) {
        jl_set_start(record, jl_start_of(record), duration_ns);
        jl_set(record, JL_INCOMPLETE, true);
    }
    l->pause.awaits_end = false;
    jl_set_change(record, JL_HEAP, heap);
    jl_bracket_close(l, duration_ns);
}

void jl_shenandoah_workers(jl_legacy *l, int64_t workers, int64_t max_workers) {
    if (l->pause.stage != JL_IN_BRACKET)
        return;
    jl_record *record = jl_bracket_claim(l);
    jl_set(record, JL_GC_WORKERS, workers);
    jl_set(record, JL_GC_MAX_WORKERS, max_workers);
}

void jl_shenandoah_upgrade(jl_legacy *l) {
    if (l->pause.stage == JL_IN_BRACKET)
        jl_pause_make_full(jl_bracket_claim(l));
    else
        jl_legacy_message(l, l->line->whole);
}

void jl_shenandoah_metaspace(jl_legacy *l, jl_change change) {
    jl_put_metadata(jl_part(&l->draft, JL_SPACES_METASPACE), JL_SPACES_METASPACE, change);
    jl_legacy_emit_draft(l, JL_KIND_HEAP_SUMMARY);
}

/* An application might print `Trigger:` too, so the log must have shown its collector. */
void jl_shenandoah_trigger(jl_legacy *l, jl_text cause) {
    const jl_run *run = &l->jvm->run;
    if (run->collector != JL_SHENANDOAH || run->dialect != JL_DIALECT_LEGACY)
        return;
    jl_set_text(&l->draft, JL_GC_NAME, JL_LITERAL("Trigger"));
    jl_set_text(&l->draft, JL_GC_CAUSE, cause);
    jl_legacy_emit_draft(l, JL_KIND_GC_TRIGGER);
}
