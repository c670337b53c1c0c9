#include "analysis/measures/stops.h"

#include <stdlib.h>

#include "analysis/containers/excerpt.h"

void jl_stops_begin(jl_stops *stops) {
    jl_ranking worst = {.most = JL_WORST_KEPT, .free_item = free};
    *stops = (jl_stops){.slowest = worst, .longest = worst};
}

static void rank(jl_ranking *ranking, int64_t ns, const jl_object *safepoint) {
    if (ns > 0 && jl_ranking_admits(ranking, ns))
        jl_ranking_add(ranking, ns, JL_EXCERPT(safepoint, JL_SAFEPOINT_OPERATION, JL_DURATION_NS));
}

void jl_stops_add_pause(jl_stops *stops, const jl_period *period, const jl_object *pause) {
    size_t place = stops->pause_count++ % JL_PAUSES_IN_A_STOP;
    stops->pauses[place].length_ns = jl_length_of(pause);
    stops->pauses[place].end_ns = jl_plus(jl_period_start_of(period, pause), jl_length_of(pause));
}

/* A pause is inside the safepoint unless it ended earlier, by more than the millisecond to which
 * stamps are rounded. Without stamps, every pause since the previous safepoint is inside. */
static int64_t paused_in(const jl_stops *stops, int64_t start_ns, int64_t length_ns) {
    int64_t paused_ns = 0;
    for (size_t i = 0; i < stops->pause_count && i < JL_PAUSES_IN_A_STOP; i++)
        if (jl_minus(start_ns, stops->pauses[i].end_ns) <= JL_MILLISECOND)
            paused_ns += jl_lesser(stops->pauses[i].length_ns, length_ns - paused_ns);
    return paused_ns;
}

void jl_stops_add(jl_stops *stops, const jl_period *period, const jl_object *safepoint) {
    int64_t length_ns = jl_length_of(safepoint);
    int64_t waited_ns = jl_either(jl_number(safepoint, JL_SAFEPOINT_SYNC_NS),
                                  jl_number(safepoint, JL_SAFEPOINT_REACHING_NS));
    int64_t paused_ns = paused_in(stops, jl_period_start_of(period, safepoint), length_ns);
    stops->total_ns += (double)length_ns;
    stops->pause_count = 0;
    rank(&stops->slowest, waited_ns, safepoint);
    rank(&stops->longest, length_ns - paused_ns, safepoint);
}

void jl_stops_free(jl_stops *stops) {
    jl_ranking_free(&stops->slowest);
    jl_ranking_free(&stops->longest);
}
