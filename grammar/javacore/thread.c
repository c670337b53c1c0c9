/* One thread of a javacore, in the words of HotSpot's dumps. */
#include "grammar/javacore/javacore.h"

/* Bits of `rawStateValue`, from OpenJ9's J9VMTHREAD_STATE constants. */
enum { RAW_SLEEPING = 0x8, RAW_WAITING_TIMED = 0x40, RAW_PARKED_TIMED = 0x100 };

/* Up to Java 6 the list of all threads repeats the current one. */
void jl_javacore_begin_thread(jl_javacore *j, jl_text name, int64_t address, bool untagged) {
    bool is_current = j->place.under_current;
    j->place.under_current = false;
    j->place.thread = (jl_javacore_thread){.addresses = {address, JL_NONE}, .untagged = untagged};
    j->listed |= !is_current;
    jl_javacore_begin(j, JL_KIND_THREAD);
    jl_put_text(jl_home(&j->reader.event, JL_THREAD_NAME), JL_THREAD_NAME, name);
    if (address == j->current) {
        jl_set(&j->reader.event, JL_THREAD_REPEATED, true);
    } else if (is_current) {
        jl_set(&j->reader.event, JL_THREAD_CURRENT, true);
        j->current = address;
    }
}

/* HotSpot does not say which frames are compiled, and equal stacks should have equal frames. */
static jl_text without_mode(jl_javacore *j, jl_text frame) {
    frame = jl_javacore_dotted(j, frame);
    if (!jl_text_ends(frame, "))"))
        return frame;
    size_t length = frame.length;
    while (length && frame.at[length - 1] != '(')
        length--;
    if (!length)
        return frame;
    j->reader.text.bytes[length - 1] = ')';
    return (jl_text){frame.at, length};
}

void jl_javacore_frame(jl_javacore *j, jl_text frame, jl_javacore_call call) {
    jl_javacore_thread *thread = &j->place.thread;
    if (!thread->frames++ || (thread->call == JL_CALLS_PARK && call == JL_CALLS_TIMED_PARK))
        thread->call = call;
    frame = without_mode(j, frame);
    jl_set_more(jl_javacore_record(j, JL_KIND_THREAD), JL_THREAD_FRAMES, frame);
    j->place.end = jl_frame_is_entry(frame) ? JL_MAY_END : JL_MUST_GO_ON;
}

void jl_javacore_native_frame(jl_javacore *j, jl_text frame) {
    jl_set_more(jl_javacore_record(j, JL_KIND_THREAD), JL_THREAD_NATIVE_FRAMES, frame);
    j->place.end = JL_MUST_GO_ON;
}

static jl_node add_lock(jl_javacore *j, jl_text relation, int64_t depth) {
    jl_node lock = jl_item(jl_javacore_record(j, JL_KIND_THREAD), JL_THREAD_LOCKS);
    jl_put_text(lock, JL_LOCK_RELATION, relation);
    jl_put(lock, JL_LOCK_DEPTH, depth);
    return lock;
}

jl_node jl_javacore_awaited(jl_javacore *j, jl_text relation) {
    j->place.thread.names_awaited = true;
    return add_lock(j, relation, 0);
}

jl_node jl_javacore_entered(jl_javacore *j) {
    j->place.thread.names_held = true;
    return add_lock(j, JL_LITERAL("locked"), j->place.thread.frames - 1);
}

static void set_state(jl_record *record, const char *state, const char *reason) {
    jl_set_text(record, JL_THREAD_STATE, jl_text_of(state));
    jl_set_text(record, JL_THREAD_STATE_REASON, jl_text_of(reason));
}

/* `CW` and `P` do not say whether the wait has a limit, but the raw state or the frames can. */
static void set_waiting(jl_record *record, const jl_javacore_thread *thread) {
    jl_javacore_call call = thread->call;
    bool sleeps = call == JL_CALLS_SLEEP || thread->raw_state & RAW_SLEEPING;
    bool parks =
        thread->state == JL_J9_PARKED || call == JL_CALLS_PARK || call == JL_CALLS_TIMED_PARK;
    bool timed = sleeps || call == JL_CALLS_TIMED_PARK ||
                 thread->raw_state & (RAW_WAITING_TIMED | RAW_PARKED_TIMED);
    const char *reason = call == JL_CALLS_WAIT ? "on object monitor" : "";
    if (sleeps || parks)
        reason = sleeps ? "sleeping" : "parking";
    set_state(record, timed ? "TIMED_WAITING" : "WAITING", reason);
}

void jl_javacore_end_thread(jl_javacore *j) {
    if (!jl_javacore_is_in(j, JL_KIND_THREAD))
        return;
    jl_record *record = &j->reader.event;
    jl_javacore_add_monitors(j);
    switch (j->place.thread.state) {
    case JL_J9_RUNNING:
        set_state(record, "RUNNABLE", "");
        break;
    case JL_J9_BLOCKED:
        set_state(record, "BLOCKED", "on object monitor");
        break;
    case JL_J9_WAITING:
    case JL_J9_PARKED:
        set_waiting(record, &j->place.thread);
        break;
    case JL_J9_DEAD:
        set_state(record, "TERMINATED", "");
        break;
    case JL_J9_UNKNOWN:
        break;
    }
    jl_javacore_write(j);
}
