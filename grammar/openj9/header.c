/* The header of a file, and what it says of the run. */
#include "grammar/hotspot/details.h"
#include "grammar/openj9/openj9.h"

/* A rotated file has a header too, but its ids carry on. The Java 5 form counts each kind of event
 * from 1, and has no id on `<initialized>`, which only a first file has. */
void jl_j9_follow_run(jl_j9 *j) {
    jl_run *run = jl_j9_run(j);
    int64_t id = jl_j9_number(j, "id");
    if (id == JL_NONE && !jl_text_is(j->tag.name, "initialized"))
        return;
    if (run->reopened == true && (id <= 1 || id <= run->last_event_id)) {
        jl_record header = {0};
        jl_record_swap(&header, &j->header);
        jl_jvm_restart(j->reader.jvm);
        jl_record_swap(&header, &j->header);
        jl_record_free(&header);
        run->dialect = JL_DIALECT_OPENJ9;
        run->header = true;
    }
    run->reopened = false;
    jl_text stamp = jl_j9_text(j, "timestamp");
    if (stamp.length && jl_is_digit(stamp.at[0]))
        run->last_event_id = id;
}

static void begin_header(jl_j9 *j) {
    jl_jvm *jvm = j->reader.jvm;
    jl_jvm_enter(jvm, JL_DIALECT_OPENJ9);
    jl_j9_abandon(j);
    jl_emit(jvm, &j->header);
    jl_j9_write(j, jl_j9_pause(j), false);
    jl_j9_begin(j, &j->header, JL_KIND_VM_INFO);
    jvm->run.reopened = jvm->run.busy == true || jvm->run.header == true;
    jvm->run.header = true;
}

void jl_j9_file_start(jl_j9 *j, jl_text version) {
    begin_header(j);
    jl_set_text(&j->header, JL_VM_VERSION, jl_j9_decoded(j, version));
}

void jl_j9_file_end(jl_j9 *j) {
    jl_jvm_enter(j->reader.jvm, JL_DIALECT_OPENJ9);
    j->tag.owner = &j->reader.draft;
    j->tag.last = true;
}

void jl_j9_initialized(jl_j9 *j) {
    jl_run *run = jl_j9_run(j);
    /* The `<verbosegc>` before this tag may have been flushed on idle, as a record of its own. */
    bool late = !jl_record_begun(&j->header) && run->dialect == JL_DIALECT_OPENJ9 &&
                run->busy != true && run->last_event_id == JL_NONE;
    if (!jl_record_begun(&j->header) && !late && jl_j9_number(j, "timestamp") == JL_NONE)
        return;
    if (!jl_record_begun(&j->header) || j->stanza)
        begin_header(j);
    if (late)
        run->reopened = false;
    jl_j9_follow_run(j);
    /* A run takes its number from the first claim of a record. */
    if (run->number == JL_NONE)
        j->header.from.lines = 0;
    jl_j9_date(j, &j->header, 0);
    jl_j9_enter(j, &j->header, true);
}

/* Makes the header the open stanza, for a tag that occurs nowhere else. */
static void resume_header(jl_j9 *j) {
    if (j->stanza == &j->header)
        return;
    if (!jl_record_begun(&j->header))
        begin_header(j);
    jl_set(&j->header, JL_INCOMPLETE, true);
    j->tag.name = JL_LITERAL("initialized");
    j->tag.empty = false;
    jl_j9_enter(j, &j->header, true);
}

static bool set_policy(jl_j9 *j, jl_text option) {
    jl_text_split(&option, ':');
    int64_t collector = jl_choice_find(JL_LIST_COLLECTOR, option);
    if (jl_text_is(option, "nogc"))
        collector = JL_EPSILON;
    if (collector < 0)
        return false;
    jl_j9_run(j)->collector = collector;
    jl_set(&j->header, JL_VM_COLLECTOR, collector);
    return true;
}

static bool set_figure(jl_j9 *j, jl_text name, int64_t number) {
    static const struct {
        const char *name;
        jl_field field;
    } figures[] = {
        {"maxHeapSize", JL_VM_HEAP_MAX_BYTES},
        {"softMx", JL_VM_HEAP_SOFT_MAX_BYTES},
        {"initialHeapSize", JL_VM_HEAP_INITIAL_BYTES},
        {"pageSize", JL_VM_PAGE_BYTES},
        {"gcthreads", JL_VM_PARALLEL_WORKERS},
        {"gcthreads Concurrent Mark", JL_VM_CONCURRENT_WORKERS},
        {"physicalMemory", JL_VM_MEMORY_BYTES},
        {"numCPUs", JL_VM_CPUS},
        {"numCPUs active", JL_VM_CPUS_AVAILABLE},
        {"regionSize", JL_VM_REGION_BYTES},
        {"regionCount", JL_VM_REGIONS},
    };
    /* Zero stands for a limit that is not set. */
    for (size_t i = 0; i < JL_COUNT(figures) && number > 0; i++) {
        if (jl_text_is(name, figures[i].name)) {
            jl_set(&j->header, figures[i].field, number);
            return true;
        }
    }
    return false;
}

void jl_j9_setting(jl_j9 *j, jl_text name, jl_text value, int64_t number) {
    bool policy = jl_text_is(name, "gcPolicy");
    if (policy)
        resume_header(j);
    if (jl_j9_join(j) != &j->header || (policy && set_policy(j, value)) ||
        set_figure(j, name, number))
        return;
    jl_add_setting(&j->header, name, jl_j9_decoded(j, value));
}

void jl_j9_flag(jl_j9 *j, jl_text flag) {
    if (!flag.length || (j->stanza != &j->header && jl_j9_run(j)->dialect != JL_NONE &&
                         jl_j9_run(j)->dialect != JL_DIALECT_OPENJ9))
        return;
    resume_header(j);
    jl_set_more(jl_j9_join(j), JL_VM_FLAGS, jl_j9_decoded(j, flag));
}
