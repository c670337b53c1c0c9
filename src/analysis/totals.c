#include "analysis/totals.h"

#include "analysis/tally.h"

/* The share is unknown if the whole span is lost, to the precision of its stamps. It is also
 * unknown if the safepoints add up to less than the pauses, for then some were not logged. */
static double percent_lost(const jl_totals *totals, double lost_ns) {
    double span_ns = (double)totals->span_ns - totals->missing.gap.ns;
    if (lost_ns <= 0 || span_ns <= lost_ns + JL_MILLISECOND ||
        lost_ns < totals->pauses.total_ns * 0.99)
        return 0;
    return lost_ns / span_ns * 100;
}

jl_totals jl_totals_of(const jl_tally *tally) {
    const jl_stretch *stretch = jl_period_stretch(&tally->period);
    jl_totals totals = {
        .collector = tally->setup.collector,
        .interleaved = tally->setup.interleaved,
        .span_ns = jl_minus(stretch->last_ns, stretch->first_ns),
        .first_date_ns = jl_plus(stretch->first_ns, stretch->first_offset_ns),
        .last_date_ns = jl_plus(stretch->last_ns, stretch->last_offset_ns),
        .pauses = jl_spread_durations(&tally->pauses.all),
        .stalls = jl_spread_durations(&tally->concurrent.stalls),
        .failures = tally->pauses.degenerated,
        .delayed_ns = tally->concurrent.stalls.total_ns + tally->concurrent.paced_ns,
        .ran_out_of_memory = tally->out_of_memory.signs > 0,
        .crashed = tally->crash != NULL,
    };
    for (int failure = 0; failure < JL_FAILURE_CHOICES; failure++)
        totals.failures += tally->pauses.failures[failure];
    /* The ids and clocks of several JVMs show no gaps, and no time to divide by. */
    if (totals.interleaved)
        return totals;
    totals.missing = jl_gaps_find(&tally->gaps);
    totals.paused_percent = percent_lost(&totals, totals.pauses.total_ns);
    totals.stopped_percent = percent_lost(&totals, tally->stops.total_ns);
    totals.allocated = jl_flow_minus(tally->heap.allocated, totals.missing.gap.allocated);
    if (tally->heap.promotion_known)
        totals.promoted = jl_flow_minus(tally->heap.promoted, totals.missing.gap.promoted);
    return totals;
}
