/* Builds the exception from the lines that the parser has accepted. */
#include "grammar/traces/traces.h"
#include "record/out_of_memory.h"

static jl_node current(jl_traces *t) {
    return (jl_node){&t->reader.event, t->trace.current};
}

static const jl_object *current_view(const jl_traces *t) {
    return t->trace.current ? jl_follow(jl_view(&t->reader.event), t->trace.current)
                            : &jl_no_object;
}

static jl_field field_of(const jl_traces *t, jl_field outermost, jl_field nested) {
    return current_view(t)->shape == JL_SHAPE_NESTED_THROWABLE ? nested : outermost;
}

static jl_text frames_of(const jl_traces *t) {
    return jl_text_in(current_view(t), field_of(t, JL_THROWABLE_FRAMES, JL_NESTED_FRAMES));
}

static jl_text last_frame(const jl_traces *t) {
    jl_text frames = frames_of(t);
    size_t start = frames.length;
    while (start && frames.at[start - 1] != '\n')
        start--;
    return jl_text_after(frames, start);
}

bool jl_trace_at_entry(const jl_traces *t) {
    return t->trace.shortened || jl_frame_is_entry(last_frame(t));
}

bool jl_trace_at_bottom(const jl_traces *t) {
    jl_text frame = last_frame(t);
    return t->trace.shortened || jl_frame_is_in(frame, ".main") ||
           jl_frame_is_in(frame, "Thread.run");
}

/* An OutOfMemoryError often has none. One that other text leads up to may be a mention. */
bool jl_trace_needs_no_frames(const jl_traces *t) {
    const jl_record *event = &t->reader.event;
    return t->trace.heading &&
           (t->trace.source == JL_FROM_FIELD || jl_has(event, JL_THROWABLE_THREAD) ||
            (jl_has(event, JL_OUT_OF_MEMORY) && t->trace.heading != JL_NAMED_CLASS));
}

static void note_memory(jl_traces *t) {
    const jl_record *draft = &t->reader.draft;
    jl_text type = jl_get_text(draft, JL_THROWABLE_TYPE);
    if (!type.length || !jl_trace_match(type, JL_SCAN_NO_MEMORY))
        return;
    jl_set_out_of_memory(&t->reader.event, JL_SIGN_THROWN,
                         jl_get_text(draft, JL_THROWABLE_MESSAGE));
    jl_set_text(&t->reader.event, JL_OOM_THREAD, jl_get_text(draft, JL_THROWABLE_THREAD));
}

/* Takes the line if the trace is certain by now, and otherwise holds it. */
static bool take(jl_traces *t, bool certain) {
    t->trace.strays = t->reader.foreign_lines = 0;
    t->trace.interrupted = false;
    if (!certain && !t->trace.whole)
        return jl_trace_hold(t, JL_AS_TRACE);
    if (t->trace.held || !t->trace.whole)
        jl_trace_confirm(t);
    if (t->trace.source == JL_FROM_LOG)
        jl_claim(t->reader.jvm, &t->reader.event);
    return true;
}

bool jl_trace_begin(jl_traces *t, jl_heading heading) {
    jl_trace *trace = &t->trace;
    jl_record *event = &t->reader.event;
    jl_begin(event, JL_KIND_EXCEPTION, JL_DIALECT_STACK_TRACE);
    jl_merge(jl_root(event), jl_view(&t->reader.draft), JL_REPLACE);
    trace->current = jl_home(event, JL_THROWABLE_TYPE).offset;
    trace->heading = heading;
    trace->heading_indent = trace->indent;
    trace->in_message = heading != JL_PLAIN_NAME || trace->source == JL_FROM_FIELD;
    note_memory(t);
    return take(t, trace->source == JL_FROM_FIELD);
}

bool jl_trace_begin_again(jl_traces *t, jl_heading heading) {
    jl_trace *trace = &t->trace;
    bool after_event = trace->held && jl_get(&t->held[0], JL_KIND) == JL_KIND_APP_LOG;
    bool mentioned = after_event && trace->held_as[0] == JL_AS_TRACE && !trace->carried;
    if (!(after_event || trace->source == JL_FROM_MESSAGE) || t->reader.jvm->logged ||
        trace->strays || jl_has(&t->reader.draft, JL_THROWABLE_THREAD) ||
        (jl_trace_needs_no_frames(t) && !mentioned))
        return false;
    memset(trace->held_as, JL_AS_EVENT, trace->held);
    return jl_trace_begin(t, heading);
}

static void end_message(jl_traces *t) {
    jl_trace *trace = &t->trace;
    trace->in_message = false;
    for (size_t i = 0; i < trace->held; i++) {
        if (trace->held_as[i] == JL_AS_MESSAGE) {
            jl_put_more(current(t), field_of(t, JL_THROWABLE_MESSAGE, JL_NESTED_MESSAGE),
                        jl_unmatched_text(&t->held[i], &t->reader.text));
            trace->held_as[i] = JL_AS_TRACE;
        }
    }
}

bool jl_trace_say(jl_traces *t) {
    jl_trace *trace = &t->trace;
    if (trace->source == JL_FROM_FIELD) {
        jl_put_more(current(t), field_of(t, JL_THROWABLE_MESSAGE, JL_NESTED_MESSAGE),
                    t->reader.jvm->line->whole);
        return true;
    }
    /* A logger's next event will end such a message, so it can be longer than there is room for. */
    if (trace->in_message && trace->held == JL_MAX_HELD_LINES &&
        (trace->whole || trace->held_as[0] == JL_AS_EVENT) && trace->heading == JL_LIKELY_CLASS &&
        jl_has(trace->whole ? &t->reader.event : &t->held[0], JL_LOG_LEVEL)) {
        end_message(t);
        jl_trace_confirm(t);
        trace->in_message = true;
    }
    if (trace->in_message)
        return jl_trace_hold(t, JL_AS_MESSAGE);
    return jl_trace_stray(t);
}

bool jl_trace_stray(jl_traces *t) {
    jl_trace *trace = &t->trace;
    bool likely = trace->whole || trace->heading >= JL_LIKELY_CLASS;
    /* A line with no layout is more likely to belong to the stray event before it. */
    bool follows_event = trace->strays && !t->reader.jvm->logged &&
                         jl_get(&t->held[trace->held - 1], JL_KIND) == JL_KIND_APP_LOG &&
                         !trace->in_layout;
    /* A logger writes an event and its trace at once, and frames after a warning are its own. */
    const jl_logged *logged = t->reader.jvm->logged;
    const jl_record *first = trace->whole ? &t->reader.event : &t->held[0];
    bool parted = logged && !trace->in_layout && !trace->carried &&
                  (jl_trace_is_grave(first) || jl_trace_is_grave(logged->record));
    if (!likely || parted || follows_event || trace->strays == JL_MAX_STRAY_LINES)
        return false;
    trace->strays++;
    trace->in_message = false;
    trace->interrupted = true;
    return jl_trace_hold(t, JL_AS_STRAY);
}

static void begin_without_heading(jl_traces *t) {
    jl_begin(&t->reader.event, JL_KIND_EXCEPTION, JL_DIALECT_STACK_TRACE);
    t->trace.current = jl_home(&t->reader.event, JL_THROWABLE_TYPE).offset;
    t->trace.heading = JL_NO_HEADING;
}

/* The word was no class after all, so its line is not the trace's. */
static void drop_plain_name(jl_traces *t) {
    memset(t->trace.held_as, JL_AS_EVENT, t->trace.held);
    begin_without_heading(t);
}

static void add_nested(jl_traces *t, jl_heading heading) {
    jl_trace *trace = &t->trace;
    size_t indent = trace->heading_indent = trace->indent;
    bool suppressed = heading == JL_SUPPRESSED;
    /* A cause is indented like the exception that it caused. */
    while (trace->depth && (!indent || trace->indents[trace->depth - 1] >= indent + !suppressed))
        trace->depth--;
    if (suppressed && trace->depth < JL_MAX_NESTING)
        trace->indents[trace->depth++] = indent;

    const jl_record *draft = &t->reader.draft;
    jl_node nested = jl_item(&t->reader.event, JL_THROWABLE_CAUSES);
    trace->current = nested.offset;
    if (jl_has(draft, JL_THROWABLE_TYPE))
        jl_put_text(nested, JL_NESTED_TYPE, jl_get_text(draft, JL_THROWABLE_TYPE));
    if (jl_has(draft, JL_THROWABLE_MESSAGE))
        jl_put_text(nested, JL_NESTED_MESSAGE, jl_get_text(draft, JL_THROWABLE_MESSAGE));
    jl_put(nested, JL_NESTED_DEPTH, (int64_t)trace->depth);
    jl_put(nested, JL_NESTED_SUPPRESSED, suppressed ? true : JL_NONE);
}

bool jl_trace_nest(jl_traces *t, jl_heading heading, bool circular) {
    jl_trace *trace = &t->trace;
    jl_record *event = &t->reader.event;
    bool framed = frames_of(t).length > 0;
    if (!trace->current || (trace->heading == JL_PLAIN_NAME && !framed && !trace->whole))
        drop_plain_name(t);
    if (!trace->heading)
        jl_set(event, JL_INCOMPLETE, true);
    end_message(t);
    note_memory(t);
    add_nested(t, heading);
    jl_put(current(t), JL_NESTED_CIRCULAR, circular ? true : JL_NONE);
    trace->in_message = !circular;
    trace->shortened = circular;
    trace->wrapped |= heading == JL_WRAPPED_BY;
    /* Exceptions can be made without a stack, but some frame must show that this is a trace. */
    return take(t, framed || jl_has(event, JL_OUT_OF_MEMORY));
}

/* A plain word could only name a class that is in no package. Only code in no package can make such
 * an exception, so the first frame would be in no package too. */
static bool is_under_a_word(const jl_traces *t, jl_text frame) {
    return t->trace.heading == JL_PLAIN_NAME && !t->trace.whole && !frames_of(t).length &&
           !jl_text_has(jl_get_text(&t->reader.event, JL_THROWABLE_TYPE), ".") &&
           !jl_trace_match(frame, JL_SCAN_NO_PACKAGE);
}

/* A class and one frame could be a quotation. */
static bool is_shown_by(const jl_traces *t, jl_text frame) {
    const jl_trace *trace = &t->trace;
    if (frames_of(t).length || jl_has(&t->reader.event, JL_THROWABLE_CAUSES))
        return true;
    return trace->heading &&
           (jl_frame_is_entry(frame) || jl_trace_needs_no_frames(t) ||
            trace->source == JL_FROM_MESSAGE || (trace->held && jl_trace_is_failure(&t->held[0])));
}

bool jl_trace_frame(jl_traces *t, jl_text frame) {
    jl_trace *trace = &t->trace;
    /* The frame is from some other stack, whose first line has no form that is known. */
    if (trace->interrupted && jl_trace_at_bottom(t))
        return false;
    if (!trace->current || is_under_a_word(t, frame))
        drop_plain_name(t);
    bool certain = trace->whole || is_shown_by(t, frame);
    end_message(t);
    jl_put_more(current(t), field_of(t, JL_THROWABLE_FRAMES, JL_NESTED_FRAMES), frame);
    trace->shortened = false;
    return take(t, certain);
}

bool jl_trace_resume_outermost(jl_traces *t) {
    if (!t->trace.heading)
        return false;
    t->trace.current = jl_home(&t->reader.event, JL_THROWABLE_TYPE).offset;
    t->trace.shortened = false;
    return take(t, true);
}

bool jl_trace_omit(jl_traces *t, int64_t frames, bool outer) {
    jl_trace *trace = &t->trace;
    if ((trace->heading <= JL_PLAIN_NAME && !trace->whole && !frames_of(t).length &&
         !jl_has(&t->reader.event, JL_THROWABLE_CAUSES)) ||
        (trace->interrupted && trace->shortened))
        return false;
    end_message(t);
    jl_field omitted = field_of(t, JL_THROWABLE_OMITTED_FRAMES, JL_NESTED_OMITTED_FRAMES);
    jl_put(current(t), omitted,
           jl_plus(jl_either(jl_number_in(current_view(t), omitted), 0), frames));
    trace->shortened = outer;
    return take(t, true);
}
