/* Joins a native image's lines into headers and pauses, and follows its runs. */
#include "grammar/graal/graal.h"

/* What is committed is the chunks in use and the free ones. */
static void set_capacity(jl_graal *g) {
    jl_node heap = jl_part(&g->reader.event, JL_HEAP);
    int64_t before = jl_number_in(jl_object_at(heap), JL_BEFORE_BYTES);
    int64_t after = jl_number_in(jl_object_at(heap), JL_AFTER_BYTES);
    jl_put(heap, JL_BEFORE_CAPACITY_BYTES, jl_plus(before, g->unused.before));
    jl_put(heap, JL_CAPACITY_BYTES, jl_plus(after, g->unused.after));
}

static int64_t sum_of_spaces(const jl_record *pause, jl_field side) {
    const jl_field spaces[] = {JL_SPACES_YOUNG, JL_SPACES_EDEN, JL_SPACES_SURVIVOR, JL_SPACES_OLD};
    int64_t bytes = 0;
    for (size_t i = 0; i < JL_COUNT(spaces); i++) {
        const jl_object *space = jl_space_in(jl_view(pause), spaces[i]);
        bytes = jl_plus(bytes, jl_either(jl_number_in(space, side), 0));
    }
    return bytes;
}

/* Without PrintGC, only a printout of the heap gives its size. The free chunks end a printout. */
static void complete_heap(jl_graal *g) {
    jl_record *pause = &g->reader.event;
    if (!jl_has(pause, JL_HEAP) && !jl_has(pause, JL_INCOMPLETE) && g->unused.before != JL_NONE &&
        g->unused.after != JL_NONE)
        jl_set_change(pause, JL_HEAP,
                      jl_change_of(sum_of_spaces(pause, JL_BEFORE_BYTES),
                                   sum_of_spaces(pause, JL_AFTER_BYTES), JL_NONE));
    if (jl_has(pause, JL_HEAP))
        set_capacity(g);
}

void jl_graal_end_event(jl_graal *g) {
    if (jl_graal_in_pause(g))
        complete_heap(g);
    jl_emit(g->reader.jvm, &g->reader.event);
    g->reader.mode = JL_GRAAL_OUTSIDE;
    g->line_in_event = false;
}

void jl_graal_cut_event(jl_graal *g) {
    if (jl_graal_in_pause(g))
        jl_set(&g->reader.event, JL_INCOMPLETE, true);
    jl_graal_end_event(g);
}

/* A pause has a last line, and a header is printed within a pause, so silence ends neither. */
void jl_graal_flush(void *state, jl_flush flush) {
    jl_graal *g = state;
    if (flush == JL_FLUSH_ALL) {
        jl_emit(g->reader.jvm, &g->torn);
        jl_graal_cut_event(g);
    } else if (g->reader.mode == JL_GRAAL_HEADING && !jl_graal_has_run(g)) {
        jl_graal_end_event(g);
    }
}

/* One thread at a time prints, so any step back in time is a restart. */
void jl_graal_follow_run(jl_graal *g, bool first) {
    jl_jvm *jvm = g->reader.jvm;
    jl_run *run = &jvm->run;
    if (jl_graal_has_run(g))
        run->dialect = JL_DIALECT_GRAAL;
    jl_jvm_enter(jvm, JL_DIALECT_GRAAL);
    if ((first && run->busy == true) || jl_minus(run->last_uptime_ns, g->stamp.uptime_ns) > 0) {
        jl_jvm_restart(jvm);
        jl_jvm_enter(jvm, JL_DIALECT_GRAAL);
    }
    /* The other collectors print HotSpot's log, or nothing. */
    run->collector = JL_SERIAL;
    jl_run_advance(run, g->stamp.uptime_ns, JL_NONE);
}

static void begin_event(jl_graal *g, int64_t kind, int mode) {
    jl_graal_cut_event(g);
    jl_reader_begin(&g->reader, kind, JL_DIALECT_GRAAL);
    jl_set_start(&g->reader.event, g->stamp, 0);
    g->reader.mode = mode;
}

/* Two pieces of one line can belong to the event, which holds that line once. */
static void extend(jl_graal *g) {
    if (g->line_in_event) {
        jl_merge(jl_root(&g->reader.event), jl_view(&g->reader.draft), JL_REPLACE);
        g->reader.jvm->line->claimed = true;
    } else {
        jl_reader_extend(&g->reader);
    }
    g->line_in_event = true;
}

void jl_graal_name(jl_graal *g, jl_pause pause) {
    jl_run any_serial = {.collector = JL_SERIAL};
    const jl_pause_info *info = jl_pause_identify(&any_serial, pause, JL_NO_TEXT);
    jl_set(&g->reader.draft, JL_GC_TYPE, info->type);
    jl_set_text(&g->reader.draft, JL_GC_NAME, info->name);
}

void jl_graal_make_message(jl_graal *g, jl_record *record) {
    jl_line *line = g->reader.jvm->line;
    if (!line->unified)
        jl_decorators_forget(line);
    jl_unmatched_message(g->reader.jvm, record);
}

void jl_graal_message(jl_graal *g) {
    jl_graal_make_message(g, &g->reader.draft);
    jl_emit(g->reader.jvm, &g->reader.draft);
}

void jl_graal_header_begin(jl_graal *g) {
    jl_graal_follow_run(g, true);
    g->reader.jvm->run.header = true;
    jl_set(&g->reader.draft, JL_VM_COLLECTOR, JL_SERIAL);
    begin_event(g, JL_KIND_VM_INFO, JL_GRAAL_HEADER);
}

void jl_graal_header_line(jl_graal *g) {
    if (g->reader.mode == JL_GRAAL_HEADER) {
        extend(g);
    } else {
        jl_graal_follow_run(g, true);
        jl_set(&g->reader.draft, JL_INCOMPLETE, true);
        begin_event(g, JL_KIND_VM_INFO, JL_GRAAL_HEADER);
    }
}

/* `GC(id)` counts from 0, and `epoch:` from 1. */
static void begin_pause(jl_graal *g) {
    jl_jvm *jvm = g->reader.jvm;
    jl_record *draft = &g->reader.draft;
    jl_set(draft, JL_GC_ID, g->id);
    jl_graal_follow_run(g, jl_get(draft, JL_GC_ID) == (g->id != JL_NONE ? 0 : 1));
    begin_event(g, JL_KIND_GC_PAUSE, JL_GRAAL_PAUSE);
    g->unused = JL_NO_CHANGE;
    g->collected = false;
    g->generation = JL_NOWHERE;
    jvm->run.busy = true;
}

void jl_graal_pause_begin(jl_graal *g) {
    begin_pause(g);
    g->reader.jvm->run.start_lines = true;
}

/* The run is followed first, since a new one ends the pause. */
static bool continues_pause(jl_graal *g) {
    jl_graal_follow_run(g, false);
    if (!jl_graal_in_pause(g))
        return false;
    int64_t id = jl_either(g->id, jl_get(&g->reader.draft, JL_GC_ID));
    int64_t open_id = jl_get(&g->reader.event, JL_GC_ID);
    return id == open_id || id == JL_NONE || open_id == JL_NONE;
}

void jl_graal_pause_detail(jl_graal *g) {
    if (continues_pause(g)) {
        extend(g);
    } else {
        jl_set(&g->reader.draft, JL_INCOMPLETE, true);
        begin_pause(g);
    }
}

void jl_graal_pause_unused(jl_graal *g, jl_change unused) {
    jl_graal_pause_detail(g);
    g->unused = unused;
}

/* Without its first line, a pause has only the stamp of its end. */
static void set_duration(jl_graal *g, int64_t duration_ns, bool started) {
    jl_record *pause = &g->reader.event;
    if (!started && !jl_has(pause, JL_DURATION_NS))
        jl_set_start(pause, jl_start_of(pause), duration_ns);
    jl_set(pause, JL_DURATION_NS, duration_ns);
}

static bool has_first_line(const jl_graal *g) {
    return !jl_has(&g->reader.event, JL_INCOMPLETE);
}

void jl_graal_set_duration(jl_graal *g, int64_t duration_ns) {
    set_duration(g, duration_ns, has_first_line(g));
}

void jl_graal_pause_summary(jl_graal *g, int64_t duration_ns) {
    const jl_jvm *jvm = g->reader.jvm;
    bool inside = continues_pause(g) && !jl_has(&g->reader.event, JL_DURATION_NS);
    if (inside)
        extend(g);
    else
        begin_pause(g);
    set_duration(g, duration_ns, inside && has_first_line(g));
    /* In the older verbose form, more follows. */
    if (g->id != JL_NONE || jvm->run.start_lines != true)
        jl_graal_end_event(g);
    else if (!inside)
        jl_set(&g->reader.event, JL_INCOMPLETE, true);
}

/* If the input starts at a pause's summary line, the pause has already been written by the time
 * that this line shows it had more. */
void jl_graal_pause_after(jl_graal *g) {
    jl_run *run = &g->reader.jvm->run;
    if (run->dialect == JL_DIALECT_GRAAL && run->busy == true && run->start_lines != true) {
        jl_graal_cut_event(g);
        jl_graal_message(g);
        g->reader.mode = JL_GRAAL_LATE;
    } else {
        jl_graal_pause_detail(g);
    }
    run->start_lines = true;
    g->collected = true;
    g->generation = JL_NOWHERE;
}

bool jl_graal_pause_extend(jl_graal *g) {
    if (g->reader.mode == JL_GRAAL_LATE)
        jl_graal_message(g);
    else if (jl_graal_in_pause(g))
        extend(g);
    return jl_graal_in_pause(g);
}

void jl_graal_pause_end(jl_graal *g, int64_t duration_ns) {
    if (jl_graal_pause_extend(g))
        jl_graal_set_duration(g, duration_ns);
    if (g->reader.jvm->line->claimed)
        jl_graal_end_event(g);
}
