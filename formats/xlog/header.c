/* The lines with which a JVM starts. */
#include <inttypes.h>

#include "formats/plain.h"
#include "formats/xlog/events.h"

enum { KB = 1024, MB = 1024 * 1024 };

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
    if (collector == JL_NONE || !names[collector])
        return;
    /* ZGC is announced after its settings, and every other collector before them. */
    lines->next.place = JL_FIRST;
    if (collector == JL_ZGC) {
        jl_line_write(lines, "info", "gc,init", "Initializing The Z Garbage Collector");
        lines->next.place = JL_IN_HEADER;
    }
    jl_buffer_printf(jl_line_begin(lines, "info", "gc"), "Using %s", names[collector]);
    jl_line_end(lines);
}

/* A legacy version says so if its build is not a release. */
static void write_version(jl_lines_out *lines, const jl_object *header) {
    jl_text version = jl_string(header, JL_VM_VERSION);
    jl_text build = jl_string(header, JL_VM_BUILD_TYPE);
    if (!version.length)
        return;
    if (jl_number(header, JL_DIALECT) == JL_DIALECT_LEGACY && !build.length &&
        !jl_text_has(version, "debug"))
        build = JL_LITERAL("release");
    jl_buffer *out = jl_line_begin(lines, "info", "gc,init");
    jl_buffer_puts(out, "Version: ");
    jl_add_plain(out, version);
    jl_add_in_parentheses(out, build);
    jl_line_end(lines);
}

static void write_size(jl_lines_out *lines, const char *group, const char *name, int64_t bytes) {
    if (bytes == JL_NONE)
        return;
    jl_buffer_printf(jl_line_begin(lines, "info", "gc,init"), "%s%s: %" PRId64 "%c", group, name,
                     bytes < MB ? bytes / KB : bytes / MB, bytes < MB ? 'K' : 'M');
    jl_line_end(lines);
}

static void write_count(jl_lines_out *lines, const char *name, int64_t count) {
    if (count == JL_NONE)
        return;
    jl_buffer_printf(jl_line_begin(lines, "info", "gc,init"), "%s: %" PRId64, name, count);
    jl_line_end(lines);
}

void jl_write_header(jl_lines_out *lines, const jl_object *header) {
    const char *heap = jl_number(header, JL_VM_COLLECTOR) == JL_ZGC ? "" : "Heap ";
    int64_t cpus = jl_number(header, JL_VM_CPUS);
    int64_t available = jl_number(header, JL_VM_CPUS_AVAILABLE);
    lines->next.place = JL_IN_HEADER;
    write_version(lines, header);
    if (cpus != JL_NONE && available != JL_NONE) {
        jl_buffer_printf(jl_line_begin(lines, "info", "gc,init"),
                         "CPUs: %" PRId64 " total, %" PRId64 " available", cpus, available);
        jl_line_end(lines);
    }
    write_size(lines, "", "Memory", jl_number(header, JL_VM_MEMORY_BYTES));
    write_size(lines, "Heap ", "Region Size", jl_number(header, JL_VM_REGION_BYTES));
    write_size(lines, heap, "Min Capacity", jl_number(header, JL_VM_HEAP_MIN_BYTES));
    write_size(lines, heap, "Initial Capacity", jl_number(header, JL_VM_HEAP_INITIAL_BYTES));
    write_size(lines, heap, "Max Capacity", jl_number(header, JL_VM_HEAP_MAX_BYTES));
    write_count(lines, "Parallel Workers", jl_number(header, JL_VM_PARALLEL_WORKERS));
    write_count(lines, "Concurrent Workers", jl_number(header, JL_VM_CONCURRENT_WORKERS));
}
