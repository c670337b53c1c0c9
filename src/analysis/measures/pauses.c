#include "analysis/measures/pauses.h"

#include <stdlib.h>

#include "analysis/containers/excerpt.h"

/* This is far more quanta than one of metronome's heartbeats holds, yet no count can overflow. */
enum { MOST_QUANTA = 1 << 24 };

int64_t jl_bin_start_ns(size_t bin) {
    static const int64_t steps[] = {1, 2, 5};
    int64_t start_ns = bin ? steps[bin % 3] * JL_MICROSECOND : 0;
    for (size_t i = 0; i < bin / 3; i++)
        start_ns *= 10;
    return start_ns;
}

int64_t jl_pause_type(const jl_object *record) {
    return jl_either(jl_number(record, JL_GC_TYPE), JL_PAUSE_OTHER);
}

jl_text jl_pause_cause(const jl_object *record) {
    if (jl_holds(record, JL_STAT))
        return JL_LITERAL("Quanta");
    jl_text cause = jl_string(record, JL_GC_CAUSE);
    return cause.length ? cause : jl_string(record, JL_GC_NAME);
}

static jl_spread *group_of(jl_pauses *pauses, const jl_object *record) {
    return jl_causes_spread(&pauses->causes, jl_pause_type(record), jl_pause_cause(record));
}

static void count(jl_pauses *pauses, const jl_object *record, int64_t length_ns, int64_t times) {
    size_t bin = 0;
    while (bin + 1 < JL_BINS && length_ns >= jl_bin_start_ns(bin + 1))
        bin++;
    pauses->bins[bin] += times;
    jl_spread_add(&pauses->all, length_ns, times);
    jl_spread_add(group_of(pauses, record), length_ns, times);
}

/* A sum stands for several pauses of unknown lengths, so it belongs in the totals alone. */
static void count_sum(jl_pauses *pauses, const jl_object *record, int64_t sum_ns) {
    jl_spread_add_sum(&pauses->all, sum_ns);
    jl_spread_add_sum(group_of(pauses, record), sum_ns);
    pauses->largest_sum_ns = jl_greater(pauses->largest_sum_ns, sum_ns);
}

/* The log gives only the longest quantum, so the others are each counted at their mean. */
static void count_shorter_quanta(jl_pauses *pauses, const jl_object *row, int64_t longest_ns) {
    int64_t quanta = jl_number(row, JL_STAT_COUNT);
    int64_t rest_ns = jl_minus(jl_times(quanta, jl_number(row, JL_STAT_AVG_NS)), longest_ns);
    if (quanta > 1 && quanta <= MOST_QUANTA && rest_ns >= 0)
        count(pauses, row, jl_lesser(rest_ns / (quanta - 1), longest_ns), quanta - 1);
}

void jl_pauses_begin(jl_pauses *pauses) {
    *pauses = (jl_pauses){.worst = {.most = JL_WORST_KEPT, .free_item = free}};
}

int64_t jl_pauses_add(jl_pauses *pauses, const jl_object *record) {
    int64_t failures = jl_either(jl_number(record, JL_GC_FAILURES), 0);
    for (int failure = 0; failure < JL_FAILURE_CHOICES; failure++)
        pauses->failures[failure] += failures >> failure & 1;
    pauses->degenerated += jl_pause_type(record) == JL_PAUSE_DEGENERATED;
    bool quanta = jl_holds(record, JL_STAT);
    int64_t length_ns = jl_number(record, quanta ? JL_STAT_MAX_NS : JL_DURATION_NS);
    if (length_ns < 0)
        return JL_NONE;
    if (jl_text_is(jl_string(record, JL_GC_NAME), "Sum of Pauses")) {
        count_sum(pauses, record, length_ns);
        return JL_NONE;
    }
    count(pauses, record, length_ns, 1);
    if (quanta)
        count_shorter_quanta(pauses, record, length_ns);
    if (jl_ranking_admits(&pauses->worst, length_ns))
        jl_ranking_add(&pauses->worst, length_ns,
                       JL_EXCERPT(record, JL_GC_TYPE, JL_GC_CAUSE, JL_GC_NAME, JL_STAT_MAX_NS));
    return length_ns;
}

void jl_pauses_free(jl_pauses *pauses) {
    jl_causes_free(&pauses->causes);
    jl_spread_free(&pauses->all);
    jl_ranking_free(&pauses->worst);
}
