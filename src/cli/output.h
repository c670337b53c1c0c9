/* Where records end: counted, filtered, encoded, and written to standard output or to an agent. */
#ifndef JL_CLI_OUTPUT_H
#define JL_CLI_OUTPUT_H

#include "cli/delivery/delivery.h"

typedef struct output {
    const options *options;
    jl_writer writer;
    delivery delivery;
    size_t unflushed;    /* records */
    int64_t released_ms; /* when the format last let go of what it held */
    bool gathering;      /* a thread's own, which writes nothing: see output_absorb */
    bool failed;
    /* The last column is for records with no dialect. */
    int64_t counts[JL_KIND_CHOICES][JL_DIALECT_CHOICES + 1];
} output;

void output_begin(output *output);
jl_sink output_sink(output *output);
/* There is no input for the moment. */
void output_pause(output *output);
/* Once this returns, every record so far is out, and acknowledged if there are acks. */
void output_idle(output *output);
/* Moves what a gathering output has encoded and counted into this one. */
void output_absorb(output *into, output *from);
void output_end(output *output);

/* Both exit on a write error. */
void write_out(jl_text bytes);
void close_out(void);

int64_t output_unparsed(const output *output);
void output_print_counts(const output *output);

#endif
