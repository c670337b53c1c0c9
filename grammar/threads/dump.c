/* Joins the lines of a dump into threads and deadlocks. */
#include "base/calendar.h"
#include "grammar/threads/threads.h"

static void write_event(jl_threads *t) {
    jl_emit(t->reader.jvm, &t->reader.event);
    t->wait.record = NULL;
}

static void cut_event(jl_threads *t) {
    if (!t->may_end && jl_record_begun(&t->reader.event))
        jl_set(&t->reader.event, JL_INCOMPLETE, true);
    write_event(t);
}

void jl_dump_leave(jl_threads *t) {
    if (t->reader.mode == JL_DUMP_NAMED)
        jl_record_clear(&t->reader.event);
    cut_event(t);
    for (size_t i = 0; i < JL_COUNT(t->held); i++)
        jl_emit(t->reader.jvm, &t->held[i]);
    jl_record_clear(&t->dump);
    t->reader.mode = JL_DUMP_OUTSIDE;
}

/* A checkpoint keeps the lines that the dump's records all depend on. */
static void enter(jl_threads *t, int mode) {
    if (t->reader.mode == JL_DUMP_OUTSIDE)
        jl_record_reset(&t->dump);
    if (t->reader.mode == JL_DUMP_OUTSIDE || mode == JL_DUMP_HEADING)
        jl_keep_line(t->reader.jvm, &t->dump);
    t->reader.mode = mode;
}

static void open_dump(jl_threads *t) {
    jl_jvm *jvm = t->reader.jvm;
    int64_t pid = jl_unmatched_pid(jvm);
    /* Ending the previous dump would write the `PID:` line too. */
    jl_record pid_line = {0};
    jl_record_swap(&pid_line, &jvm->pid_line);
    jl_dump_leave(t);
    enter(t, JL_DUMP_PREAMBLE);
    jl_set(&t->dump, JL_PID, pid);
    jl_buffer_add(&t->dump.from.indexes, jl_buffer_text(&pid_line.from.indexes));
    jl_record_swap(&pid_line, &t->held[0]);
    jl_record_free(&pid_line);
}

void jl_dump_date(jl_threads *t, jl_text date) {
    jl_date read;
    if (!jl_date_read(date, &read))
        return;
    open_dump(t);
    jl_set_local_start(t->reader.jvm, &t->dump, read.local_ns);
    jl_unmatched_make(t->reader.jvm, &t->held[1]);
}

static void reclaim(jl_threads *t) {
    for (size_t i = 0; i < JL_COUNT(t->held); i++)
        jl_unmatched_reclaim(t->reader.jvm, &t->reader.event, &t->held[i]);
}

static void begin_event(jl_threads *t, int64_t kind, int mode) {
    jl_record *event = &t->reader.event;
    enter(t, mode);
    jl_begin(event, kind, JL_DIALECT_THREAD_DUMP);
    jl_merge(jl_root(event), jl_view(&t->dump), JL_REPLACE);
    t->frames = 0;
    reclaim(t);
}

static bool is_in_threads(const jl_threads *t) {
    return t->reader.mode == JL_DUMP_THREAD || t->reader.mode == JL_DUMP_LISTED;
}

void jl_dump_extend(jl_threads *t, bool may_end) {
    t->may_end = may_end;
    if (jl_record_begun(&t->reader.event))
        jl_reader_extend(&t->reader);
    else if (is_in_threads(t)) /* Its thread was flushed on idle. */
        jl_reader_message(&t->reader, JL_DIALECT_THREAD_DUMP);
}

void jl_dump_note(jl_threads *t) {
    jl_dump_extend(t, t->may_end);
}

void jl_dump_begin(jl_threads *t) {
    if (t->reader.mode != JL_DUMP_PREAMBLE)
        open_dump(t);
    begin_event(t, JL_KIND_THREAD, JL_DUMP_HEADING);
    jl_dump_extend(t, false);
}

void jl_dump_end(jl_threads *t) {
    jl_dump_extend(t, true);
    write_event(t);
    t->reader.mode = JL_DUMP_AFTER;
}

void jl_thread_begin(jl_threads *t, int mode, bool may_end) {
    if (t->reader.mode != JL_DUMP_HEADING || mode != JL_DUMP_THREAD) {
        if (t->reader.mode == mode)
            write_event(t);
        else
            jl_dump_leave(t);
        begin_event(t, JL_KIND_THREAD, mode);
    }
    t->reader.mode = mode;
    jl_dump_extend(t, may_end);
}

void jl_thread_state(jl_threads *t) {
    const jl_record *event = &t->reader.event;
    if (is_in_threads(t) && jl_record_begun(event) && !jl_has(event, JL_THREAD_STATE)) {
        jl_dump_note(t);
        return;
    }
    jl_set(&t->reader.draft, JL_INCOMPLETE, true);
    jl_thread_begin(t, JL_DUMP_THREAD, false);
}

/* `#1 "main"` could be anyone's line, so the first waits for a frame. */
void jl_thread_listed(jl_threads *t) {
    if (t->reader.mode == JL_DUMP_LISTED) {
        jl_thread_begin(t, JL_DUMP_LISTED, true);
        return;
    }
    jl_dump_leave(t);
    begin_event(t, JL_KIND_THREAD, JL_DUMP_NAMED);
    jl_merge(jl_root(&t->reader.event), jl_view(&t->reader.draft), JL_REPLACE);
    jl_unmatched_make(t->reader.jvm, &t->held[0]);
}

void jl_thread_date(jl_record *draft, jl_text date) {
    jl_date read;
    if (jl_date_read(date, &read))
        jl_set(draft, JL_TIMESTAMP, jl_date_utc(&read));
}

void jl_thread_frame(jl_threads *t, jl_text frame) {
    jl_reader *reader = &t->reader;
    if (reader->mode == JL_DUMP_NAMED) {
        reclaim(t);
        reader->mode = JL_DUMP_LISTED;
    }
    if (reader->mode != JL_DUMP_STACKS)
        jl_set_more(&reader->draft, JL_THREAD_FRAMES, frame);
    else if (t->wait.record && !jl_holds(jl_object_at(t->wait), JL_WAIT_FRAME))
        jl_put_text(t->wait, JL_WAIT_FRAME, frame);
    t->frames++;
    /* A virtual thread's stack is printed without its entry. */
    bool is_virtual = jl_record_begun(&reader->event) && jl_has(&reader->event, JL_THREAD_VIRTUAL);
    jl_dump_extend(t, reader->mode != JL_DUMP_STACKS && (is_virtual || jl_frame_is_entry(frame)));
}

void jl_thread_mounted(jl_threads *t, int64_t id) {
    jl_set(&t->reader.draft, JL_THREAD_CARRIED_ID, id);
    jl_set(&t->reader.draft, JL_THREAD_CARRIED_DEPTH, t->frames);
    jl_dump_extend(t, false);
}

static jl_node add_lock(jl_threads *t, jl_text relation, int64_t depth) {
    jl_node lock = jl_item(&t->reader.draft, JL_THREAD_LOCKS);
    jl_put_text(lock, JL_LOCK_RELATION, relation);
    jl_put(lock, JL_LOCK_DEPTH, depth);
    return lock;
}

jl_node jl_thread_lock(jl_threads *t, jl_text relation) {
    return add_lock(t, relation, t->frames ? t->frames - 1 : JL_NONE);
}

jl_node jl_thread_synchronizer(jl_threads *t) {
    return add_lock(t, JL_LITERAL("owns"), JL_NONE);
}

static void put_if_any(jl_node node, jl_field field, jl_text text) {
    if (node.record && text.length)
        jl_put_text(node, field, text);
}

void jl_thread_object(jl_node lock, jl_text address, jl_text class_name) {
    put_if_any(lock, JL_LOCK_ADDRESS, address);
    put_if_any(lock, JL_LOCK_CLASS, class_name);
}

void jl_deadlock_begin(jl_threads *t) {
    if (t->reader.mode == JL_DUMP_STACKS)
        write_event(t);
    else if (jl_dump_has_begun(t->reader.mode))
        cut_event(t);
    else
        jl_dump_leave(t);
    begin_event(t, JL_KIND_DEADLOCK, JL_DUMP_CYCLE);
    jl_dump_extend(t, false);
}

/* The stacks come in the order of the cycle, and names need not be unique. */
static jl_node next_in_cycle(jl_threads *t) {
    jl_record *event = &t->reader.event;
    const jl_object *next =
        t->wait.record ? jl_next_item(jl_object_at(t->wait))
                       : jl_object_in(jl_holder(jl_view(event), JL_THREAD_CYCLE), JL_THREAD_CYCLE);
    if (next == &jl_no_object)
        return t->wait;
    return (jl_node){event, (uint32_t)((const char *)next - event->arena.bytes)};
}

void jl_deadlock_thread(jl_threads *t, jl_text name) {
    if (t->reader.mode == JL_DUMP_STACKS) {
        t->wait = next_in_cycle(t);
    } else {
        t->wait = jl_item(&t->reader.event, JL_THREAD_CYCLE);
        jl_put_text(t->wait, JL_WAIT_NAME, name);
    }
    jl_dump_note(t);
}

void jl_deadlock_object(jl_threads *t, jl_text address, jl_text class_name) {
    put_if_any(t->wait, JL_WAIT_ADDRESS, address);
    put_if_any(t->wait, JL_WAIT_CLASS, class_name);
    jl_dump_note(t);
}

void jl_deadlock_owner(jl_threads *t, jl_text name) {
    put_if_any(t->wait, JL_WAIT_HELD_BY, name);
    jl_dump_note(t);
}

void jl_deadlock_stacks(jl_threads *t) {
    t->reader.mode = JL_DUMP_STACKS;
    t->wait.record = NULL;
    jl_dump_note(t);
}

void jl_deadlock_total(jl_threads *t) {
    jl_dump_extend(t, true);
    jl_dump_leave(t);
}
