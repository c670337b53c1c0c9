#include "formats/report/report.h"

#include <stdlib.h>

#include "formats/report/wording.h"

enum { MOST_READ_ERRORS = 10 };

static void free_compared(void *item) {
    jl_compared_run *run = item;
    free(run->identity);
    free(run);
}

void jl_report_start(jl_writer *writer, void (*take)(void *writer, jl_tally *run),
                     size_t most_compared) {
    jl_report *report = writer->state;
    report->runs.user = writer;
    report->runs.take = take;
    report->compared = (jl_ranking){.most = most_compared, .free_item = free_compared};
}

static jl_runs *runs_of(const jl_writer *writer) {
    return &((jl_report *)writer->state)->runs;
}

void jl_report_write(jl_writer *writer, const jl_object *record) {
    jl_tally_add(jl_runs_tally_of(runs_of(writer), record), record);
}

void jl_report_skip(jl_writer *writer, const jl_object *record) {
    jl_tally_skip(jl_runs_tally_of(runs_of(writer), record), record);
}

void jl_report_end_run(jl_writer *writer, jl_text source, int64_t run) {
    jl_runs_end(runs_of(writer), source, run);
}

void jl_report_end_source(jl_writer *writer) {
    jl_runs_end_all(runs_of(writer));
}

void jl_report_finish(jl_writer *writer) {
    jl_report *report = writer->state;
    jl_runs_end_all(&report->runs);
    jl_ranking_sort_by_arrival(&report->compared);
}

int64_t jl_report_score(const jl_tally *run) {
    const jl_totals *totals = &run->totals;
    return totals->ran_out_of_memory || totals->crashed ? INT64_MAX : totals->pauses.max_ns;
}

void jl_report_compare(jl_report *report, const jl_tally *run) {
    jl_compared_run *compared = jl_allocate(sizeof *compared);
    *compared = (jl_compared_run){jl_identity_of(run->setup.identity), run->totals};
    jl_ranking_add(&report->compared, jl_report_score(run), compared);
}

jl_table jl_table_of_read_errors(const jl_writer *writer) {
    jl_table table = {.kinds = "t", .alarms = ~0U};
    if (!writer->read_errors)
        return table;
    jl_buffer_puts(&table.cells, "Some input could not be read, so this report is incomplete.\n");
    jl_text rest = jl_text_of(writer->read_errors);
    for (int shown = 0; shown < MOST_READ_ERRORS && jl_text_has(rest, "\n"); shown++) {
        jl_say_text(&table.cells, jl_text_split(&rest, '\n'), JL_PATH_WIDTH);
        jl_buffer_putc(&table.cells, '\n');
    }
    jl_buffer_puts(&table.cells, rest.length ? "The other messages went to standard error.\n" : "");
    return table;
}

void jl_report_say_rest(jl_buffer *out, const jl_report *report) {
    const int64_t *counts = report->runs.in_no_run;
    const char *before = "";
    if (!report->compared.added) {
        jl_buffer_puts(out, "No JVM log was read.");
        before = " ";
    }
    if (counts[JL_KIND_APP_LOG] || counts[JL_KIND_EXCEPTION]) {
        jl_buffer_printf(out, "%sIn no JVM run: ", before);
        jl_say_count(out, counts[JL_KIND_APP_LOG], "application event");
        jl_buffer_puts(out, " and ");
        jl_say_count(out, counts[JL_KIND_EXCEPTION], "exception");
        jl_buffer_puts(out, ".");
        before = " ";
    }
    if (counts[JL_KIND_UNPARSED]) {
        jl_buffer_printf(out, "%sNot understood, and in no JVM run: ", before);
        jl_say_count(out, counts[JL_KIND_UNPARSED], "line");
        jl_buffer_puts(out, ".");
    }
}

void jl_report_free(jl_report *report) {
    jl_ranking_free(&report->compared);
    jl_runs_free(&report->runs);
}
