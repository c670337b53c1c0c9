#include "engine/trial.h"

bool jl_starts_like_jvm(jl_text text) {
    if (jl_text_is_blank(text))
        return false;
    for (size_t i = 0; jl_grammars[i]; i++)
        if (jl_grammars[i]->starts && jl_grammars[i]->starts(text))
            return true;
    return false;
}

bool jl_starts_like_gc_log(jl_text text) {
    if (jl_text_is_blank(text))
        return false;
    for (size_t i = 0; jl_grammars[i]; i++)
        if (jl_grammars[i]->try_line && jl_grammars[i]->starts && jl_grammars[i]->starts(text))
            return true;
    return false;
}

static jl_jvm *latest_of(jl_jvms *jvms) {
    return jvms->latest ? jvms->latest : jl_jvms_add(jvms, JL_NO_TEXT);
}

static jl_line peeled(jl_jvms *jvms, jl_text text) {
    jl_line line = {.whole = text};
    jl_decorators_peel(&jvms->reading.caches->memo, &latest_of(jvms)->run, &line);
    return line;
}

static bool is_understood(jl_jvms *jvms, jl_text text) {
    return jl_jvms_try(jvms, text, 0).understood;
}

bool jl_jvms_may_read(jl_jvms *jvms, jl_text text) {
    jl_line line = peeled(jvms, text);
    return jl_opens_diagnostic(&line) || is_understood(jvms, text);
}

bool jl_jvms_own_decorator(jl_jvms *jvms, jl_text text, bool first) {
    jl_line line = peeled(jvms, text);
    if (line.unified || !first || jl_text_is_blank(line.text) || jl_starts_like_jvm(line.text))
        return line.unified;
    /* A bare number opens a compilation, but under a decorator that would be padded. */
    return is_understood(jvms, text) ||
           (!jl_is_digit(line.text.at[0]) && jl_jvms_may_read(jvms, line.text));
}

static jl_seam surer(jl_seam one, jl_seam other) {
    static const int sureness[] = {
        [JL_SEAM_REFUSED] = 0, [JL_SEAM_IN_TEXT] = 1, [JL_SEAM_LIKELY] = 2, [JL_SEAM_SURE] = 3};
    return sureness[one] > sureness[other] ? one : other;
}

jl_fit jl_jvms_try(jl_jvms *jvms, jl_text text, size_t seam) {
    jl_jvm *jvm = latest_of(jvms);
    jl_fit best = {0};
    if (text.length > JL_MAX_SCANNED_BYTES)
        return best;
    while (text.length && jl_is_blank(text.at[text.length - 1]))
        text.length--;
    jl_line line = peeled(jvms, text);
    unsigned only = jvms->reading.only;
    for (size_t i = 0; jl_grammars[i]; i++) {
        const jl_grammar *grammar = jl_grammars[i];
        if (!grammar->try_line || (only && !(only & grammar->dialects)))
            continue;
        jl_fit fit = grammar->try_line(jl_jvm_state(jvm, i), &line, seam);
        best.understood |= fit.understood;
        best.may_go_on |= fit.may_go_on;
        best.in_event |= fit.in_event && fit.may_go_on;
        best.seam = surer(fit.seam, best.seam);
    }
    /* Padded decorators have blanks, at which a long line is wrapped. */
    best.may_go_on |= !line.layout && jl_decorators_are_cut(&jvms->reading.caches->memo, text);
    if (seam && line.unified && line.tags.length && text.at + seam <= jl_text_end(line.tags))
        best.seam = JL_SEAM_SURE;
    best.only_decorators = line.unified && !line.text.length;
    return best;
}
