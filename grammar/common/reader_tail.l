/* The end of a scanner whose grammar reads one line at a time: see reader.h. Before this, define
 * `conditions`, which gives the start condition for each of the grammar's own numbers. */
%include "scanner_tail.l"

/* Whether a rule longer than the catch-all matches at the line's start. This walks the table
 * without copying the line, and most lines leave it within a few bytes. */
bool SCANNER(opens)(jl_text text, int condition) {
    yy_state_type state = yy_start_state_list[1 + 2 * conditions[condition]];
    text = jl_text_after(text, jl_text_indent(text));
    for (size_t i = 0; i <= text.length; i++) {
        state = step(state, i < text.length ? YY_SC_TO_UI(text.at[i]) : '\n');
        if (!state || (i && state[-1].yy_nxt))
            break;
    }
    return state && state[-1].yy_nxt;
}

void SCANNER(start)(jl_reader *reader, jl_text text, int condition) {
    start_line(reader->scanner, reader->jvm->reading, text, conditions[condition], reader->dialect->aside);
}
