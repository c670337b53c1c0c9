/* Finds the lines that a mail program or an editor has wrapped. That leaves no mark, so the
 * grammars decide: a line that they do not understand is joined to the next if they accept the two
 * together. A cut can also leave a line that passes for a whole one, such as a phase without its
 * time. That is only joined, and only to figures or fixed wording, once the source has proved to be
 * wrapped. */
#include "engine/stages.h"

static jl_fit try_text(jl_pipeline *pipeline, jl_text text, size_t seam) {
    return jl_jvms_try(&pipeline->jvms, text, seam);
}

static bool may_be_cut(const jl_rejoin *rejoin, jl_fit fit) {
    return fit.may_go_on && (!fit.understood || fit.only_decorators || rejoin->wrapped);
}

bool jl_rejoin_may_be_cut(jl_pipeline *pipeline, jl_text text) {
    /* Where only an application has logged so far, its lines are not worth a trial. */
    const jl_jvms *jvms = &pipeline->jvms;
    if (jvms->reading.typed && jvms->latest && jvms->latest->run.dialect == JL_NONE &&
        !jl_starts_like_gc_log(jl_text_trim(text)))
        return false;
    return may_be_cut(&pipeline->rejoin, try_text(pipeline, text, 0));
}

static bool is_accepted(const jl_rejoin *rejoin, jl_fit first, jl_fit together, bool jvms_rest) {
    /* A JVM prints decorators alone too, so only what is clearly its own text proves a cut. */
    if (first.only_decorators)
        return together.seam != JL_SEAM_REFUSED &&
               (jvms_rest || together.in_event || rejoin->wrapped);
    if (together.seam == JL_SEAM_IN_TEXT)
        return rejoin->wrapped && !first.understood;
    return together.seam == JL_SEAM_SURE || (together.seam == JL_SEAM_LIKELY && rejoin->wrapped);
}

void jl_rejoin_remove(jl_rejoin *rejoin, size_t index) {
    jl_held_line removed = rejoin->lines[index];
    rejoin->count--;
    memmove(&rejoin->lines[index], &rejoin->lines[index + 1],
            (rejoin->count - index) * sizeof removed);
    removed.held = false;
    rejoin->lines[rejoin->count] = removed;
}

typedef enum outcome { JOINED, UNDECIDED, SEPARATE } outcome;

/* Adds the held lines to the first, one by one, until the grammars accept or refuse them. */
static outcome join_to_first(jl_pipeline *pipeline, jl_fit first) {
    jl_rejoin *rejoin = &pipeline->rejoin;
    jl_buffer *joined = &rejoin->joined;
    jl_buffer_assign(joined, jl_buffer_text(&rejoin->lines[0].text));
    size_t seam = 0;
    bool jvms_rest = false;
    for (size_t i = 1; i < rejoin->count; i++) {
        jl_text next = jl_buffer_text(&rejoin->lines[i].text);
        next = jl_text_after(next, jl_text_indent(next));
        if (jl_starts_like_gc_log(next)) {
            jvms_rest = first.only_decorators && i == 1;
            if (!jvms_rest)
                return SEPARATE;
        } else if (first.understood && try_text(pipeline, next, 0).understood) {
            return SEPARATE;
        }
        while (!seam && jl_is_blank(joined->bytes[joined->length - 1]))
            joined->length--;
        seam = seam ? seam : joined->length;
        if (!jl_is_blank(joined->bytes[joined->length - 1]))
            jl_buffer_putc(joined, ' ');
        jl_buffer_add(joined, next);
        jl_fit together = try_text(pipeline, jl_buffer_text(joined), seam);
        if (is_accepted(rejoin, first, together, jvms_rest)) {
            jl_buffer_assign(&rejoin->lines[0].text, jl_buffer_text(joined));
            for (; i > 0; i--)
                jl_rejoin_remove(rejoin, i);
            rejoin->wrapped = true;
            rejoin->whole_lines = 0;
            return JOINED;
        }
        if (!together.may_go_on)
            return SEPARATE;
    }
    return rejoin->count < JL_COUNT(rejoin->lines) ? UNDECIDED : SEPARATE;
}

bool jl_rejoin_settle(jl_pipeline *pipeline, jl_next_line next) {
    jl_rejoin *rejoin = &pipeline->rejoin;
    while (rejoin->count) {
        jl_fit first = try_text(pipeline, jl_buffer_text(&rejoin->lines[0].text), 0);
        outcome found = may_be_cut(rejoin, first) ? join_to_first(pipeline, first) : SEPARATE;
        bool outlasts_silence = !first.understood && (first.in_event || rejoin->wrapped);
        if (found != JOINED)
            return found == SEPARATE || next == JL_NEXT_NEVER ||
                   (next == JL_NEXT_LATE && !outlasts_silence);
    }
    return false;
}
