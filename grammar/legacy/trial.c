/* A trial parse of a line, which sorts its tokens as the router would. The router reads on across
 * a line end between two tokens of a pause, so only a cut inside a token or an insert needs
 * mending.
 */
#include "legacy.parser.h"

typedef struct attempt {
    jl_legacy *l;
    jl_text text;
    size_t seam;
    jl_fit fit;
    jl_trial main;
    bool may_nest; /* a remark has come to where its scavenge would start */
    bool opened;   /* a pause has begun on this line */
    bool name_spans_seam;
    /* The latest token, and where it lies. */
    int token;
    size_t start, end;
} attempt;

static bool is_stamp(int token) {
    return token == T_DATE || token == T_UPTIME || token == T_CUT_UPTIME || token == T_GC_ID ||
           token == T_COLON;
}

static void scan(attempt *a) {
    do {
        jl_semantic unused;
        jl_text rest = jl_text_after(a->text, a->end);
        a->start = a->end + jl_text_indent(rest);
        a->fit.may_go_on |= jl_legacy_scanner_runs_on(a->l->scanner, rest);
        a->token = jl_legacy_lex(&unused, a->l->scanner);
        a->end = a->token == T_EOL ? a->text.length : jl_legacy_scanner_offset(a->l->scanner);
        a->fit.in_event |= a->token == T_DATE || a->token == T_UPTIME;
    } while (is_stamp(a->token));
}

/* The blank after a row's name counts as part of it, because only that shows it to be one. */
static bool spans_seam(const attempt *a, size_t start) {
    return start < a->seam && a->end + (a->token == T_ROW) > a->seam;
}

static bool is_free_text(int token) {
    return token == T_REMARK || token == T_PLAIN_REMARK || token == T_TEXT || token == T_FLAG ||
           token == T_WORKERS_FOR || token == T_STOP_HEADING || token == T_PRINTOUT_TITLE;
}

static bool try_insert(attempt *a) {
    jl_trial insert = {0};
    size_t start = a->start;
    bool event = jl_legacy_class_of(a->token) == JL_TOKEN_EVENT;
    bool in_text = false;
    jl_push result;
    for (;; scan(a)) {
        in_text |= spans_seam(a, a->start) && is_free_text(a->token);
        result = jl_trial_push(&insert, &jl_legacy_automaton, a->token);
        if (result != JL_PUSH_MORE || a->token == T_EOL)
            break;
    }
    a->fit.may_go_on |= a->token == T_EOL;
    a->fit.in_event |= event;
    if (result == JL_PUSH_DONE && spans_seam(a, start))
        a->fit.seam = in_text ? JL_SEAM_IN_TEXT : JL_SEAM_SURE;
    return result == JL_PUSH_DONE;
}

/* Any words after a bracket pass for a name, so a name proves nothing until its figures follow. */
static bool is_name(int token) {
    return token == T_STEP || token == T_ROW || token == T_TIMES_ROW;
}

static bool try_main(attempt *a) {
    jl_token_class class = jl_legacy_class_of(a->token);
    int token = a->token == T_GC && a->may_nest ? T_INNER_GC : a->token;
    a->may_nest = a->token == T_YG_OCCUPANCY || (a->may_nest && class != JL_TOKEN_OPENER);
    a->fit.in_event |= class == JL_TOKEN_OPENER;
    if (jl_trial_push(&a->main, &jl_legacy_automaton, token) != JL_PUSH_REFUSED) {
        if (a->name_spans_seam)
            a->fit.seam = JL_SEAM_LIKELY;
        return true;
    }
    /* These end whatever was in progress, unless they are the first word of `[GC ref-proc`. */
    bool last_word = a->end == a->text.length && a->fit.may_go_on && a->opened;
    a->main = (jl_trial){0};
    return (class == JL_TOKEN_OPENER || class == JL_TOKEN_ROW) && !last_word &&
           jl_trial_push(&a->main, &jl_legacy_automaton, a->token) != JL_PUSH_REFUSED;
}

static bool try_tokens(attempt *a) {
    bool after_name = false;
    for (scan(a); a->token != T_EOL; scan(a)) {
        if (jl_begins_insert(jl_legacy_class_of(a->token))) {
            if (!try_insert(a))
                return false;
            if (a->token == T_EOL)
                return true;
        } else if (a->token == T_REMARK || a->token == T_PLAIN_REMARK) {
            if (spans_seam(a, a->start))
                a->fit.seam = JL_SEAM_IN_TEXT;
        } else if (try_main(a)) {
            after_name = is_name(a->token);
            if (spans_seam(a, a->start) && !after_name)
                a->fit.seam = JL_SEAM_SURE;
            a->name_spans_seam = after_name && spans_seam(a, a->start);
            a->opened |= jl_legacy_class_of(a->token) == JL_TOKEN_OPENER;
        } else {
            /* The blank that would make `[Other:` a row's name is missing. */
            a->fit.may_go_on |= a->token == T_STEP && a->end + 1 >= a->text.length;
            return false;
        }
    }
    a->fit.may_go_on |= after_name;
    return !after_name;
}

jl_fit jl_legacy_try_line(void *state, const jl_line *line, size_t seam) {
    jl_legacy *l = state;
    attempt a = {.l = l, .text = line->whole, .seam = seam};
    if (line->unified)
        return a.fit;
    if (l->in_unit) {
        jl_legacy_trial_from(&a.main, l->parser);
        a.may_nest = l->pause.stage == JL_IN_BRACKET && l->pause.may_nest;
        a.fit.in_event = true;
    }
    char *copy = jl_legacy_scanner_try(l->scanner, l->jvm->reading, a.text);
    while (!(a.fit.understood = try_tokens(&a)) && !a.fit.may_go_on) {
        /* The JVM's text may go on after an application's. */
        char *resume = jl_legacy_scanner_skip(l->scanner, copy + a.start, a.main.top > 0);
        if (*resume == '\n')
            break;
        jl_legacy_scanner_resume(l->scanner, resume);
        a.end = (size_t)(resume - copy);
        a.name_spans_seam = false;
    }
    return a.fit;
}

bool jl_legacy_begins_with_row(jl_legacy *l) {
    attempt a = {.l = l, .text = l->line->whole};
    jl_legacy_scanner_try(l->scanner, l->jvm->reading, a.text);
    scan(&a);
    if (jl_legacy_class_of(a.token) != JL_TOKEN_ROW)
        return false;
    jl_push result = JL_PUSH_MORE;
    size_t count = 0;
    for (; result == JL_PUSH_MORE && a.token != T_EOL; scan(&a), count++)
        result = jl_trial_push(&a.main, &jl_legacy_automaton, a.token);
    return result == JL_PUSH_DONE || (result == JL_PUSH_MORE && count > 1);
}
