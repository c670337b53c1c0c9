/* What `summary` and `html` share: they pass records to the analysis, and compare its runs. */
#ifndef JL_REPORT_H
#define JL_REPORT_H

#include "analysis/runs.h"
#include "formats/format.h"
#include "formats/report/tables.h"

/* The first member of a writer's state. */
typedef struct jl_report {
    jl_runs runs;
    jl_ranking compared; /* a jl_compared_run for each of the worst runs */
} jl_report;

/* `take` is given the writer and each finished run. It calls jl_report_compare. */
void jl_report_start(jl_writer *writer, void (*take)(void *writer, jl_tally *run),
                     size_t most_compared);

/* For the jl_format of a report that defines `begin` and `end`. */
#define JL_REPORT_MEMBERS                                                                          \
    .reports = true, .write = jl_report_write, .skip = jl_report_skip, .begin = begin,             \
    .end_run = jl_report_end_run, .end_source = jl_report_end_source, .end = end

void jl_report_write(jl_writer *writer, const jl_object *record);
void jl_report_skip(jl_writer *writer, const jl_object *record);
void jl_report_end_run(jl_writer *writer, jl_text source, int64_t run);
void jl_report_end_source(jl_writer *writer);
/* Takes the runs that are left, and puts the compared ones in the order in which they came. */
void jl_report_finish(jl_writer *writer);

/* Where only some runs can be shown, those with the highest score are. */
int64_t jl_report_score(const jl_tally *run);
void jl_report_compare(jl_report *report, const jl_tally *run);

/* What the user was told of input that was not read. It is empty if all was. */
jl_table jl_table_of_read_errors(const jl_writer *writer);
/* A sentence on the input that no run accounts for, or nothing. */
void jl_report_say_rest(jl_buffer *out, const jl_report *report);
void jl_report_free(jl_report *report);

#endif
