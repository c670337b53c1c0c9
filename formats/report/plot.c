#include "formats/report/plot.h"

#include "formats/report/wording.h"

enum { WIDTH = 570, HEIGHT = 226, ROWS = 5, COLUMNS = 6, LABEL_ROW = 15 };
enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* The first of 1, 2, 5, 10, 20... times `smallest` that is enough. */
static double round_step(double least, double smallest) {
    while (smallest * 5 < least)
        smallest *= 10;
    return smallest >= least ? smallest : smallest * 2 >= least ? smallest * 2 : smallest * 5;
}

double jl_plot_y(const jl_plot *plot, double value) {
    return JL_PLOT_BOTTOM - value / plot->top * (JL_PLOT_BOTTOM - JL_PLOT_TOP);
}

static double x_of(const jl_plot *plot, double at) {
    double share = plot->last > plot->first ? (at - plot->first) / (plot->last - plot->first) : 0.5;
    return JL_PLOT_LEFT + share * (JL_PLOT_RIGHT - JL_PLOT_LEFT);
}

double jl_plot_x(const jl_plot *plot, int64_t at) {
    return x_of(plot, (double)at);
}

void jl_plot_label(const jl_plot *plot, const char *class, double x, double y) {
    jl_buffer_printf(plot->out, "<text class=\"%s\" x=\"%.0f\" y=\"%.0f\">", class, x, y);
}

jl_plot jl_plot_begin(jl_buffer *out, jl_chart chart) {
    double step = round_step(chart.most / ROWS, chart.counts ? 1 : 0.001);
    int rows = 1;
    while (rows * step < chart.most)
        rows++;
    jl_plot plot = {.out = out, .top = rows * step};
    jl_buffer_printf(out, "<figure><figcaption><h3>%s</h3>%s</figcaption>\n", chart.title,
                     chart.legend);
    jl_buffer_printf(out, "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s\">\n", WIDTH,
                     HEIGHT, chart.title);
    jl_plot_label(&plot, "end", JL_PLOT_LEFT - 6, JL_PLOT_TOP - 10);
    jl_buffer_printf(out, "%s</text>\n", chart.unit);
    for (int row = 0; row <= rows; row++) {
        double y = jl_plot_y(&plot, row * step);
        jl_buffer_printf(out, "<path class=\"grid\" d=\"M%d %.1fH%d\"/>", JL_PLOT_LEFT, y,
                         JL_PLOT_RIGHT);
        jl_plot_label(&plot, "end", JL_PLOT_LEFT - 6, y + 4);
        jl_buffer_printf(out, "%.7g</text>\n", row * step);
    }
    return plot;
}

/* In seconds, and round by a clock's measure. */
static double time_step(double least) {
    static const int steps[] = {15,          30,   MINUTE,   2 * MINUTE, 5 * MINUTE, 15 * MINUTE,
                                30 * MINUTE, HOUR, 2 * HOUR, 6 * HOUR,   12 * HOUR};
    for (size_t i = 0; least > 10 && i < JL_COUNT(steps); i++)
        if (steps[i] >= least)
            return steps[i];
    return round_step(least, least > 10 ? DAY : 0.001);
}

static void say_tick(jl_buffer *out, double seconds, double step, bool dated) {
    if (dated) {
        size_t end = step < MINUTE ? JL_SECOND_END : step < DAY ? JL_MINUTE_END : JL_DAY_END;
        size_t first = step < 2 * HOUR ? JL_HOUR_AT : step < DAY ? JL_MONTH_AT : 0;
        jl_say_date(out, jl_either(jl_times((int64_t)seconds, JL_SECOND), 0), first, end);
    } else if (step < MINUTE) {
        jl_buffer_printf(out, "%.10g s", seconds);
    } else if (step < HOUR) {
        jl_buffer_printf(out, "%.10g min", seconds / MINUTE);
    } else {
        jl_buffer_printf(out, step < DAY ? "%.10g h" : "%.10g d",
                         seconds / (step < DAY ? HOUR : DAY));
    }
}

/* Ticks stand at multiples of `step` on a scale that is `offset` ahead of the plot's. */
static void write_ticks(const jl_plot *plot, double unit, double offset, double step, bool dated) {
    int64_t count = (int64_t)((plot->first + offset) / unit / step);
    for (int i = 0; i <= COLUMNS + 1; i++, count++) {
        double value = (double)count * step;
        double at = value * unit - offset;
        if (at < plot->first || at > plot->last)
            continue;
        jl_buffer_printf(plot->out, "<path class=\"grid\" d=\"M%.1f %dV%d\"/>", x_of(plot, at),
                         JL_PLOT_TOP, JL_PLOT_BOTTOM + 3);
        jl_plot_label(plot, "middle", x_of(plot, at), JL_PLOT_BOTTOM + LABEL_ROW);
        if (unit > 1)
            say_tick(plot->out, value, step, dated);
        else
            jl_buffer_printf(plot->out, "%.10g", value);
        jl_buffer_puts(plot->out, "</text>\n");
    }
}

void jl_plot_time(jl_plot *plot, const jl_tally *run) {
    const jl_stretch *stretch = &run->period.by[run->period.clock];
    const char *caption = "events in order, as the log has no times";
    if (run->timeline.timed) {
        plot->first = (double)stretch->first_ns;
        plot->last = (double)stretch->last_ns;
        double step = time_step((plot->last - plot->first) / JL_SECOND / COLUMNS);
        bool dated = stretch->last_offset_ns != JL_NONE && step >= 1;
        bool uptime = run->period.clock == JL_BY_UPTIME;
        double offset = dated ? (double)stretch->last_offset_ns : uptime ? 0 : -plot->first;
        write_ticks(plot, JL_SECOND, offset, step, dated);
        caption = dated ? "UTC" : uptime ? "uptime" : "since the first record";
    } else {
        plot->last = (double)run->timeline.latest;
        write_ticks(plot, 1, 0, round_step(plot->last / COLUMNS, 1), false);
    }
    jl_plot_label(plot, "end", JL_PLOT_RIGHT, JL_PLOT_BOTTOM + 2 * LABEL_ROW);
    jl_buffer_printf(plot->out, "%s</text>\n", caption);
}

void jl_plot_end(const jl_plot *plot) {
    jl_buffer_puts(plot->out, "</svg></figure>\n");
}
