/* The GC log of a GraalVM native image: the state of its grammar, and what the rules call. */
#ifndef JL_GRAAL_H
#define JL_GRAAL_H

#include "grammar/common/reader.h"
#include "grammar/hotspot/pauses.h"

/* The scanner's conditions, for lines with and without `[0.1s] GC(0)`. The first of each pair
 * has only the wordings that no other program prints. */
enum {
    JL_GRAAL_SURE_PREFIXED,
    JL_GRAAL_PREFIXED,
    JL_GRAAL_SURE_BARE,
    JL_GRAAL_BARE,
    JL_GRAAL_IN_PAUSE, /* those of BARE, and the ones that mean nothing outside a pause */
    JL_GRAAL_SUMMARY,  /* only the older form's summary */
};

/* The free chunks have no space of their own in a record. */
#define JL_GRAAL_UNUSED JL_HEAP

/* The reader's mode: what its `event` is. */
enum {
    JL_GRAAL_OUTSIDE,
    JL_GRAAL_HEADER,
    JL_GRAAL_HEADING,
    JL_GRAAL_PAUSE,
    JL_GRAAL_TIMERS, /* a pause, within `[GC nanoseconds:` */
    JL_GRAAL_LATE,   /* nothing: the rest of a pause that has been written */
};

#define JL_STATE_FILE "grammar/graal/state.def"
#include "grammar/common/declare_state.h"

static inline bool jl_graal_in_pause(const jl_graal *g) {
    return g->reader.mode == JL_GRAAL_PAUSE || g->reader.mode == JL_GRAAL_TIMERS;
}

/* A stray line of another dialect that leaves a header or a pause open has not ended the run. */
static inline bool jl_graal_has_run(const jl_graal *g) {
    return g->reader.jvm->run.dialect == JL_DIALECT_GRAAL || jl_graal_in_pause(g) ||
           g->reader.mode == JL_GRAAL_HEADER;
}

/* Shows that the line is a native image's. It can write the open event, so call it before looking
 * at that. `first` is for what only the start of a run prints. */
void jl_graal_follow_run(jl_graal *g, bool first);
void jl_graal_end_event(jl_graal *g);
/* Likewise, for one whose last line has not come. */
void jl_graal_cut_event(jl_graal *g);
void jl_graal_set_duration(jl_graal *g, int64_t duration_ns);
/* Claims the line for the record. */
void jl_graal_make_message(jl_graal *g, jl_record *record);

/* For the draft. */
void jl_graal_name(jl_graal *g, jl_pause pause);
void jl_graal_chunks(jl_graal *g, jl_text alignment, int64_t bytes, int64_t count);

/* Each takes the current line, if it can stand where it does. */
void jl_graal_header_begin(jl_graal *g);
void jl_graal_header_line(jl_graal *g);
void jl_graal_pause_begin(jl_graal *g);
void jl_graal_pause_detail(jl_graal *g);
void jl_graal_pause_unused(jl_graal *g, jl_change unused);
void jl_graal_pause_summary(jl_graal *g, int64_t duration_ns);
void jl_graal_pause_after(jl_graal *g);
void jl_graal_pause_end(jl_graal *g, int64_t duration_ns);
/* For a line that has no id, and so needs a pause around it. Returns whether there is one. */
bool jl_graal_pause_extend(jl_graal *g);
void jl_graal_timers_begin(jl_graal *g);
void jl_graal_timer(jl_graal *g, jl_text name, int64_t duration_ns);
void jl_graal_timers_end(jl_graal *g, int64_t load_percent);
void jl_graal_generation(jl_graal *g, jl_field generation);
void jl_graal_space(jl_graal *g, jl_text name);
void jl_graal_space_sizes(jl_graal *g);
void jl_graal_chunk(jl_graal *g);
void jl_graal_epilogue(jl_graal *g, jl_text heading, jl_text name, int64_t duration_ns);
void jl_graal_summary_remark(jl_graal *g);
void jl_graal_heading(jl_graal *g);
void jl_graal_row(jl_graal *g, jl_text name);
void jl_graal_message(jl_graal *g);

void jl_graal_flush(void *state, jl_flush flush);

#endif
