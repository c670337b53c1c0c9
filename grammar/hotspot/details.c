#include "grammar/hotspot/details.h"

bool jl_phase_is_instant(jl_text name) {
    return jl_text_starts(name, "GC Worker Start") || jl_text_starts(name, "GC Worker End");
}

void jl_put_workers(jl_node phase, bool times, jl_worker_figures figures) {
    jl_put(phase, times ? JL_PHASE_MIN_NS : JL_PHASE_MIN, figures.min);
    jl_put(phase, times ? JL_PHASE_MAX_NS : JL_PHASE_MAX, figures.max);
    jl_put(phase, times ? JL_PHASE_SUM_NS : JL_PHASE_SUM, figures.sum);
    if (!times) {
        jl_put_real(phase, JL_PHASE_AVG, jl_real(figures.avg));
        return;
    }
    jl_put(phase, JL_PHASE_AVG_NS, figures.avg);
    if (jl_phase_is_instant(jl_text_in(jl_object_at(phase), JL_PHASE_NAME)))
        jl_put(phase, JL_PHASE_INSTANT, true);
}

void jl_put_metadata(jl_node node, jl_field space, jl_change change) {
    if (space == JL_SPACES_METASPACE && change.before_capacity == JL_NONE) {
        jl_put(node, JL_RESERVED_BYTES, change.capacity);
        change.capacity = JL_NONE;
    }
    jl_put_change(node, change);
}

void jl_add_age(jl_record *record, int64_t age, int64_t bytes, int64_t previous_bytes) {
    jl_node item = jl_item(record, JL_TENURING_AGES);
    jl_put(item, JL_AGE_AGE, age);
    jl_put(item, JL_AGE_SIZE_BYTES, bytes);
    jl_put(item, JL_AGE_PREVIOUS_BYTES, previous_bytes);
}

void jl_add_setting(jl_record *record, jl_text name, jl_text value) {
    jl_node setting = jl_item(record, JL_VM_SETTINGS);
    jl_put_text(setting, JL_SETTING_NAME, name);
    jl_put_text(setting, JL_SETTING_VALUE, value);
}

void jl_set_deduplication(jl_record *record, jl_change sizes, int64_t percent) {
    jl_set(record, JL_DEDUP_NEW_BYTES, sizes.before);
    jl_set(record, JL_DEDUP_REMAINING_BYTES, sizes.after);
    jl_set(record, JL_DEDUP_SAVED_BYTES, sizes.capacity);
    jl_set_real(record, JL_DEDUP_AVG_PERCENT, jl_real(percent));
}

jl_node jl_add_figure(jl_record *record, jl_field list, jl_text name) {
    jl_node figure = jl_item(record, list);
    jl_put_text(figure, JL_FIGURE_NAME, name);
    return figure;
}

/* ParNew with no CMS has Serial's old generation. */
void jl_set_collector_by_flag(jl_record *record, int64_t collector) {
    if (collector != JL_SERIAL || !jl_has(record, JL_VM_COLLECTOR))
        jl_set(record, JL_VM_COLLECTOR, collector);
}
