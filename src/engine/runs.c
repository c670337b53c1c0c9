/* Begins, numbers and ends the runs of one JVM. */
#include "engine/jvm.h"
#include "record/application.h"

/* A run takes its number at its first line, so that a sender which is no JVM takes none. The start
 * time is for a log with uptimes, so a sender that has only logged events leaves it to the next. */
void jl_jvm_number(jl_jvm *jvm, const jl_record *record) {
    jl_reading *reading = jvm->reading;
    if (jvm->run.number == JL_NONE)
        jvm->run.number = ++reading->runs;
    if (!reading->started && jl_has(record, JL_DIALECT) && !jl_is_applications(jl_view(record))) {
        reading->started = true;
        jvm->run.start_time_ns = jl_either(jvm->run.start_time_ns, reading->start_time_ns);
    }
}

static void end_run(const jl_jvm *jvm, int64_t number) {
    if (number != JL_NONE)
        jvm->reading->end_run(jvm->reading->user, number);
}

/* A former run can resume, so a run is over only once it is neither the current nor the former. */
void jl_jvm_end_forgotten_run(const jl_jvm *jvm, int64_t number) {
    if (number != jvm->run.former.number && number != jvm->run.number)
        end_run(jvm, number);
}

void jl_jvm_end_runs(const jl_jvm *jvm) {
    end_run(jvm, jvm->run.former.number);
    end_run(jvm, jvm->run.number);
}

void jl_jvm_restart(jl_jvm *jvm) {
    jl_jvm_flush(jvm, JL_FLUSH_ALL);
    int64_t former = jvm->run.former.number;
    int64_t current = jvm->run.number;
    jl_run_succeed(&jvm->run);
    jl_jvm_end_forgotten_run(jvm, former);
    jl_jvm_end_forgotten_run(jvm, current);
}

void jl_jvm_restart_at_header(jl_jvm *jvm) {
    jl_jvm_restart(jvm);
    jvm->run.shared = JL_NONE;
}

void jl_jvm_follow_jump(jl_jvm *jvm) {
    if (jl_run_is_shared(&jvm->run))
        jl_run_share(&jvm->run);
    else
        jl_jvm_restart(jvm);
}

void jl_jvm_follow_former(jl_jvm *jvm, jl_stamp stamp, int64_t gc_id) {
    jl_run *run = &jvm->run;
    if (jl_run_begins_former(run, jvm->line->text, gc_id)) {
        jl_jvm_flush(jvm, JL_FLUSH_ALL);
        jl_run_resume_former(run);
        jl_run_share(run);
        return;
    }
    if (!jl_run_continues_former(run, stamp, gc_id, jvm->line->text))
        return;
    if (run->dialect == JL_DIALECT_UNIFIED ? run->last_gc_id != JL_NONE : run->busy == true) {
        jl_run_share(run);
        return;
    }
    /* The newcomer has only announced itself, as a tool such as jcmd does. */
    jl_jvm_flush(jvm, JL_FLUSH_ALL);
    jl_run_resume_former(run);
}

void jl_jvm_enter(jl_jvm *jvm, int64_t dialect) {
    jl_run *run = &jvm->run;
    if (run->dialect != dialect && run->dialect != JL_NONE) {
        /* A few lines at the start read the same in two dialects. */
        if (run->busy == true || run->header == true)
            jl_jvm_restart(jvm);
        else
            jl_jvm_flush(jvm, JL_FLUSH_ALL);
    }
    run->dialect = dialect;
}
