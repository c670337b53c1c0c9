#include "nmt.parser.h"

JL_READER(nmt, jl_nmt)

/* Nothing marks a report's end, so it is over after this many lines of others in a row. */
enum { PATIENCE = 20 };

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

void jl_nmt_put(jl_node node, jl_field field, const int64_t *figure_and_change) {
    jl_put(node, field, figure_and_change[0]);
    jl_put(node, (jl_field)(field + 1), figure_and_change[1]);
}

void jl_nmt_at_peak(jl_nmt *n) {
    const jl_object *part = jl_object_at(n->part);
    jl_put(n->part, JL_NATIVE_PART_PEAK_BYTES,
           jl_either(jl_number_in(part, JL_NATIVE_PART_SIZE_BYTES),
                     jl_number_in(part, JL_NATIVE_PART_COMMITTED_BYTES)));
}

static bool has_only_heading(const jl_nmt *n) {
    const jl_record *event = &n->reader.event;
    return jl_record_begun(event) && !jl_has(event, JL_NATIVE_RESERVED_BYTES);
}

static void finish(jl_nmt *n) {
    (has_only_heading(n) ? jl_emit_incomplete : jl_emit)(n->reader.jvm, &n->reader.event);
    n->space = NULL;
}

static void message(jl_reader *r) {
    jl_record_reset(&r->draft);
    jl_set_text(&r->draft, JL_MESSAGE, r->jvm->line->whole);
    jl_reader_emit(r, JL_KIND_MESSAGE, JL_DIALECT_NMT);
}

static void begin(jl_nmt *n) {
    finish(n);
    jl_reader_begin(&n->reader, JL_KIND_NATIVE_MEMORY, JL_DIALECT_NMT);
    n->reader.mode = JL_NMT_SUMMARY;
}

void jl_nmt_heading(jl_nmt *n) {
    jl_reader_take_pid(&n->reader);
    begin(n);
}

void jl_nmt_row(jl_nmt *n) {
    if (has_only_heading(n))
        jl_reader_extend(&n->reader);
    else
        begin(n);
}

void jl_nmt_more(jl_nmt *n) {
    if (jl_record_begun(&n->reader.event))
        jl_reader_extend(&n->reader);
    else if (n->reader.mode)
        message(&n->reader);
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
        finish(n);
    message(r);
}

static void read_line(void *state, jl_line *line) {
    jl_nmt *n = state;
    jl_reader *r = &n->reader;
    if (!line->unified && !line->opaque)
        read_report(n, line);
    if (line->claimed) {
        n->strangers = 0;
    } else if (++n->strangers >= PATIENCE) {
        finish(n);
        r->mode = 0;
    }
}

static void flush(void *state, jl_flush flush) {
    jl_nmt *n = state;
    if (flush == JL_FLUSH_ALL || !has_only_heading(n))
        finish(n);
    if (flush == JL_FLUSH_ALL)
        n->reader.mode = 0;
}

const jl_dialect jl_nmt_dialect = {
    .dialects = JL_IN(NMT),
    .flags = "jcmd PID VM.native_memory, or -XX:+PrintNMTStatistics",
    .yields = "native_memory",
    .aside = true,
    .opens = opens,
    .open = open_reader,
    .read = read_line,
    .engaged = jl_reader_engaged,
    .flush = flush,
    .records = jl_reader_records,
    .close = jl_reader_close,
};
