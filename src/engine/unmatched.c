/* The lines that no grammar claims. */
#include "engine/jvm.h"
#include "grammar/common/figures.h"
#include "text/colours.h"

/* Whatever looked like decorators on such a line was not, so it gets no time from them. */
static void make_unparsed(jl_jvm *jvm, jl_record *record, jl_text text) {
    jl_decorators_forget(jvm->line);
    jl_begin(record, JL_KIND_UNPARSED, JL_NONE);
    if (jvm->logged)
        jl_merge(jl_root(record), jl_view(jvm->logged->record), JL_REPLACE);
    jl_set_text(record, JL_MESSAGE, text);
    jl_claim(jvm, record);
}

void jl_unmatched_message(jl_jvm *jvm, jl_record *record) {
    const jl_line *line = jvm->line;
    jl_begin(record, JL_KIND_MESSAGE, jl_either(jvm->run.dialect, JL_DIALECT_UNIFIED));
    jl_set_text(record, JL_LOG_LEVEL, line->level);
    for (jl_text tags = line->tags; tags.length;)
        jl_set_more(record, JL_LOG_TAGS, jl_text_split(&tags, ','));
    jl_set(record, JL_GC_ID, line->gc_id);
    jl_set(record, JL_GC_GENERATION, line->generation);
    jl_claim(jvm, record);
    jl_put_text(jl_root(record), JL_MESSAGE, line->text);
}

void jl_unmatched_make(jl_jvm *jvm, jl_record *record) {
    if (jvm->line->unified)
        jl_unmatched_message(jvm, record);
    else
        make_unparsed(jvm, record, jvm->logged ? jvm->line->whole : jl_line_verbatim(jvm->line));
}

bool jl_is_same_stream(const jl_jvm *jvm, const jl_record *record) {
    const jl_origin *origin = jvm->line->origin;
    return jl_text_equal(origin ? origin->stream : JL_NO_TEXT,
                         jl_get_text(record, JL_ORIGIN_STREAM));
}

void jl_unmatched_interrupt(jl_jvm *jvm) {
    if (jvm->line && jl_get(&jvm->event, JL_KIND) == JL_KIND_APP_LOG && !jvm->event_goes_on)
        jl_record_copy(&jvm->past_event, &jvm->event);
    jl_emit(jvm, &jvm->event);
}

/* A trace belongs to no event that its own stream has gone on from. */
static void forget_past_event(jl_jvm *jvm) {
    if (jl_record_begun(&jvm->past_event) && jl_is_same_stream(jvm, &jvm->past_event))
        jl_record_clear(&jvm->past_event);
}

void jl_unmatched_event(jl_jvm *jvm, jl_record *record, jl_text message) {
    jl_emit(jvm, &jvm->held);
    if (jvm->line->origin && jl_record_begun(&jvm->event) && !jl_is_same_stream(jvm, &jvm->event))
        jl_unmatched_interrupt(jvm);
    jl_emit(jvm, &jvm->event);
    forget_past_event(jvm);
    jl_decorators_forget(jvm->line);
    jl_record_swap(&jvm->event, record);
    jl_set_text(&jvm->event, JL_MESSAGE, message);
    jl_claim(jvm, &jvm->event);
    jvm->event_goes_on = true;
}

void jl_unmatched_join(jl_jvm *jvm, jl_record *held) {
    jl_buffer room = {0};
    jl_set_more(&jvm->event, JL_MESSAGE, jl_unmatched_text(held, &room));
    jl_buffer_free(&room);
    jl_unmatched_reclaim(jvm, &jvm->event, held);
    jvm->crowded |= jvm->event.from.lines >= JL_MAX_EVENT_LINES ||
                    jvm->event.arena.length >= JL_MAX_EVENT_BYTES;
}

/* A line with no layout could be anyone's, unless it is indented under an event. */
static bool goes_on_with_event(const jl_jvm *jvm, const jl_record *record) {
    return jl_record_begun(&jvm->event) && jl_get(&jvm->event, JL_KIND) == JL_KIND_APP_LOG &&
           jl_get(record, JL_KIND) == JL_KIND_UNPARSED &&
           jl_text_indent(jl_get_text(record, JL_MESSAGE)) &&
           jl_text_equal(jl_get_text(record, JL_ORIGIN_STREAM),
                         jl_get_text(&jvm->event, JL_ORIGIN_STREAM));
}

void jl_unmatched_release(jl_jvm *jvm, jl_record *held) {
    if (!jl_record_begun(held))
        return;
    if (jl_get(held, JL_KIND) == JL_KIND_APP_LOG) {
        jl_emit(jvm, &jvm->event);
        jl_record_swap(&jvm->event, held);
    } else if (goes_on_with_event(jvm, held)) {
        jl_unmatched_join(jvm, held);
    } else {
        jl_emit(jvm, held);
    }
}

void jl_unmatched_unparsed(jl_jvm *jvm, jl_text text) {
    make_unparsed(jvm, &jvm->unmatched, text);
    jl_emit(jvm, &jvm->unmatched);
}

jl_text jl_unmatched_text(const jl_record *record, jl_buffer *room) {
    return jl_colours_remove(room, jl_get_text(record, JL_MESSAGE));
}

bool jl_is_pid_line(jl_text text) {
    text = jl_text_trim(text);
    size_t digits = 0;
    while (digits < text.length && jl_is_digit(text.at[digits]))
        digits++;
    return digits > 0 && digits < 11 && jl_text_is(jl_text_after(text, digits), ":");
}

int64_t jl_unmatched_pid(const jl_jvm *jvm) {
    if (!jl_record_begun(&jvm->pid_line))
        return JL_NONE;
    jl_buffer room = {0};
    int64_t pid = jl_figure_read(jl_text_trim(jl_unmatched_text(&jvm->pid_line, &room)).at).whole;
    jl_buffer_free(&room);
    return pid;
}

void jl_unmatched_line(jl_jvm *jvm) {
    const jl_line *line = jvm->line;
    if (jl_is_pid_line(line->whole) && (!jvm->logged || jvm->logged->carries)) {
        jl_emit(jvm, &jvm->pid_line);
        jl_unmatched_make(jvm, &jvm->pid_line);
        jvm->pid_serial = line->serial;
        return;
    }
    /* The collectors write one line at a time, so their messages need not wait. */
    bool may_go_on = line->unified && line->gc_id == JL_NONE && !jl_tags_are_gc(line->tags);
    jl_unmatched_make(jvm, may_go_on ? &jvm->held : &jvm->unmatched);
    jl_unmatched_release(jvm, &jvm->unmatched);
    jvm->event_goes_on = !may_go_on;
    if (!line->unified)
        forget_past_event(jvm);
}

void jl_unmatched_reclaim(jl_jvm *jvm, jl_record *record, jl_record *held) {
    if (!jl_record_begun(held))
        return;
    if (!record->from.lines) {
        jl_remove(jl_root(held), JL_MESSAGE);
        jl_merge(jl_root(record), jl_view(held), JL_KEEP);
        record->from.envelope_ns = held->from.envelope_ns;
        jl_jvm_number(jvm, record);
    }
    record->from.lines += held->from.lines;
    jl_adopt(record, held);
}

bool jl_unmatched_continue(jl_jvm *jvm) {
    const jl_line *line = jvm->line;
    bool blank_bracket = line->layout == JL_LAYOUT_CONTINUATION;
    /* Before JDK 25 nothing marks a continuation, so only the likely ones are taken. */
    bool likely = !line->unified && line->whole.at[0] == ' ' && jl_text_indent(line->whole) == 1 &&
                  !jl_opens_diagnostic(line);
    if (!blank_bracket && !likely) {
        jl_emit(jvm, &jvm->held);
        return false;
    }
    jl_set_more(&jvm->held, JL_MESSAGE, blank_bracket ? line->text : line->whole);
    jl_claim(jvm, &jvm->held);
    return true;
}
