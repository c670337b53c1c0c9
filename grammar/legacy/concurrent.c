/* Concurrent phases. No legacy collector has two in progress at once. */
#include "grammar/legacy/legacy.h"

/* `abortable-preclean` is today's `Concurrent Abortable Preclean`. */
void jl_concurrent_name(jl_legacy *l, jl_text slug, int64_t collector) {
    char name[64] = "Concurrent ";
    size_t length = strlen(name);
    if (jl_text_is(slug, "root-region-scan"))
        slug = JL_LITERAL("scan-root-regions");
    for (size_t i = 0; i < slug.length && length < sizeof name; i++, length++) {
        int c = slug.at[i] == '-' ? ' ' : slug.at[i];
        name[length] = (char)(name[length - 1] == ' ' && c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
    }
    jl_set_text(&l->draft, JL_GC_NAME, (jl_text){name, length});
    jl_run_show_collector(&l->jvm->run, &l->draft, collector);
    l->jvm->run.collector = collector;
}

static void begin_from_draft(jl_legacy *l, jl_legacy_event *event) {
    jl_legacy_begin(l, &event->record, JL_KIND_GC_CONCURRENT);
    jl_set(&event->record, JL_GC_ID, l->stamp.gc_id);
    jl_merge(jl_root(&event->record), jl_view(&l->draft), JL_REPLACE);
    jl_legacy_claim(l, &event->record, &event->last_line);
}

static bool draft_closes_span(const jl_legacy *l) {
    return jl_record_begun(&l->span.record) &&
           jl_text_equal(jl_get_text(&l->span.record, JL_GC_NAME),
                         jl_get_text(&l->draft, JL_GC_NAME));
}

void jl_concurrent_start(jl_legacy *l) {
    jl_concurrent_flush(l, JL_FLUSH_ALL);
    begin_from_draft(l, &l->span);
}

void jl_concurrent_end(jl_legacy *l, int64_t duration_ns, bool awaits_times) {
    jl_record *record = &l->closed_span.record;
    jl_concurrent_flush(l, JL_FLUSH_IDLE);
    if (draft_closes_span(l)) {
        jl_record_swap(record, &l->span.record);
        l->closed_span.last_line = l->span.last_line;
        jl_remove(jl_part(record, JL_GC), JL_GC_QUALIFIERS);
        jl_merge(jl_root(record), jl_view(&l->draft), JL_REPLACE);
        jl_legacy_claim(l, record, &l->closed_span.last_line);
        if (jl_has(record, JL_INCOMPLETE))
            jl_set_start(record, jl_legacy_now(l), duration_ns);
    } else {
        begin_from_draft(l, &l->closed_span);
        jl_set_start(record, jl_legacy_now(l), duration_ns);
        if (!jl_has(record, JL_STRING_DEDUP))
            jl_set(record, JL_INCOMPLETE, true);
    }
    jl_set(record, JL_DURATION_NS, duration_ns);
    if (!awaits_times || l->jvm->run.cpu_lines == false)
        jl_emit(l->jvm, record);
}

/* The phase still logs its end, but a pause can come first. */
void jl_concurrent_time_out(jl_legacy *l) {
    if (!jl_record_begun(&l->span.record)) {
        jl_concurrent_name(l, JL_LITERAL("abortable-preclean"), JL_CMS);
        jl_concurrent_start(l);
        jl_set(&l->span.record, JL_INCOMPLETE, true);
    }
    jl_legacy_claim(l, &l->span.record, &l->span.last_line);
    jl_set(&l->span.record, JL_GC_ABORTED, true);
}

void jl_concurrent_abort(jl_legacy *l) {
    jl_record *record = &l->span.record;
    if (!jl_record_begun(record))
        return;
    jl_legacy_claim(l, record, &l->span.last_line);
    jl_set(record, JL_GC_ABORTED, true);
    jl_set(record, JL_DERIVED_DURATION_NS, jl_elapsed(jl_start_of(record), jl_legacy_now(l)));
    jl_emit(l->jvm, record);
}

void jl_concurrent_flush(jl_legacy *l, jl_flush flush) {
    jl_emit(l->jvm, &l->closed_span.record);
    if (flush == JL_FLUSH_ALL)
        jl_emit_incomplete(l->jvm, &l->span.record);
}
