/* A pause inside another: Full inside Young, or a scavenge inside a remark. */
#include "grammar/unified/unified.h"

static bool pauses_can_nest(const jl_run *run) {
    return run->collector == JL_SERIAL || run->collector == JL_CMS || run->collector == JL_NONE;
}

/* With `gc+heap` but no start lines, the outer pause's details come between the two endings. */
bool jl_nesting_may_be_outer(const jl_unified *u) {
    return u->pause.stage == JL_CLOSED && u->pause.may_be_inner && u->line->gc_id < u->pause.id;
}

/* The generations are printed last, so after them only the closing line is missing. */
static bool has_room_for_inner(const jl_unified *u) {
    const jl_open_pause *pause = &u->pause;
    return pause->inner_id == JL_NONE && u->line->gc_id > pause->id &&
           pauses_can_nest(&u->jvm->run) &&
           !jl_holds(jl_space_in(jl_view(&pause->record), JL_SPACES_OLD), JL_AFTER_BYTES);
}

/* With no start lines, only its id shows that a line may be from a pause inside the open one. */
void jl_nesting_notice(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    if (pause->stage == JL_HEADLESS && u->line->gc_id == pause->id + 1 &&
        u->jvm->run.collector != JL_NONE && u->jvm->run.start_lines != true &&
        has_room_for_inner(u))
        pause->inner_id = u->line->gc_id;
}

static bool can_contain(int64_t outer, int64_t inner) {
    return (outer == JL_PAUSE_YOUNG && inner == JL_PAUSE_FULL) ||
           (outer == JL_PAUSE_MARK && inner == JL_PAUSE_YOUNG);
}

static bool could_be_inner(const jl_title *title) {
    return title->type == JL_PAUSE_FULL ? !jl_text_is(title->cause, "System.gc()")
                                        : jl_text_is(title->cause, "CMS Final Remark");
}

bool jl_nesting_may_be_inner(const jl_unified *u) {
    return could_be_inner(&u->title) && pauses_can_nest(&u->jvm->run);
}

/* A remark's scavenge says so, and a young pause around a full one has taken the id before it. */
bool jl_nesting_awaits_outer(const jl_unified *u) {
    const jl_open_pause *pause = &u->pause;
    int64_t previous_id = jl_either(pause->last_inner_id, pause->last_id);
    if (previous_id == JL_NONE && u->jvm->run.header == true)
        previous_id = -1;
    return pause->may_be_inner && (jl_get(&pause->record, JL_GC_TYPE) == JL_PAUSE_YOUNG ||
                                   jl_minus(pause->id, previous_id) == 2);
}

static void start_inner(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    jl_node phase = jl_phase_push(u, u->title.name);
    pause->inner = phase.offset;
    pause->inner_id = u->line->gc_id;
    jl_put(phase, JL_PHASE_ID, pause->inner_id);
    if (u->title.cause.length)
        jl_put_text(phase, JL_PHASE_CAUSE, u->title.cause);
    if (jl_pause_is_graver(u->title.type, jl_get(&pause->record, JL_GC_TYPE))) {
        jl_set(&pause->record, JL_GC_TYPE, u->title.type);
        jl_set_text(&pause->record, JL_GC_NAME, u->title.name);
    }
}

bool jl_nesting_start(jl_unified *u) {
    if (u->pause.stage != JL_STARTED || !has_room_for_inner(u) ||
        !can_contain(jl_get(&u->pause.record, JL_GC_TYPE), u->title.type))
        return false;
    start_inner(u);
    return true;
}

static void end_inner(jl_unified *u, jl_change heap, int64_t duration_ns) {
    jl_open_pause *pause = &u->pause;
    jl_node phase = {&pause->record, pause->inner};
    jl_put(phase, JL_PHASE_DURATION_NS, duration_ns);
    if (heap.after != JL_NONE)
        jl_put_change(jl_open(phase, JL_PHASE_HEAP), heap);
    pause->depth = 0;
    jl_claim(u->jvm, &pause->record);
}

static bool ends_inner(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    jl_nesting_notice(u);
    if (!jl_pause_current(u) || u->line->gc_id != pause->inner_id)
        return false;
    if (pause->stage == JL_HEADLESS && could_be_inner(&u->title)) {
        start_inner(u);
    } else if (pause->stage == JL_HEADLESS) {
        /* What seemed to be an inner pause was the next pause. */
        pause->inner_id = JL_NONE;
        return false;
    }
    return true;
}

bool jl_nesting_end(jl_unified *u, jl_change heap, int64_t duration_ns) {
    if (!ends_inner(u))
        return false;
    end_inner(u, heap, duration_ns);
    return true;
}

/* Whether this line closes a pause around the one before it, with no start line of its own. */
static bool closes_outer(const jl_unified *u, int64_t duration_ns) {
    const jl_record *inner = &u->pause.record;
    if (!jl_nesting_may_be_outer(u) || !can_contain(u->title.type, jl_get(inner, JL_GC_TYPE)))
        return false;
    int64_t inner_ns = jl_get(inner, JL_DURATION_NS);
    int64_t inner_start = jl_minus(duration_ns, jl_elapsed(jl_start_of(inner), u->line->stamp));
    /* Stamps are taken when a line is written, which can be late. */
    return duration_ns >= inner_ns &&
           (inner_start == JL_NONE || inner_start + inner_ns > -JL_MILLISECOND);
}

/* Turns the closed pause into the inner one of a pause with the current line's id. */
static void wrap_closed_pause(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    jl_record *inner = &u->draft;
    jl_record_swap(inner, &pause->record);
    const jl_object *old = jl_view(inner);
    jl_record_reset(&pause->record);
    jl_node root = jl_root(&pause->record);
    JL_EACH_FIELD (rest, old)
        if (jl_first_field(old, rest) != JL_PHASES)
            jl_copy_field(root, old, jl_first_field(old, rest), JL_REPLACE);

    jl_node phase = jl_append(root, JL_PHASES);
    jl_put_text(phase, JL_PHASE_NAME, jl_string(old, JL_GC_NAME));
    jl_put(phase, JL_PHASE_DEPTH, 0);
    jl_put(phase, JL_PHASE_DURATION_NS, jl_number(old, JL_DURATION_NS));
    jl_put(phase, JL_PHASE_ID, pause->id);
    if (jl_has(inner, JL_GC_CAUSE))
        jl_put_text(phase, JL_PHASE_CAUSE, jl_string(old, JL_GC_CAUSE));
    if (jl_has(inner, JL_HEAP))
        jl_merge(jl_open(phase, JL_PHASE_HEAP), jl_object_in(old, JL_HEAP), JL_REPLACE);
    JL_EACH_ITEM (item, old, JL_PHASES) {
        phase = jl_append(root, JL_PHASES);
        jl_merge(phase, item, JL_REPLACE);
        jl_put(phase, JL_PHASE_DEPTH, jl_number_in(item, JL_PHASE_DEPTH) + 1);
    }
    pause->record.from.lines = inner->from.lines;
    jl_adopt(&pause->record, inner);
    pause->inner_id = pause->id;
    pause->id = u->line->gc_id;
    pause->stage = JL_HEADLESS;
    pause->cut |= u->jvm->run.start_lines == true;
    jl_set(&pause->record, JL_GC_ID, pause->id);
    jl_remove(jl_part(&pause->record, JL_GC), JL_GC_CAUSE);
}

bool jl_nesting_wrap(jl_unified *u, int64_t duration_ns) {
    if (!closes_outer(u, duration_ns))
        return false;
    wrap_closed_pause(u);
    return true;
}

bool jl_nesting_is_late_outer(const jl_unified *u, int64_t duration_ns) {
    const jl_open_pause *pause = &u->pause;
    return pause->flushed_on_idle_id != JL_NONE &&
           u->line->gc_id == pause->flushed_on_idle_id - 1 &&
           duration_ns >= pause->flushed_on_idle_ns && u->title.type != JL_PAUSE_FULL;
}
