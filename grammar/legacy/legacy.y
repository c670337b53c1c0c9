/* HotSpot's logs up to JDK 8. The router (router.c) has taken out stamps, line ends, colons and
 * whatever other threads wrote in between, and keeps two parsers: one for the pause or row in
 * progress, and one for the aside that interrupts it. Each run of `//>` lines is a sample that the
 * tests convert. */
%include "../common/parser_head.y"
%include "../common/figures.y"
%define api.prefix {jl_legacy_}
%define api.push-pull push
%parse-param {jl_legacy *l} {jl_record *draft}

%code requires {
#include "grammar/legacy/legacy.h"
}

%code top {
/* A fixed stack, which bounds nesting and lets jl_legacy_try copy the parser. */
#define YYINITDEPTH 64
#define YYMAXDEPTH YYINITDEPTH
}

%code {
/* The router decides what becomes of a token that is refused. */
#define jl_legacy_error(...) ((void)0)

#define PAUSE (&l->pause.record)
#define SET(field, value) jl_set(draft, JL_##field, value)
#define SET_TEXT(field, text) jl_set_text(draft, JL_##field, text)
}

/* These never reach a parser. */
%token <number> DATE UPTIME CUT_UPTIME GC_ID
%token REMARK PLAIN_REMARK

%token <text> TEXT PARENS
/* `, 0.0783249 secs]`, which closes most brackets. */
%token <number> SECS
%token <change> OCCUPANCY

%%

start: pause { YYACCEPT; } | row { YYACCEPT; } | shenandoah_event { YYACCEPT; } | aside { YYACCEPT; };

%include "pauses.y"
%include "g1.y"
%include "shenandoah.y"
%include "concurrent.y"
%include "safepoints.y"
%include "header.y"
%include "printouts.y"
%include "../hotspot/printout.y"

%%

void *jl_legacy_parser_open(void) {
    return yypstate_new();
}

void jl_legacy_parser_close(void *parser) {
    yypstate_delete(parser);
}

void jl_legacy_parser_reset(void *parser) {
    yypstate_clear(parser);
    ((yypstate *)parser)->yynew = 1;
}

jl_push jl_legacy_push(void *parser, jl_legacy *l, int token, const jl_semantic *value) {
    int status = yypush_parse(parser, token, value, l, &l->draft);
    if (status > 1 && status != YYPUSH_MORE)
        jl_jvm_limit(l->jvm, "the nesting of brackets");
    return status == YYPUSH_MORE ? JL_PUSH_MORE : status ? JL_PUSH_REFUSED : JL_PUSH_DONE;
}

jl_push jl_legacy_try(void *parser, jl_legacy *l, int token, const jl_semantic *value) {
    yypstate *state = parser;
    yypstate saved;
    /* The value stack is most of the state, and little of it is in use. */
    size_t used = state->yynew == 1 ? 0 : (size_t)(state->yyvsp - state->yyvsa) + 1;
    size_t front = offsetof(yypstate, yyvsa) + used * sizeof *state->yyvsa;
    size_t back = offsetof(yypstate, yyvsa) + sizeof state->yyvsa;
    memcpy(&saved, state, front);
    memcpy((char *)&saved + back, (char *)state + back, sizeof saved - back);
    jl_push result = jl_legacy_push(parser, l, token, value);
    if (result == JL_PUSH_REFUSED) {
        memcpy(state, &saved, front);
        memcpy((char *)state + back, (char *)&saved + back, sizeof saved - back);
    }
    return result;
}

#define TRIAL(function) jl_legacy_trial_##function
%include "../common/trial.y"

_Static_assert(YYMAXDEPTH <= JL_TRIAL_DEPTH, "a trial must hold the parser's stack");

void jl_legacy_trial_from(jl_trial *trial, const void *parser) {
    const yypstate *state = parser;
    trial->top = (size_t)(state->yyssp - state->yyss);
    for (size_t i = 0; i <= trial->top; i++)
        trial->states[i] = state->yyss[i];
}
