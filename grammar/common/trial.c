#include "grammar/common/trial.h"

jl_tried_line jl_trial_run(const jl_trial_grammar *grammar, void *scanner, const jl_line *line,
                           size_t seam) {
    jl_tried_line tried = {0};
    jl_trial trial = {0};
    size_t start = (size_t)(line->text.at - line->whole.at);
    jl_push result = JL_PUSH_MORE;
    while (result == JL_PUSH_MORE && !tried.reached_end) {
        jl_text rest = jl_text_after(line->text, grammar->offset(scanner));
        tried.runs_on |= grammar->runs_on(scanner, rest);
        jl_semantic value = {0};
        int token = grammar->lex(&value, scanner);
        result = grammar->push(&trial, token);
        tried.reached_end = token == grammar->end_of_line;
        if (tried.reached_end)
            break;
        if (!tried.first) {
            tried.first = token;
            tried.first_value = value;
        }
        tried.next_to_last = tried.last;
        tried.last = token;
        tried.crosses_seam = seam && start + grammar->offset(scanner) > seam;
        tried.before_seam += !tried.crosses_seam;
        tried.after_seam += seam && (size_t)(rest.at - line->whole.at) >= seam;
    }
    tried.accepted = result == JL_PUSH_DONE;
    return tried;
}
