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
    if (run->reopened == true && !j->open && (id <= 1 || id <= run->last_event_id)) {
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
    jl_emit(jvm, &j->header);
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
    jl_j9_remark(j);
}

/* The `<verbosegc>` may have been flushed on idle, as a record of its own. */
bool jl_j9_awaits_settings(const jl_j9 *j) {
    const jl_run *run = jl_j9_run(j);
    return jl_record_begun(&j->header) || (run->dialect == JL_DIALECT_OPENJ9 && run->busy != true &&
                                           run->last_event_id == JL_NONE);
}

void jl_j9_initialized(jl_j9 *j) {
    jl_run *run = jl_j9_run(j);
    if (!jl_record_begun(&j->header)) {
        bool late = jl_j9_awaits_settings(j);
        begin_header(j);
        if (late)
            run->reopened = false;
    }
    jl_j9_follow_run(j);
    /* A run takes its number from the first claim of a record. */
    if (run->number == JL_NONE)
        j->header.from.lines = 0;
    jl_j9_date(j, &j->header, 0);
    j->open = &j->header;
}

void jl_j9_header_without_start(jl_j9 *j) {
    if (!jl_record_begun(&j->header))
        begin_header(j);
    jl_set(&j->header, JL_INCOMPLETE, true);
    j->open = &j->header;
}

void jl_j9_policy(jl_j9 *j, jl_text option) {
    jl_text_split(&option, ':');
    int64_t collector =
        jl_text_is(option, "nogc") ? JL_EPSILON : jl_choice_find(JL_LIST_COLLECTOR, option);
    if (collector < 0) {
        jl_j9_setting(j, JL_NOWHERE);
        return;
    }
    jl_j9_run(j)->collector = collector;
    jl_set(&j->header, JL_VM_COLLECTOR, collector);
}

/* Zero stands for a limit that is not set. */
void jl_j9_setting(jl_j9 *j, jl_field field) {
    int64_t number = jl_j9_number(j, "value");
    if (field != JL_NOWHERE && number > 0)
        jl_set(&j->header, field, number);
    else
        jl_add_setting(&j->header, jl_j9_text(j, "name"), jl_j9_decoded(j, jl_j9_text(j, "value")));
}
