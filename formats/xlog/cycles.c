#include "formats/xlog/cycles.h"

#include <inttypes.h>

#include "formats/xlog/events.h"

enum { KB = 1024, MB = 1024 * 1024 };

void jl_cycles_begin_run(jl_cycles *cycles) {
    *cycles =
        (jl_cycles){.zgc_ids = {JL_NONE, JL_NONE}, .heap_max_bytes = JL_NONE, .made_id = JL_NONE};
}

bool jl_cycles_are_open(const jl_cycles *cycles) {
    return cycles->in_cycle || cycles->made_id != JL_NONE || cycles->zgc_ids[0] != JL_NONE ||
           cycles->zgc_ids[1] != JL_NONE;
}

void jl_cycles_settle(jl_cycles *cycles, jl_lines_out *lines) {
    if (cycles->made_id == JL_NONE || !cycles->made_is_over)
        return;
    jl_line_facts next = lines->next;
    lines->next = (jl_line_facts){.stamp = cycles->made_end, .gc_id = cycles->made_id};
    if (!jl_lines_in_time(lines))
        lines->next.stamp = lines->written;
    jl_buffer *out = jl_line_begin(lines, "info", "gc");
    jl_buffer_puts(out, "Concurrent Mark Cycle");
    jl_add_duration(out, jl_minus(jl_clock_of(cycles->made_end), jl_clock_of(cycles->made_start)));
    jl_line_end(lines);
    lines->next = next;
    cycles->made_id = JL_NONE;
}

/* Without stamps the cycle's length is not known, so it gets no lines. */
static void follow_legacy_g1(jl_cycles *cycles, jl_lines_out *lines, const jl_object *record,
                             jl_text name) {
    bool first = jl_text_is(name, "Concurrent Scan Root Regions");
    bool own = !jl_pause_is(jl_number(record, JL_GC_TYPE), JL_COLLECTS);
    cycles->made_is_over |= first;
    if (first || !own)
        jl_cycles_settle(cycles, lines);
    if (first && jl_clock_of(lines->next.stamp) != JL_NONE && jl_lines_in_time(lines)) {
        cycles->made_id = lines->next.gc_id;
        cycles->made_start = cycles->made_end = lines->next.stamp;
        cycles->made_is_over = false;
        lines->next.place = JL_OPENING;
        jl_line_write(lines, "info", "gc", "Concurrent Mark Cycle");
        lines->next.place = JL_BY_TIME;
    }
    if (!own || cycles->made_id == JL_NONE)
        return;
    jl_line_time end = jl_time_in(record, jl_logged_length(record));
    if (jl_clock_of(end) > jl_clock_of(cycles->made_end))
        cycles->made_end = end;
    cycles->made_is_over |=
        jl_text_is(name, "Pause Cleanup") || jl_number(record, JL_GC_ABORTED) == true;
}

/* A third open cycle means that the end of the later of the two is missing. */
static void follow_zgc(jl_cycles *cycles, int64_t id, bool ends) {
    int64_t *ids = cycles->zgc_ids;
    size_t slot = ids[0] == id || ids[1] == id             ? ids[1] == id
                  : ids[0] == JL_NONE || ids[1] == JL_NONE ? ids[0] != JL_NONE
                                                           : ids[1] > ids[0];
    if (id != JL_NONE)
        ids[slot] = ends ? JL_NONE : id;
}

void jl_cycles_follow(jl_cycles *cycles, jl_lines_out *lines, const jl_object *record,
                      jl_text name) {
    int64_t kind = jl_number(record, JL_KIND);
    int64_t collector = jl_number(record, JL_GC_COLLECTOR);
    bool legacy = jl_number(record, JL_DIALECT) == JL_DIALECT_LEGACY;
    if (collector == JL_ZGC)
        follow_zgc(cycles, lines->next.gc_id, kind == JL_KIND_GC_CYCLE);
    if (collector == JL_G1 && legacy)
        follow_legacy_g1(cycles, lines, record, name);
    cycles->phases_seen |= kind == JL_KIND_GC_CONCURRENT;
    if (jl_text_is(name, "Pause Initial Mark") ||
        jl_text_is(name, "Pause Young (Concurrent Start)"))
        cycles->in_cycle = true;
    else if (jl_text_is(name, "Concurrent Reset") || kind == JL_KIND_GC_CYCLE ||
             (legacy &&
              (jl_text_is(name, "Pause Cleanup") || jl_number(record, JL_GC_ABORTED) == true)) ||
             (jl_text_is(name, "Pause Remark") && !cycles->phases_seen &&
              (legacy || collector != JL_G1)))
        cycles->in_cycle = false;
}

/* `14M(11%)` */
static void add_share(jl_buffer *out, int64_t bytes, int64_t max_bytes) {
    jl_buffer_printf(out, "%" PRId64 "M(%.0f%%)", bytes / MB,
                     100.0 * (double)bytes / (double)max_bytes);
}

/* Only generational ZGC gives a cycle a length, and it gives that of a generation likewise. */
static void add_zgc_figures(jl_buffer *out, const jl_object *span, int64_t max_bytes) {
    const jl_object *heap = jl_space_in(span, JL_HEAP);
    int64_t duration_ns = jl_number(span, JL_DURATION_NS);
    if (jl_number(span, JL_GC_ABORTED) == true) {
        jl_buffer_puts(out, " Aborted");
        return;
    }
    if (max_bytes > 0 && jl_holds(heap, JL_BEFORE_BYTES) && jl_holds(heap, JL_AFTER_BYTES)) {
        jl_buffer_putc(out, ' ');
        add_share(out, jl_number_in(heap, JL_BEFORE_BYTES), max_bytes);
        jl_buffer_puts(out, "->");
        add_share(out, jl_number_in(heap, JL_AFTER_BYTES), max_bytes);
    }
    if (duration_ns != JL_NONE) {
        jl_buffer_putc(out, ' ');
        jl_add_decimal(out, duration_ns, JL_SECOND, 3);
        jl_buffer_putc(out, 's');
    }
}

static void write_start(jl_lines_out *lines, const jl_object *span, const char *tags) {
    lines->next.place = JL_OPENING;
    jl_add_title(jl_line_begin(lines, "info", tags), span, jl_string(span, JL_GC_NAME),
                 jl_number(span, JL_KIND) == JL_KIND_GC_CYCLE);
    jl_line_end(lines);
    jl_write_workers(lines, span, jl_string(span, JL_GC_NAME));
    lines->next.place = JL_BY_TIME;
}

static void write_zgc_uncommit(jl_lines_out *lines, const jl_object *span, int64_t max_bytes) {
    if (max_bytes <= 0)
        return;
    lines->next.stamp = jl_time_in(span, jl_logged_length(span));
    jl_buffer *out = jl_line_begin(lines, "info", "gc,heap");
    jl_buffer_puts(out, "Uncommitted: ");
    add_share(out, jl_number(span, JL_GC_UNCOMMITTED_BYTES), max_bytes);
    jl_line_end(lines);
}

/* A whole cycle, or one generation's part of it. */
static void write_zgc_collection(jl_lines_out *lines, const jl_object *span, int64_t max_bytes) {
    jl_text name = jl_string(span, JL_GC_NAME);
    bool cycle = jl_number(span, JL_KIND) == JL_KIND_GC_CYCLE;
    const char *tags = cycle ? "gc" : "gc,phases";
    if (jl_text_is(name, "Minor Collection"))
        jl_lines_make_minor(lines, lines->next.gc_id);
    if (!jl_holds(span, JL_DURATION_NS) && jl_number(span, JL_GC_ABORTED) != true &&
        (max_bytes <= 0 || !jl_holds(span, JL_HEAP)))
        return;
    if (jl_lines_in_time(lines) && jl_logged_length(span) != JL_NONE)
        write_start(lines, span, jl_text_is(name, "Garbage Collection") ? "gc,start" : tags);
    lines->next.stamp = jl_time_in(span, jl_logged_length(span));
    jl_buffer *out = jl_line_begin(lines, "info", tags);
    jl_add_title(out, span, name, cycle);
    add_zgc_figures(out, span, max_bytes);
    jl_line_end(lines);
}

/* HotSpot takes the next unit from a hundred of it. */
static void add_size(jl_buffer *out, const char *before, int64_t bytes) {
    bool large = bytes / MB >= 100;
    jl_buffer_printf(out, "%s%" PRId64 "%c", before, bytes / (large ? MB : KB), large ? 'M' : 'K');
}

static void write_end(jl_lines_out *lines, const jl_object *span, const char *tags) {
    int64_t freed = jl_number(span, JL_GC_UNCOMMITTED_BYTES);
    int64_t committed = jl_number_in(jl_space_in(span, JL_HEAP), JL_CAPACITY_BYTES);
    jl_buffer *out = jl_line_begin(lines, "info", tags);
    jl_add_title(out, span, jl_string(span, JL_GC_NAME),
                 jl_number(span, JL_KIND) == JL_KIND_GC_CYCLE);
    jl_add_heap(out, span);
    if (freed >= 0 && committed >= 0) {
        add_size(out, " ", freed);
        add_size(out, " (", committed);
        jl_buffer_putc(out, ')');
    }
    jl_add_duration(out, jl_logged_length(span));
    jl_line_end(lines);
    jl_write_cpu_time(lines, span);
}

void jl_write_span(const jl_cycles *cycles, jl_lines_out *lines, const jl_object *span) {
    int64_t collector = jl_number(span, JL_GC_COLLECTOR);
    bool cycle = jl_number(span, JL_KIND) == JL_KIND_GC_CYCLE;
    /* Android's cycle has the heap, and is known only once its pauses have been written. */
    bool android = jl_number(span, JL_DIALECT) == JL_DIALECT_ANDROID;
    bool timed = jl_holds(span, JL_DURATION_NS) || (android && jl_logged_length(span) != JL_NONE);
    bool aborted = collector == JL_G1 && jl_number(span, JL_GC_ABORTED) == true;
    const char *tags = cycle                 ? "gc"
                       : collector == JL_G1  ? "gc,marking"
                       : collector == JL_ZGC ? "gc,phases"
                                             : "gc";
    if (collector == JL_ZGC && jl_number(span, JL_GC_UNCOMMITTED_BYTES) != JL_NONE) {
        write_zgc_uncommit(lines, span, cycles->heap_max_bytes);
        return;
    }
    if (collector == JL_ZGC && !jl_text_starts(jl_string(span, JL_GC_NAME), "Concurrent")) {
        write_zgc_collection(lines, span, cycles->heap_max_bytes);
        return;
    }
    bool starts = (timed || aborted) && collector != JL_ZGC && !android && jl_lines_in_time(lines);
    if (starts)
        write_start(lines, span, collector == JL_SHENANDOAH ? "gc,start" : tags);
    lines->next.stamp = jl_time_in(span, jl_logged_length(span));
    if (aborted && (cycle ? starts : cycles->made_id != JL_NONE))
        jl_line_write(lines, "info", "gc,marking", "Concurrent Mark Abort");
    if (timed)
        write_end(lines, span, tags);
}
