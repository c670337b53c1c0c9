/* A trial parse of a line. */
#include "unified.parser.h"

static bool is_pause(int token) {
    return token == T_PAUSE || token == T_PAUSE_WITH_CAUSE || token == T_PAUSE_YOUNG ||
           token == T_PAUSE_INITIAL_MARK || token == T_OTHER_PAUSE;
}

/* These match nearly any words. */
static bool is_free_text(int token) {
    return token == T_NAME || token == T_LABEL || token == T_GROUP || token == T_ROW_NAME ||
           token == T_TEXT || token == T_PURPOSE || token == T_CONCURRENT_PURPOSE ||
           token == T_CONCURRENT || token == T_OTHER_PAUSE || token == T_NUMBERED_PHASE ||
           token == T_HEADING || token == T_PROSE || token == T_PRINTOUT_TITLE;
}

static bool is_span(int token) {
    return token == T_G1_CYCLE || token == T_ZGC_CYCLE || token == T_ZGC_GENERATION ||
           token == T_CONCURRENT;
}

static bool has_started(const jl_unified *u, const jl_line *line, jl_text name) {
    for (size_t i = 0; i < u->span_count; i++) {
        const jl_record *span = &u->spans[i];
        if (jl_get(span, JL_GC_ID) == line->gc_id &&
            jl_get(span, JL_GC_GENERATION) == line->generation &&
            jl_text_equal(jl_get_text(span, JL_GC_NAME), name))
            return true;
    }
    return false;
}

/* An end line that has lost its figures reads like a start line, so the tags and the open events
 * must say which of the two it is. */
static bool has_right_figures(const jl_unified *u, const jl_line *line,
                              const jl_tried_line *found) {
    bool timed = found->last == T_DURATION;
    if (jl_text_ends(line->tags, ",start"))
        return !timed;
    /* Only a start line is a bare name. */
    if (found->first == T_NAME && !found->next_to_last)
        return false;
    if (is_pause(found->first))
        return timed || (!line->tags.length && u->jvm->run.start_lines == true &&
                         u->pause.stage != JL_STARTED);
    if (!is_span(found->first) || timed || found->last == T_ABORTED)
        return true;
    /* Before it had generations, ZGC gave a cycle no time. */
    if (jl_text_is(found->first_value.text, "Garbage Collection"))
        return found->last == T_SHARE || !line->tags.length;
    return !has_started(u, line, found->first_value.text);
}

/* An application can print a lone figure too. It completes any name, and with no tags to tell, the
 * start line of a pause. */
static jl_seam judge_seam(const jl_line *line, const jl_tried_line *found) {
    if (is_free_text(found->last))
        return JL_SEAM_IN_TEXT;
    bool may_be_start =
        is_pause(found->first) && !line->tags.length && found->next_to_last != T_CHANGE;
    return found->after_seam <= 1 && (is_free_text(found->first) || may_be_start) ? JL_SEAM_LIKELY
                                                                                  : JL_SEAM_SURE;
}

jl_fit jl_unified_try_line(void *state, const jl_line *line, size_t seam) {
    jl_unified *u = state;
    jl_fit fit = {0};
    if (!jl_unified_has_rules(line))
        return fit;
    jl_unified_scanner_try(u->scanner, u->jvm->reading, line->text, jl_unified_start_of(u, line));
    jl_tried_line found = jl_trial_run(JL_TRIAL_GRAMMAR(unified), u->scanner, line, seam);
    fit.may_go_on =
        found.runs_on || (found.reached_end && (line->unified || !is_free_text(found.first)));
    fit.understood = found.accepted && has_right_figures(u, line, &found);
    fit.in_event = is_pause(found.first) || found.first == T_ZGC_CYCLE ||
                   found.first == T_SAFEPOINT || found.first == T_STOPPED;
    if (found.crosses_seam && fit.understood)
        fit.seam = judge_seam(line, &found);
    return fit;
}
