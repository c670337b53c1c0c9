/* What is known about one run of one JVM, and what that adds to its records. */
#ifndef JL_RUN_H
#define JL_RUN_H

#include "record/record.h"

/* Each is JL_NONE where the log does not give it. */
typedef struct jl_stamp {
    int64_t time_ns, uptime_ns, clock_ns, envelope_ns;
} jl_stamp;

#define JL_NO_STAMP ((jl_stamp){JL_NONE, JL_NONE, JL_NONE, JL_NONE})

/* Where the lines are in a JVM's echo of its settings: see grammar/secrets/. JL_NONE outside one.
 */
typedef struct jl_echo {
    int64_t list;     /* the kind of list of properties or variables that is open */
    int64_t patience; /* other lines that this list will still outlast */
    int64_t ending;   /* how the previous line ended */
} jl_echo;

/* What a run remembers of the one before it: see sharing.h. */
typedef struct jl_former_run {
    int64_t pauses_left; /* until it is forgotten */
    int64_t number, collector, region_bytes, start_time_ns, last_uptime_ns, last_gc_id, shared;
} jl_former_run;

#define JL_NO_FORMER_RUN                                                                           \
    ((jl_former_run){JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE})

/* Plain integers only, so that it can be copied and compared. Each is JL_NONE until known. */
typedef struct jl_run {
    int64_t number; /* given at its first line */
    int64_t dialect;
    int64_t collector;
    int64_t region_bytes;
    int64_t last_uptime_ns;
    int64_t start_time_ns; /* the date at uptime 0 */
    jl_stamp last_pause;
    int64_t last_heap_bytes; /* after that pause */
    int64_t retaining;       /* pauses that may still collect regions that failed evacuation */
    int64_t pid;
    int64_t layout;         /* which decorators its lines carry */
    int64_t pause_thread;   /* the lone number on its pauses */
    int64_t lone_is_tid;    /* what a single number among the decorators has proved to be */
    int64_t lone_is_uptime; /* likewise for nanoseconds */
    int64_t header;         /* its collector has been announced */
    int64_t busy;           /* something has happened since the header */
    int64_t start_lines;    /* pauses log their start */
    int64_t cpu_lines;      /* whether pauses log their CPU time */
    int64_t last_event_id;  /* OpenJ9 numbers its elements throughout a run */
    int64_t reopened;       /* a second header has come, of a new run or of a rotated file */
    int64_t offset_ns;      /* of the zone in its latest stamp */
    int64_t last_gc_id;     /* the highest so far */
    int64_t shared; /* pauses for which another JVM's lines are still taken to be among its own */
    jl_former_run former;
    jl_echo echo;
} jl_run;

void jl_run_begin(jl_run *run);

/* Whether a line with this uptime and date can only be from a new run. Threads stamp a line before
 * they queue to write it, so a small step back is not one. */
bool jl_run_is_over(const jl_run *run, int64_t uptime_ns, int64_t time_ns);

/* Takes a line's stamp. The date is of use before the first record is complete. */
static inline void jl_run_advance(jl_run *run, int64_t uptime_ns, int64_t time_ns) {
    run->last_uptime_ns = jl_either(uptime_ns, run->last_uptime_ns);
    if (run->start_time_ns == JL_NONE && uptime_ns > 0)
        run->start_time_ns = jl_minus(time_ns, uptime_ns);
}

/* Completes a record with what the run knows, and learns from it. */
void jl_run_finish(jl_run *run, jl_record *record);

/* Sets the record's start to `earlier_ns` before the stamp. */
void jl_set_start(jl_record *record, jl_stamp stamp, int64_t earlier_ns);
jl_stamp jl_start_of(const jl_record *record);

/* By the finest clock that both have. */
int64_t jl_elapsed(jl_stamp from, jl_stamp to);

#endif
