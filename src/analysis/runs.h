/* The way into the analysis: it keeps a tally for each JVM run, and hands each over once finished.
 *
 * Runs are handed over in the order in which they began, so one that has ended may have to wait
 * for an earlier one. At most JL_MAX_JVMS are held. To make room, a sender that has only logged
 * events goes out of turn, or else the ended run that has been silent longest. If none has ended,
 * as in stored records, which do not say so, the run that has been silent longest goes, and any
 * more of its records begin a second tally. */
#ifndef JL_ANALYSIS_RUNS_H
#define JL_ANALYSIS_RUNS_H

#include "analysis/tally.h"
#include "base/limits.h"

typedef struct jl_held_run jl_held_run;

/* The caller sets the first three members, and leaves the rest zero. */
typedef struct jl_runs {
    bool with_timelines;
    void *user;
    /* Is given each run that a JVM wrote to, and must close the tally. */
    void (*take)(void *user, jl_tally *run);

    int64_t in_no_run[JL_KIND_CHOICES]; /* counts of records with none of a JVM's beside them */
    int64_t records;
    jl_buffer key;
    size_t count, latest;
    jl_held_run *held[JL_MAX_JVMS]; /* oldest first */
} jl_runs;

/* The tally that the record belongs in. */
jl_tally *jl_runs_tally_of(jl_runs *runs, const jl_object *record);
/* The engine has said that this run is over. */
void jl_runs_end(jl_runs *runs, jl_text source, int64_t number);
/* Hands over all that are held. More records may follow. */
void jl_runs_end_all(jl_runs *runs);
/* Comes after jl_runs_end_all. */
void jl_runs_free(jl_runs *runs);

#endif
