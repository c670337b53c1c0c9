#include "histogram.parser.h"

JL_READER(histogram, jl_histogram)

/* A table that was cut short, as by `head`, has no last line. */
enum { PATIENCE = 16 };

static bool awaits_first_row(const jl_reader *reader) {
    return jl_record_begun(&reader->event) && !jl_has(&reader->event, JL_CLASS_RANK);
}

static void flush(void *state, jl_flush flush) {
    jl_reader *reader = state;
    if (awaits_first_row(reader)) {
        if (flush == JL_FLUSH_IDLE)
            return;
        jl_emit_incomplete(reader->jvm, &reader->event);
    }
    jl_reader_flush(reader, flush);
}

static void begin(jl_histogram *h) {
    const jl_line *line = h->reader.jvm->line;
    jl_set(&h->reader.draft, JL_GC_ID, line->gc_id);
    jl_reader_begin(&h->reader, JL_KIND_CLASS_HISTOGRAM,
                    line->unified ? JL_DIALECT_UNIFIED : JL_DIALECT_HISTOGRAM);
    h->reader.mode = JL_HISTOGRAM_INSIDE;
}

void jl_histogram_heading(jl_histogram *h) {
    jl_reader_take_pid(&h->reader);
    flush(h, JL_FLUSH_ALL);
    begin(h);
}

void jl_histogram_rule(jl_histogram *h) {
    if (awaits_first_row(&h->reader))
        jl_reader_extend(&h->reader);
}

void jl_histogram_row(jl_histogram *h) {
    if (awaits_first_row(&h->reader))
        jl_reader_extend(&h->reader);
    else
        begin(h);
}

void jl_histogram_total(jl_histogram *h) {
    /* After a silence the last row has been written already. */
    if (jl_record_begun(&h->reader.event))
        jl_reader_extend(&h->reader);
    else
        begin(h);
    flush(h, JL_FLUSH_ALL);
}

static bool could_be(const jl_line *line, int mode) {
    return (!line->tags.length || jl_text_is(line->tags, "gc,classhisto")) &&
           jl_histogram_scanner_opens(jl_body_of(line), mode);
}

static bool opens(const jl_line *line) {
    return could_be(line, JL_HISTOGRAM_OUTSIDE);
}

static void read_line(void *state, jl_line *line) {
    jl_histogram *h = state;
    if (!h->reader.mode || could_be(line, JL_HISTOGRAM_INSIDE))
        parse(h, jl_body_of(line), h->reader.mode);
    if (line->claimed)
        h->patience = PATIENCE;
    else if (h->reader.mode && --h->patience < 0)
        flush(h, JL_FLUSH_ALL);
}

const jl_dialect jl_histogram_dialect = {
    .dialects = JL_IN(HISTOGRAM) | JL_IN(UNIFIED),
    .flags = "jmap -histo, jcmd GC.class_histogram, -XX:+PrintClassHistogram or "
             "-Xlog:gc+classhisto=trace",
    .yields = "class_histogram",
    .aside = true,
    .opens = opens,
    .open = open_reader,
    .read = read_line,
    .engaged = jl_reader_engaged,
    .flush = flush,
    .records = jl_reader_records,
    .close = jl_reader_close,
};
