#include "formats/report/tables.h"

#include <inttypes.h>

#include "formats/report/facts.h"
#include "formats/report/wording.h"

static void write_percentiles(jl_buffer *row, const jl_durations *durations) {
    const int64_t figures[] = {durations->p50_ns, durations->p99_ns, durations->max_ns};
    for (size_t i = 0; i < JL_COUNT(figures); i++) {
        jl_buffer_putc(row, '\t');
        if (figures[i] != JL_NONE)
            jl_say_ms(row, (double)figures[i]);
    }
}

static void write_group(jl_buffer *row, const char *type, jl_text cause, jl_durations pauses) {
    jl_buffer_printf(row, "%s\t", type);
    jl_say_text(row, cause, JL_NAME_WIDTH);
    jl_buffer_printf(row, "\t%" PRId64 "\t", pauses.count);
    jl_say_ms(row, pauses.total_ns);
    write_percentiles(row, &pauses);
    jl_buffer_putc(row, '\n');
}

jl_table jl_table_of_causes(const jl_tally *run, size_t most) {
    jl_table table = {.title = "Pauses by type and cause, in ms", .kinds = "tnfffff"};
    const jl_causes *causes = &run->pauses.causes;
    if (!causes->count)
        return table;
    jl_buffer_puts(&table.cells, "type\tcause\tcount\ttotal\tp50\tp99\tmax\n");
    size_t shown = causes->count > most ? most - 1 : causes->count;
    for (const jl_group *group = causes->groups; group < causes->groups + shown; group++)
        write_group(&table.cells, jl_choice_value(JL_GC_TYPE, group->type).at,
                    jl_buffer_text(&group->cause), jl_spread_durations(&group->spread));
    jl_durations rest = jl_causes_rest(causes, shown);
    if (rest.count)
        write_group(&table.cells, "the rest", JL_NO_TEXT, rest);
    write_group(&table.cells, "all", JL_NO_TEXT, run->totals.pauses);
    return table;
}

/* Writes the cells between an event's score and its time. */
typedef void cells_writer(jl_buffer *row, const jl_ranked *event);

static jl_table ranked(jl_table table, const char *headings, const jl_tally *run,
                       const jl_ranking *events, size_t most, cells_writer *write_cells) {
    jl_buffer *cells = &table.cells;
    bool dated = jl_period_stretch(&run->period)->last_offset_ns != JL_NONE;
    if (events->count)
        jl_buffer_printf(cells, "%s\t%s\twhere\n", headings, dated ? "UTC" : "uptime");
    for (size_t i = 0; i < events->count && i < most; i++) {
        jl_say_ms(cells, (double)events->entries[i].score);
        jl_buffer_putc(cells, '\t');
        write_cells(cells, &events->entries[i]);
        jl_buffer_putc(cells, '\t');
        jl_say_when_and_where(cells, events->entries[i].item);
    }
    return table;
}

static void write_type_and_cause(jl_buffer *row, const jl_ranked *pause) {
    jl_buffer_printf(row, "%s\t", jl_choice_value(JL_GC_TYPE, jl_pause_type(pause->item)).at);
    jl_say_text(row, jl_pause_cause(pause->item), JL_NAME_WIDTH);
}

jl_table jl_table_of_worst(const jl_tally *run, size_t most) {
    return ranked((jl_table){.title = "Worst pauses", .kinds = "ftntt"}, "ms\ttype\tcause", run,
                  &run->pauses.worst, most, write_type_and_cause);
}

static void write_operation(jl_buffer *row, const jl_ranked *stop) {
    jl_say_text(row, jl_string(stop->item, JL_SAFEPOINT_OPERATION), JL_NAME_WIDTH);
}

jl_table jl_table_of_safepoints(const jl_tally *run, size_t most) {
    return ranked((jl_table){.title = "Slowest times to safepoint", .kinds = "fntt"},
                  "ms\toperation", run, &run->stops.slowest, most, write_operation);
}

static void write_whole_stop(jl_buffer *row, const jl_ranked *stop) {
    int64_t with_gc_ns = jl_number(stop->item, JL_DURATION_NS);
    if (with_gc_ns > stop->score)
        jl_say_ms(row, (double)with_gc_ns);
    jl_buffer_putc(row, '\t');
    write_operation(row, stop);
}

/* Where no pause is logged, a collection is a stop like any other. */
jl_table jl_table_of_stops(const jl_tally *run, size_t most) {
    const char *title = run->pauses.all.count ? "Longest stops outside GC pauses" : "Longest stops";
    return ranked((jl_table){.title = title, .kinds = "ffntt"}, "ms\twith GC\toperation", run,
                  &run->stops.longest, most, write_whole_stop);
}

static void write_count(jl_buffer *row, int64_t count) {
    jl_buffer_putc(row, '\t');
    if (count)
        jl_buffer_printf(row, "%" PRId64, count);
}

static void write_compared_run(jl_buffer *row, const jl_compared_run *run) {
    const jl_totals *totals = &run->totals;
    jl_say_collector(row, totals);
    jl_buffer_putc(row, '\t');
    jl_say_span(row, totals);
    jl_buffer_putc(row, '\t');
    jl_say_throughput(row, totals->paused_percent);
    write_count(row, totals->pauses.count);
    write_percentiles(row, &totals->pauses);
    write_count(row, totals->failures);
    if (totals->ran_out_of_memory || totals->crashed)
        jl_buffer_printf(row, "%s%s", totals->failures ? ", " : "",
                         totals->ran_out_of_memory ? "out of memory" : "crash");
    jl_buffer_putc(row, '\t');
    if (totals->stalls.count || totals->delayed_ns > 0)
        jl_say_time(row, totals->delayed_ns);
    jl_buffer_putc(row, '\t');
    jl_say_title(row, run->identity);
    jl_buffer_putc(row, '\n');
}

jl_table jl_table_of_runs(const jl_ranking *compared) {
    jl_table table = {.title = "The runs side by side, with pauses in ms", .kinds = "tfffffffft"};
    if (compared->added < 2)
        return table;
    jl_buffer_puts(&table.cells,
                   "collector\tspan\tthroughput\tpauses\tp50\tp99\tmax\tfailures\tstalls\trun\n");
    for (size_t i = 0; i < compared->count; i++)
        write_compared_run(&table.cells, compared->entries[i].item);
    int64_t more = compared->added - (int64_t)compared->count;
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
