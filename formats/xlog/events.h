/* The wording of each event in a unified log. */
#ifndef JL_FORMATS_XLOG_EVENTS_H
#define JL_FORMATS_XLOG_EVENTS_H

#include "formats/xlog/lines.h"

/* The event's duration, or else the time between its first and last stamp. */
int64_t jl_logged_length(const jl_object *record);
/* ` (text)`, unless the text is empty. */
void jl_add_in_parentheses(jl_buffer *out, jl_text text);
/* Writes the name, then in parentheses its generation and either its cause or its qualifiers. */
void jl_add_title(jl_buffer *out, const jl_object *record, jl_text name, bool with_cause);
/* ` 41M->6M(128M)`, if the record has all three. */
void jl_add_heap(jl_buffer *out, const jl_object *record);
/* ` 57.156ms` */
void jl_add_duration(jl_buffer *out, int64_t ns);
/* The lines that follow the start of an event, and say how many threads work on it. */
void jl_write_workers(jl_lines_out *lines, const jl_object *record, jl_text name);
void jl_write_cpu_time(jl_lines_out *lines, const jl_object *record);

void jl_write_pause(jl_lines_out *lines, const jl_object *pause, jl_text name);
void jl_write_phases(jl_lines_out *lines, const jl_object *pause);
void jl_write_safepoint(jl_lines_out *lines, const jl_object *safepoint);
void jl_write_collector(jl_lines_out *lines, int64_t collector);
void jl_write_header(jl_lines_out *lines, const jl_object *header);
/* A trigger, a stall, a message or an unparsed line. */
void jl_write_remark(jl_lines_out *lines, const jl_object *record);

#endif
