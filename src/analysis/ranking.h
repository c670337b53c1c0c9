/* The texts with the highest scores, out of any number. Of two equals, the earlier stays. */
#ifndef JL_ANALYSIS_RANKING_H
#define JL_ANALYSIS_RANKING_H

#include <stdint.h>

#include "base/memory.h"

typedef struct jl_ranked {
    int64_t score, arrival;
    jl_buffer text;
} jl_ranked;

typedef struct jl_ranking {
    size_t most, count;
    int64_t offered;
    jl_ranked *entries; /* highest first */
} jl_ranking;

/* An empty buffer for the entry's text, or NULL if its score is too low. */
jl_buffer *jl_ranking_offer(jl_ranking *ranking, int64_t score);
/* Appends the texts of the highest, in that order. */
void jl_ranking_write_top(jl_buffer *out, const jl_ranking *ranking, size_t most);
/* Appends all texts in the order in which they came. */
void jl_ranking_write_all(jl_buffer *out, const jl_ranking *ranking);
void jl_ranking_free(jl_ranking *ranking);

#endif
