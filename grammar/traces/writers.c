/* Tells one writer's lines from another's: a container's two streams, or the threads that a layout
 * names. One trace is current, and those of other writers are parked until their next line. */
#include "grammar/traces/traces.h"

bool jl_trace_is_on_stderr(const jl_line *line) {
    return line->origin && jl_text_is(line->origin->stream, "stderr");
}

bool jl_trace_is_same_logger(const jl_record *one, const jl_record *other) {
    return jl_text_equal(jl_get_text(one, JL_APP_THREAD), jl_get_text(other, JL_APP_THREAD)) &&
           jl_text_equal(jl_get_text(one, JL_APP_LOGGER), jl_get_text(other, JL_APP_LOGGER)) &&
           jl_text_equal(jl_get_text(one, JL_LOG_LEVEL), jl_get_text(other, JL_LOG_LEVEL)) &&
           jl_get(one, JL_TID) == jl_get(other, JL_TID);
}

/* After the first, a trace's lines all have the first one's layout, or all have none. */
static bool is_line_of(const jl_jvm *jvm, const jl_trace *trace, const jl_record *exception,
                       const jl_record *first_held) {
    if (jl_trace_is_on_stderr(jvm->line) != trace->on_stderr)
        return false;
    if (!jvm->logged)
        return !trace->in_layout;
    const jl_record *first = trace->whole ? exception : first_held;
    return !trace->bare && (trace->whole || jl_get(first, JL_KIND) == JL_KIND_APP_LOG) &&
           jl_trace_is_same_logger(first, jvm->logged->record);
}

bool jl_trace_is_own_line(const jl_traces *t) {
    return is_line_of(t->reader.jvm, &t->trace, &t->reader.event, &t->held[0]);
}

static jl_record *records_of(jl_traces *t, size_t slot) {
    return &t->parked_records[slot * JL_PARKED_RECORDS];
}

static void swap_with(jl_traces *t, size_t slot) {
    jl_record *records = records_of(t, slot);
    jl_record_swap(&t->reader.event, &records[0]);
    for (size_t i = 1; i < JL_PARKED_RECORDS; i++)
        jl_record_swap(&t->held[i - 1], &records[i]);
    jl_trace trace = t->trace;
    t->trace = t->parked[slot];
    t->parked[slot] = trace;
    void *parser = t->parser;
    t->parser = t->parked_parsers[slot];
    t->parked_parsers[slot] = parser;
}

static bool fits_slot(const jl_traces *t) {
    return t->trace.held < JL_PARKED_RECORDS;
}

void jl_trace_park(jl_traces *t) {
    if (!fits_slot(t) || t->parked_count == JL_MAX_PARKED) {
        jl_trace_end(t);
        return;
    }
    swap_with(t, t->parked_count++);
    t->reader.mode = 0;
}

bool jl_trace_switch(jl_traces *t) {
    for (size_t slot = 0; slot < t->parked_count && fits_slot(t); slot++) {
        const jl_record *records = records_of(t, slot);
        if (is_line_of(t->reader.jvm, &t->parked[slot], &records[0], &records[1])) {
            swap_with(t, slot);
            t->reader.foreign_lines = 0;
            return true;
        }
    }
    return false;
}

void jl_trace_unpark(jl_traces *t) {
    if (t->reader.mode || !t->parked_count)
        return;
    swap_with(t, --t->parked_count);
    t->reader.mode = 1;
    t->reader.foreign_lines = 0;
}

void jl_trace_end_parked(jl_traces *t) {
    size_t count = t->parked_count;
    if (!count || !fits_slot(t))
        return;
    /* None is parked meanwhile, so that ending one ends no other. */
    t->parked_count = 0;
    size_t kept = 0;
    for (size_t slot = 0; slot < count; slot++) {
        swap_with(t, slot);
        if (jl_trace_at_bottom(t)) {
            jl_trace_end(t);
        } else if (kept++ < slot) {
            swap_with(t, kept - 1);
        }
        swap_with(t, slot);
    }
    t->parked_count = kept;
}
