#include "grammar/hotspot/details.h"
#include "metaspace.parser.h"

JL_EXPECTING(metaspace)

/* Nothing marks a report's end, so it is over after more than so many lines of others in a row. */
enum { MAX_GAP = 20 };

void jl_metaspace_figure(jl_metaspace *m, jl_text name, jl_field field, int64_t value) {
    jl_put(jl_add_figure(&m->reader.draft, JL_STAT_FIGURES, name), field, value);
}

void jl_metaspace_section(jl_metaspace *m, jl_text name) {
    jl_buffer_assign(&m->section, name);
    m->part.length = 0;
    jl_keep_heading(m->reader.jvm, &m->section_line);
}

void jl_metaspace_part(jl_metaspace *m, jl_text name) {
    jl_buffer_assign(&m->part, name);
    jl_keep_heading(m->reader.jvm, &m->part_line);
}

void jl_metaspace_name(jl_metaspace *m, jl_text name) {
    jl_buffer *whole = &m->reader.text;
    jl_buffer_assign(whole, jl_buffer_text(&m->part));
    jl_buffer_putc(whole, ' ');
    jl_buffer_add(whole, name);
    jl_set_text(&m->reader.draft, JL_STAT_NAME, jl_text_trim(jl_buffer_text(whole)));
    jl_set_text(&m->reader.draft, JL_STAT_PARENT, jl_buffer_text(&m->section));
}

void jl_metaspace_sum_up(jl_metaspace *m, jl_field space, jl_field field, int64_t bytes) {
    if (bytes == JL_NONE || !jl_record_begun(&m->reader.event))
        return;
    jl_put(jl_part(&m->reader.event, space), field, bytes);
    jl_keep_line(m->reader.jvm, &m->reader.event);
}

/* A report's first line has been claimed already. */
void jl_metaspace_keep(jl_metaspace *m) {
    if (m->reader.jvm->line->claimed)
        return;
    if (jl_record_begun(&m->reader.event))
        jl_reader_extend(&m->reader);
    else
        jl_reader_message(&m->reader, JL_DIALECT_METASPACE);
}

void jl_metaspace_row(jl_metaspace *m) {
    jl_set(&m->reader.draft, JL_STAT_TABLE, JL_TABLE_METASPACE);
    jl_reader_emit(&m->reader, JL_KIND_GC_STATS, JL_DIALECT_METASPACE);
}

static void write_summary(jl_metaspace *m) {
    jl_record *summary = &m->reader.event;
    if (!jl_record_begun(summary))
        return;
    const jl_object *whole = jl_space_in(jl_view(summary), JL_SPACES_METASPACE);
    bool complete = jl_holds(whole, JL_AFTER_BYTES) && jl_holds(whole, JL_RESERVED_BYTES);
    (complete ? jl_emit : jl_emit_incomplete)(m->reader.jvm, summary);
}

static void flush(void *state, jl_flush flush) {
    jl_metaspace *m = state;
    write_summary(m);
    if (flush == JL_FLUSH_ALL && m->reader.mode) {
        push(m, T_YYEOF, &(jl_semantic){0});
        m->reader.mode = 0;
    }
}

static bool starts(jl_text text) {
    return jl_metaspace_scanner_opens(text, JL_METASPACE_SURE);
}

static bool opens(const jl_line *line) {
    return !line->unified && jl_metaspace_scanner_opens(line->whole, JL_METASPACE_OPENING);
}

static void begin_report(jl_metaspace *m) {
    jl_reader *r = &m->reader;
    jl_record_reset(&r->draft);
    jl_set(&r->draft, JL_PID, jl_unmatched_pid(r->jvm));
    jl_adopt(&r->draft, &r->jvm->pid_line);
    flush(m, JL_FLUSH_ALL);
    jl_reader_begin(r, JL_KIND_HEAP_SUMMARY, JL_DIALECT_METASPACE);
    r->mode = JL_METASPACE_LINE;
    m->section.length = m->part.length = 0;
}

static void read_own(jl_metaspace *m, const jl_line *line) {
    jl_reader *r = &m->reader;
    jl_semantic value;
    int token = first_token(m, JL_METASPACE_LINE, &value);
    if (!r->mode || !jl_metaspace_expects(m->parser, token)) {
        /* Many a program prints `Usage:`, so that counts only after jcmd's `PID:`. */
        if (!starts(line->whole) && (token != T_USAGE || jl_unmatched_pid(r->jvm) == JL_NONE))
            return;
        begin_report(m);
    }
    m->sizes = (jl_metaspace_sizes){JL_NONE, JL_NONE, JL_NONE, JL_NONE};
    int status = push_line(m, token, &value);
    if (status != YYPUSH_MORE) {
        r->mode = 0;
        write_summary(m);
    }
}

static void read_line(void *state, jl_line *line) {
    jl_metaspace *m = state;
    if (!line->unified && !line->opaque)
        read_own(m, line);
    if (jl_reader_gap_exceeded(&m->reader, MAX_GAP))
        flush(m, JL_FLUSH_ALL);
}

const jl_grammar jl_metaspace_grammar = {
    .dialects = JL_IN(METASPACE),
    .flags = "jcmd PID VM.metaspace",
    .yields = "heap_summary gc_stats",
    .diagnostic = true,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    .in_block = jl_reader_in_block,
    .flush = flush,
    JL_EXPECTING_MEMBERS(metaspace),
};
