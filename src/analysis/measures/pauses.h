/* A run's GC pauses: by type and cause, by length, and the worst of them. */
#ifndef JL_ANALYSIS_PAUSES_H
#define JL_ANALYSIS_PAUSES_H

#include "analysis/containers/causes.h"
#include "analysis/containers/ranking.h"
#include "record/object.h"

enum { JL_BINS = 28 };

typedef struct jl_pauses {
    jl_spread all;
    jl_causes causes;
    int64_t largest_sum_ns; /* of JRockit's `Sum of Pauses` */
    int64_t bins[JL_BINS];
    int64_t failures[JL_FAILURE_CHOICES], degenerated;
    jl_ranking worst; /* excerpts with the type and cause, scored by length */
} jl_pauses;

/* The histogram's bins begin at 0, 2, 5, 10, 20, 50... microseconds, and the last has no end. */
int64_t jl_bin_start_ns(size_t bin);

int64_t jl_pause_type(const jl_object *record);
/* Its cause, or its name if it has none. */
jl_text jl_pause_cause(const jl_object *record);

void jl_pauses_begin(jl_pauses *pauses);
/* Takes a `gc_pause` or metronome's quanta. Returns the longest pause in it, or JL_NONE. */
int64_t jl_pauses_add(jl_pauses *pauses, const jl_object *record);
void jl_pauses_free(jl_pauses *pauses);

#endif
