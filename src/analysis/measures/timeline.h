/* A run of any length in a fixed number of slots. When they are used up, each two become one,
 * keeping their extremes, so the worst pause and the fullest heap are never averaged away. */
#ifndef JL_ANALYSIS_TIMELINE_H
#define JL_ANALYSIS_TIMELINE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/number.h"

enum { JL_SLOTS = 512 };

/* So many bytes in so much time. */
typedef struct jl_flow {
    double bytes, ns;
} jl_flow;

static inline jl_flow jl_flow_plus(jl_flow a, jl_flow b) {
    return (jl_flow){a.bytes + b.bytes, a.ns + b.ns};
}

static inline jl_flow jl_flow_minus(jl_flow a, jl_flow b) {
    return (jl_flow){a.bytes - b.bytes, a.ns - b.ns};
}

static inline double jl_bytes_per_second(jl_flow flow) {
    return flow.ns > 0 ? flow.bytes / flow.ns * JL_SECOND : 0;
}

/* One event, or several merged. A figure that none of them has is JL_NONE. */
typedef struct jl_moment {
    int64_t at; /* by the run's clock; without one, the event's number */
    int64_t pause_ns, pause_type;
    int64_t before_bytes, after_bytes, capacity_bytes; /* the highest, lowest and highest */
    jl_flow allocated;
} jl_moment;

#define JL_NO_MOMENT ((jl_moment){JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, {0, 0}})

typedef struct jl_timeline {
    bool timed;
    int64_t origin, latest;
    int width_bits;
    unsigned used;
    jl_moment *slots;
} jl_timeline;

/* An event with no time stands where the one before it did, or is numbered if none has had one. */
void jl_timeline_add(jl_timeline *timeline, jl_moment event);

typedef struct jl_rate_step {
    int64_t end; /* the next step begins here */
    double bytes_per_second;
} jl_rate_step;

/* The allocation rate over time, in steps. `total_ns` is the time for which allocation is known.
 * Returns how many steps there are. */
size_t jl_timeline_rates(const jl_timeline *timeline, double total_ns,
                         jl_rate_step steps[JL_SLOTS]);
void jl_timeline_free(jl_timeline *timeline);

#endif
