/* A report's figures as tables of text. Each is made only when the summary or the page writes it.
 */
#ifndef JL_TABLES_H
#define JL_TABLES_H

#include "analysis/tally.h"

typedef struct jl_table {
    const char *title; /* NULL for a list of facts, which has no row of headings either */
    const char *kinds; /* a letter a column: `f` for figures, `n` for a log's names, `t` for text */
    unsigned alarms;   /* a bit for each of the first rows that tells of trouble */
    jl_buffer cells;   /* safe text, with tabs between cells and a newline after each row */
} jl_table;

/* The caller frees `cells`, which is empty where there is nothing to tell. */
jl_table jl_table_of_facts(const jl_tally *run);
jl_table jl_table_of_causes(const jl_tally *run, size_t most);
jl_table jl_table_of_worst(const jl_tally *run, size_t most);
jl_table jl_table_of_stops(const jl_tally *run, size_t most);
jl_table jl_table_of_safepoints(const jl_tally *run, size_t most);

/* What is kept of a run for the table that puts the runs side by side. */
typedef struct jl_compared_run {
    jl_object *identity;
    jl_totals totals;
} jl_compared_run;

jl_table jl_table_of_runs(const jl_ranking *compared);

/* Bins `first` to `end` of the histogram are all that hold any pause. */
void jl_bins_in_use(const jl_pauses *pauses, size_t *first, size_t *end);
/* `0.5 ms`, `20 s`. */
void jl_say_bin_start(jl_buffer *out, size_t bin);

#define JL_ACCURACY "p50 and p99 are real pauses, at most 0.8% above the true rank's."

#endif
