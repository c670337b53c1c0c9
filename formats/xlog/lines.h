/* Writes decorated lines in the order of their stamps. Records arrive in the order in which they
 * end, so the latest lines wait here: a pause or phase that started before them may still come. */
#ifndef JL_FORMATS_XLOG_LINES_H
#define JL_FORMATS_XLOG_LINES_H

#include "base/memory.h"
#include "record/object.h"

enum { JL_MAX_WAITING_LINES = 4096 };

/* Each is JL_NONE where the record does not give it. */
typedef struct jl_line_time {
    int64_t time_ns, uptime_ns;
} jl_line_time;

typedef struct jl_waiting_line {
    int64_t time_ns;
    size_t offset, length;
    size_t foreign_end; /* Foreign text goes first, up to this count of its bytes. */
    bool fixed;
} jl_waiting_line;

typedef struct jl_lines_out {
    jl_buffer *out;
    jl_buffer text; /* of the waiting lines, and of the one being written */
    jl_buffer spare;
    jl_waiting_line waiting[JL_MAX_WAITING_LINES];
    size_t count;
    int64_t written_ns; /* the latest time that has gone out, or JL_NONE */

    /* Lines that are not the JVM's wait apart, so that they change nothing about those that are. */
    jl_buffer foreign;
    size_t foreign_start, foreign_written; /* counts of bytes: before the buffer, and gone out */

    bool released;      /* some line has gone out */
    bool direct;        /* lines go out at once, ahead of those that wait */
    jl_line_time first; /* of the line that has waited longest */

    /* These apply to the lines of the record that is being written. */
    jl_line_time stamp;
    bool fixed; /* such lines are never reordered among themselves */
    int64_t gc_id;
    const char *prefix;
} jl_lines_out;

/* Takes the record's start plus `later_ns` as the stamp of the lines that follow. */
void jl_lines_stamp(jl_lines_out *lines, const jl_object *record, int64_t later_ns);
/* Whether a line with the current stamp is still in time: no later line has been written. */
bool jl_lines_in_time(const jl_lines_out *lines);

/* Begins a line, and returns the buffer that its message goes to. */
jl_buffer *jl_line_begin(jl_lines_out *lines, const char *level, const char *tags);
/* The same, with newlines between the tags. */
void jl_line_begin_as(jl_lines_out *lines, jl_text level, jl_text tags);
void jl_line_end(jl_lines_out *lines);
/* Call this after adding whole lines to `foreign`. */
void jl_lines_pass_foreign(jl_lines_out *lines);
/* Writes all but the latest `kept` lines. */
void jl_lines_release(jl_lines_out *lines, size_t kept);

/* Writes a time in that unit, with that many decimals: `57.156`. */
void jl_add_decimal(jl_buffer *out, int64_t ns, int64_t unit_ns, int decimals);

#endif
