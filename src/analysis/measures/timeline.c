#include "analysis/measures/timeline.h"

#include <stdlib.h>

#include "base/memory.h"

/* Sizes are rounded in the log, so a rate over too short a time would be mostly noise. */
enum { RATE_STEPS = 80 };

static void merge(jl_moment *into, const jl_moment *from) {
    if (from->pause_ns > into->pause_ns) {
        into->at = from->at;
        into->pause_ns = from->pause_ns;
        into->pause_type = from->pause_type;
    }
    into->at = jl_either(into->at, from->at);
    into->before_bytes = jl_greater(into->before_bytes, from->before_bytes);
    into->after_bytes = jl_lesser(into->after_bytes, from->after_bytes);
    into->capacity_bytes = jl_greater(into->capacity_bytes, from->capacity_bytes);
    into->allocated = jl_flow_plus(into->allocated, from->allocated);
}

static void halve(jl_timeline *timeline) {
    jl_moment *slots = timeline->slots;
    for (unsigned i = 1; i < timeline->used; i++) {
        if (i % 2)
            merge(&slots[i / 2], &slots[i]);
        else
            slots[i / 2] = slots[i];
    }
    timeline->used = (timeline->used + 1) / 2;
    timeline->width_bits++;
}

/* The first event with a time has come. Any before it were only numbered, and move to that time. */
static void start_clock(jl_timeline *timeline, int64_t at) {
    while (timeline->used > 1)
        halve(timeline);
    timeline->slots[0].at = timeline->origin = at;
    timeline->width_bits = 0;
    timeline->timed = true;
}

void jl_timeline_add(jl_timeline *timeline, jl_moment event) {
    if (!timeline->slots)
        timeline->slots = jl_reallocate(NULL, JL_SLOTS * sizeof(jl_moment));
    if (event.at == JL_NONE)
        event.at = timeline->latest + !timeline->timed;
    else if (!timeline->timed)
        start_clock(timeline, event.at);
    timeline->latest = event.at;
    uint64_t since =
        event.at > timeline->origin ? (uint64_t)event.at - (uint64_t)timeline->origin : 0;
    while (since >> timeline->width_bits >= JL_SLOTS)
        halve(timeline);
    uint64_t place = since >> timeline->width_bits;
    while (timeline->used <= place)
        timeline->slots[timeline->used++] = JL_NO_MOMENT;
    merge(&timeline->slots[place], &event);
}

/* Each step takes slots until they cover enough time. A remainder too short for a step of its own
 * joins the last. */
size_t jl_timeline_rates(const jl_timeline *timeline, double total_ns,
                         jl_rate_step steps[JL_SLOTS]) {
    double least_ns = total_ns / RATE_STEPS;
    double left_ns = total_ns;
    size_t count = 0;
    for (unsigned next = 0; next < timeline->used && least_ns > 0;) {
        jl_flow flow = {0, 0};
        int64_t end = JL_NONE;
        while (next < timeline->used && (flow.ns < least_ns || left_ns < least_ns)) {
            const jl_moment *slot = &timeline->slots[next++];
            flow = jl_flow_plus(flow, slot->allocated);
            left_ns -= slot->allocated.ns;
            end = slot->allocated.ns > 0 ? slot->at : end;
        }
        if (end != JL_NONE)
            steps[count++] = (jl_rate_step){end, jl_bytes_per_second(flow)};
    }
    return count;
}

void jl_timeline_free(jl_timeline *timeline) {
    free(timeline->slots);
}
