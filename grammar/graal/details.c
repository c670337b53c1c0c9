/* What PrintGCTimes, PrintHeapShape and TraceHeapChunks add to a pause. */
#include "grammar/graal/graal.h"

/* How far the top phases stand to the right of `[GC nanoseconds:`, and each level beyond. */
enum { TIMER_INDENT = 4, TIMER_STEP = 2 };

void jl_graal_timers_begin(jl_graal *g) {
    g->timers_indent = jl_text_indent(g->reader.jvm->line->whole);
    g->generation = JL_NOWHERE;
    if (jl_graal_pause_extend(g))
        g->reader.mode = JL_GRAAL_TIMERS;
}

/* The outermost timer is the pause itself, which the prefixed form goes on to sum up. */
void jl_graal_timer(jl_graal *g, jl_text name, int64_t duration_ns) {
    size_t indent = jl_text_indent(g->reader.jvm->line->whole);
    /* The heading has no indentation only where a shipper has stripped it from every line. */
    bool outside = g->timers_indent && indent <= g->timers_indent;
    if (g->reader.mode == JL_GRAAL_PAUSE || outside || !jl_graal_pause_extend(g))
        return;
    indent -= g->timers_indent;
    if (jl_text_is(name, "collection")) {
        if (jl_has(&g->reader.event, JL_GC_TYPE))
            jl_graal_set_duration(g, duration_ns);
        return;
    }
    jl_node phase = jl_item(&g->reader.event, JL_PHASES);
    jl_put_text(phase, JL_PHASE_NAME, name);
    if (g->timers_indent)
        jl_put(phase, JL_PHASE_DEPTH,
               indent > TIMER_INDENT ? (int64_t)(indent - TIMER_INDENT) / TIMER_STEP : 0);
    jl_put(phase, JL_PHASE_DURATION_NS, duration_ns);
}

static jl_node add_figure(jl_graal *g, jl_text name, int64_t count) {
    jl_node figure = jl_item(&g->reader.draft, JL_GC_FIGURES);
    jl_put_text(figure, JL_MEASURE_NAME, name);
    jl_put(figure, JL_MEASURE_COUNT, count);
    return figure;
}

void jl_graal_timers_end(jl_graal *g, int64_t load_percent) {
    add_figure(g, JL_LITERAL("GCLoad percent"), load_percent);
    if (jl_graal_pause_extend(g) && !jl_has(&g->reader.event, JL_DURATION_NS))
        g->reader.mode = JL_GRAAL_PAUSE;
    else if (g->reader.jvm->line->claimed)
        jl_graal_end_event(g);
}

void jl_graal_generation(jl_graal *g, jl_field generation) {
    jl_graal_pause_extend(g);
    g->generation = generation;
    jl_buffer_assign(&g->space_name,
                     generation == JL_GRAAL_UNUSED ? JL_LITERAL("Unused") : JL_NO_TEXT);
}

/* Any line that ends in a colon could be a space's name, so it needs a generation above it. */
void jl_graal_space(jl_graal *g, jl_text name) {
    if (g->generation != JL_NOWHERE && jl_graal_pause_extend(g))
        jl_buffer_assign(&g->space_name, name);
}

/* Most of the thirty survivor spaces are empty, so only those with chunks are listed. */
void jl_graal_chunks(jl_graal *g, jl_text alignment, int64_t bytes, int64_t count) {
    if (!bytes && !count)
        return;
    jl_buffer *name = &g->reader.line;
    jl_buffer_assign(name, g->collected ? JL_LITERAL("after ") : JL_LITERAL("before "));
    jl_buffer_add(name, jl_buffer_text(&g->space_name));
    jl_buffer_putc(name, ' ');
    jl_buffer_add(name, alignment);
    jl_put(add_figure(g, jl_buffer_text(name), count), JL_MEASURE_SIZE_BYTES, bytes);
}

static void add_bytes(jl_graal *g, jl_field space, int64_t bytes) {
    jl_field side = g->collected ? JL_AFTER_BYTES : JL_BEFORE_BYTES;
    jl_node node = jl_part(&g->reader.event, space);
    jl_put(node, side, jl_plus(jl_either(jl_number_in(jl_object_at(node), side), 0), bytes));
}

void jl_graal_space_sizes(jl_graal *g) {
    if (g->generation == JL_NOWHERE || !jl_graal_pause_extend(g))
        return;
    int64_t bytes = 0;
    JL_EACH_ITEM (figure, jl_object_in(jl_view(&g->reader.draft), JL_GC), JL_GC_FIGURES)
        bytes = jl_plus(bytes, jl_number_in(figure, JL_MEASURE_SIZE_BYTES));
    if (g->generation != JL_GRAAL_UNUSED)
        add_bytes(g, g->generation, bytes);
    else
        *(g->collected ? &g->unused.after : &g->unused.before) = bytes;
}

/* A large heap has more chunks than one event may have lines, and the pause must reach its end. */
void jl_graal_chunk(jl_graal *g) {
    if (g->reader.event.from.lines < JL_MAX_EVENT_LINES / 2)
        jl_graal_pause_extend(g);
    else
        jl_graal_message(g);
}
