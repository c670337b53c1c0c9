/* The lines of every event but a pause, and the pieces that pauses share with them. */
#include "formats/xlog/events.h"

#include <inttypes.h>

#include "formats/plain.h"

enum { MB = 1024 * 1024 };

static void add_in_parentheses(jl_buffer *out, jl_text text) {
    if (!text.length)
        return;
    jl_buffer_puts(out, " (");
    jl_add_plain(out, text);
    jl_buffer_putc(out, ')');
}

void jl_add_title(jl_buffer *out, const jl_object *record, jl_text name, bool with_cause) {
    int64_t generation = jl_number(record, JL_GC_GENERATION);
    jl_add_plain(out, name);
    if (generation != JL_NONE && jl_number(record, JL_GC_COLLECTOR) != JL_ZGC)
        jl_buffer_puts(out, generation == JL_GENERATION_OLD ? " (Old)" : " (Young)");
    if (with_cause)
        add_in_parentheses(out, jl_string(record, JL_GC_CAUSE));
    for (jl_text rest = jl_string(record, JL_GC_QUALIFIERS); rest.length && !with_cause;)
        add_in_parentheses(out, jl_text_split(&rest, '\n'));
}

void jl_add_heap(jl_buffer *out, const jl_object *record) {
    const jl_object *heap = jl_space_in(record, JL_HEAP);
    int64_t before = jl_number_in(heap, JL_BEFORE_BYTES);
    int64_t after = jl_number_in(heap, JL_AFTER_BYTES);
    int64_t capacity = jl_number_in(heap, JL_CAPACITY_BYTES);
    if (before >= 0 && after >= 0 && capacity >= 0)
        jl_buffer_printf(out, " %" PRId64 "M->%" PRId64 "M(%" PRId64 "M)", before / MB, after / MB,
                         capacity / MB);
}

void jl_add_duration(jl_buffer *out, int64_t ns) {
    jl_buffer_putc(out, ' ');
    jl_add_decimal(out, ns, JL_MILLISECOND, 3);
    jl_buffer_puts(out, "ms");
}

void jl_write_cpu_time(jl_lines_out *lines, const jl_object *record) {
    const jl_object *cpu = jl_object_in(record, JL_CPU_TIME);
    const jl_field fields[] = {JL_CPU_USER_NS, JL_CPU_SYS_NS, JL_CPU_REAL_NS};
    const char *const labels[] = {"User=", " Sys=", " Real="};
    if (__builtin_popcountll(cpu->present) < (int)JL_COUNT(fields))
        return;
    jl_buffer *out = jl_line_begin(lines, "info", "gc,cpu");
    for (size_t i = 0; i < JL_COUNT(fields); i++) {
        jl_buffer_puts(out, labels[i]);
        jl_add_decimal(out, jl_number_in(cpu, fields[i]), JL_SECOND, 2);
        jl_buffer_putc(out, 's');
    }
    jl_line_end(lines);
}

void jl_write_span(jl_lines_out *lines, const jl_object *span) {
    int64_t collector = jl_number(span, JL_GC_COLLECTOR);
    int64_t duration_ns = jl_number(span, JL_DURATION_NS);
    bool cycle = jl_number(span, JL_KIND) == JL_KIND_GC_CYCLE;
    jl_text name = jl_string(span, JL_GC_NAME);
    const char *tags = cycle                 ? "gc"
                       : collector == JL_G1  ? "gc,marking"
                       : collector == JL_ZGC ? "gc,phases"
                                             : "gc";
    if (duration_ns == JL_NONE)
        return;
    if (jl_lines_in_time(lines) && (collector != JL_ZGC || !jl_text_starts(name, "Concurrent"))) {
        jl_add_title(jl_line_begin(lines, "info", collector == JL_SHENANDOAH ? "gc,start" : tags),
                     span, name, cycle);
        jl_line_end(lines);
    }
    jl_lines_stamp(lines, span, duration_ns);
    jl_buffer *out = jl_line_begin(lines, "info", tags);
    jl_add_title(out, span, name, cycle);
    jl_add_heap(out, span);
    jl_add_duration(out, duration_ns);
    jl_line_end(lines);
    jl_write_cpu_time(lines, span);
}

static void add_nanoseconds(jl_buffer *out, const char *label, int64_t ns) {
    if (ns != JL_NONE)
        jl_buffer_printf(out, ", %s: %" PRId64 " ns", label, ns);
}

static void add_seconds(jl_buffer *out, const char *label, int64_t ns) {
    jl_buffer_puts(out, label);
    jl_add_decimal(out, ns, JL_SECOND, 7);
    jl_buffer_puts(out, " seconds");
}

/* Today's safepoint line needs figures that older logs lack, so they get JDK 11's two lines. */
static void write_old_safepoint(jl_lines_out *lines, const jl_object *record) {
    int64_t since_ns = jl_number(record, JL_SAFEPOINT_SINCE_LAST_NS);
    int64_t total_ns = jl_number(record, JL_DURATION_NS);
    int64_t sync_ns = jl_number(record, JL_SAFEPOINT_SYNC_NS);
    if (since_ns != JL_NONE) {
        if (!jl_lines_in_time(lines))
            jl_lines_stamp(lines, record, total_ns);
        add_seconds(jl_line_begin(lines, "info", "safepoint"), "Application time: ", since_ns);
        jl_line_end(lines);
    }
    if (total_ns == JL_NONE)
        return;
    jl_lines_stamp(lines, record, total_ns);
    jl_buffer *out = jl_line_begin(lines, "info", "safepoint");
    add_seconds(out, "Total time for which application threads were stopped: ", total_ns);
    if (sync_ns != JL_NONE)
        add_seconds(out, ", Stopping threads took: ", sync_ns);
    jl_line_end(lines);
}

void jl_write_safepoint(jl_lines_out *lines, const jl_object *safepoint) {
    if (jl_number(safepoint, JL_SAFEPOINT_REACHING_NS) == JL_NONE) {
        write_old_safepoint(lines, safepoint);
        return;
    }
    int64_t total_ns = jl_number(safepoint, JL_DURATION_NS);
    int64_t reaching_ns = jl_number(safepoint, JL_SAFEPOINT_REACHING_NS);
    jl_lines_stamp(lines, safepoint, total_ns);
    jl_buffer *out = jl_line_begin(lines, "info", "safepoint");
    jl_buffer_puts(out, "Safepoint \"");
    jl_add_plain(out, jl_string(safepoint, JL_SAFEPOINT_OPERATION));
    jl_buffer_putc(out, '"');
    add_nanoseconds(out, "Time since last", jl_number(safepoint, JL_SAFEPOINT_SINCE_LAST_NS));
    /* With a `Cleanup` field, `Reaching` is the pure time to safepoint. */
    add_nanoseconds(out, "Reaching safepoint",
                    jl_either(jl_number(safepoint, JL_SAFEPOINT_SYNC_NS), reaching_ns));
    add_nanoseconds(out, "Cleanup", jl_number(safepoint, JL_SAFEPOINT_CLEANUP_NS));
    add_nanoseconds(out, "At safepoint", jl_number(safepoint, JL_SAFEPOINT_AT_NS));
    add_nanoseconds(out, "Leaving safepoint", jl_number(safepoint, JL_SAFEPOINT_LEAVING_NS));
    add_nanoseconds(out, "Total", total_ns);
    jl_line_end(lines);
}

void jl_write_collector(jl_lines_out *lines, int64_t collector) {
    static const char *const names[JL_COLLECTOR_CHOICES] = {
        [JL_SERIAL] = "Serial",
        [JL_PARALLEL] = "Parallel",
        [JL_G1] = "G1",
        [JL_CMS] = "Concurrent Mark Sweep",
        [JL_EPSILON] = "Epsilon",
        [JL_SHENANDOAH] = "Shenandoah",
        [JL_ZGC] = "The Z Garbage Collector",
    };
    if (collector != JL_NONE && names[collector]) {
        jl_buffer_printf(jl_line_begin(lines, "info", "gc"), "Using %s", names[collector]);
        jl_line_end(lines);
    }
}

void jl_write_header(jl_lines_out *lines, const jl_object *header) {
    static const struct {
        const char *label;
        jl_field field;
    } sizes[] = {
        {"Memory", JL_VM_MEMORY_BYTES},
        {"Heap Region Size", JL_VM_REGION_BYTES},
        {"Heap Min Capacity", JL_VM_HEAP_MIN_BYTES},
        {"Heap Initial Capacity", JL_VM_HEAP_INITIAL_BYTES},
        {"Heap Max Capacity", JL_VM_HEAP_MAX_BYTES},
    };
    if (jl_string(header, JL_VM_VERSION).length) {
        jl_buffer *out = jl_line_begin(lines, "info", "gc,init");
        jl_buffer_puts(out, "Version: ");
        jl_add_plain(out, jl_string(header, JL_VM_VERSION));
        add_in_parentheses(out, jl_string(header, JL_VM_BUILD_TYPE));
        jl_line_end(lines);
    }
    for (size_t i = 0; i < JL_COUNT(sizes); i++) {
        int64_t bytes = jl_number(header, sizes[i].field);
        if (bytes == JL_NONE)
            continue;
        jl_buffer_printf(jl_line_begin(lines, "info", "gc,init"), "%s: %" PRId64 "%c",
                         sizes[i].label, bytes < MB ? bytes / 1024 : bytes / MB,
                         bytes < MB ? 'K' : 'M');
        jl_line_end(lines);
    }
}

static jl_text or_else(jl_text text, const char *fallback) {
    return text.length ? text : jl_text_of(fallback);
}

static void write_message(jl_lines_out *lines, const jl_object *record) {
    jl_text rest = jl_string(record, JL_MESSAGE);
    do {
        jl_line_begin_as(lines, or_else(jl_string(record, JL_LOG_LEVEL), "info"),
                         or_else(jl_string(record, JL_LOG_TAGS), "gc"));
        jl_add_plain(&lines->text, jl_text_split(&rest, '\n'));
        jl_line_end(lines);
    } while (rest.length);
}

void jl_write_remark(jl_lines_out *lines, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    if (kind != JL_KIND_GC_TRIGGER && kind != JL_KIND_GC_STALL) {
        write_message(lines, record);
        return;
    }
    jl_lines_stamp(lines, record, jl_number(record, JL_DURATION_NS));
    jl_buffer *out = jl_line_begin(lines, "info", "gc");
    jl_add_title(out, record, jl_string(record, JL_GC_NAME), false);
    if (kind == JL_KIND_GC_TRIGGER) {
        jl_buffer_puts(out, ": ");
        jl_add_plain(out, jl_string(record, JL_GC_CAUSE));
    } else {
        add_in_parentheses(out, jl_string(record, JL_GC_THREAD));
        jl_add_duration(out, jl_number(record, JL_DURATION_NS));
    }
    jl_line_end(lines);
}
