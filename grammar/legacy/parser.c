/* Bison's push parser, with a way to test a token first. Bison gives up at a token that it refuses,
 * but an application's text in the middle of a pause must not end that pause. So a trial parse
 * follows the parser, and is asked first about such a token. */
#include "legacy.parser.h"

enum { MOST_TOKENS_BEHIND = 32 };

typedef struct checked_parser {
    jl_legacy_pstate *bison;
    bool abandoned; /* It is partway through something that will not be finished. */
    jl_trial trial;
    /* The tokens that the trial has yet to see. Most rows end before it is asked anything. */
    size_t behind;
    int tokens[MOST_TOKENS_BEHIND];
} checked_parser;

void *jl_legacy_parser_open(void) {
    checked_parser *self = jl_allocate(sizeof *self);
    self->bison = jl_legacy_pstate_new();
    return self;
}

void jl_legacy_parser_close(void *parser) {
    jl_legacy_pstate_delete(((checked_parser *)parser)->bison);
    jl_free(parser);
}

static void restart_trial(checked_parser *self) {
    self->trial.top = 0;
    self->behind = 0;
}

void jl_legacy_parser_reset(void *parser) {
    checked_parser *self = parser;
    self->abandoned = true;
    restart_trial(self);
}

static void report_depth(jl_legacy *l) {
    jl_jvm_limit(l->jvm, "the nesting of brackets");
}

JL_INLINE jl_push push(checked_parser *self, jl_legacy *l, int token, const jl_semantic *value) {
    int status = jl_legacy_push_parse(self->bison, token, value, l, &l->draft);
    if (status == YYPUSH_MORE)
        return JL_PUSH_MORE;
    restart_trial(self);
    if (status > 1)
        report_depth(l);
    return status ? JL_PUSH_REFUSED : JL_PUSH_DONE;
}

static void catch_up(checked_parser *self) {
    /* Bison has no call that resets a parser. */
    if (self->abandoned) {
        jl_legacy_pstate_delete(self->bison);
        self->bison = jl_legacy_pstate_new();
        self->abandoned = false;
    }
    for (size_t i = 0; i < self->behind; i++)
        jl_trial_push(&self->trial, &jl_legacy_automaton, self->tokens[i]);
    self->behind = 0;
}

/* This stands apart so that the usual push has few registers to save. */
__attribute__((noinline)) static jl_push catch_up_and_push(checked_parser *self, jl_legacy *l,
                                                           int token, const jl_semantic *value) {
    catch_up(self);
    self->tokens[self->behind++] = token;
    return push(self, l, token, value);
}

jl_push jl_legacy_push(void *parser, jl_legacy *l, int token, const jl_semantic *value) {
    checked_parser *self = parser;
    if (self->abandoned || self->behind == MOST_TOKENS_BEHIND)
        return catch_up_and_push(self, l, token, value);
    self->tokens[self->behind++] = token;
    return push(self, l, token, value);
}

jl_push jl_legacy_try(void *parser, jl_legacy *l, int token, const jl_semantic *value) {
    checked_parser *self = parser;
    catch_up(self);
    if (jl_trial_push(&self->trial, &jl_legacy_automaton, token) != JL_PUSH_REFUSED)
        return push(self, l, token, value);
    if (self->trial.too_deep)
        report_depth(l);
    return JL_PUSH_REFUSED;
}

void jl_legacy_trial_from(jl_trial *trial, void *parser) {
    checked_parser *self = parser;
    catch_up(self);
    *trial = self->trial;
}
