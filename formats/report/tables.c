#include "formats/report/tables.h"

#include <inttypes.h>

#include "formats/report/facts.h"
#include "formats/report/wording.h"

static void write_percentiles(jl_buffer *row, const jl_spread *spread) {
    static const int percents[] = {50, 99, 100};
    for (size_t i = 0; i < JL_COUNT(percents); i++) {
        jl_buffer_putc(row, '\t');
        if (spread->count)
            jl_say_ms(row, (double)jl_spread_percentile(spread, percents[i]));
    }
}

static void write_group(jl_buffer *row, const char *type, jl_text cause, const jl_spread *spread) {
    jl_buffer_printf(row, "%s\t", type);
    jl_say_text(row, cause, JL_NAME_WIDTH);
    jl_buffer_printf(row, "\t%" PRId64 "\t", jl_spread_entries(spread));
    jl_say_ms(row, spread->total_ns);
    write_percentiles(row, spread);
    jl_buffer_putc(row, '\n');
}

jl_table jl_table_of_causes(const jl_tally *run, size_t most) {
    jl_table table = {.title = "Pauses by type and cause, in ms", .kinds = "tnfffff"};
    const jl_pauses *pauses = &run->pauses;
    const jl_causes *causes = &pauses->causes;
    if (!causes->count)
        return table;
    jl_buffer_puts(&table.cells, "type\tcause\tcount\ttotal\tp50\tp99\tmax\n");
    size_t shown = causes->count > most ? most - 1 : most;
    jl_spread rest = {0};
    jl_spread_merge(&rest, &causes->rest);
    for (size_t i = 0; i < causes->count; i++) {
        const jl_group *group = &causes->groups[i];
        if (i < shown)
            write_group(&table.cells, jl_choice_value(JL_GC_TYPE, group->type).at,
                        jl_buffer_text(&group->cause), &group->spread);
        else
            jl_spread_merge(&rest, &group->spread);
    }
    if (jl_spread_entries(&rest))
        write_group(&table.cells, "the rest", JL_NO_TEXT, &rest);
    jl_spread_free(&rest);
    write_group(&table.cells, "all", JL_NO_TEXT, &pauses->all);
    return table;
}

static jl_table ranked(jl_table table, const char *headings, const jl_tally *run,
                       const jl_ranking *rows, size_t most) {
    if (rows->count) {
        bool dated = run->period.by[jl_period_clock(&run->period)].last_offset_ns != JL_NONE;
        jl_buffer_printf(&table.cells, "%s\t%s\twhere\n", headings, dated ? "UTC" : "uptime");
        jl_ranking_write_top(&table.cells, rows, most);
    }
    return table;
}

jl_table jl_table_of_worst(const jl_tally *run, size_t most) {
    return ranked((jl_table){.title = "Worst pauses", .kinds = "ftntt"}, "ms\ttype\tcause", run,
                  &run->pauses.worst, most);
}

jl_table jl_table_of_safepoints(const jl_tally *run, size_t most) {
    return ranked((jl_table){.title = "Slowest times to safepoint", .kinds = "fntt"},
                  "ms\toperation", run, &run->stops.slowest, most);
}

/* Where no pause is logged, a collection is a stop like any other. */
jl_table jl_table_of_stops(const jl_tally *run, size_t most) {
    const char *title = run->pauses.all.count ? "Longest stops outside GC pauses" : "Longest stops";
    return ranked((jl_table){.title = title, .kinds = "ffntt"}, "ms\twith GC\toperation", run,
                  &run->stops.longest, most);
}

static void write_count(jl_buffer *row, int64_t count) {
    jl_buffer_putc(row, '\t');
    if (count)
        jl_buffer_printf(row, "%" PRId64, count);
}

void jl_write_overview_row(jl_buffer *row, const jl_tally *run) {
    jl_say_collector(row, run);
    jl_buffer_putc(row, '\t');
    jl_say_span(row, run);
    jl_buffer_putc(row, '\t');
    jl_say_throughput(row, run, run->pauses.all.total_ns);
    write_count(row, jl_spread_entries(&run->pauses.all));
    write_percentiles(row, &run->pauses.all);
    int64_t failures = run->pauses.degenerated;
    for (int i = 0; i < JL_FAILURE_CHOICES; i++)
        failures += run->pauses.failures[i];
    write_count(row, failures);
    if (run->out_of_memory.signs || run->crash.length)
        jl_buffer_printf(row, "%s%s", failures ? ", " : "",
                         run->out_of_memory.signs ? "out of memory" : "crash");
    jl_buffer_putc(row, '\t');
    if (run->stalls.count || run->paced_ns > 0)
        jl_say_time(row, run->stalls.total_ns + run->paced_ns);
    jl_buffer_putc(row, '\t');
    jl_buffer_add(row, jl_buffer_text(&run->title));
    jl_buffer_putc(row, '\n');
}

jl_table jl_table_of_runs(const jl_ranking *overview) {
    jl_table table = {.title = "The runs side by side, with pauses in ms", .kinds = "tfffffffft"};
    if (overview->offered < 2)
        return table;
    jl_buffer_puts(&table.cells,
                   "collector\tspan\tthroughput\tpauses\tp50\tp99\tmax\tfailures\tstalls\trun\n");
    jl_ranking_write_all(&table.cells, overview);
    int64_t more = overview->offered - (int64_t)overview->count;
    if (more)
        jl_buffer_printf(&table.cells,
                         "\t\t\t\t\t\t\t\t\tand %" PRId64 " more, which fared no worse\n", more);
    return table;
}

void jl_bins_in_use(const jl_pauses *pauses, size_t *first, size_t *end) {
    for (*end = JL_BINS; *end && !pauses->bins[*end - 1];)
        --*end;
    for (*first = 0; *first < *end && !pauses->bins[*first];)
        ++*first;
}

void jl_say_bin_start(jl_buffer *out, size_t bin) {
    double ns = (double)jl_bin_start_ns(bin);
    if (ns < JL_SECOND)
        jl_buffer_printf(out, "%g ms", ns / JL_MILLISECOND);
    else
        jl_buffer_printf(out, "%g s", ns / JL_SECOND);
}
