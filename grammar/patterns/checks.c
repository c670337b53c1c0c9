/* Decides whether lines can be read by a pattern's steps, and readies them for that. */
#include "builder.h"

/* The step stays, but takes nothing. */
static void blank_out(jl_step *step) {
    step->kind = JL_STEP_LITERAL;
    step->text = JL_NO_TEXT;
}

static bool shows(const jl_step *step) {
    return jl_step_is_field(step) ||
           (step->kind == JL_STEP_LITERAL && !jl_text_is_blank(step->text));
}

/* Line breaks may come before the line and after it. A stack trace is read as it always is. */
static void keep_one_line(jl_builder *b) {
    const jl_step *newline = NULL;
    const jl_step *shown = NULL;
    for (jl_step *step = b->pattern->steps; step < b->pattern->steps + b->pattern->count; step++) {
        if (step->kind == JL_STEP_NEWLINE) {
            newline = shown && !newline ? step : newline;
            blank_out(step);
        } else if (step->kind == JL_STEP_THROWABLE) {
            step->kind = JL_STEP_TEXT;
            if (newline || !shown || shown->kind == JL_STEP_MESSAGE)
                blank_out(step);
        } else if (newline && shows(step)) {
            jl_build_fail(b, newline->span,
                          "begins a second line, and only patterns of one line can be read");
        } else if (newline && step->kind == JL_STEP_LITERAL) {
            blank_out(step);
        } else if (shows(step)) {
            shown = step;
        }
    }
}

static void remove_step(jl_pattern *pattern, size_t index) {
    jl_step *steps = pattern->steps;
    memmove(steps + index, steps + index + 1, (--pattern->count - index) * sizeof *steps);
    for (size_t i = 0; i < pattern->count; i++)
        if (steps[i].kind == JL_STEP_GROUP || steps[i].kind == JL_STEP_GROUP_END)
            steps[i].partner -= steps[i].partner > index;
}

/* Empty literals go, and so do the groups that are left with nothing in them. */
static void drop_empty_steps(jl_pattern *pattern) {
    for (size_t i = pattern->count; i-- > 0;) {
        const jl_step *step = &pattern->steps[i];
        if (step->kind == JL_STEP_GROUP && step->partner == i + 1) {
            remove_step(pattern, i + 1);
            remove_step(pattern, i);
        } else if (step->kind == JL_STEP_LITERAL && !step->text.length) {
            remove_step(pattern, i);
        }
    }
}

/* Whether only what stands beside it can show where it begins and ends. */
static bool is_shapeless(const jl_step *step) {
    return (step->kind == JL_STEP_WORD || step->kind == JL_STEP_TEXT ||
            step->kind == JL_STEP_MESSAGE) &&
           !(step->width.least && step->width.least == step->width.most);
}

/* A property is then taken to have its default. What touches the message, and is often empty,
 * becomes part of the message. */
static bool give_way(jl_step *step, const jl_step *other) {
    if (!step->is_property && !(step->optional && other->kind == JL_STEP_MESSAGE))
        return false;
    blank_out(step);
    step->text = step->usual;
    step->optional = false;
    return true;
}

static void tell_fields_apart(jl_builder *b) {
    jl_step *steps = b->pattern->steps;
    jl_step *last = NULL;
    for (jl_step *step = steps; step < steps + b->pattern->count; step++) {
        if (step->kind == JL_STEP_GROUP_END && steps[step->partner].width.least)
            last = NULL;
        if (step->kind == JL_STEP_GROUP || step->kind == JL_STEP_GROUP_END)
            continue;
        bool clash =
            last &&
            ((is_shapeless(last) && is_shapeless(step) &&
              !(last->width.least && last->width.pads_right) &&
              !(step->width.least && !step->width.pads_right)) ||
             (last->kind == JL_STEP_NUMBER && step->kind == JL_STEP_NUMBER && !last->width.most));
        if (clash && !give_way(last, step) && !give_way(step, last))
            jl_build_fail(b, (jl_span){last->span.from, step->span.to},
                          "has two fields with nothing between them to show where the first ends");
        if (step->kind != JL_STEP_LITERAL || step->text.length)
            last = step;
    }
}

static void note_follower(jl_pattern *pattern, size_t index) {
    jl_step *step = &pattern->steps[index];
    const jl_step *next = step + 1;
    if (index + 1 < pattern->count && next->kind == JL_STEP_LITERAL && !next->optional) {
        step->follower = *next->text.at;
        step->delimited = !jl_text_is_blank(next->text);
    }
}

/* A letter or a word in lower case turns up in any text. */
static bool is_plain_level(const jl_pattern *pattern, const jl_step *step) {
    jl_text name = pattern->levels[step->partner][0];
    return name.length > 2 && name.at[1] >= 'A' && name.at[1] <= 'Z';
}

static jl_pattern_fit fit_of(const jl_pattern *pattern) {
    jl_pattern_fit fit = JL_FITS_LOOSELY;
    bool at_start = true;
    for (const jl_step *step = pattern->steps; step < pattern->steps + pattern->count; step++) {
        if (step->kind == JL_STEP_LEVEL && (pattern->dated || is_plain_level(pattern, step)))
            return JL_FITS_BY_LEVEL;
        if (step->kind == JL_STEP_DATE && at_start)
            fit = JL_FITS_BY_DATE;
        at_start &= !jl_step_is_field(step);
    }
    return fit;
}

static void survey(jl_builder *b) {
    jl_pattern *pattern = b->pattern;
    jl_span whole = {0, b->source.length};
    bool has_message = false;
    bool has_marks = false;
    for (size_t i = 0; i < pattern->count; i++) {
        const jl_step *step = &pattern->steps[i];
        note_follower(pattern, i);
        pattern->dated |= step->kind == JL_STEP_DATE;
        pattern->has_level |= step->kind == JL_STEP_LEVEL;
        pattern->has_logger |= step->role == JL_ROLE_LOGGER;
        has_marks |= step->kind == JL_STEP_LITERAL && shows(step);
        if (step->kind != JL_STEP_MESSAGE)
            continue;
        if (has_message)
            jl_build_fail(b, step->span, "is a second message");
        has_message = true;
        pattern->message = i;
        pattern->head_is_telling = pattern->dated || pattern->has_level;
    }
    if (!has_message)
        jl_build_fail(b, whole, "has no message; a pattern needs %m, %msg or %message");
    if (!pattern->dated && !pattern->has_level && !has_marks)
        jl_build_fail(b, whole,
                      "would fit any line, the JVM's own too; a pattern needs a date, a level or "
                      "some fixed text");
}

void jl_build_finish(jl_builder *b) {
    jl_pattern *pattern = b->pattern;
    keep_one_line(b);
    drop_empty_steps(pattern);
    tell_fields_apart(b);
    drop_empty_steps(pattern);
    /* Logback drops the blanks at either end of a pattern, and Log4j prints them. */
    const jl_step *last = &pattern->steps[pattern->count ? pattern->count - 1 : 0];
    if (pattern->count && last->kind == JL_STEP_LITERAL && !shows(last))
        pattern->steps[pattern->count - 1].optional = true;
    if (pattern->steps[0].kind == JL_STEP_LITERAL && !shows(&pattern->steps[0]))
        pattern->steps[0].optional = true;
    survey(b);
    pattern->fit = fit_of(pattern);
}
