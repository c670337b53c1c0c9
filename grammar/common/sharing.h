/* Two JVMs that write to one stream with nothing on a line to say whose it is. Such a pair shows
 * itself only by lines that one JVM could not have written. From then on a record gets nothing that
 * was carried from other lines, since that could be the other JVM's. */
#ifndef JL_SHARING_H
#define JL_SHARING_H

#include "grammar/common/run.h"

static inline bool jl_run_is_shared(const jl_run *run) {
    return run->shared > 0;
}

/* Whether the run has recently taken over from another, whose JVM may still be alive. */
static inline bool jl_run_has_former(const jl_run *run) {
    return run->former.pauses_left > 0;
}

/* The current line cannot be from the same JVM as the earlier ones. */
void jl_run_share(jl_run *run);

/* The current line, which belongs to the record, is one that only this collector prints. The
 * record may be NULL, and the collector JL_NONE. */
void jl_run_show_collector(jl_run *run, jl_record *record, int64_t collector);

/* Begins the next run, which remembers where this one stopped. */
void jl_run_succeed(jl_run *run);

/* Whether a line goes on from where the former run stopped, and not from where this one is. */
bool jl_run_continues_former(const jl_run *run, jl_stamp stamp, int64_t gc_id, jl_text text);
/* Whether a line is the first collection of a former run that has only announced itself. */
bool jl_run_begins_former(const jl_run *run, jl_text text, int64_t gc_id);
/* Makes the former run the current one, and the current one the former. */
void jl_run_resume_former(jl_run *run);

/* Counts a pause towards forgetting both the former run and the sharing. */
void jl_run_count_pause(jl_run *run);

#endif
