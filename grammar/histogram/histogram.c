#include "histogram.parser.h"

JL_READER(histogram, jl_reader)

/* A table that was cut short, as by `head`, has no last line. */
enum { MAX_GAP = 16 };

static int64_t dialect_of(const jl_line *line) {
    return line->unified ? JL_DIALECT_UNIFIED : JL_DIALECT_HISTOGRAM;
}

void jl_histogram_heading(jl_reader *reader) {
    jl_set(&reader->draft, JL_GC_ID, reader->jvm->line->gc_id);
    jl_reader_heading(reader, JL_KIND_CLASS_HISTOGRAM, dialect_of(reader->jvm->line));
    reader->mode = JL_HISTOGRAM_INSIDE;
}

void jl_histogram_rule(jl_reader *reader) {
    if (reader->awaits_row)
        jl_reader_extend(reader);
}

void jl_histogram_row(jl_reader *reader, int next) {
    jl_set(&reader->draft, JL_GC_ID, reader->jvm->line->gc_id);
    jl_reader_row(reader, JL_KIND_CLASS_HISTOGRAM, dialect_of(reader->jvm->line));
    jl_emit(reader->jvm, &reader->event);
    reader->mode = next;
}

static bool could_be(const jl_line *line, int mode) {
    return (!line->tags.length || jl_text_is(line->tags, "gc,classhisto")) &&
           jl_histogram_scanner_opens(jl_body_of(line), mode);
}

static bool starts(jl_text text) {
    return jl_histogram_scanner_opens(text, JL_HISTOGRAM_OUTSIDE);
}

static bool opens(const jl_line *line) {
    return could_be(line, JL_HISTOGRAM_OUTSIDE);
}

static void read_line(void *state, jl_line *line) {
    jl_reader *reader = state;
    if (!reader->mode || could_be(line, JL_HISTOGRAM_INSIDE))
        parse(reader, jl_body_of(line), reader->mode);
    if (jl_reader_gap_exceeded(reader, MAX_GAP))
        jl_reader_flush(reader, JL_FLUSH_ALL);
}

const jl_grammar jl_histogram_grammar = {
    .dialects = JL_IN(HISTOGRAM) | JL_IN(UNIFIED),
    .flags = "jmap -histo, jcmd GC.class_histogram or -XX:+PrintClassHistogram",
    .yields = "class_histogram",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = jl_reader_flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
