/* The lines of a pause. */
#include <inttypes.h>

#include "formats/plain.h"
#include "formats/xlog/events.h"

enum { KB = 1024, MAX_INDENT = 64 };

static bool failed(const jl_object *pause, int failure) {
    return jl_either(jl_number(pause, JL_GC_FAILURES), 0) >> failure & 1;
}

static void write_text(jl_lines_out *lines, const char *level, const char *tags, const char *text) {
    jl_buffer_puts(jl_line_begin(lines, level, tags), text);
    jl_line_end(lines);
}

static void write_tenuring(jl_lines_out *lines, const jl_object *pause) {
    int64_t desired = jl_number(pause, JL_TENURING_DESIRED_BYTES);
    int64_t threshold = jl_number(pause, JL_TENURING_THRESHOLD);
    int64_t max = jl_number(pause, JL_TENURING_MAX_THRESHOLD);
    if (desired >= 0 && threshold >= 0 && max >= 0) {
        jl_buffer_printf(jl_line_begin(lines, "debug", "gc,age"),
                         "Desired survivor size %" PRId64 " bytes, new threshold %" PRId64
                         " (max threshold %" PRId64 ")",
                         desired, threshold, max);
        jl_line_end(lines);
    }
    int64_t total = 0;
    JL_EACH_ITEM (age, jl_object_in(pause, JL_TENURING), JL_TENURING_AGES) {
        int64_t bytes = jl_number_in(age, JL_AGE_SIZE_BYTES);
        total = jl_plus(total, bytes);
        jl_buffer_printf(jl_line_begin(lines, "trace", "gc,age"),
                         "- age %3" PRId64 ": %10" PRId64 " bytes, %10" PRId64 " total",
                         jl_number_in(age, JL_AGE_AGE), bytes, total);
        jl_line_end(lines);
    }
}

static void add_worker_times(jl_buffer *out, const jl_object *phase) {
    int64_t min = jl_number_in(phase, JL_PHASE_MIN_NS);
    int64_t max = jl_number_in(phase, JL_PHASE_MAX_NS);
    const char *const labels[] = {" (ms): Min: ", ", Avg: ", ", Max: ", ", Diff: ", ", Sum: "};
    const int64_t figures[] = {min, jl_number_in(phase, JL_PHASE_AVG_NS), max, jl_minus(max, min),
                               jl_number_in(phase, JL_PHASE_SUM_NS)};
    for (size_t i = 0; i < JL_COUNT(figures) && figures[i] != JL_NONE; i++) {
        jl_buffer_puts(out, labels[i]);
        jl_add_decimal(out, figures[i], JL_MILLISECOND, 2);
    }
}

static void add_worker_counts(jl_buffer *out, const jl_object *phase) {
    int64_t min = jl_number_in(phase, JL_PHASE_MIN);
    int64_t max = jl_number_in(phase, JL_PHASE_MAX);
    jl_buffer_printf(
        out, ": Min: %" PRId64 ", Avg: %.1f, Max: %" PRId64 ", Diff: %" PRId64 ", Sum: %" PRId64,
        min, jl_value_in(phase, JL_PHASE_AVG).real, max, jl_minus(max, min),
        jl_number_in(phase, JL_PHASE_SUM));
}

/* A phase that is an inner pause, or is named after a generation, is left out. Its line would be
 * read back as a pause of its own, or as that generation's size. */
static bool can_be_written(const jl_object *phase) {
    jl_text name = jl_text_in(phase, JL_PHASE_NAME);
    return !jl_text_starts(name, "Pause ") && !jl_text_starts(name, "Concurrent ") &&
           !jl_text_ends(name, "New") && !jl_text_ends(name, "CMS") &&
           !jl_text_is(name, "Tenured") &&
           (jl_holds(phase, JL_PHASE_DURATION_NS) || jl_holds(phase, JL_PHASE_AVG_NS) ||
            jl_holds(phase, JL_PHASE_SUM) || jl_holds(phase, JL_PHASE_SKIPPED));
}

static void write_phase(jl_lines_out *lines, const jl_object *phase, bool tree) {
    int64_t depth = jl_number_in(phase, JL_PHASE_DEPTH);
    int64_t duration_ns = jl_number_in(phase, JL_PHASE_DURATION_NS);
    jl_buffer *out = jl_line_begin(lines, depth > 0 ? "debug" : "info", "gc,phases");
    bool indented = tree || duration_ns == JL_NONE;
    if (indented)
        jl_buffer_printf(out, "%*s", depth >= 0 && depth < MAX_INDENT ? 2 * (int)depth + 2 : 2, "");
    jl_add_plain(out, jl_text_in(phase, JL_PHASE_NAME));
    if (duration_ns != JL_NONE && !indented) {
        jl_add_duration(out, duration_ns);
    } else if (duration_ns != JL_NONE) {
        jl_buffer_puts(out, ": ");
        jl_add_decimal(out, duration_ns, JL_MILLISECOND, 2);
        jl_buffer_puts(out, "ms");
    } else if (jl_holds(phase, JL_PHASE_AVG_NS)) {
        add_worker_times(out, phase);
    } else if (jl_holds(phase, JL_PHASE_AVG)) {
        add_worker_counts(out, phase);
    } else if (jl_holds(phase, JL_PHASE_SUM)) {
        jl_buffer_printf(out, ": %" PRId64, jl_number_in(phase, JL_PHASE_SUM));
    } else {
        jl_buffer_puts(out, " (ms): skipped");
    }
    if (duration_ns == JL_NONE && jl_holds(phase, JL_PHASE_WORKERS))
        jl_buffer_printf(out, ", Workers: %" PRId64, jl_number_in(phase, JL_PHASE_WORKERS));
    jl_line_end(lines);
}

static void write_regions(jl_lines_out *lines, const jl_object *space, const char *name) {
    int64_t before = jl_number_in(space, JL_BEFORE_REGIONS);
    int64_t after = jl_number_in(space, JL_AFTER_REGIONS);
    if (before == JL_NONE || after == JL_NONE)
        return;
    jl_buffer *out = jl_line_begin(lines, "info", "gc,heap");
    jl_buffer_printf(out, "%s regions: %" PRId64 "->%" PRId64, name, before, after);
    if (jl_holds(space, JL_TARGET_REGIONS))
        jl_buffer_printf(out, "(%" PRId64 ")", jl_number_in(space, JL_TARGET_REGIONS));
    jl_line_end(lines);
}

/* Metaspace gets today's form if its capacity before the pause is known. Any other line gets
 * JDK 11's form, which has the field `size` in its only parentheses. */
static void write_space(jl_lines_out *lines, const jl_object *space, const char *name,
                        jl_field size) {
    int64_t before = jl_number_in(space, JL_BEFORE_BYTES);
    int64_t after = jl_number_in(space, JL_AFTER_BYTES);
    bool metaspace = size == JL_RESERVED_BYTES;
    int64_t before_capacity = metaspace ? jl_number_in(space, JL_BEFORE_CAPACITY_BYTES) : JL_NONE;
    int64_t last = jl_number_in(space, before_capacity == JL_NONE ? size : JL_CAPACITY_BYTES);
    if (!name || before == JL_NONE || after == JL_NONE || last == JL_NONE)
        return;
    jl_buffer *out = jl_line_begin(lines, "info", metaspace ? "gc,metaspace" : "gc,heap");
    jl_buffer_printf(out, "%s: %" PRId64 "K", name, before / KB);
    if (before_capacity != JL_NONE)
        jl_buffer_printf(out, "(%" PRId64 "K)", before_capacity / KB);
    jl_buffer_printf(out, "->%" PRId64 "K(%" PRId64 "K)", after / KB, last / KB);
    jl_line_end(lines);
}

static void write_spaces(jl_lines_out *lines, const jl_object *pause) {
    static const char *const generations[JL_COLLECTOR_CHOICES][2] = {
        [JL_SERIAL] = {"DefNew", "Tenured"},
        [JL_PARALLEL] = {"PSYoungGen", "ParOldGen"},
        [JL_CMS] = {"ParNew", "CMS"},
    };
    int64_t collector = jl_number(pause, JL_GC_COLLECTOR);
    if (collector == JL_G1 && jl_holds(jl_space_in(pause, JL_SPACES_EDEN), JL_AFTER_REGIONS)) {
        write_regions(lines, jl_space_in(pause, JL_SPACES_EDEN), "Eden");
        write_regions(lines, jl_space_in(pause, JL_SPACES_SURVIVOR), "Survivor");
        write_regions(lines, jl_space_in(pause, JL_SPACES_OLD), "Old");
        write_regions(lines, jl_space_in(pause, JL_SPACES_ARCHIVE), "Archive");
        write_regions(lines, jl_space_in(pause, JL_SPACES_HUMONGOUS), "Humongous");
    } else if (collector != JL_NONE && jl_number(pause, JL_GC_TYPE) != JL_PAUSE_MARK) {
        const char *const *names = generations[collector];
        write_space(lines, jl_space_in(pause, JL_SPACES_YOUNG), names[0], JL_CAPACITY_BYTES);
        write_space(lines, jl_space_in(pause, JL_SPACES_OLD), names[1], JL_CAPACITY_BYTES);
    }
    write_space(lines, jl_space_in(pause, JL_SPACES_METASPACE), "Metaspace", JL_RESERVED_BYTES);
}

static void write_details(jl_lines_out *lines, const jl_object *pause) {
    int64_t type = jl_number(pause, JL_GC_TYPE);
    if (failed(pause, JL_FAILURE_PROMOTION))
        write_text(lines, "info", "gc,promotion", "Promotion failed");
    if (failed(pause, JL_FAILURE_CONCURRENT_MODE))
        write_text(lines, "debug", "gc", "Concurrent mode failure");
    write_tenuring(lines, pause);
    JL_EACH_ITEM (phase, pause, JL_PHASES)
        if (can_be_written(phase))
            write_phase(lines, phase, type == JL_PAUSE_YOUNG || type == JL_PAUSE_MIXED);
    write_spaces(lines, pause);
}

void jl_write_pause(jl_lines_out *lines, const jl_object *pause, jl_text name) {
    int64_t duration_ns = jl_number(pause, JL_DURATION_NS);
    int64_t type = jl_number(pause, JL_GC_TYPE);
    bool zgc = jl_number(pause, JL_GC_COLLECTOR) == JL_ZGC;
    bool with_cause = type == JL_NONE || jl_pause_is(type, JL_COLLECTS);
    if (!zgc) {
        jl_add_title(jl_line_begin(lines, "info", "gc,start"), pause, name, with_cause);
        jl_line_end(lines);
    }
    jl_lines_stamp(lines, pause, duration_ns);
    write_details(lines, pause);
    if (duration_ns == JL_NONE)
        return;
    jl_buffer *out = jl_line_begin(lines, "info", zgc ? "gc,phases" : "gc");
    jl_add_title(out, pause, name, with_cause);
    if (with_cause && failed(pause, JL_FAILURE_EVACUATION)) {
        jl_text reason = jl_string(pause, JL_GC_FAILURE_REASON);
        jl_buffer_puts(out, reason.length ? " (Evacuation Failure: " : " (Evacuation Failure");
        jl_add_plain(out, reason);
        jl_buffer_putc(out, ')');
    }
    jl_add_heap(out, pause);
    jl_add_duration(out, duration_ns);
    jl_line_end(lines);
    jl_write_cpu_time(lines, pause);
}
