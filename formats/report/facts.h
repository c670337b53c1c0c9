/* The headline facts of a run that other tables repeat. Each writes nothing if it is unknown. */
#ifndef JL_FACTS_H
#define JL_FACTS_H

#include "analysis/tally.h"

void jl_say_collector(jl_buffer *out, const jl_tally *run);
void jl_say_span(jl_buffer *out, const jl_tally *run);
/* The share of the span that is left after `lost_ns`. */
bool jl_say_throughput(jl_buffer *out, const jl_tally *run, double lost_ns);

#endif
