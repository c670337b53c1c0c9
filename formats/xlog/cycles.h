/* The lines of concurrent phases and cycles, and how long other lines must wait for them. */
#ifndef JL_FORMATS_XLOG_CYCLES_H
#define JL_FORMATS_XLOG_CYCLES_H

#include "formats/xlog/lines.h"

typedef struct jl_cycles {
    bool in_cycle; /* of CMS or G1 */
    bool phases_seen;
    int64_t zgc_ids[2];     /* of the open cycles: a minor one can run inside a major one */
    int64_t heap_max_bytes; /* which ZGC's percentages are of */
    /* A legacy log has no lines for G1's cycle, so they are made from its first and last phase. */
    int64_t made_id; /* or JL_NONE */
    jl_line_time made_start, made_end;
    bool made_is_over;
} jl_cycles;

void jl_cycles_begin_run(jl_cycles *cycles);
/* Takes each pause, phase and cycle, once its GC id is set and before its lines are written. */
void jl_cycles_follow(jl_cycles *cycles, jl_lines_out *lines, const jl_object *record,
                      jl_text name);
/* Closes a cycle that was made up of its phases, if those are over. */
void jl_cycles_settle(jl_cycles *cycles, jl_lines_out *lines);
/* Whether a start line may still come that belongs before the lines that wait. */
bool jl_cycles_are_open(const jl_cycles *cycles);
/* A concurrent phase or a whole cycle. */
void jl_write_span(const jl_cycles *cycles, jl_lines_out *lines, const jl_object *span);

#endif
