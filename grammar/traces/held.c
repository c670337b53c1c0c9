/* The lines that are held until it is known whose they are, and the event that a trace is part of.
 */
#include "grammar/traces/traces.h"

bool jl_trace_hold(jl_traces *t, jl_held_as role) {
    jl_trace *trace = &t->trace;
    if (trace->looking_back) {
        trace->held_as[0] = (uint8_t)role;
        return true;
    }
    if (trace->held == JL_MAX_HELD_LINES)
        return false;
    jl_record *held = &t->held[trace->held];
    trace->held_as[trace->held++] = (uint8_t)role;
    if (trace->source == JL_FROM_LOG) {
        jl_unmatched_make(t->reader.jvm, held);
    } else {
        jl_begin(held, JL_KIND_UNPARSED, JL_NONE);
        jl_set_text(held, JL_MESSAGE, t->reader.jvm->line->whole);
    }
    return true;
}

static bool is_event(const jl_record *record) {
    return jl_record_begun(record) && jl_get(record, JL_KIND) == JL_KIND_APP_LOG;
}

/* A checkpoint must keep the event's lines too, for the trace to be read again with them. */
static void belong_to(jl_record *trace, const jl_record *event) {
    static const jl_field shared[] = {JL_TIMESTAMP, JL_TIME_BASIS, JL_UPTIME_NS, JL_LOG_LEVEL,
                                      JL_APP_LOG,   JL_PID,        JL_TID};
    for (size_t i = 0; i < JL_COUNT(shared); i++)
        jl_copy_field(jl_root(trace), jl_view(event), shared[i], JL_KEEP);
    if (event->from.indexes.length)
        jl_buffer_add(&trace->from.indexes, jl_buffer_text(&event->from.indexes));
}

static void let_go(jl_traces *t, size_t i) {
    if (t->trace.source == JL_FROM_LOG && (i || !t->trace.event_written)) {
        jl_unmatched_release(t->reader.jvm, &t->held[i]);
    } else {
        t->trace.has_leftovers |= t->trace.held_as[i] != JL_AS_TRACE;
        jl_record_clear(&t->held[i]);
    }
}

/* Lines with no layout between a warning and its trace are the rest of its message. */
static size_t settle_event(jl_traces *t) {
    jl_jvm *jvm = t->reader.jvm;
    bool written = t->trace.event_written;
    bool grave = t->trace.held && !written && jl_trace_is_grave(&t->held[0]);
    if (written && t->trace.held_as[0] == JL_AS_EVENT)
        belong_to(&t->reader.event, &t->held[0]);
    size_t i = 0;
    for (; i < t->trace.held && t->trace.held_as[i] == JL_AS_EVENT; i++) {
        if (i && grave && !is_event(&t->held[i]))
            jl_unmatched_join(jvm, &t->held[i]);
        else
            let_go(t, i);
    }
    if (i && !written && is_event(&jvm->event))
        belong_to(&t->reader.event, &jvm->event);
    return i;
}

/* The first line is an event as well, unless its layout only carries the trace. */
static void settle_first_line(jl_traces *t, jl_record *line) {
    const jl_trace *trace = &t->trace;
    jl_jvm *jvm = t->reader.jvm;
    jl_text text = jl_unmatched_text(line, &t->reader.text);
    bool named = trace->heading == JL_NAMED_CLASS;
    bool carried = named ? trace->prefixed : trace->carried || trace->in_layout;
    if (is_event(line) && !carried && trace->heading) {
        jl_emit(jvm, &jvm->event);
        if (!trace->event_written)
            jl_record_copy(&jvm->event, line);
    } else if (named) {
        jl_set_text(&t->reader.event, JL_MESSAGE, text);
    }
}

void jl_trace_confirm(jl_traces *t) {
    jl_trace *trace = &t->trace;
    jl_jvm *jvm = t->reader.jvm;
    bool from_log = trace->source == JL_FROM_LOG;
    size_t i = from_log && !trace->whole ? settle_event(t) : 0;
    if (from_log && !trace->whole && i < trace->held)
        settle_first_line(t, &t->held[i]);
    for (; i < trace->held; i++) {
        if (from_log && trace->held_as[i] == JL_AS_TRACE)
            jl_unmatched_reclaim(jvm, &t->reader.event, &t->held[i]);
        else
            let_go(t, i);
    }
    if (from_log)
        jl_emit(jvm, &jvm->event);
    trace->held = 0;
    trace->whole = true;
    trace->event_written = false;
}

/* The lines after its heading may be anyone's, so they stay held. */
static void confirm_heading(jl_traces *t) {
    jl_trace *trace = &t->trace;
    size_t count = trace->held;
    size_t own = 0;
    while (own < count && trace->held_as[own] <= JL_AS_TRACE)
        own++;
    trace->held = own;
    jl_trace_confirm(t);
    trace->held = count;
}

/* An exception with no frames, straight after a warning, is at least part of that event. */
static void join_heading_to_event(jl_traces *t) {
    const jl_trace *trace = &t->trace;
    if (trace->source != JL_FROM_LOG || trace->heading != JL_LIKELY_CLASS || trace->held < 2 ||
        trace->event_written || trace->held_as[0] != JL_AS_EVENT ||
        trace->held_as[1] != JL_AS_TRACE || !jl_trace_is_grave(&t->held[0]) ||
        jl_has(&t->reader.event, JL_THROWABLE_FRAMES))
        return;
    jl_unmatched_release(t->reader.jvm, &t->held[0]);
    jl_unmatched_join(t->reader.jvm, &t->held[1]);
}

static void make_stack(jl_record *record, jl_buffer *room) {
    jl_buffer_assign(room, jl_get_text(record, JL_THROWABLE_FRAMES));
    int64_t omitted = jl_get(record, JL_THROWABLE_OMITTED_FRAMES);
    /* Only an exception leaves frames out. */
    if (omitted != JL_NONE || jl_has(record, JL_INCOMPLETE)) {
        jl_set(record, JL_INCOMPLETE, true);
        return;
    }
    jl_remove(jl_root(record), JL_THROWABLE);
    jl_set(record, JL_KIND, JL_KIND_STACK);
    jl_set_text(record, JL_THREAD_FRAMES, jl_buffer_text(room));
}

void jl_trace_write(jl_traces *t) {
    jl_trace *trace = &t->trace;
    jl_record *event = &t->reader.event;
    if (!trace->whole && jl_trace_needs_no_frames(t))
        confirm_heading(t);
    if (!trace->whole) {
        join_heading_to_event(t);
        jl_record_clear(event);
    } else {
        if (trace->wrapped)
            jl_trace_unwrap(event, &t->reader.draft);
        if (!trace->heading)
            make_stack(event, &t->reader.text);
        if (trace->source == JL_FROM_LOG)
            jl_emit(t->reader.jvm, event);
        else
            belong_to(event, &t->reader.jvm->event);
    }
    for (size_t i = 0; i < trace->held; i++)
        if (jl_record_begun(&t->held[i]))
            let_go(t, i);
    trace->held = 0;
}
