/* Decorated lines, in the order of their stamps. Records come in the order in which they end, so
 * the latest lines wait: a pause or a phase may yet come that started before them. */
#ifndef JL_FORMATS_XLOG_LINES_H
#define JL_FORMATS_XLOG_LINES_H

#include "grammar/common/run.h"

enum { JL_MAX_WAITING_LINES = 4096 };

typedef struct jl_waiting_line {
    int64_t time_ns;
    size_t offset, length;
    bool fixed;
} jl_waiting_line;

typedef struct jl_lines_out {
    jl_buffer *out;
    jl_buffer text; /* of the waiting lines, and of the one being written */
    jl_buffer spare;
    jl_waiting_line waiting[JL_MAX_WAITING_LINES];
    size_t count;
    int64_t written_ns; /* the latest time that has gone out, or JL_NONE */

    bool released;  /* some line has gone out */
    bool direct;    /* lines go out at once, ahead of those that wait */
    jl_stamp first; /* of the line that has waited longest */

    /* For the lines of the record in hand. */
    jl_stamp stamp;
    bool fixed; /* they keep their order with other such lines, whatever their stamps */
    int64_t gc_id;
    const char *prefix;
} jl_lines_out;

/* Takes the record's start plus `later_ns` as the stamp of the lines that follow. */
void jl_lines_stamp(jl_lines_out *lines, const jl_object *record, int64_t later_ns);
/* Whether a line with that stamp can still go in its place. */
bool jl_lines_in_time(const jl_lines_out *lines);

/* Begins a line, and returns the buffer that its message goes to. */
jl_buffer *jl_line_begin(jl_lines_out *lines, const char *level, const char *tags);
void jl_line_begin_as(jl_lines_out *lines, jl_text level, jl_text tags);
jl_buffer *jl_line_begin_bare(jl_lines_out *lines);
void jl_line_end(jl_lines_out *lines);
/* Writes all but the latest `kept` lines. */
void jl_lines_release(jl_lines_out *lines, size_t kept);

/* `57.156ms`, with that many decimals of that unit. */
void jl_add_decimal(jl_buffer *out, int64_t ns, int64_t unit_ns, int decimals);

#endif
