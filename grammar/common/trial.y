#include "grammar/common/trial.h"

/* Bison's own loop, less the actions: see trial.h. The first rule must be called `start`. */
jl_push TRIAL(push)(jl_trial *trial, int token) {
    jl_trial next = *trial;
    while (next.top + 1 < JL_TRIAL_DEPTH) {
        int state = next.states[next.top];
        int index = yypact[state];
        int action = -yydefact[state];
        if (!yypact_value_is_default(index)) {
            if (token == YYSYMBOL_YYEMPTY) {
                *trial = next;
                return JL_PUSH_MORE;
            }
            index += token;
            if (index >= 0 && index <= YYLAST && yycheck[index] == token)
                action = yytable_value_is_error(yytable[index]) ? 0 : yytable[index];
        }
        if (!action)
            break;
        if (action > 0) {
            next.states[++next.top] = (int16_t)action;
            token = YYSYMBOL_YYEMPTY;
            continue;
        }
        if (yyr1[-action] == YYSYMBOL_start) {
            *trial = (jl_trial){0};
            return JL_PUSH_DONE;
        }
        next.top -= (size_t)yyr2[-action];
        state = next.states[next.top];
        int symbol = yyr1[-action] - YYNTOKENS;
        index = yypgoto[symbol] + state;
        bool listed = index >= 0 && index <= YYLAST && yycheck[index] == state;
        next.states[++next.top] = listed ? yytable[index] : yydefgoto[symbol];
    }
    return JL_PUSH_REFUSED;
}
