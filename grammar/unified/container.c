/* A container's limits: part of the header while the JVM starts, and rows from then on. A log that
 * begins in the middle of a run has only rows, so they never pass for the start of one. */
#include "grammar/unified/unified.h"

/* A JVM settles its limits before it announces its collector. Where that is not logged, the time
 * tells its later readings from those. */
static bool is_starting(const jl_unified *u) {
    return jl_record_begun(&u->header) && u->jvm->run.header != true && u->jvm->run.busy != true &&
           jl_elapsed(jl_start_of(&u->header), u->line->stamp) < JL_SECOND;
}

void jl_container_opener(jl_unified *u, jl_field field) {
    jl_run *run = &u->jvm->run;
    if (run->header == true && jl_decorators_can_begin_run(run, u->line)) {
        jl_jvm_restart_at_header(u->jvm);
        jl_decorators_learn(run, u->line);
    }
    jl_header_opener(u, field);
}

void jl_container_prose(jl_unified *u) {
    (is_starting(u) ? jl_header_line : jl_table_heading)(u);
}

static bool has_setting(const jl_record *header, jl_text name, jl_text value) {
    JL_EACH_ITEM (setting, jl_object_in(jl_view(header), JL_VM), JL_VM_SETTINGS)
        if (jl_text_equal(jl_text_in(setting, JL_SETTING_NAME), name) &&
            jl_text_equal(jl_text_in(setting, JL_SETTING_VALUE), value))
            return true;
    return false;
}

static void add_setting(jl_unified *u, jl_text name) {
    jl_text line = jl_text_trim(u->line->text);
    const char *at = jl_text_end(line);
    while (at > line.at && !jl_is_blank(at[-1]) && at[-1] != ':')
        at--;
    jl_text value = jl_text_between(at, jl_text_end(line));
    if (!has_setting(&u->header, name, value))
        jl_add_setting(&u->draft, name, value);
}

/* The JVM reads each cgroup from its own up to the root, and the lowest limit is the one that
 * binds. */
static void add_to_header(jl_unified *u, jl_text name, jl_field key, int64_t value) {
    if (key == JL_NOWHERE)
        add_setting(u, name);
    else if (!jl_has(&u->header, key) || value < jl_get(&u->header, key))
        jl_set(&u->draft, key, value);
    jl_header_line(u);
}

/* Under cgroup v2, some JDKs log the limit on swap alone by the name of that on memory and swap. */
static bool is_v1(const jl_unified *u) {
    return is_starting(u) && jl_text_is(jl_get_text(&u->header, JL_VM_CONTAINER_TYPE), "cgroupv1");
}

void jl_container_reading(jl_unified *u, jl_text name, jl_field key, jl_field figure,
                          int64_t value) {
    if (key == JL_VM_CONTAINER_MEMORY_AND_SWAP_BYTES && !is_v1(u))
        key = JL_NOWHERE;
    /* Only the reading with which a JVM starts is logged at this level. */
    if (key == JL_VM_CONTAINER_MEMORY_BYTES && jl_text_is(u->line->level, "info")) {
        jl_set(&u->draft, key, value);
        jl_container_opener(u, JL_NOWHERE);
    } else if (is_starting(u) && key != JL_VM_CONTAINER_USED_BYTES) {
        add_to_header(u, name, key, value);
    } else {
        if (key != JL_NOWHERE)
            jl_set(&u->draft, key, value);
        jl_set(&u->draft, figure, value);
        jl_table_row(u, JL_TABLE_CONTAINER, JL_NONE, name);
    }
}
