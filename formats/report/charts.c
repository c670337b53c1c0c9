#include "formats/report/charts.h"

#include <inttypes.h>

#include "formats/report/plot.h"
#include "formats/report/tables.h"
#include "formats/report/wording.h"

enum { MOST_BAR_LABELS = 10, FEW_POINTS = 60 };

typedef int64_t series(const jl_moment *slot);

static int64_t before(const jl_moment *slot) {
    return slot->before_bytes;
}

static int64_t after(const jl_moment *slot) {
    return slot->after_bytes;
}

static int64_t capacity(const jl_moment *slot) {
    return slot->capacity_bytes;
}

static int64_t highest(const jl_timeline *timeline, series *value) {
    int64_t most = JL_NONE;
    for (unsigned i = 0; i < timeline->used; i++)
        most = jl_greater(most, value(&timeline->slots[i]));
    return most;
}

static unsigned draw_points(const jl_plot *plot, const jl_timeline *timeline, series *value,
                            bool joined) {
    unsigned count = 0;
    for (const jl_moment *slot = timeline->slots; slot < timeline->slots + timeline->used; slot++)
        if (value(slot) >= 0)
            jl_buffer_printf(plot->out, "%c%.1f %.1f%s", count++ && joined ? 'L' : 'M',
                             jl_plot_x(plot, slot->at),
                             jl_plot_y(plot, (double)value(slot) / JL_MEGABYTE),
                             joined ? "" : "h0");
    jl_buffer_puts(plot->out, "\"/>\n");
    return count;
}

static void draw_line(const jl_plot *plot, const jl_timeline *timeline, series *value,
                      const char *class) {
    jl_buffer_printf(plot->out, "<path class=\"line %s\" d=\"", class);
    if (draw_points(plot, timeline, value, true) <= FEW_POINTS && value != capacity) {
        jl_buffer_printf(plot->out, "<path class=\"dots %s\" d=\"", class);
        draw_points(plot, timeline, value, false);
    }
}

static void heap_chart(jl_buffer *out, const jl_tally *run) {
    const jl_timeline *timeline = &run->timeline;
    int64_t used = jl_greater(highest(timeline, before), highest(timeline, after));
    int64_t committed = highest(timeline, capacity);
    if (used < 0)
        return;
#define USE_LEGEND "<b class=\"before\">before</b><b class=\"after\">after</b>"
    jl_plot plot = jl_plot_begin(
        out,
        (jl_chart){"Heap before and after GC", "MB",
                   committed < 0 ? USE_LEGEND : USE_LEGEND "<b class=\"capacity\">committed</b>",
                   (double)jl_greater(used, committed) / JL_MEGABYTE, false});
    jl_plot_time(&plot, run);
    if (committed >= 0)
        draw_line(&plot, timeline, capacity, "capacity");
    draw_line(&plot, timeline, before, "before");
    draw_line(&plot, timeline, after, "after");
    jl_plot_end(&plot);
}

static bool has_type(const jl_timeline *timeline, int64_t type) {
    for (unsigned i = 0; i < timeline->used; i++)
        if (timeline->slots[i].pause_type == type)
            return true;
    return false;
}

static void draw_pauses(const jl_plot *plot, const jl_timeline *timeline, int64_t type) {
    jl_buffer_printf(plot->out, "<path class=\"dots %s\" d=\"",
                     jl_choice_value(JL_GC_TYPE, type).at);
    for (const jl_moment *slot = timeline->slots; slot < timeline->slots + timeline->used; slot++)
        if (slot->pause_type == type)
            jl_buffer_printf(plot->out, "M%.1f %.1fh0", jl_plot_x(plot, slot->at),
                             jl_plot_y(plot, (double)slot->pause_ns / JL_MILLISECOND));
    jl_buffer_puts(plot->out, "\"/>\n");
}

static void mark_worst(const jl_plot *plot, const jl_timeline *timeline, int64_t worst_ns) {
    const jl_moment *slot = timeline->slots;
    while (slot->pause_ns != worst_ns)
        slot++;
    double x = jl_plot_x(plot, slot->at);
    double y = jl_plot_y(plot, (double)worst_ns / JL_MILLISECOND);
    bool on_right = x > (JL_PLOT_LEFT + JL_PLOT_RIGHT) / 2.0;
    jl_buffer_printf(plot->out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"6\"/>", x, y);
    jl_plot_label(plot, on_right ? "worst end" : "worst", x + (on_right ? -8 : 8), y - 6);
    jl_say_ms(plot->out, (double)worst_ns);
    jl_buffer_puts(plot->out, " ms</text>\n");
}

static void pause_chart(jl_buffer *out, const jl_tally *run) {
    int64_t worst_ns = run->totals.pauses.max_ns;
    if (worst_ns < 0)
        return;
    jl_buffer legend = {0};
    for (int type = 0; type < JL_PAUSE_CHOICES; type++) {
        const char *name = jl_choice_value(JL_GC_TYPE, type).at;
        if (has_type(&run->timeline, type))
            jl_buffer_printf(&legend, "<b class=\"%s\">%s</b>", name, name);
    }
    jl_buffer_putc(&legend, '\0');
    jl_plot plot = jl_plot_begin(out, (jl_chart){"Pauses over time", "ms", legend.bytes,
                                                 (double)worst_ns / JL_MILLISECOND, false});
    jl_buffer_free(&legend);
    jl_plot_time(&plot, run);
    for (int type = 0; type < JL_PAUSE_CHOICES; type++)
        if (has_type(&run->timeline, type))
            draw_pauses(&plot, &run->timeline, type);
    mark_worst(&plot, &run->timeline, worst_ns);
    jl_plot_end(&plot);
}

static void distribution_chart(jl_buffer *out, const jl_pauses *pauses) {
    size_t first;
    size_t end;
    jl_bins_in_use(pauses, &first, &end);
    if (first == end)
        return;
    int64_t most = 0;
    for (size_t bin = first; bin < end; bin++)
        most = jl_greater(most, pauses->bins[bin]);
    jl_plot plot =
        jl_plot_begin(out, (jl_chart){"Pauses by length", "pauses", "", (double)most, true});
    plot.first = (double)first;
    plot.last = (double)end;
    for (size_t bin = first; bin <= end && bin < JL_BINS; bin++) {
        double left = jl_plot_x(&plot, (int64_t)bin);
        double right = jl_plot_x(&plot, (int64_t)bin + 1);
        if (end - first <= MOST_BAR_LABELS || bin % 3 == 0) {
            jl_plot_label(&plot, "middle", left, JL_PLOT_BOTTOM + 15);
            jl_say_bin_start(out, bin);
            jl_buffer_puts(out, "</text>");
        }
        if (!pauses->bins[bin])
            continue;
        double y = jl_plot_y(&plot, (double)pauses->bins[bin]);
        jl_buffer_printf(out, "<path class=\"area\" d=\"M%.1f %dV%.1fH%.1fV%dz\"/>", left + 2,
                         JL_PLOT_BOTTOM, y, right - 2, JL_PLOT_BOTTOM);
        jl_plot_label(&plot, "middle", (left + right) / 2, y - 4);
        jl_buffer_printf(out, "%" PRId64 "</text>\n", pauses->bins[bin]);
    }
    jl_plot_end(&plot);
}

static void allocation_chart(jl_buffer *out, const jl_tally *run) {
    if (run->heap.allocated.ns <= 0 || !run->timeline.timed)
        return;
    jl_rate_step steps[JL_SLOTS];
    size_t count = jl_timeline_rates(&run->timeline, run->heap.allocated.ns, steps);
    double most = 0;
    for (size_t i = 0; i < count; i++)
        most = steps[i].bytes_per_second > most ? steps[i].bytes_per_second : most;
    jl_plot plot = jl_plot_begin(out, (jl_chart){"Allocation rate", "MB/s",
                                                 run->heap.allocation_rough ? "roughly" : "",
                                                 most / JL_MEGABYTE, false});
    jl_plot_time(&plot, run);
    jl_buffer_printf(out, "<path class=\"area\" d=\"M%.1f %d",
                     jl_plot_x(&plot, run->timeline.origin), JL_PLOT_BOTTOM);
    for (size_t i = 0; i < count; i++)
        jl_buffer_printf(out, "V%.1fH%.1f",
                         jl_plot_y(&plot, steps[i].bytes_per_second / JL_MEGABYTE),
                         jl_plot_x(&plot, steps[i].end));
    jl_buffer_printf(out, "V%d\"/>\n", JL_PLOT_BOTTOM);
    jl_plot_end(&plot);
}

void jl_write_charts(jl_buffer *out, const jl_tally *run) {
    if (!run->timeline.used)
        return;
    heap_chart(out, run);
    pause_chart(out, run);
    allocation_chart(out, run);
    distribution_chart(out, &run->pauses);
}
