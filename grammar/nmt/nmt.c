#include "nmt.parser.h"

JL_READER(nmt, jl_nmt)

/* Nothing marks a report's end, so it is over after more than so many lines of others in a row. */
enum { MAX_GAP = 20 };

void jl_nmt_part(jl_nmt *n, jl_text name) {
    n->part = jl_item(&n->reader.draft, JL_NATIVE_PARTS);
    jl_put_text(n->part, JL_NATIVE_PART_NAME, name);
}

void jl_nmt_space(jl_nmt *n) {
    jl_nmt_part(n, jl_text_of(n->space ? n->space : "mmap"));
}

void jl_nmt_space_part(jl_nmt *n, jl_text name) {
    jl_nmt_part(n, name);
    if (n->space)
        jl_put_text(n->part, JL_NATIVE_PART_PARENT, jl_text_of(n->space));
}

void jl_nmt_put(jl_node node, jl_field field, jl_field change, const int64_t *figure_and_change) {
    jl_put(node, field, figure_and_change[0]);
    jl_put(node, change, figure_and_change[1]);
}

void jl_nmt_at_peak(jl_nmt *n) {
    const jl_object *part = jl_object_at(n->part);
    jl_put(n->part, JL_NATIVE_PART_PEAK_BYTES,
           jl_either(jl_number_in(part, JL_NATIVE_PART_SIZE_BYTES),
                     jl_number_in(part, JL_NATIVE_PART_COMMITTED_BYTES)));
}

void jl_nmt_heading(jl_nmt *n) {
    jl_reader_heading(&n->reader, JL_KIND_NATIVE_MEMORY, JL_DIALECT_NMT);
    n->reader.mode = JL_NMT_SUMMARY;
    n->space = NULL;
}

void jl_nmt_row(jl_nmt *n) {
    jl_reader_row(&n->reader, JL_KIND_NATIVE_MEMORY, JL_DIALECT_NMT);
    n->reader.mode = JL_NMT_SUMMARY;
    n->space = NULL;
}

void jl_nmt_more(jl_nmt *n) {
    if (jl_record_begun(&n->reader.event))
        jl_reader_extend(&n->reader);
    else if (n->reader.mode)
        jl_reader_message(&n->reader, JL_DIALECT_NMT);
}

static bool starts(jl_text text) {
    return jl_nmt_scanner_opens(text, JL_NMT_OPENING);
}

static bool opens(const jl_line *line) {
    return !line->unified && jl_nmt_scanner_opens(line->whole, JL_NMT_OPENING);
}

static void read_report(jl_nmt *n, const jl_line *line) {
    jl_reader *r = &n->reader;
    if (parse(n, line->whole, JL_NMT_SUMMARY) || !r->mode ||
        !jl_nmt_scanner_opens(line->whole, JL_NMT_DETAIL))
        return;
    /* A call site's figures read like a category's, so the category ends here. */
    if (jl_text_trim(line->whole).at[0] != '(')
        jl_reader_flush(r, JL_FLUSH_IDLE);
    jl_reader_message(r, JL_DIALECT_NMT);
}

static void read_line(void *state, jl_line *line) {
    jl_nmt *n = state;
    if (!line->unified && !line->opaque)
        read_report(n, line);
    if (jl_reader_gap_exceeded(&n->reader, MAX_GAP))
        jl_reader_flush(n, JL_FLUSH_ALL);
}

const jl_grammar jl_nmt_grammar = {
    .dialects = JL_IN(NMT),
    .flags = "jcmd PID VM.native_memory, or -XX:+PrintNMTStatistics",
    .yields = "native_memory",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = jl_reader_flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
