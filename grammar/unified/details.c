/* Lines that add figures to an open event: spaces, workers, tenuring, references, failures. */
#include <inttypes.h>
#include <stdio.h>

#include "grammar/unified/unified.h"

static void add_draft(jl_unified *u, jl_record *record) {
    jl_merge(jl_root(record), jl_view(&u->draft), JL_REPLACE);
}

static jl_record *claim_for_event(jl_unified *u) {
    jl_record *record = jl_pause_current(u);
    if (!record)
        record = jl_span_current(u);
    if (record) {
        jl_table_adopt(u, record);
        jl_claim(u->jvm, record);
    }
    return record;
}

static jl_record *claim_for_event_or_pause(jl_unified *u) {
    jl_record *record = claim_for_event(u);
    return record ? record : jl_pause_claim(u);
}

void jl_detail(jl_unified *u) {
    jl_record *record = claim_for_event(u);
    if (record)
        add_draft(u, record);
}

void jl_detail_of_pause(jl_unified *u) {
    jl_record *record = claim_for_event_or_pause(u);
    if (record)
        add_draft(u, record);
}

void jl_detail_reference_phase(jl_unified *u, jl_field strength, int64_t duration_ns) {
    jl_text rest = jl_text_trim(u->line->text);
    jl_phase(u, jl_text_split(&rest, ':'), JL_PHASE_DURATION_NS, duration_ns);
    u->strength = strength;
    if (u->line->claimed)
        jl_put(jl_part(&u->pause.record, strength), JL_REFERENCE_DURATION_NS, duration_ns);
}

void jl_detail_reference_count(jl_unified *u, jl_field state, int64_t count) {
    jl_record *record = u->strength != JL_NOWHERE ? claim_for_event_or_pause(u) : NULL;
    if (record)
        jl_put(jl_part(record, u->strength), state, count);
}

void jl_detail_failure(jl_unified *u, int64_t failure) {
    bool first_sign = !jl_pause_current(u);
    jl_record *record = jl_pause_claim(u);
    if (!record)
        return;
    jl_set_choice(record, JL_GC_FAILURES, failure);
    /* Even plain -Xlog:gc has this line, so it does not mean that others are missing. */
    if (first_sign)
        u->pause.cut = u->jvm->run.start_lines == true;
}

void jl_detail_workers(jl_unified *u, int64_t workers, int64_t max_workers) {
    jl_record *record = claim_for_event_or_pause(u);
    if (record) {
        jl_set(record, JL_GC_WORKERS, workers);
        jl_set(record, JL_GC_MAX_WORKERS, max_workers);
    }
}

void jl_detail_regions(jl_unified *u, jl_field space, const jl_change *regions) {
    jl_run *run = &u->jvm->run;
    jl_unified_collector(u, JL_G1);
    jl_record *record = jl_pause_claim(u);
    jl_run_show_collector(run, record, JL_G1);
    if (!record)
        return;
    int64_t size = jl_run_is_shared(run) ? JL_NONE : run->region_bytes;
    jl_node node = jl_part(record, space);
    jl_put(node, JL_BEFORE_REGIONS, regions->before);
    jl_put(node, JL_AFTER_REGIONS, regions->after);
    jl_put(node, JL_TARGET_REGIONS, regions->capacity);
    jl_put_change(node,
                  jl_change_of(jl_times(regions->before, size), jl_times(regions->after, size),
                               jl_times(regions->capacity, size)));
    if (jl_view(&u->draft)->present)
        add_draft(u, record);
}

void jl_detail_numa(jl_unified *u, int64_t node, const jl_change *regions) {
    jl_node item = jl_item(&u->draft, JL_GC_NUMA);
    jl_put_text(item, JL_NUMA_SPACE, jl_fields[u->subject].key);
    jl_put(item, JL_NUMA_NODE, node);
    jl_put(item, JL_NUMA_BEFORE_REGIONS, regions->before);
    jl_put(item, JL_NUMA_AFTER_REGIONS, regions->after);
}

void jl_detail_age(jl_unified *u, int64_t age, int64_t bytes, int64_t previous_bytes) {
    /* Shenandoah also prints the table among its statistics, outside any event. */
    if (u->line->gc_id == JL_NONE && !jl_pause_current(u)) {
        char name[32];
        int length = snprintf(name, sizeof name, "age %" PRId64, age);
        jl_set(&u->draft, JL_STAT_SIZE_BYTES, bytes);
        jl_table_row(u, JL_TABLE_AGES, u->table.scope, (jl_text){name, (size_t)length});
        return;
    }
    jl_add_age(&u->draft, age, bytes, previous_bytes);
    jl_detail_of_pause(u);
}

/* Shenandoah prints Metaspace after a concurrent cycle, where no pause is open. */
void jl_detail_space(jl_unified *u, jl_field space, const jl_change *change) {
    jl_record *record = u->line->claimed ? &u->pause.record : jl_pause_claim(u);
    jl_put_metadata(jl_part(record ? record : &u->draft, space), space, *change);
}

void jl_detail_spaces(jl_unified *u, int64_t collector) {
    jl_run_show_collector(&u->jvm->run, u->line->claimed ? &u->pause.record : NULL, collector);
    jl_unified_collector(u, collector);
    if (!u->line->claimed)
        jl_unified_emit_draft(u, JL_KIND_HEAP_SUMMARY, JL_NONE);
}
