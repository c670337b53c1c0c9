/* The fields of one thread. */
#include "base/calendar.h"
#include "grammar/threads/threads.h"

void jl_thread_name(jl_threads *t, jl_text part) {
    jl_set_more(&t->reader.event, JL_THREAD_NAME, part);
}

void jl_thread_header(jl_threads *t, int mode, jl_ending ending) {
    const jl_record *event = &t->reader.event;
    bool numbered = jl_has(event, JL_THREAD_ID) || jl_has(event, JL_THREAD_OS_ID) ||
                    jl_has(event, JL_THREAD_PRIORITY);
    /* Outside a dump, `#1 "main"` could be anyone's line, and `Thread 1 (main):` too. */
    bool sure =
        jl_has(event, JL_THREAD_STATE) || jl_has(event, JL_THREAD_USAGE) ||
        (numbered && (mode == JL_DUMP_THREAD || t->place.begun || jl_has(event, JL_THREAD_STATUS)));
    t->reader.mode = mode;
    t->thread.ending = ending;
    t->thread.header_line = t->place.line;
    if (sure)
        jl_dump_note(t);
    else
        jl_dump_hold(t);
}

void jl_thread_nameless(jl_threads *t) {
    int mode = jl_dump_in_thread(t) ? t->reader.mode : JL_DUMP_THREAD;
    /* The unknown line may be the rest of the header before it, and this stack that header's. */
    if (t->place.unknown && !t->place.parted && t->thread.header_line && !t->thread.depth &&
        jl_record_begun(&t->reader.event))
        jl_dump_damage(t);
    jl_dump_begin_record(t, JL_KIND_THREAD, false);
    jl_dump_damage(t);
    t->reader.mode = mode;
}

void jl_thread_date(jl_threads *t, jl_text date) {
    jl_date read;
    if (jl_date_read(date, &read))
        jl_set(&t->reader.event, JL_TIMESTAMP, jl_date_utc(&read));
}

void jl_thread_state(jl_threads *t, jl_text state) {
    jl_set_text(&t->reader.event, JL_THREAD_STATE, state);
    if (t->thread.announced.record)
        jl_thread_announce(t);
}

void jl_thread_status(jl_threads *t, jl_text status, const char *state) {
    jl_set_text(&t->reader.event, JL_THREAD_STATUS, status);
    t->thread.implied_state = state;
}

void jl_thread_frame(jl_threads *t, jl_text frame) {
    jl_buffer *frames = &t->frames;
    if (t->thread.written)
        frames->length = 0;
    if (frames->length)
        jl_buffer_putc(frames, '\n');
    t->thread.last_frame = frames->length;
    t->thread.depth++;
    jl_buffer_add(frames, frame);
    t->reader.jvm->crowded |= frames->length + t->reader.event.arena.length >= JL_MAX_EVENT_BYTES;
    jl_dump_extend(t, JL_ENDS_IF_ENTRY);
}

static void put_frames(jl_threads *t) {
    if (t->frames.length && t->thread.other_stack.record)
        jl_put_text(t->thread.other_stack, JL_SAMPLE_FRAMES, jl_buffer_text(&t->frames));
    else
        jl_set_text(&t->reader.event, JL_THREAD_FRAMES, jl_buffer_text(&t->frames));
    t->frames.length = 0;
}

void jl_thread_sample(jl_threads *t, int64_t snapshots) {
    jl_record *event = &t->reader.event;
    put_frames(t);
    if (jl_has(event, JL_THREAD_SNAPSHOTS)) {
        t->thread.other_stack = jl_item(event, JL_THREAD_OTHER_STACKS);
        jl_put(t->thread.other_stack, JL_SAMPLE_SNAPSHOTS, snapshots);
    } else {
        jl_set(event, JL_THREAD_SNAPSHOTS, snapshots);
    }
    jl_dump_extend(t, JL_CANNOT_END);
}

static void describe_lock(jl_threads *t, jl_node lock, jl_text relation) {
    t->thread.lock = lock;
    jl_put_text(lock, JL_LOCK_RELATION, relation);
    jl_put(lock, JL_LOCK_DEPTH, t->thread.depth ? t->thread.depth - 1 : JL_NONE);
}

void jl_thread_lock(jl_threads *t, jl_text relation) {
    describe_lock(t, jl_item(&t->reader.event, JL_THREAD_LOCKS), relation);
}

void jl_thread_awaited(jl_threads *t, jl_text relation) {
    if (t->thread.announced.record)
        describe_lock(t, t->thread.announced, relation);
    else
        jl_thread_lock(t, relation);
    t->thread.announced.record = NULL;
}

void jl_thread_announce(jl_threads *t) {
    bool blocked = jl_text_is(jl_get_text(&t->reader.event, JL_THREAD_STATE), "BLOCKED");
    jl_thread_awaited(t, blocked ? JL_LITERAL("waiting to lock") : JL_LITERAL("waiting on"));
    t->thread.announced = t->thread.lock;
}

void jl_thread_synchronizer(jl_threads *t) {
    jl_thread_lock(t, JL_LITERAL("owns"));
    jl_remove(t->thread.lock, JL_LOCK_DEPTH);
}

void jl_thread_owner(jl_threads *t, jl_text name, int64_t id) {
    if (!t->thread.lock.record)
        jl_thread_announce(t);
    /* VisualVM names no owner as `"null" t@-1`. */
    if (id < 0 && id != JL_NONE)
        return;
    if (name.length)
        jl_put_text(t->thread.lock, JL_LOCK_OWNER, name);
    jl_put(t->thread.lock, JL_LOCK_OWNER_ID, id);
}

/* Some JVMs write a package's dots as slashes. A hidden class has a slash before a number. */
void jl_thread_class(jl_threads *t, jl_node node, jl_field field, jl_text name) {
    if (!memchr(name.at, '/', name.length) || memchr(name.at, '.', name.length)) {
        jl_put_text(node, field, name);
        return;
    }
    jl_buffer *dotted = &t->reader.text;
    jl_buffer_assign(dotted, name);
    for (size_t i = 0; i + 1 < dotted->length; i++)
        if (dotted->bytes[i] == '/' && !jl_is_digit(dotted->bytes[i + 1]))
            dotted->bytes[i] = '.';
    jl_put_text(node, field, jl_buffer_text(dotted));
}

void jl_thread_complete(jl_threads *t) {
    jl_record *event = &t->reader.event;
    /* The JVM's own threads are `runnable` too, but have no Thread.State. */
    bool is_java = t->thread.depth || jl_has(event, JL_THREAD_DAEMON);
    if (t->thread.implied_state && is_java && !jl_has(event, JL_THREAD_STATE))
        jl_set_text(event, JL_THREAD_STATE, jl_text_of(t->thread.implied_state));
    put_frames(t);
}

int64_t jl_grouped_count(jl_text text) {
    int64_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        if (jl_is_digit(text.at[i]))
            count = jl_plus(jl_times(count, 10), text.at[i] - '0');
    return count;
}
