/* Joins the lines of a stack trace. Nothing marks its first line, its last, or the later lines of
 * a message, so lines in doubt are held as `unparsed` records until a later one decides. */
#include "grammar/exceptions/exceptions.h"

/* An application's lines between two of a trace's. */
enum { MAX_STRAY_LINES = 3 };

static jl_field field_of(const jl_trace *trace, jl_field outermost, jl_field nested) {
    return jl_object_at(trace->current)->shape == JL_SHAPE_THROWABLE ? outermost : nested;
}

static void hold(jl_exceptions *e) {
    jl_unmatched_make(e->reader.jvm, &e->held[e->trace.held++]);
}

static void release(jl_exceptions *e) {
    for (size_t i = 0; i < e->trace.held; i++)
        jl_emit(e->reader.jvm, &e->held[i]);
    e->trace.held = e->trace.own = e->trace.said = 0;
}

/* `Exception in thread` needs no frames, and an OutOfMemoryError often has none. */
static bool needs_no_frames(const jl_record *event) {
    return jl_has(event, JL_THROWABLE_THREAD) || jl_has(event, JL_OUT_OF_MEMORY);
}

static void accept_frameless(jl_exceptions *e) {
    if (!e->trace.whole && e->trace.own && needs_no_frames(&e->reader.event)) {
        jl_unmatched_reclaim(e->reader.jvm, &e->reader.event, &e->held[0]);
        e->trace.whole = true;
    }
}

void jl_trace_end(jl_exceptions *e) {
    accept_frameless(e);
    if (e->trace.whole)
        jl_emit(e->reader.jvm, &e->reader.event);
    jl_record_clear(&e->reader.event);
    release(e);
    e->reader.mode = 0;
}

static void hold_as_own(jl_exceptions *e) {
    hold(e);
    e->trace.own = e->trace.held;
    if (e->trace.held == JL_MAX_HELD_LINES)
        jl_trace_end(e);
}

static void end_message(jl_exceptions *e) {
    jl_trace *trace = &e->trace;
    jl_field message = field_of(trace, JL_THROWABLE_MESSAGE, JL_NESTED_MESSAGE);
    jl_buffer room = {0};
    for (; trace->said < trace->own; trace->said++)
        jl_put_more(trace->current, message, jl_unmatched_text(&e->held[trace->said], &room));
    jl_buffer_free(&room);
    trace->in_message = trace->interrupted = false;
    e->reader.foreign_lines = 0;
}

static void claim(jl_exceptions *e) {
    jl_reader *reader = &e->reader;
    for (size_t i = 0; i < e->trace.own; i++)
        jl_unmatched_reclaim(reader->jvm, &reader->event, &e->held[i]);
    release(e);
    jl_claim(reader->jvm, &reader->event);
    e->trace.whole = true;
}

static void add_nested(jl_exceptions *e, jl_heading heading) {
    jl_trace *trace = &e->trace;
    jl_text line = e->reader.jvm->line->whole;
    size_t indent = (size_t)(jl_stack_line_trim(line).at - line.at);
    bool suppressed = heading == JL_SUPPRESSED;
    /* A cause is indented like the exception that it caused. */
    while (trace->depth && (!indent || trace->indents[trace->depth - 1] >= indent + !suppressed))
        trace->depth--;
    if (suppressed && trace->depth < JL_MAX_NESTING)
        trace->indents[trace->depth++] = indent;

    const jl_record *draft = &e->reader.draft;
    jl_node nested = trace->current = jl_item(&e->reader.event, JL_THROWABLE_CAUSES);
    if (jl_has(draft, JL_THROWABLE_TYPE))
        jl_put_text(nested, JL_NESTED_TYPE, jl_get_text(draft, JL_THROWABLE_TYPE));
    if (jl_has(draft, JL_THROWABLE_MESSAGE))
        jl_put_text(nested, JL_NESTED_MESSAGE, jl_get_text(draft, JL_THROWABLE_MESSAGE));
    jl_put(nested, JL_NESTED_DEPTH, (int64_t)trace->depth);
    jl_put(nested, JL_NESTED_SUPPRESSED, suppressed ? true : JL_NONE);
}

/* Many an ordinary line, and many a line of a message, looks like `Name: text`. */
static bool plain_name_ends_trace(const jl_trace *trace) {
    return trace->whole ? trace->at_entry : !trace->in_message;
}

void jl_trace_begin(jl_exceptions *e, jl_heading heading) {
    jl_reader *reader = &e->reader;
    const jl_line *line = reader->jvm->line;
    if (line->text.length != line->whole.length || jl_exceptions_foreign(e) ||
        jl_exceptions_match(line->whole, JL_SCAN_LOGGER))
        return;
    /* The line is left unclaimed, and is dispatched here again after the GC grammars have seen it.
     */
    if (reader->mode) {
        if (heading != JL_PLAIN_NAME || plain_name_ends_trace(&e->trace))
            jl_trace_end(e);
        return;
    }
    bool plain = heading == JL_PLAIN_NAME;
    /* The legacy grammar passes its remarks on, many of which read `Name: text`. */
    if (plain && (jl_in_block_after(reader->jvm, reader->grammar) ||
                  reader->jvm->run.dialect == JL_DIALECT_LEGACY))
        return;
    e->trace = (jl_trace){.plain = plain, .in_message = !plain, .said = 1};
    e->reader.foreign_lines = 0;
    reader->mode = JL_IN_TRACE;
    jl_begin(&reader->event, JL_KIND_EXCEPTION, JL_DIALECT_STACK_TRACE);
    if (heading == JL_CAUSED_BY || heading == JL_SUPPRESSED) {
        jl_set(&reader->event, JL_INCOMPLETE, true);
        add_nested(e, heading);
    } else {
        jl_merge(jl_root(&reader->event), jl_view(&reader->draft), JL_REPLACE);
        e->trace.current = jl_home(&reader->event, JL_THROWABLE_TYPE);
    }
    jl_exceptions_note_memory(e, &reader->draft);
    hold_as_own(e);
}

void jl_trace_single(jl_exceptions *e) {
    jl_trace_begin(e, JL_LIKELY_CLASS);
    if (e->reader.jvm->line->claimed)
        jl_trace_end(e);
}

static bool has_frames(const jl_trace *trace) {
    return jl_holds(jl_object_at(trace->current),
                    field_of(trace, JL_THROWABLE_FRAMES, JL_NESTED_FRAMES));
}

void jl_trace_nest(jl_exceptions *e, jl_heading heading, bool circular) {
    jl_trace *trace = &e->trace;
    if (e->reader.mode && trace->plain && !has_frames(trace) && !trace->whole)
        jl_trace_end(e);
    if (!e->reader.mode) {
        jl_trace_begin(e, heading);
        return;
    }
    end_message(e);
    jl_exceptions_note_memory(e, &e->reader.draft);
    /* Exceptions can be made without a stack, but some frame must show that this is a trace. */
    bool framed = trace->whole || has_frames(trace) || jl_has(&e->reader.event, JL_OUT_OF_MEMORY);
    add_nested(e, heading);
    jl_put(trace->current, JL_NESTED_CIRCULAR, circular ? true : JL_NONE);
    trace->in_message = !circular;
    trace->at_entry = trace->at_bottom = circular;
    if (framed) {
        claim(e);
    } else {
        trace->said++;
        hold_as_own(e);
    }
}

/* Whether the frame stands under a plain word that cannot be its exception. Such a word could only
 * name a class that is in no package. Only code in no package can make such an exception, so the
 * first frame would be in no package too. */
static bool is_under_a_word(const jl_exceptions *e, jl_text frame) {
    return e->trace.plain && !e->trace.whole && !has_frames(&e->trace) &&
           !jl_text_has(jl_get_text(&e->reader.event, JL_THROWABLE_TYPE), ".") &&
           !jl_exceptions_match(frame, JL_SCAN_NO_PACKAGE);
}

void jl_trace_frame(jl_exceptions *e, jl_text frame) {
    jl_trace *trace = &e->trace;
    const jl_record *event = &e->reader.event;
    /* The frame is from some other stack, whose first line has no form that is known. */
    if ((trace->at_bottom && trace->interrupted) || is_under_a_word(e, frame)) {
        jl_trace_end(e);
        return;
    }
    bool second = has_frames(trace);
    end_message(e);
    jl_put_more(trace->current, field_of(trace, JL_THROWABLE_FRAMES, JL_NESTED_FRAMES), frame);
    trace->at_entry = jl_frame_is_entry(frame);
    trace->at_bottom = jl_frame_is_in(frame, ".main") || jl_frame_is_in(frame, "Thread.run");
    if (trace->whole || second || trace->at_entry || needs_no_frames(event) ||
        jl_has(event, JL_THROWABLE_CAUSES)) {
        claim(e);
    } else {
        trace->said++;
        hold_as_own(e);
    }
}

void jl_trace_omitted(jl_exceptions *e, int64_t frames) {
    jl_trace *trace = &e->trace;
    if (trace->plain && !trace->whole && !has_frames(trace))
        return;
    end_message(e);
    jl_put(trace->current, field_of(trace, JL_THROWABLE_OMITTED_FRAMES, JL_NESTED_OMITTED_FRAMES),
           frames);
    trace->at_entry = trace->at_bottom = true;
    claim(e);
}

/* Writes the held lines, so that they come out before another writer's line. The exception that
 * they named is remembered for a while, in case its frames are yet to come. */
static void let_pass(jl_exceptions *e) {
    accept_frameless(e);
    release(e);
    e->trace.in_message = false;
    if (++e->reader.foreign_lines > JL_MAX_PASSED_LINES)
        jl_trace_end(e);
}

static void read_other(jl_exceptions *e) {
    jl_trace *trace = &e->trace;
    jl_jvm *jvm = e->reader.jvm;
    bool logged = jl_exceptions_match(jvm->line->whole, JL_SCAN_LOGGER);
    if (jl_exceptions_foreign(e)) {
        trace->interrupted |= !jvm->line->unified;
        let_pass(e);
    } else if (logged && !trace->whole && !trace->plain && ++trace->strays <= MAX_STRAY_LINES) {
        let_pass(e);
    } else if (!trace->whole && (logged || !trace->in_message)) {
        jl_trace_end(e);
    } else if (jl_dispatch_onward(jvm, e->reader.grammar) || !e->reader.mode) {
        trace->interrupted |= jl_in_block_after(jvm, e->reader.grammar) != 0;
        if (e->reader.mode == JL_IN_TRACE)
            let_pass(e);
    } else if (trace->in_message && !logged) {
        hold_as_own(e);
    } else {
        trace->in_message = false;
        trace->interrupted = true;
        hold(e);
        if (trace->held - trace->own > MAX_STRAY_LINES || trace->held == JL_MAX_HELD_LINES)
            jl_trace_end(e);
    }
}

void jl_trace_read(jl_exceptions *e) {
    const jl_line *line = e->reader.jvm->line;
    if (!line->unified)
        jl_exceptions_parse_as(e, line->whole, JL_SCAN_TRACE);
    else if (jl_text_starts(line->text, "Exception <") || jl_text_is(line->tags, "exceptions"))
        jl_trace_end(e);
    if (!line->claimed && e->reader.mode)
        read_other(e);
}
