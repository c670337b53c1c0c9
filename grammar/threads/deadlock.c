/* Who waits for whom, in a deadlock report or in JRockit's lock chains. */
#include "grammar/threads/threads.h"

void jl_deadlock_begin(jl_threads *t, int mode) {
    jl_dump_begin_record(t, JL_KIND_DEADLOCK, true);
    t->reader.mode = mode;
    jl_dump_extend(t, JL_CANNOT_END);
}

void jl_deadlock_waiter(jl_threads *t, jl_field list, jl_text name) {
    t->thread.wait = jl_item(&t->reader.event, list);
    jl_put_text(t->thread.wait, JL_WAIT_NAME, name);
}

void jl_deadlock_object(jl_threads *t, jl_text address, jl_text class_name) {
    if (!t->thread.wait.record)
        return;
    jl_put_text(t->thread.wait, JL_WAIT_ADDRESS, address);
    jl_thread_class(t, t->thread.wait, JL_WAIT_CLASS, class_name);
}

void jl_deadlock_owner(jl_threads *t, jl_text name) {
    if (t->thread.wait.record && name.length)
        jl_put_text(t->thread.wait, JL_WAIT_HELD_BY, name);
}

/* The stacks come in the order of the cycle, and names need not be unique. */
void jl_deadlock_next_stack(jl_threads *t) {
    jl_record *event = &t->reader.event;
    const jl_object *next =
        t->thread.wait.record
            ? jl_next_item(jl_object_at(t->thread.wait))
            : jl_object_in(jl_holder(jl_view(event), JL_THREAD_CYCLE), JL_THREAD_CYCLE);
    if (next != &jl_no_object)
        t->thread.wait = (jl_node){event, (uint32_t)((const char *)next - event->arena.bytes)};
    jl_dump_note(t);
}

void jl_deadlock_frame(jl_threads *t, jl_text frame) {
    if (t->thread.wait.record && !jl_holds(jl_object_at(t->thread.wait), JL_WAIT_FRAME))
        jl_put_text(t->thread.wait, JL_WAIT_FRAME, frame);
    jl_dump_note(t);
}
