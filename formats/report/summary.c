/* `--to summary`: a screen of text for each JVM run. */
#include <inttypes.h>
#include <stdlib.h>

#include "formats/report/report.h"
#include "formats/report/tables.h"
#include "formats/report/wording.h"

/* These many rows of each table fit on a screen. */
enum { CAUSES = 7, BARS = 6, WORST = 5, SAFEPOINTS = 3, RUNS = 30 };
enum { MOST_COLUMNS = 10, NAME_COLUMN = 24, BAR_COLUMN = 40 };

#define BOLD "\33[1m"
#define DIM "\33[2m"
#define RED "\33[1;31m"
#define CYAN "\33[36m"
#define PLAIN "\33[m"

static void paint(jl_writer *writer, const char *style) {
    jl_buffer_puts(&writer->out, writer->style.colour ? style : "");
}

static void write_line(jl_writer *writer, const char *style, jl_text text) {
    paint(writer, style);
    jl_buffer_add(&writer->out, text);
    paint(writer, PLAIN);
    jl_buffer_putc(&writer->out, '\n');
}

static size_t cell_width(jl_text cell, char kind) {
    size_t width = jl_width_of(cell);
    return kind == 'n' && width > NAME_COLUMN ? NAME_COLUMN : width;
}

/* A column that has only its heading gets no width. */
static void measure(const jl_table *table, size_t *widths) {
    bool filled[MOST_COLUMNS] = {0};
    for (jl_text rows = jl_buffer_text(&table->cells); rows.length;) {
        bool heading = table->title && rows.at == table->cells.bytes;
        jl_text row = jl_text_split(&rows, '\n');
        for (size_t i = 0; table->kinds[i]; i++) {
            size_t width = cell_width(jl_text_split(&row, '\t'), table->kinds[i]);
            widths[i] = width > widths[i] ? width : widths[i];
            filled[i] |= width && !heading;
        }
    }
    for (size_t i = 0; i < MOST_COLUMNS; i++)
        widths[i] *= filled[i];
}

static void write_row(jl_buffer *out, jl_text row, const char *kinds, const size_t *widths) {
    for (size_t i = 0; kinds[i]; i++) {
        jl_text cell = jl_text_split(&row, '\t');
        if (!widths[i])
            continue;
        int spare = (int)(widths[i] - cell_width(cell, kinds[i]));
        jl_buffer_printf(out, "  %*s", kinds[i] == 'f' ? spare : 0, "");
        jl_say_text(out, cell, widths[i]);
        jl_buffer_printf(out, "%*s", kinds[i] == 'f' ? 0 : spare, "");
    }
    while (jl_text_ends(jl_buffer_text(out), " "))
        out->length--;
}

static void write_table(jl_writer *writer, jl_table table, const char *style) {
    size_t widths[MOST_COLUMNS] = {0};
    measure(&table, widths);
    if (table.title && table.cells.length)
        write_line(writer, BOLD, jl_text_of(table.title));
    jl_text rows = jl_buffer_text(&table.cells);
    for (bool first = true; rows.length; first = false, table.alarms >>= 1) {
        paint(writer, first && table.title ? DIM : table.alarms & 1 ? RED : style);
        write_row(&writer->out, jl_text_split(&rows, '\n'), table.kinds, widths);
        write_line(writer, "", JL_NO_TEXT);
    }
    jl_buffer_free(&table.cells);
}

static int64_t count_in(const jl_pauses *pauses, size_t first, size_t bins) {
    int64_t count = 0;
    for (size_t bin = first; bin < first + bins && bin < JL_BINS; bin++)
        count += pauses->bins[bin];
    return count;
}

/* A wide range is shown by powers of ten. */
static jl_table histogram(const jl_pauses *pauses) {
    jl_table table = {.title = "Pauses by length", .kinds = "ffft"};
    size_t first;
    size_t end;
    jl_bins_in_use(pauses, &first, &end);
    if (first == end)
        return table;
    size_t step = end - first > BARS ? 3 : 1;
    first -= first % step;
    int64_t most = 1;
    for (size_t bin = first; bin < end; bin += step)
        most = jl_greater(most, count_in(pauses, bin, step));
    jl_buffer *cells = &table.cells;
    jl_buffer_puts(cells, "from\tunder\tcount\t\n");
    for (size_t bin = first; bin < end; bin += step) {
        int64_t count = count_in(pauses, bin, step);
        jl_say_bin_start(cells, bin);
        jl_buffer_putc(cells, '\t');
        if (bin + step < JL_BINS)
            jl_say_bin_start(cells, bin + step);
        jl_buffer_printf(cells, "\t%" PRId64 "\t", count);
        for (int i = 0; i < (double)count / (double)most * BAR_COLUMN; i++)
            jl_buffer_putc(cells, '#');
        jl_buffer_putc(cells, '\n');
    }
    return table;
}

static void write_run(jl_writer *writer, const jl_tally *run) {
    paint(writer, BOLD CYAN);
    jl_say_title(&writer->out, run->setup.identity);
    paint(writer, PLAIN);
    jl_buffer_putc(&writer->out, '\n');
    write_table(writer, jl_table_of_facts(run), "");
    write_table(writer, jl_table_of_causes(run, CAUSES), "");
    if (run->pauses.all.count)
        write_line(writer, DIM, JL_LITERAL("  " JL_ACCURACY));
    write_table(writer, histogram(&run->pauses), CYAN);
    write_table(writer, jl_table_of_worst(run, WORST), "");
    write_table(writer, jl_table_of_stops(run, SAFEPOINTS), "");
    write_table(writer, jl_table_of_safepoints(run, SAFEPOINTS), "");
}

/* Every run is shown in full, so each is written as soon as it is finished, and none is kept. */
static void take_run(void *user, jl_tally *run) {
    jl_writer *writer = user;
    jl_report *report = writer->state;
    jl_buffer_puts(&writer->out, report->compared.added ? "\n" : "");
    write_run(writer, run);
    jl_report_compare(report, run);
    jl_tally_close(run);
}

static void begin(jl_writer *writer) {
    writer->state = jl_allocate(sizeof(jl_report));
    jl_report_start(writer, take_run, RUNS);
}

static void end(jl_writer *writer) {
    jl_report *report = writer->state;
    jl_buffer *out = &writer->out;
    jl_report_finish(writer);
    jl_buffer_puts(out, report->compared.added > 1 ? "\n" : "");
    write_table(writer, jl_table_of_runs(&report->compared), "");
    size_t length = out->length;
    jl_report_say_rest(out, report);
    jl_buffer_puts(out, out->length > length ? "\n" : "");
    jl_buffer_puts(out, writer->read_errors ? "\n" : "");
    write_table(writer, jl_table_of_read_errors(writer), "");
    jl_report_free(report);
    free(report);
}

const jl_format jl_summary = {
    .name = "summary",
    .doc = "a screen of figures for each JVM run",
    JL_REPORT_MEMBERS,
};
