/* What `summary` and `html` share: each record goes to the tally of its JVM run. */
#ifndef JL_REPORT_H
#define JL_REPORT_H

#include "base/limits.h"
#include "formats/format.h"
#include "formats/report/tables.h"

typedef struct jl_open_run jl_open_run;

/* The first member of a writer's state. */
typedef struct jl_report {
    /* Is given each run that a JVM wrote to, once it is over. */
    void (*show)(jl_writer *writer, const jl_tally *run);
    jl_ranking overview; /* a row for each of the gravest runs */
    int64_t strays;      /* unparsed lines that belong to none of them */
    int64_t records;
    jl_buffer key;
    size_t count, latest;
    jl_open_run *runs[JL_MAX_JVMS]; /* oldest first */
} jl_report;

/* For the jl_format of a report that defines `begin` and `end`. */
#define JL_REPORT_MEMBERS                                                                          \
    .reports = true, .write = jl_report_write, .skip = jl_report_skip, .begin = begin,             \
    .end_source = jl_report_finish, .end = end

void jl_report_write(jl_writer *writer, const jl_object *record);
void jl_report_skip(jl_writer *writer, const jl_object *record);
/* Shows the runs that are still open. */
void jl_report_finish(jl_writer *writer);

/* What the user was told of input that was not read. It is empty if all was. */
jl_table jl_table_of_read_errors(const jl_writer *writer);
/* A sentence on the input that no run accounts for, or nothing. */
void jl_report_say_rest(jl_buffer *out, const jl_report *report);
void jl_report_free(jl_report *report);

#endif
