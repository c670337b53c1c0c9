/* The figures of a finished run that follow from several of its measures. They are plain numbers,
 * so they can be copied and outlive the tally. An integer that is unknown is JL_NONE. */
#ifndef JL_ANALYSIS_TOTALS_H
#define JL_ANALYSIS_TOTALS_H

#include "analysis/containers/spread.h"
#include "analysis/measures/gaps.h"

typedef struct jl_totals {
    int64_t collector;
    bool interleaved; /* then the gaps, shares and flows are unknown */
    int64_t span_ns;
    int64_t first_date_ns, last_date_ns;
    jl_missing missing;
    jl_durations pauses, stalls;
    /* The share of the span, less its gaps, that was in pauses and in safepoints. 0 is unknown. */
    double paused_percent, stopped_percent;
    jl_flow allocated, promoted; /* without the gaps; a flow with no time is unknown */
    int64_t failures;            /* failed and degenerated pauses */
    double delayed_ns;           /* in stalls and pacing delays, summed over threads */
    bool ran_out_of_memory, crashed;
} jl_totals;

struct jl_tally;
jl_totals jl_totals_of(const struct jl_tally *tally);

#endif
