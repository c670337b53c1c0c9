/* A trial parse runs a grammar's scanner and Bison's tables over a line, but none of the rules'
 * actions, so it changes nothing. trial.l and trial.y give a grammar what that takes. */
#ifndef JL_TRIAL_H
#define JL_TRIAL_H

#include "grammar/common/scanning.h"

typedef enum jl_push { JL_PUSH_MORE, JL_PUSH_DONE, JL_PUSH_REFUSED } jl_push;

enum { JL_TRIAL_DEPTH = 64 };

/* A parser's states without their values. All zero has read nothing. */
typedef struct jl_trial {
    size_t top;
    int16_t states[JL_TRIAL_DEPTH];
} jl_trial;

#define JL_TRIAL(name)                                                                             \
    int jl_##name##_lex(jl_semantic *value, void *scanner);                                        \
    /* Whether the text begins as a rule of the scanner's OPENING condition says. */               \
    bool jl_##name##_scanner_starts(jl_text text);                                                 \
    /* Whether the next token could go on past `rest`, the end of the line, and a blank. */        \
    bool jl_##name##_scanner_runs_on(void *scanner, jl_text rest);                                 \
    /* How much of the line under trial has been scanned. */                                       \
    size_t jl_##name##_scanner_offset(void *scanner);                                              \
    /* A token that is refused leaves the trial as it was. */                                      \
    jl_push jl_##name##_trial_push(jl_trial *trial, int token);

/* For a grammar that reads one line at a time. */
typedef struct jl_trial_grammar {
    int (*lex)(jl_semantic *value, void *scanner);
    bool (*runs_on)(void *scanner, jl_text rest);
    size_t (*offset)(void *scanner);
    jl_push (*push)(jl_trial *trial, int token);
    int end_of_line;
} jl_trial_grammar;

#define JL_TRIAL_GRAMMAR(name)                                                                     \
    (&(const jl_trial_grammar){jl_##name##_lex, jl_##name##_scanner_runs_on,                       \
                               jl_##name##_scanner_offset, jl_##name##_trial_push, T_EOL})

typedef struct jl_tried_line {
    bool accepted;
    bool reached_end; /* no token before the line's end was refused */
    bool runs_on;     /* the line may end inside a token */
    bool crosses_seam;
    size_t before_seam, after_seam; /* whole tokens */
    int first, next_to_last, last;  /* tokens other than the line's end, or 0 */
    jl_semantic first_value;
} jl_tried_line;

/* The scanner has been started on the line's `text`. */
jl_tried_line jl_trial_run(const jl_trial_grammar *grammar, void *scanner, const jl_line *line,
                           size_t seam);

#endif
