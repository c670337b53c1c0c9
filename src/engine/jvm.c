#include "grammar/common/jvm.h"

#include "base/calendar.h"
#include "grammar/common/dispatch.h"
#include "grammar/common/unmatched.h"

jl_jvm *jl_jvm_open(jl_reading *reading) {
    jl_jvm *jvm = jl_allocate(sizeof *jvm);
    jvm->reading = reading;
    jvm->last_gc_grammar = JL_MAX_GRAMMARS;
    jl_run_begin(&jvm->run);
    return jvm;
}

void *jl_jvm_state(jl_jvm *jvm, size_t index) {
    if (!jvm->states[index]) {
        const jl_state_type *type = jl_grammars[index]->state_type();
        jvm->states[index] = jl_allocate(type->size);
        jl_state_reset(type, jvm->states[index], JL_ROLES_WITH_VALUES);
        jl_grammars[index]->open(jvm->states[index], jvm);
    }
    return jvm->states[index];
}

size_t jl_jvm_records(jl_jvm *jvm, jl_record **list) {
    size_t count = 0;
    list[count++] = &jvm->unmatched;
    list[count++] = &jvm->held;
    list[count++] = &jvm->pid_line;
    for (size_t i = 0; jl_grammars[i]; i++)
        if (jvm->states[i])
            count += jl_state_records(jl_grammars[i]->state_type(), jvm->states[i], list + count);
    assert(count <= JL_MAX_RECORDS);
    return count;
}

void jl_jvm_close(jl_jvm *jvm) {
    jl_record_free(&jvm->unmatched);
    jl_record_free(&jvm->held);
    jl_record_free(&jvm->pid_line);
    for (size_t i = 0; jl_grammars[i]; i++) {
        if (jvm->states[i]) {
            jl_grammars[i]->close(jvm->states[i]);
            jl_state_free(jl_grammars[i]->state_type(), jvm->states[i]);
            jl_free(jvm->states[i]);
        }
    }
    jl_buffer_free(&jvm->sender);
    jl_journal_free(&jvm->journal);
    jl_free(jvm);
}

void jl_jvm_flush(jl_jvm *jvm, jl_flush flush) {
    if (jvm->reading->resumable)
        jl_journal_flush(jvm, flush == JL_FLUSH_ALL ? JL_ENTRY_END : JL_ENTRY_IDLE);
    jl_emit(jvm, &jvm->pid_line);
    jl_emit(jvm, &jvm->held);
    for (size_t i = 0; jl_grammars[i]; i++) {
        if (jvm->states[i]) {
            jl_grammars[i]->flush(jvm->states[i], flush);
            if (flush == JL_FLUSH_ALL)
                jl_state_reset(jl_grammars[i]->state_type(), jvm->states[i],
                               JL_ROLE_RECENT | JL_ROLE_LASTING);
            jl_dispatch_settle(jvm, i);
        }
    }
}

static void end_run(const jl_jvm *jvm, int64_t number) {
    if (number != JL_NONE)
        jvm->reading->end_run(jvm->reading->user, number);
}

/* A former run can resume, so a run is over only once it is neither the current nor the former. */
static void end_run_if_forgotten(const jl_jvm *jvm, int64_t number) {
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
    end_run_if_forgotten(jvm, former);
    end_run_if_forgotten(jvm, current);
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

void jl_jvm_limit(jl_jvm *jvm, const char *which) {
    jvm->reading->limit(jvm->reading->user, which);
}

static void follow_run(jl_jvm *jvm) {
    if (jl_run_has_former(&jvm->run))
        jl_jvm_follow_former(jvm, jvm->line->stamp, jvm->line->gc_id);
    if (jl_decorators_end_run(&jvm->run, jvm->line)) {
        if (!jl_decorators_can_end_run(&jvm->run, jvm->line)) {
            jl_decorators_forget(jvm->line);
            return;
        }
        jl_jvm_follow_jump(jvm);
    }
    jl_jvm_enter(jvm, JL_DIALECT_UNIFIED);
    jl_decorators_learn(&jvm->run, jvm->line);
}

JL_INLINE bool dispatch(jl_jvm *jvm) {
    if (!jvm->line->tags.length && jl_dispatch_ahead(jvm))
        return true;
    if (jvm->line->unified)
        follow_run(jvm);
    return jl_dispatch(jvm);
}

/* A JVM can start its line while the application's is unfinished, or that of a JVM that died. */
__attribute__((noinline)) static bool read_from_middle(jl_jvm *jvm) {
    jl_line *line = jvm->line;
    jl_line rest = *line;
    if (line->opaque || !jl_decorators_find(&jvm->reading->caches->memo, &jvm->run, &rest))
        return false;
    jl_text before = jl_text_between(line->whole.at, rest.whole.at);
    if (jl_text_trim(before).length && !jl_dispatch_diagnostic(jvm, before))
        jl_unmatched_unparsed(jvm, before);
    rest.whole = line->whole;
    *line = rest;
    return dispatch(jvm);
}

void jl_jvm_read(jl_jvm *jvm, jl_line *line) {
    line->claimed = false;
    jvm->line = line;
    if (jvm->reading->resumable)
        jl_journal_begin_line(jvm, line);
    bool continued = (jl_record_begun(&jvm->held) && jl_unmatched_continue(jvm)) ||
                     (jvm->in_block && jl_dispatch_in_block(jvm));
    if (!continued && !dispatch(jvm) && !read_from_middle(jvm))
        jl_unmatched_line(jvm);
    if (jl_record_begun(&jvm->pid_line) && jvm->pid_line.first_serial != line->serial)
        jl_emit(jvm, &jvm->pid_line);
    if (jvm->crowded) {
        jl_jvm_limit(jvm, "the size of one event");
        jl_jvm_flush(jvm, JL_FLUSH_ALL);
        jvm->crowded = false;
    }
    jvm->line = NULL;
    if (jvm->reading->resumable)
        jl_journal_end_line(jvm);
}

static void add_raw(jl_record *record, jl_text lines) {
    if (record->raw.length && lines.length)
        jl_buffer_putc(&record->raw, '\n');
    jl_buffer_add(&record->raw, lines);
}

/* A run takes its number at its first line, so that a sender which is no JVM takes none. */
void jl_jvm_number(jl_jvm *jvm) {
    jl_reading *reading = jvm->reading;
    if (jvm->run.number != JL_NONE)
        return;
    jvm->run.number = ++reading->runs;
    if (reading->runs == 1)
        jvm->run.start_time_ns = jl_either(jvm->run.start_time_ns, reading->start_time_ns);
}

static void note_beginning(jl_reading *reading, const jl_line *line) {
    const jl_stamp *first = &reading->first_stamp;
    if (first->time_ns == JL_NONE && first->uptime_ns == JL_NONE && first->clock_ns == JL_NONE &&
        first->envelope_ns == JL_NONE)
        reading->first_stamp = line->stamp;
    reading->first_gc_id = jl_either(reading->first_gc_id, line->gc_id);
}

static void begin_claims(jl_jvm *jvm, jl_record *record) {
    const jl_line *line = jvm->line;
    record->first_serial = line->serial;
    if (jl_has(record, JL_DIALECT))
        jl_jvm_number(jvm);
    note_beginning(jvm->reading, line);
    jl_set_start(record, line->stamp, 0);
    jl_set(record, JL_PID, line->pid);
    jl_set(record, JL_TID, line->tid);
    jl_set_text(record, JL_HOSTNAME, line->hostname);
    if (line->origin)
        jl_origin_apply(line->origin, record);
    if (!jl_has(record, JL_SRC_LINE)) {
        jl_set_text(record, JL_SRC_FILE, jvm->reading->file);
        jl_set(record, JL_SRC_LINE, line->number);
    }
}

void jl_claim_slowly(jl_jvm *jvm, jl_record *record) {
    const jl_line *line = jvm->line;
    if (!record->lines)
        begin_claims(jvm, record);
    if (jvm->reading->raw)
        add_raw(record, jl_line_verbatim(line));
    jl_keep_line(jvm, record);
    jvm->crowded |= record->lines >= JL_MAX_EVENT_LINES ||
                    (record->lines && record->arena.length >= JL_MAX_EVENT_BYTES) ||
                    record->raw.length >= 2 * (size_t)JL_MAX_EVENT_BYTES;
}

void jl_set_local_start(jl_jvm *jvm, jl_record *record, int64_t local_ns) {
    jl_set(record, JL_TIMESTAMP, jl_assume_zone(jvm, local_ns));
    jl_set(record, JL_TIME_BASIS, JL_BASIS_ASSUMED_ZONE);
}

void jl_adopt(jl_record *record, jl_record *other) {
    if (!jl_record_begun(other))
        return;
    jl_copy_field(jl_root(record), jl_view(other), JL_SRC_FILE, JL_KEEP);
    jl_copy_field(jl_root(record), jl_view(other), JL_SRC_LINE, JL_KEEP);
    if (other->raw.length)
        add_raw(record, jl_buffer_text(&other->raw));
    if (other->sources.length)
        jl_buffer_add(&record->sources, jl_buffer_text(&other->sources));
    jl_record_clear(other);
}

void jl_deliver(const jl_reading *reading, jl_record *record) {
    /* A date that was reckoned from a damaged figure can lie anywhere. */
    if (jl_has(record, JL_TIMESTAMP) && !jl_date_in_range(jl_get(record, JL_TIMESTAMP))) {
        jl_remove(jl_root(record), JL_TIMESTAMP);
        jl_remove(jl_root(record), JL_TIME_BASIS);
    }
    if (reading->labels)
        jl_copy_field(jl_root(record), reading->labels, JL_LABELS, JL_REPLACE);
    jl_object_at(jl_root(record))->next = (uint32_t)record->arena.length;
    reading->record(reading->user, jl_view(record));
    jl_record_clear(record);
}

void jl_emit(jl_jvm *jvm, jl_record *record) {
    if (!jl_record_begun(record))
        return;
    if (jl_record_begun(&jvm->pid_line) && record != &jvm->pid_line)
        jl_emit(jvm, &jvm->pid_line);
    int64_t former = jvm->run.former.number;
    jl_run_finish(&jvm->run, record);
    jl_reading *reading = jvm->reading;
    reading->typed |= jl_has(record, JL_DIALECT);
    jl_set(record, JL_JVM_RUN, jl_either(jvm->run.number, reading->runs ? reading->runs : 1));
    jl_set_text(record, JL_SRC_SET, reading->set);
    jl_set_text(record, JL_RAW, jl_buffer_text(&record->raw));
    reading->repeated = reading->resumable && !jl_journal_write(jvm, record);
    jl_deliver(reading, record);
    end_run_if_forgotten(jvm, former);
}

void jl_emit_incomplete(jl_jvm *jvm, jl_record *record) {
    if (jl_record_begun(record))
        jl_set(record, JL_INCOMPLETE, true);
    jl_emit(jvm, record);
}
