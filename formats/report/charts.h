/* A run's SVG charts. They hold no text from the log. */
#ifndef JL_CHARTS_H
#define JL_CHARTS_H

#include "analysis/tally.h"

/* Writes those for which the run has figures. */
void jl_write_charts(jl_buffer *out, const jl_tally *run);

#endif
