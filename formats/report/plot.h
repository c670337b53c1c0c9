/* The frame of an SVG chart: its axes, and where a figure falls in it. */
#ifndef JL_PLOT_H
#define JL_PLOT_H

#include "analysis/tally.h"

enum { JL_PLOT_LEFT = 58, JL_PLOT_RIGHT = 545, JL_PLOT_TOP = 20, JL_PLOT_BOTTOM = 190 };

typedef struct jl_plot {
    jl_buffer *out;
    double top;         /* of the vertical axis, which begins at 0 */
    double first, last; /* of the horizontal one */
} jl_plot;

typedef struct jl_chart {
    const char *title, *unit;
    const char *legend; /* markup */
    double most;        /* the highest value */
    bool counts;        /* so ticks are whole numbers */
} jl_chart;

jl_plot jl_plot_begin(jl_buffer *out, jl_chart chart);
/* Makes the horizontal axis the run's time: dates, uptime, or the events' numbers. */
void jl_plot_time(jl_plot *plot, const jl_tally *run);
double jl_plot_x(const jl_plot *plot, int64_t at);
double jl_plot_y(const jl_plot *plot, double value);
/* Opens a label, which the caller fills and closes with `</text>`. */
void jl_plot_label(const jl_plot *plot, const char *class, double x, double y);
void jl_plot_end(const jl_plot *plot);

#endif
