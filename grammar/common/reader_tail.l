/* The end of a scanner whose grammar reads one line at a time: see reader.h. Before this, define
 * `conditions`, which gives the start condition for each of the grammar's own numbers. */
%include "scanner_tail.l"

bool SCANNER(opens)(jl_text text, int condition) {
    return rule_matches(text, conditions[condition]);
}

void SCANNER(start)(jl_reader *reader, jl_text text, int condition) {
    start_line(reader->scanner, reader->jvm->reading, text, conditions[condition], reader->grammar->diagnostic);
}
