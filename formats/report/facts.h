/* The headline facts of a run that other tables repeat. Each writes nothing if it is unknown. */
#ifndef JL_FACTS_H
#define JL_FACTS_H

#include "analysis/totals.h"

void jl_say_collector(jl_buffer *out, const jl_totals *totals);
void jl_say_span(jl_buffer *out, const jl_totals *totals);
/* The share of the span that is left after `lost_percent`. */
void jl_say_throughput(jl_buffer *out, double lost_percent);

#endif
