#include "record/stamp.h"

/* Stamps are rounded, so an event can seem to begin just before its JVM. */
static int64_t not_before_zero(int64_t ns) {
    return ns != JL_NONE && ns < 0 ? 0 : ns;
}

void jl_set_start(jl_record *record, jl_stamp stamp, int64_t earlier_ns) {
    jl_set(record, JL_TIMESTAMP, jl_minus(stamp.time_ns, earlier_ns));
    jl_set(record, JL_UPTIME_NS, not_before_zero(jl_minus(stamp.uptime_ns, earlier_ns)));
    record->from.envelope_ns =
        jl_either(jl_minus(stamp.envelope_ns, earlier_ns), record->from.envelope_ns);
    jl_set(record, JL_CLOCK_NS, jl_minus(stamp.clock_ns, earlier_ns));
}

jl_stamp jl_start_of(const jl_record *record) {
    return (jl_stamp){jl_get(record, JL_TIMESTAMP), jl_get(record, JL_UPTIME_NS),
                      jl_get(record, JL_CLOCK_NS), record->from.envelope_ns};
}

int64_t jl_elapsed(jl_stamp from, jl_stamp to) {
    int64_t steady =
        jl_either(jl_minus(to.uptime_ns, from.uptime_ns), jl_minus(to.clock_ns, from.clock_ns));
    return jl_either(steady, jl_minus(to.time_ns, from.time_ns));
}
