/* Any number of durations in bounded memory, with an exact count, total and maximum. */
#ifndef JL_ANALYSIS_SPREAD_H
#define JL_ANALYSIS_SPREAD_H

#include "base/memory.h"
#include "base/number.h"

/* Durations within 1/128 of each other share a bucket, so there are at most 7,300. */
typedef struct jl_bucket {
    int64_t longest_ns, count;
} jl_bucket;

typedef struct jl_spread {
    int64_t count;
    int64_t sums; /* of several durations each, which only the total holds */
    double total_ns;
    jl_bucket *buckets; /* those in use, shortest first */
    size_t used, capacity;
} jl_spread;

void jl_spread_add(jl_spread *spread, int64_t duration_ns, int64_t count);
void jl_spread_add_sum(jl_spread *spread, int64_t sum_ns);
void jl_spread_merge(jl_spread *into, const jl_spread *from);
static inline int64_t jl_spread_entries(const jl_spread *spread) {
    return spread->count + spread->sums;
}

/* By nearest rank: a duration that was added, from 0 to 0.8% above the true one. At 100 it is
 * exact. The spread must not be empty. */
int64_t jl_spread_percentile(const jl_spread *spread, int percent);
void jl_spread_free(jl_spread *spread);

#endif
