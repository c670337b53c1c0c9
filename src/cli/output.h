/* Where records end: counted, filtered, encoded and written to standard output. */
#ifndef JL_CLI_OUTPUT_H
#define JL_CLI_OUTPUT_H

#include "cli/options.h"

typedef struct output {
    const options *options;
    jl_writer writer;
    /* The last column is for records with no dialect. */
    int64_t counts[JL_KIND_CHOICES][JL_DIALECT_CHOICES + 1];
} output;

void output_begin(output *output);
jl_sink output_sink(output *output);
void output_idle(output *output);
void output_end(output *output);
/* Both exit on a write error. */
void output_flush(output *output);
void output_close(output *output);

int64_t output_unparsed(const output *output);
void output_print_counts(const output *output);

#endif
