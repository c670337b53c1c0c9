/* All that a report says of one JVM run, in bounded memory. */
#ifndef JL_ANALYSIS_TALLY_H
#define JL_ANALYSIS_TALLY_H

#include "analysis/gaps.h"
#include "analysis/pauses.h"
#include "analysis/stops.h"

/* The signs that a JVM ran out of memory. */
typedef struct jl_shortage {
    int64_t signs;
    int64_t ending;         /* the sign that it ended the JVM, or JL_NONE */
    jl_buffer reason, when; /* of the first that gives them, ready to show */
} jl_shortage;

typedef struct jl_tally {
    jl_buffer title, vm, crash; /* ready to show; no title until a JVM has written */
    int64_t dialect, collector, heap_max_bytes, cpus;
    int64_t records[JL_KIND_CHOICES];
    int64_t incomplete, dropped_messages;
    bool interleaved;    /* its records are from several JVMs that cannot be told apart */
    unsigned collectors; /* a bit for each that its records name */
    jl_shortage out_of_memory;
    unsigned left_out; /* a bit for each kind of which `--kind` has dropped a record */
    jl_period period;
    jl_gap_finder gaps;
    jl_missing missing; /* once the run has ended */
    jl_pauses pauses;
    jl_heap heap;
    jl_timeline timeline;
    jl_spread stalls;
    double concurrent_ns, paced_ns;
    jl_stops stops;
} jl_tally;

void jl_tally_begin(jl_tally *tally);
void jl_tally_add(jl_tally *tally, const jl_object *record);
/* For a record that `--kind` leaves out: it still shows the JVM, the span and what was not read. */
void jl_tally_skip(jl_tally *tally, const jl_object *record);
/* Comes after the last record, and before the tally is shown. */
void jl_tally_end(jl_tally *tally);
/* Where only some runs can be shown, those with the highest are. */
int64_t jl_tally_gravity(const jl_tally *tally);
void jl_tally_free(jl_tally *tally);

#endif
