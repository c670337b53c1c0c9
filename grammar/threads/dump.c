/* A dump's heading and number, and which record each of its lines belongs to. */
#include "base/calendar.h"
#include "grammar/common/ctime.h"
#include "grammar/threads/threads.h"

static void forget_first_threads(jl_threads *t) {
    for (size_t i = 0; i < JL_COUNT(t->first_threads.hashes); i++)
        t->first_threads.hashes[i] = JL_NONE;
}

void jl_dump_open(jl_threads *t) {
    t->place = (jl_dump_place){.line = t->reader.jvm->line->number};
    t->thread = (jl_thread_so_far){0};
    t->reader.mode = JL_DUMP_HEADING;
    t->reader.foreign_lines = 0;
    forget_first_threads(t);
    jl_record_reset(&t->dump);
}

static void release_held(jl_threads *t) {
    for (size_t i = 0; i < JL_COUNT(t->held); i++)
        jl_unmatched_release(t->reader.jvm, &t->held[i]);
}

static void take_held(jl_threads *t, jl_record *record) {
    for (size_t i = 0; i < JL_COUNT(t->held) && jl_record_begun(&t->held[i]); i++)
        jl_unmatched_reclaim(t->reader.jvm, record, &t->held[i]);
}

void jl_dump_close(jl_threads *t) {
    jl_jvm *jvm = t->reader.jvm;
    jl_dump_write(t, false);
    if (jl_record_begun(&t->heading)) {
        jl_merge(jl_root(&t->heading), jl_view(&t->dump), JL_REPLACE);
        jl_set(&t->heading, JL_THREAD_DUMP, jvm->run.dumps);
        jl_emit_incomplete(jvm, &t->heading);
    }
    release_held(t);
    jl_record_clear(&t->dump);
    t->reader.mode = JL_DUMP_OUTSIDE;
}

static jl_record *free_place(jl_threads *t) {
    for (size_t i = 0; i < JL_COUNT(t->held); i++)
        if (!jl_record_begun(&t->held[i]))
            return &t->held[i];
    return NULL;
}

bool jl_dump_hold(jl_threads *t) {
    jl_record *place = free_place(t);
    if (place && !t->reader.jvm->line->claimed)
        jl_unmatched_make(t->reader.jvm, place);
    return place;
}

/* jcmd's `PID:` is part of a heading, and a checkpoint keeps the lines that all records depend on.
 */
static void add_to_heading(jl_threads *t, int mode) {
    jl_jvm *jvm = t->reader.jvm;
    if (!t->place.headed && jl_record_begun(&jvm->pid_line)) {
        jl_set(&t->dump, JL_PID, jl_unmatched_pid(jvm));
        jl_buffer_add(&t->dump.from.indexes, jl_buffer_text(&jvm->pid_line.from.indexes));
        jl_record_swap(&jvm->pid_line, &t->held[0]);
    }
    if (t->dump.from.indexes.length < 2 * sizeof(int64_t) * JL_DUMP_HELD_LINES)
        jl_keep_line(jvm, &t->dump);
    t->place.headed = true;
    t->reader.mode = mode;
}

void jl_heading_hold(jl_threads *t, int mode) {
    add_to_heading(t, mode);
    jl_dump_hold(t);
}

static void number_dump(jl_threads *t) {
    if (!t->place.begun)
        jl_run_next_dump(&t->reader.jvm->run);
    t->place.begun = true;
}

void jl_heading_claim(jl_threads *t, int mode) {
    add_to_heading(t, mode);
    if (!jl_record_begun(&t->heading))
        jl_begin(&t->heading, JL_KIND_THREAD, JL_DIALECT_THREAD_DUMP);
    take_held(t, &t->heading);
    jl_claim(t->reader.jvm, &t->heading);
    number_dump(t);
}

/* `Mon Mar 03 10:00:01 CET 2008`, in which the zone is optional, and too ambiguous to use. */
static int64_t read_ctime(jl_text date) {
    char plain[] = "Mar 03 10:00:01 2008";
    enum { YEAR = 4, BEFORE_YEAR = sizeof plain - 1 - YEAR };
    memcpy(plain, date.at + strlen("Mon "), BEFORE_YEAR);
    memcpy(plain + BEFORE_YEAR, jl_text_end(date) - YEAR, YEAR);
    return jl_ctime_read(plain);
}

void jl_heading_date(jl_threads *t, jl_text date) {
    jl_date read = {.offset_ns = JL_NONE};
    if (!jl_is_digit(date.at[0]))
        read.local_ns = read_ctime(date);
    else if (!jl_date_read(date, &read))
        return;
    if (read.offset_ns != JL_NONE)
        jl_set(&t->dump, JL_TIMESTAMP, jl_date_utc(&read));
    else if (read.local_ns != JL_NONE)
        jl_set_local_start(t->reader.jvm, &t->dump, read.local_ns);
}

bool jl_dump_may_end(const jl_threads *t) {
    if (t->thread.ending != JL_ENDS_IF_ENTRY)
        return t->thread.ending == JL_MAY_END;
    /* A virtual thread's stack is printed without its entry. */
    return jl_has(&t->reader.event, JL_THREAD_VIRTUAL) || jl_frame_is_entry(jl_last_frame(t));
}

void jl_dump_write(jl_threads *t, bool whole) {
    jl_record *event = &t->reader.event;
    if (!jl_record_begun(event))
        return;
    if (!event->from.lines) {
        jl_record_clear(event);
        release_held(t);
        return;
    }
    bool parted = t->place.parted && t->thread.ending == JL_ENDS_IF_ENTRY;
    if (!whole && !parted && !jl_dump_may_end(t))
        jl_set(event, JL_INCOMPLETE, true);
    jl_thread_complete(t);
    jl_emit(t->reader.jvm, event);
}

void jl_dump_begin_record(jl_threads *t, int64_t kind, bool follows) {
    jl_dump_write(t, follows && jl_dump_in_thread(t));
    jl_begin(&t->reader.event, kind, JL_DIALECT_THREAD_DUMP);
    jl_merge(jl_root(&t->reader.event), jl_view(&t->dump), JL_REPLACE);
    t->thread = (jl_thread_so_far){.spaced = t->place.parted, .logged = t->reader.jvm->logged};
    t->frames.length = 0;
}

/* Names need not be unique, so a thread with no id has no hash. */
static int64_t hash_of(const jl_record *thread) {
    int64_t id = jl_either(jl_get(thread, JL_THREAD_ID), jl_get(thread, JL_THREAD_OS_ID));
    if (id == JL_NONE)
        return JL_NONE;
    const uint64_t prime = UINT64_C(1099511628211);
    uint64_t hash = (uint64_t)id * prime;
    jl_text name = jl_get_text(thread, JL_THREAD_NAME);
    for (size_t i = 0; i < name.length; i++)
        hash = (hash + (unsigned char)name.at[i]) * prime;
    return (int64_t)(hash >> 12);
}

static void notice_repetition(jl_threads *t) {
    int64_t hash = hash_of(&t->reader.event);
    int64_t *hashes = t->first_threads.hashes;
    for (size_t i = 0; hash != JL_NONE && i < JL_COUNT(t->first_threads.hashes); i++) {
        if (hashes[i] == hash) {
            forget_first_threads(t);
            t->place.begun = false;
            i = 0;
        }
        if (hashes[i] == JL_NONE) {
            hashes[i] = hash;
            return;
        }
    }
}

/* The record's first sure line brings it the lines that were waiting. */
__attribute__((noinline)) static void confirm(jl_threads *t) {
    jl_jvm *jvm = t->reader.jvm;
    jl_record *event = &t->reader.event;
    if (!t->place.headed)
        notice_repetition(t);
    number_dump(t);
    jl_set(event, JL_THREAD_DUMP, jvm->run.dumps);
    jl_unmatched_reclaim(jvm, event, &t->heading);
    take_held(t, event);
}

void jl_dump_extend(jl_threads *t, jl_ending ending) {
    t->thread.ending = ending;
    if (t->thread.written) {
        jl_reader_message(&t->reader, JL_DIALECT_THREAD_DUMP);
        return;
    }
    if (!t->reader.event.from.lines)
        confirm(t);
    jl_claim(t->reader.jvm, &t->reader.event);
}

void jl_dump_note(jl_threads *t) {
    jl_dump_extend(t, t->thread.ending);
}

void jl_dump_finish(jl_threads *t) {
    bool no_thread = !t->reader.event.from.lines && !t->thread.written;
    if (no_thread && jl_record_begun(&t->heading))
        jl_claim(t->reader.jvm, &t->heading);
    else if (!no_thread)
        jl_dump_extend(t, JL_MAY_END);
    jl_dump_write(t, true);
}

void jl_dump_references(jl_threads *t, int64_t global, int64_t weak) {
    jl_record *last = jl_record_begun(&t->reader.event) ? &t->reader.event : &t->heading;
    if (jl_record_begun(last)) {
        jl_set(last, JL_THREAD_JNI_GLOBAL_REFS, global);
        jl_set(last, JL_THREAD_JNI_WEAK_REFS, weak);
    }
    jl_dump_finish(t);
    t->reader.mode = JL_DUMP_AFTER;
}

void jl_dump_damage(jl_threads *t) {
    jl_set(&t->reader.event, JL_INCOMPLETE, true);
}
