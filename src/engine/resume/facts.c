/* What is known of a run, by name. */
#include <stddef.h>

#include "engine/resume/parts.h"

/* These names are part of the checkpoint format. */
static const struct {
    const char *name;
    size_t offset;
    jl_list list; /* JL_LISTS for a plain number */
} facts[] = {
#define FACT(name, member, list)                                                                   \
    { name, offsetof(jl_run, member), list }
    FACT("number", number, JL_LISTS),
    FACT("dialect", dialect, JL_LIST_DIALECT),
    FACT("collector", collector, JL_LIST_COLLECTOR),
    FACT("region_bytes", region_bytes, JL_LISTS),
    FACT("last_uptime_ns", last_uptime_ns, JL_LISTS),
    FACT("start_time_ns", start_time_ns, JL_LISTS),
    FACT("pause_time_ns", last_pause.time_ns, JL_LISTS),
    FACT("pause_uptime_ns", last_pause.uptime_ns, JL_LISTS),
    FACT("pause_clock_ns", last_pause.clock_ns, JL_LISTS),
    FACT("heap_bytes", last_heap_bytes, JL_LISTS),
    FACT("retaining", retaining, JL_LISTS),
    FACT("pid", pid, JL_LISTS),
    FACT("pause_thread", pause_thread, JL_LISTS),
    FACT("layout", layout, JL_LISTS),
    FACT("lone_is_tid", lone_is_tid, JL_LISTS),
    FACT("lone_is_uptime", lone_is_uptime, JL_LISTS),
    FACT("header", header, JL_LISTS),
    FACT("busy", busy, JL_LISTS),
    FACT("start_lines", start_lines, JL_LISTS),
    FACT("cpu_lines", cpu_lines, JL_LISTS),
    FACT("last_event_id", last_event_id, JL_LISTS),
    FACT("reopened", reopened, JL_LISTS),
    FACT("offset_ns", offset_ns, JL_LISTS),
    FACT("last_gc_id", last_gc_id, JL_LISTS),
    FACT("shared", shared, JL_LISTS),
    FACT("former_pauses_left", former.pauses_left, JL_LISTS),
    FACT("former_number", former.number, JL_LISTS),
    FACT("former_collector", former.collector, JL_LIST_COLLECTOR),
    FACT("former_region_bytes", former.region_bytes, JL_LISTS),
    FACT("former_start_time_ns", former.start_time_ns, JL_LISTS),
    FACT("former_last_uptime_ns", former.last_uptime_ns, JL_LISTS),
    FACT("former_last_gc_id", former.last_gc_id, JL_LISTS),
    FACT("former_shared", former.shared, JL_LISTS),
    FACT("echo_list", echo.list, JL_LISTS),
    FACT("echo_patience", echo.patience, JL_LISTS),
    FACT("echo_ending", echo.ending, JL_LISTS),
#undef FACT
};

json_t *jl_facts_save(const jl_run *run) {
    json_t *saved = json_object();
    for (size_t i = 0; i < JL_COUNT(facts); i++) {
        int64_t value = *(const int64_t *)((const char *)run + facts[i].offset);
        if (value != JL_NONE)
            json_object_set_new(saved, facts[i].name,
                                facts[i].list == JL_LISTS
                                    ? json_integer(value)
                                    : jl_json_string(jl_lists[facts[i].list].items[value].value));
    }
    return saved;
}

void jl_facts_restore(jl_run *run, const json_t *saved) {
    jl_run_begin(run);
    for (size_t i = 0; i < JL_COUNT(facts); i++) {
        const json_t *value = json_object_get(saved, facts[i].name);
        int64_t *fact = (int64_t *)((char *)run + facts[i].offset);
        int choice =
            facts[i].list == JL_LISTS ? -1 : jl_choice_find(facts[i].list, jl_json_text(value));
        if (choice >= 0)
            *fact = choice;
        else if (facts[i].list == JL_LISTS && json_is_integer(value))
            *fact = json_integer_value(value);
    }
}
