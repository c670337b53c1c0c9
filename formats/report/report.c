#include "formats/report/report.h"

#include <stdlib.h>

#include "formats/report/wording.h"

enum { MOST_READ_ERRORS = 10 };

struct jl_open_run {
    jl_buffer key;
    int64_t last_record;
    jl_tally tally;
};

/* Stored records of several hosts may differ only in their labels. */
static void write_key(jl_buffer *key, const jl_object *record) {
    int64_t number = jl_number(record, JL_JVM_RUN);
    jl_buffer_assign(key, (jl_text){(const char *)&number, sizeof number});
    jl_buffer_add(key, jl_source_of(record));
    JL_EACH_ITEM (label, record, JL_LABELS) {
        jl_buffer_putc(key, '\0');
        jl_buffer_add(key, jl_text_in(label, JL_SETTING_NAME));
        jl_buffer_putc(key, '=');
        jl_buffer_add(key, jl_text_in(label, JL_SETTING_VALUE));
    }
}

static void close_run(jl_writer *writer, size_t place) {
    jl_report *report = writer->state;
    jl_open_run *run = report->runs[place];
    jl_tally *tally = &run->tally;
    report->count--;
    memmove(&report->runs[place], &report->runs[place + 1],
            (report->count - place) * sizeof(void *));
    if (!tally->title.length) {
        report->strays += tally->records[JL_KIND_UNPARSED];
    } else {
        jl_tally_end(tally);
        jl_buffer *row = jl_ranking_offer(&report->overview, jl_tally_gravity(tally));
        if (row)
            jl_write_overview_row(row, tally);
        report->show(writer, tally);
    }
    jl_tally_free(tally);
    jl_buffer_free(&run->key);
    free(run);
}

/* Within a source no record says that a run is over, so the one that has been silent longest makes
 * room. */
static void open_run(jl_writer *writer) {
    jl_report *report = writer->state;
    if (report->count == JL_MAX_JVMS) {
        size_t stalest = 0;
        for (size_t i = 1; i < report->count; i++)
            if (report->runs[i]->last_record < report->runs[stalest]->last_record)
                stalest = i;
        close_run(writer, stalest);
    }
    jl_open_run *run = jl_allocate(sizeof *run);
    jl_buffer_add(&run->key, jl_buffer_text(&report->key));
    jl_tally_begin(&run->tally);
    report->latest = report->count;
    report->runs[report->count++] = run;
}

static bool find_run(jl_report *report) {
    for (size_t i = 0; i < report->count; i++) {
        size_t place = (report->latest + i) % report->count;
        if (jl_text_equal(jl_buffer_text(&report->runs[place]->key),
                          jl_buffer_text(&report->key))) {
            report->latest = place;
            return true;
        }
    }
    return false;
}

static jl_tally *tally_of(jl_writer *writer, const jl_object *record) {
    jl_report *report = writer->state;
    write_key(&report->key, record);
    if (!find_run(report))
        open_run(writer);
    jl_open_run *run = report->runs[report->latest];
    run->last_record = ++report->records;
    return &run->tally;
}

void jl_report_write(jl_writer *writer, const jl_object *record) {
    jl_tally_add(tally_of(writer, record), record);
}

void jl_report_skip(jl_writer *writer, const jl_object *record) {
    jl_tally_skip(tally_of(writer, record), record);
}

void jl_report_finish(jl_writer *writer) {
    for (jl_report *report = writer->state; report->count;)
        close_run(writer, 0);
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
    if (!report->overview.offered)
        jl_buffer_puts(out, report->strays ? "No JVM log was read. " : "No JVM log was read.");
    if (report->strays) {
        jl_buffer_puts(out, "Not understood, and in no JVM run: ");
        jl_say_count(out, report->strays, "line");
        jl_buffer_puts(out, ".");
    }
}

void jl_report_free(jl_report *report) {
    jl_ranking_free(&report->overview);
    jl_buffer_free(&report->key);
}
