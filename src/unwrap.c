/* From a line of a file to the line that the JVM wrote. */
#include "stages.h"

static inline void pass_on(jl_pipeline *pipeline, jl_text text, int64_t number, int64_t serial,
                           bool opaque, jl_wrapped *wrapped) {
    jl_line line;
    line.whole = text;
    line.number = number;
    line.serial = serial;
    line.opaque = opaque || text.length > JL_MAX_SCANNED_BYTES;
    line.origin = NULL;
    jl_text sender = JL_NO_TEXT;
    if (wrapped) {
        if (jl_text_is_blank(text))
            return;
        /* JSON escapes can hold what the scanners must not see. */
        line.opaque |= memchr(text.at, 0, text.length) || memchr(text.at, '\n', text.length);
        wrapped->origin.time_ns = jl_either(
            wrapped->origin.time_ns, jl_assume_zone(&pipeline->jvms.reading, wrapped->local_ns));
        line.origin = &wrapped->origin;
        jl_origin_key(line.origin, &pipeline->sender);
        sender = jl_buffer_text(&pipeline->sender);
    }
    jl_jvms_read(&pipeline->jvms, sender, &line);
    if (!wrapped && line.unified)
        pipeline->envelopes.bare_jvm = true;
}

static void hold(jl_pipeline *pipeline, jl_held_line *held, const jl_input_line *line,
                 bool wrapped) {
    jl_buffer_assign(&held->first, wrapped ? line->text : JL_NO_TEXT);
    held->text.length = 0;
    held->number = line->number;
    held->serial = pipeline->serial;
    held->held = true;
}

static void release(jl_pipeline *pipeline, jl_held_line *held) {
    if (!held->held)
        return;
    held->held = false;
    jl_wrapped wrapped;
    pipeline->held_envelopes.previous = UINT64_MAX;
    bool has_envelope =
        held->first.length &&
        jl_envelope_open(&pipeline->held_envelopes, jl_buffer_text(&held->first), &wrapped);
    pass_on(pipeline, jl_buffer_text(&held->text), held->number, held->serial, false,
            has_envelope ? &wrapped : NULL);
}

/* Container runtimes split a long line over several records of its stream. */
static bool join_pieces(jl_pipeline *pipeline, const jl_input_line *line,
                        const jl_wrapped *wrapped) {
    jl_held_line *held = &pipeline->pieces[jl_text_is(wrapped->origin.stream, "stderr")];
    if (held->held && held->text.length + wrapped->text.length > JL_MAX_LINE_BYTES) {
        jl_pipeline_limit(pipeline, "the length of a line");
        release(pipeline, held);
    }
    if (!held->held && !wrapped->partial)
        return false;
    if (!held->held)
        hold(pipeline, held, line, true);
    jl_buffer_add(&held->text, wrapped->text);
    if (!wrapped->partial)
        release(pipeline, held);
    return true;
}

/* Returns whether the line is taken care of. */
static bool join_wrapped(jl_pipeline *pipeline, const jl_input_line *line, jl_text text,
                         size_t length, bool has_envelope) {
    jl_held_line *held = &pipeline->wrapped;
    pipeline->width = length > pipeline->width ? length : pipeline->width;
    if (held->held && held->text.length < JL_MAX_SCANNED_BYTES &&
        jl_is_rest_of(jl_buffer_text(&held->text), held->piece_length, text, pipeline->width)) {
        pipeline->joined_serial = pipeline->serial;
        if (!jl_text_ends(jl_buffer_text(&held->text), " "))
            jl_buffer_putc(&held->text, ' ');
    } else {
        release(pipeline, held);
        if (pipeline->serial - pipeline->joined_serial > JL_MOST_UNWRAPPED_LINES)
            pipeline->width += JL_WIDEST_WRAP;
        if (pipeline->width > JL_WIDEST_WRAP || !jl_may_be_wrapped_short(text, length))
            return false;
        hold(pipeline, held, line, has_envelope);
    }
    jl_buffer_add(&held->text, text);
    held->piece_length = length;
    if (!jl_may_be_wrapped_short(jl_buffer_text(&held->text), length))
        release(pipeline, held);
    return true;
}

/* Any line that no program has wrapped may have been pasted. */
static void read_pasted(jl_pipeline *pipeline, const jl_input_line *line, jl_text text,
                        jl_wrapped *quote) {
    jl_paste *paste = &pipeline->paste;
    size_t length = line->text.length - text.length;
    if (line->unusual)
        text = jl_paste_unescape(paste, text);
    length += text.length;
    if (!paste->begun || paste->indent) {
        text = jl_paste_outdent(paste, text);
        pipeline->envelopes.bare_jvm |= paste->begun && !quote;
    }
    if (jl_text_is_blank(text)) {
        release(pipeline, &pipeline->wrapped);
        return;
    }
    char last = text.at[text.length - 1];
    size_t tag = last == '}' || last == '`' ? jl_paste_closing_tag(text) : 0;
    if (tag && jl_text_indent(text) + tag < text.length) {
        release(pipeline, &pipeline->wrapped);
        pass_on(pipeline, (jl_text){text.at, text.length - tag}, line->number, pipeline->serial,
                false, quote);
        text = jl_text_after(text, text.length - tag);
    } else if (pipeline->width <= JL_WIDEST_WRAP &&
               join_wrapped(pipeline, line, text, length, quote != NULL)) {
        return;
    }
    pass_on(pipeline, text, line->number, pipeline->serial, false, quote);
}

__attribute__((noinline)) static void undo_wrapping(jl_pipeline *pipeline,
                                                    const jl_input_line *line) {
    jl_wrapped opened;
    bool has_envelope = !line->opaque &&
                        (pipeline->envelopes.previous || jl_may_be_wrapped(line->text)) &&
                        jl_envelope_open(&pipeline->envelopes, line->text, &opened);
    jl_wrapped *wrapped = has_envelope ? &opened : NULL;
    jl_text text = wrapped ? wrapped->text : line->text;
    bool pasted = !line->opaque && (!wrapped || wrapped->origin.envelope == JL_ENVELOPE_QUOTE);
    if (!pasted)
        release(pipeline, &pipeline->wrapped);
    if (wrapped && wrapped->origin.stream.length && join_pieces(pipeline, line, wrapped))
        return;
    if (pasted)
        read_pasted(pipeline, line, text, wrapped);
    else
        pass_on(pipeline, text, line->number, pipeline->serial, line->opaque, wrapped);
}

/* Most lines are a JVM's own, in a source that has shown itself to be no paste. */
static bool is_plain(const jl_pipeline *pipeline, const jl_input_line *line) {
    char last = line->text.at[line->text.length - 1];
    return pipeline->paste.begun && !pipeline->paste.indent && !pipeline->envelopes.previous &&
           !pipeline->wrapped.held && !line->unusual && last != '}' && last != '`' &&
           !jl_may_be_wrapped(line->text) && pipeline->width > JL_WIDEST_WRAP;
}

void jl_unwrap(jl_pipeline *pipeline, const jl_input_line *line) {
    if (is_plain(pipeline, line))
        pass_on(pipeline, line->text, line->number, pipeline->serial, line->opaque, NULL);
    else
        undo_wrapping(pipeline, line);
}

void jl_unwrap_flush(jl_pipeline *pipeline, jl_flush flush) {
    release(pipeline, &pipeline->wrapped);
    for (size_t i = 0; flush == JL_FLUSH_ALL && i < JL_COUNT(pipeline->pieces); i++)
        release(pipeline, &pipeline->pieces[i]);
}

void jl_unwrap_free(jl_pipeline *pipeline) {
    jl_held_line *const held[] = {&pipeline->wrapped, &pipeline->pieces[0], &pipeline->pieces[1],
                                  NULL};
    for (size_t i = 0; held[i]; i++) {
        jl_buffer_free(&held[i]->text);
        jl_buffer_free(&held[i]->first);
    }
    jl_envelopes_free(&pipeline->envelopes);
    jl_envelopes_free(&pipeline->held_envelopes);
    jl_buffer_free(&pipeline->sender);
    jl_buffer_free(&pipeline->paste.unescaped);
}
