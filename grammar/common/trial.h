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
    /* Whether the text begins as a rule of the scanner's OPENING condition says. */               \
    bool jl_##name##_scanner_starts(jl_text text);                                                 \
    /* Whether the next token could go on past `rest`, the end of the line, and a blank. */        \
    bool jl_##name##_scanner_runs_on(void *scanner, jl_text rest);                                 \
    /* How much of the line under trial has been scanned. */                                       \
    size_t jl_##name##_scanner_offset(void *scanner);                                              \
    /* A token that is refused leaves the trial as it was. */                                      \
    jl_push jl_##name##_trial_push(jl_trial *trial, int token);

#endif
