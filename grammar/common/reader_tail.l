/* The end of a scanner whose grammar reads one line at a time: see reader.h. Before this, define
 * `conditions`, which gives the start condition for each of the grammar's own numbers. */
%include "scanner_tail.l"

/* Whether a rule longer than the catch-all matches at the line's start. This walks the table
 * without copying the line, and most lines leave it within a few bytes. */
bool SCANNER(opens)(jl_text text, int condition) {
    yy_state_type state = yy_start_state_list[1 + 2 * conditions[condition]];
    const char *at = text.at;
    const char *end = jl_text_end(text);
    while (at < end && jl_is_blank(*at))
        at++;
    if (at < end && !(state = step(state, YY_SC_TO_UI(*at++))))
        return false;
    for (; at < end; at++) {
        state = step(state, YY_SC_TO_UI(*at));
        if (!state || state[-1].yy_nxt)
            return state != NULL;
    }
    state = step(state, '\n');
    return state && state[-1].yy_nxt;
}

void SCANNER(start)(jl_reader *reader, jl_text text, int condition) {
    start_line(reader->scanner, reader->jvm->reading, text, conditions[condition], reader->dialect->aside);
}
