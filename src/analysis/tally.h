/* Everything that is measured of one JVM run, in bounded memory. Each file of measures/ has a
 * struct, and an `add` function that takes records. The tally holds one of each, and calls them. */
#ifndef JL_ANALYSIS_TALLY_H
#define JL_ANALYSIS_TALLY_H

#include "analysis/measures/concurrent.h"
#include "analysis/measures/gaps.h"
#include "analysis/measures/out_of_memory.h"
#include "analysis/measures/pauses.h"
#include "analysis/measures/setup.h"
#include "analysis/measures/stops.h"
#include "analysis/totals.h"

typedef struct jl_tally {
    int64_t records[JL_KIND_CHOICES];
    int64_t incomplete, dropped_messages;
    unsigned left_out; /* a bit for each kind of which a record was skipped */

    /* These measures also see the records that are skipped. */
    jl_setup setup;
    jl_period period;
    jl_gap_finder gaps;
    jl_out_of_memory out_of_memory;

    jl_pauses pauses;
    jl_stops stops;
    jl_concurrent concurrent;
    jl_heap heap;
    jl_object *crash; /* an excerpt with the signal, error, detail and frame, or NULL */
    bool with_timeline;
    jl_timeline timeline;

    jl_totals totals; /* once the run has ended */
} jl_tally;

jl_tally *jl_tally_open(bool with_timeline);
void jl_tally_add(jl_tally *tally, const jl_object *record);
/* For a record that `--kind` leaves out: it still shows the JVM, the span and what was not read. */
void jl_tally_skip(jl_tally *tally, const jl_object *record);
/* Works out the totals, after the last record. */
void jl_tally_end(jl_tally *tally);
void jl_tally_close(jl_tally *tally);

#endif
