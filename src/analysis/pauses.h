/* A run's GC pauses: by type and cause, by length, and the worst of them. */
#ifndef JL_ANALYSIS_PAUSES_H
#define JL_ANALYSIS_PAUSES_H

#include "analysis/causes.h"
#include "analysis/ranking.h"
#include "record/object.h"

enum { JL_WORST_KEPT = 10, JL_BINS = 28 };

typedef struct jl_pauses {
    jl_spread all;
    jl_causes causes;
    int64_t largest_sum_ns; /* of JRockit's */
    int64_t bins[JL_BINS];
    int64_t failures[JL_FAILURE_CHOICES], degenerated;
    jl_ranking worst; /* rows of a table */
} jl_pauses;

/* The histogram's bins begin at 0, 2, 5, 10, 20, 50... microseconds, and the last has no end. */
int64_t jl_bin_start_ns(size_t bin);

/* Takes a `gc_pause` or metronome's quanta. Gives the longest pause in it, or JL_NONE. */
int64_t jl_pauses_add(jl_pauses *pauses, const jl_object *record);
int64_t jl_pause_type(const jl_object *record);
/* JL_NONE if there has been none. */
int64_t jl_pauses_longest(const jl_pauses *pauses);
void jl_pauses_free(jl_pauses *pauses);

#endif
