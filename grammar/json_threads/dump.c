/* A JSON dump as a whole, and which record each of its lines belongs to. */
#include "grammar/json_threads/json_threads.h"

/* `raw` repeats a line for each thread on it only up to this length. Lines that belong to no thread
 * become messages of at most so many. */
enum { LONGEST_SHARED_LINE = 4096, MESSAGE_LINES = 1000 };
/* This bounds the lines that a checkpoint keeps of empty containers in a row. */
enum { MOST_KEPT_BYTES = JL_MAX_EVENT_LINES * sizeof(int64_t) };

void jl_json_dump_open(jl_json_threads *t) {
    t->reader.mode = JL_JSON_DOUBTFUL;
    t->place = (jl_json_place){.under_layout = t->reader.jvm->logged != NULL};
    t->parts.length = 0;
    jl_record_reset(&t->dump);
    jl_record_reset(&t->container);
    jl_record_reset(&t->passage);
    jl_begin(&t->reader.event, JL_KIND_THREAD, JL_DIALECT_JSON_THREADS);
}

void jl_json_dump_confirm(jl_json_threads *t) {
    if (t->reader.mode == JL_JSON_DUMP)
        return;
    t->reader.mode = JL_JSON_DUMP;
    t->number = jl_run_next_dump(&t->reader.jvm->run);
    for (size_t i = 0; i < t->place.held_lines; i++)
        jl_unmatched_reclaim(t->reader.jvm, &t->reader.event, &t->held[i]);
    t->place.held_lines = 0;
}

void jl_json_dump_list(jl_json_threads *t, bool in_list) {
    t->place.in_list = in_list;
    if (in_list)
        return;
    t->place.outside_list = t->place.past_first_list = true;
    jl_record_reset(&t->container);
    if (t->place.list_has_threads || t->passage.from.indexes.length > MOST_KEPT_BYTES)
        jl_record_reset(&t->passage);
    t->place.list_has_threads = false;
}

static bool is_only_punctuation(jl_text text) {
    for (size_t i = 0; i < text.length; i++)
        if (!jl_is_blank(text.at[i]) && text.at[i] != ',')
            return false;
    return true;
}

void jl_json_dump_claim(jl_json_threads *t) {
    jl_line *line = t->reader.jvm->line;
    jl_record *event = &t->reader.event;
    jl_text own = jl_text_between(t->place.unshared, t->place.token);
    t->place.unshared = t->place.token;
    if (is_only_punctuation(own))
        return;
    if (!jl_record_begun(event))
        jl_begin(event, JL_KIND_MESSAGE, JL_DIALECT_JSON_THREADS);
    if (line->layout)
        jl_decorators_forget(line);
    jl_text coloured = line->coloured;
    if (line->claimed && line->whole.length > LONGEST_SHARED_LINE)
        line->coloured = own;
    jl_claim(t->reader.jvm, event);
    line->coloured = coloured;
    if (!jl_json_has_thread(t))
        jl_set_more(event, JL_MESSAGE, own);
}

void jl_json_dump_write(jl_json_threads *t) {
    jl_record *event = &t->reader.event;
    t->place.awaited = (jl_node){0};
    if (!event->from.lines) {
        jl_record_clear(event);
        return;
    }
    if (jl_json_has_thread(t)) {
        jl_merge(jl_root(event), jl_view(&t->dump), JL_KEEP);
        jl_set(event, JL_THREAD_DUMP, t->number);
        if (jl_has(&t->dump, JL_TIMESTAMP))
            jl_remove(jl_root(event), JL_TIME_BASIS);
    }
    jl_emit(t->reader.jvm, event);
}

/* An application's event stays open meanwhile, since these lines may be part of its message. */
static void hold_line(jl_json_threads *t) {
    jl_jvm *jvm = t->reader.jvm;
    jl_unmatched_make(jvm, &t->held[t->place.held_lines++]);
    jvm->event_goes_on = true;
}

/* Past its own limit the engine would end the dump, and the later threads would be lost. */
static void limit_event(jl_json_threads *t) {
    jl_record *event = &t->reader.event;
    bool is_thread = jl_json_has_thread(t);
    if (event->from.lines < (is_thread ? JL_MAX_EVENT_LINES - 1 : MESSAGE_LINES) &&
        event->arena.length < JL_MAX_EVENT_BYTES / 2 &&
        event->from.raw.length < JL_MAX_EVENT_BYTES + JL_MAX_LINE_BYTES / 2)
        return;
    if (is_thread && t->place.in_thread) {
        jl_jvm_limit(t->reader.jvm, "the size of one event");
        jl_set(event, JL_INCOMPLETE, true);
    }
    jl_json_dump_write(t);
}

/* A checkpoint keeps the lines that lead into the first list of threads, and those that lead from
 * one list into the latest. With any later threads, they make a dump again. */
void jl_json_dump_end_line(jl_json_threads *t) {
    if (t->place.outside_list)
        jl_keep_line(t->reader.jvm, t->place.past_first_list ? &t->passage : &t->dump);
    if (t->reader.mode == JL_JSON_DOUBTFUL) {
        hold_line(t);
        return;
    }
    jl_json_dump_claim(t);
    limit_event(t);
}

void jl_json_dump_leave(jl_json_threads *t, bool whole) {
    if (!whole && jl_json_has_thread(t))
        jl_set(&t->reader.event, JL_INCOMPLETE, true);
    jl_json_dump_write(t);
    for (size_t i = 0; i < JL_COUNT(t->held); i++)
        jl_unmatched_release(t->reader.jvm, &t->held[i]);
    jl_record_clear(&t->dump);
    jl_record_clear(&t->container);
    jl_record_clear(&t->passage);
    t->cut.length = 0;
    t->number = JL_NONE;
    t->reader.mode = JL_JSON_OUTSIDE;
}
