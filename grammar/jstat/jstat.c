#include "jstat.parser.h"

JL_READER(jstat, jl_jstat)

/* A header waits through a few lines of others for its first row. It stays in force through many,
 * since samples can be far apart in a busy log, but not for ever: until it lapses, the file cannot
 * be cut among threads. */
enum { FIRST_MAX_GAP = 20, MAX_GAP = 100000, FEWEST_KNOWN_COLUMNS = 3 };

static bool starts(jl_text text) {
    return jl_jstat_scanner_opens(text, JL_JSTAT_OPENING);
}

static bool opens(const jl_line *line) {
    return !line->layout && jl_jstat_scanner_opens(line->whole, JL_JSTAT_OPENING);
}

static bool read_header(jl_jstat *j, const jl_line *line) {
    j->proposed.count = j->proposed.known = 0;
    if (!opens(line) || !parse(j, line->whole, JL_JSTAT_HEADER) ||
        j->proposed.known < FEWEST_KNOWN_COLUMNS)
        return false;
    j->header = j->proposed;
    j->reader.mode = JL_JSTAT_ROW;
    jl_keep_heading(j->reader.jvm, &j->header_line);
    jl_set_text(&j->reader.draft, JL_MESSAGE, line->whole);
    jl_reader_begin(&j->reader, JL_KIND_MESSAGE, JL_DIALECT_JSTAT);
    return true;
}

static bool parse_row(jl_jstat *j, jl_text text, bool run_together) {
    j->filled = 0;
    j->run_together = run_together;
    return parse(j, text, JL_JSTAT_ROW);
}

static void read_row(jl_jstat *j, const jl_line *line) {
    jl_reader *r = &j->reader;
    if (!r->mode || line->layout ||
        !(parse_row(j, line->whole, false) || parse_row(j, line->whole, true)))
        return;
    if (j->filled < j->header.count && j->header.columns[j->filled].unit == JL_JSTAT_CAUSE)
        jl_set(&r->draft, JL_INCOMPLETE, true);
    jl_adopt(&r->draft, &r->event);
    jl_reader_emit(r, JL_KIND_JSTAT, JL_DIALECT_JSTAT);
}

static void read_line(void *state, jl_line *line) {
    jl_jstat *j = state;
    if (!read_header(j, line))
        read_row(j, line);
    if (jl_reader_gap_exceeded(&j->reader, MAX_GAP))
        j->reader.mode = 0;
    if (j->reader.foreign_lines > FIRST_MAX_GAP)
        jl_emit(j->reader.jvm, &j->reader.event);
}

const jl_grammar jl_jstat_grammar = {
    .dialects = JL_IN(JSTAT),
    .flags = "jstat with any option",
    .yields = "jstat",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = jl_reader_flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
