/* A class histogram. Its heading belongs to the first row and its total to the last, so that each
 * record is one class. A row therefore waits for the next line of the table. */
#ifndef JL_HISTOGRAM_H
#define JL_HISTOGRAM_H

#include "grammar/common/reader.h"

/* The reader's mode, and what a line is read as. */
enum { JL_HISTOGRAM_OUTSIDE, JL_HISTOGRAM_INSIDE };

typedef struct jl_histogram {
    jl_reader reader;
    int patience; /* for lines that are not the table's */
} jl_histogram;

void jl_histogram_heading(jl_histogram *h);
void jl_histogram_rule(jl_histogram *h);
void jl_histogram_row(jl_histogram *h);
void jl_histogram_total(jl_histogram *h);

#endif
