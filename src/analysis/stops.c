#include "analysis/stops.h"

#include "analysis/pauses.h"
#include "formats/report/wording.h"

void jl_stops_begin(jl_stops *stops) {
    *stops = (jl_stops){.slowest.most = JL_WORST_KEPT, .longest.most = JL_WORST_KEPT};
}

/* Begins a row with its figure, or gives NULL if that is too low. */
static jl_buffer *dispatch(jl_ranking *ranking, int64_t ns) {
    jl_buffer *row = ns > 0 ? jl_ranking_offer(ranking, ns) : NULL;
    if (row) {
        jl_say_ms(row, (double)ns);
        jl_buffer_putc(row, '\t');
    }
    return row;
}

static void end_row(jl_buffer *row, const jl_object *safepoint) {
    jl_say_text(row, jl_string(safepoint, JL_SAFEPOINT_OPERATION), JL_NAME_WIDTH);
    jl_buffer_putc(row, '\t');
    jl_say_when_and_where(row, safepoint);
}

void jl_stops_add_pause(jl_stops *stops, const jl_period *period, const jl_object *pause) {
    size_t place = stops->pause_count++ % JL_PAUSES_IN_A_STOP;
    stops->pauses[place].length_ns = jl_length_of(pause);
    stops->pauses[place].end_ns = jl_plus(jl_period_start_of(period, pause), jl_length_of(pause));
}

/* Stamps are rounded to a millisecond. Without them, the order of the lines must do. */
static int64_t paused_in(const jl_stops *stops, int64_t start_ns, int64_t length_ns) {
    int64_t paused_ns = 0;
    for (size_t i = 0; i < stops->pause_count && i < JL_PAUSES_IN_A_STOP; i++)
        if (jl_minus(start_ns, stops->pauses[i].end_ns) <= JL_MILLISECOND)
            paused_ns += jl_lesser(stops->pauses[i].length_ns, length_ns - paused_ns);
    return paused_ns;
}

void jl_stops_add(jl_stops *stops, const jl_period *period, const jl_object *safepoint) {
    int64_t length_ns = jl_length_of(safepoint);
    int64_t waited_ns = jl_either(jl_number(safepoint, JL_SAFEPOINT_SYNC_NS),
                                  jl_number(safepoint, JL_SAFEPOINT_REACHING_NS));
    int64_t paused_ns = paused_in(stops, jl_period_start_of(period, safepoint), length_ns);
    stops->total_ns += (double)length_ns;
    stops->pause_count = 0;
    jl_buffer *row = dispatch(&stops->slowest, waited_ns);
    if (row)
        end_row(row, safepoint);
    row = dispatch(&stops->longest, length_ns - paused_ns);
    if (!row)
        return;
    if (paused_ns)
        jl_say_ms(row, (double)length_ns);
    jl_buffer_putc(row, '\t');
    end_row(row, safepoint);
}

void jl_stops_free(jl_stops *stops) {
    jl_ranking_free(&stops->slowest);
    jl_ranking_free(&stops->longest);
}
