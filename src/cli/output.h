/* Where records end: counted, filtered, encoded, and written to standard output or to an agent. */
#ifndef JL_CLI_OUTPUT_H
#define JL_CLI_OUTPUT_H

#include "transport/delivery.h"

typedef struct output {
    const options *options;
    jl_writer writer;
    delivery delivery;
    errand errand;
    size_t unflushed;    /* records */
    int64_t released_ms; /* when the format last let go of what it held */
    bool failed;
    /* The last column is for records with no dialect. */
    int64_t counts[JL_KIND_CHOICES][JL_DIALECT_CHOICES + 1];
} output;

/* What a record is counted as. */
typedef struct sort {
    uint8_t kind, dialect;
} sort;

static inline sort sort_of(const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    int64_t dialect = kind == JL_KIND_UNPARSED ? JL_NONE : jl_number(record, JL_DIALECT);
    return (sort){(uint8_t)kind, (uint8_t)jl_either(dialect, JL_DIALECT_CHOICES)};
}

static inline bool is_wanted(const options *options, sort sort) {
    return options->kinds >> sort.kind & 1;
}

void output_begin(output *output);
jl_sink output_sink(output *output);
/* There is no input for the moment. */
void output_pause(output *output);
/* Once this returns, every record so far is out, and acknowledged if there are acks. */
void output_idle(output *output);
/* A record has been put in the writer's `out`, or was not wanted. */
void output_count(output *output, sort sort);
void output_end_source(output *output);
void output_end(output *output);

int64_t output_unparsed(const output *output);
void output_print_counts(const output *output);

#endif
