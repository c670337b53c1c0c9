#include "analysis/measures/period.h"

#include "base/calendar.h"
#include "record/derive.h"

#define YEAR_NS (JL_SECOND * 365 * 24 * 60 * 60)

/* The best clock comes first. A date whose zone is assumed may be hours from one whose zone is
 * logged. */
static const int preferred[JL_CLOCKS] = {JL_BY_UPTIME, JL_BY_NANOS, JL_BY_DATE,
                                         JL_BY_ZONELESS_DATE};

void jl_period_begin(jl_period *period) {
    *period = (jl_period){.clock = JL_CLOCKS};
    for (int clock = 0; clock <= JL_CLOCKS; clock++)
        period->by[clock] = (jl_stretch){JL_NONE, JL_NONE, JL_NONE, JL_NONE, false};
}

/* Logcat's usual stamp has no year, so it dates nothing, but it does measure time. It is put into a
 * year of 365 days, and marks the end of an event of Android's. */
static int64_t start_in_any_year(const jl_object *record) {
    char dated[sizeof "2001-MM-DD hh:mm:ss.nnnnnnnnn"] = "2001-";
    size_t year = strlen(dated);
    jl_text stamp = jl_string(record, JL_ORIGIN_STAMP);
    if (!jl_text_starts_like(stamp, "99-99 "))
        return JL_NONE;
    size_t length = stamp.length < sizeof dated - year ? stamp.length : sizeof dated - year - 1;
    memcpy(dated + year, stamp.at, length);
    jl_date date;
    if (!jl_date_read((jl_text){dated, year + length}, &date))
        return JL_NONE;
    return jl_minus(date.local_ns, jl_length_of(record));
}

int64_t jl_start_by(int clock, const jl_object *record) {
    if (clock == JL_BY_NANOS && jl_is_androids(record))
        return start_in_any_year(record);
    if (clock == JL_BY_UPTIME || clock == JL_BY_NANOS)
        return jl_number(record, clock == JL_BY_UPTIME ? JL_UPTIME_NS : JL_CLOCK_NS);
    bool zoneless = jl_number(record, JL_TIME_BASIS) == JL_BASIS_ASSUMED_ZONE;
    return clock == (zoneless ? JL_BY_ZONELESS_DATE : JL_BY_DATE) ? jl_shown_time(record) : JL_NONE;
}

int64_t jl_period_start_of(const jl_period *period, const jl_object *record) {
    int64_t start_ns = jl_start_by(period->clock, record);
    /* A stamp with no year is in the one that puts it nearest to the latest record. */
    if (period->clock == JL_BY_NANOS && jl_is_androids(record)) {
        int64_t behind_ns = jl_minus(period->by[JL_BY_NANOS].last_ns, start_ns);
        if (behind_ns > YEAR_NS / 2)
            return jl_plus(start_ns, jl_times((behind_ns - YEAR_NS / 2) / YEAR_NS + 1, YEAR_NS));
    }
    return start_ns;
}

int64_t jl_length_of(const jl_object *record) {
    int64_t length_ns = jl_number(record, JL_DURATION_NS);
    return jl_greater(0, jl_either(length_ns, jl_number(record, JL_DERIVED_DURATION_NS)));
}

static void extend(jl_stretch *stretch, int64_t start_ns, const jl_object *record) {
    int64_t offset_ns = jl_minus(jl_shown_time(record), start_ns);
    stretch->first_ns = jl_lesser(stretch->first_ns, start_ns);
    stretch->last_ns =
        jl_greater(stretch->last_ns, jl_either(jl_plus(start_ns, jl_length_of(record)), start_ns));
    stretch->zone_assumed |= jl_number(record, JL_TIME_BASIS) == JL_BASIS_ASSUMED_ZONE;
    stretch->first_offset_ns = jl_either(stretch->first_offset_ns, offset_ns);
    stretch->last_offset_ns = jl_either(offset_ns, stretch->last_offset_ns);
}

/* Nothing has been promoted or has survived before a JVM's first collection. */
static bool finds_only_new_objects(const jl_object *pause) {
    int64_t heap_bytes = jl_number_in(jl_space_in(pause, JL_HEAP), JL_BEFORE_BYTES);
    int64_t new_bytes =
        jl_either(jl_number_in(jl_space_in(pause, JL_SPACES_EDEN), JL_BEFORE_BYTES),
                  jl_number_in(jl_space_in(pause, JL_SPACES_YOUNG), JL_BEFORE_BYTES));
    return heap_bytes > 0 && heap_bytes == new_bytes;
}

static bool is_first_collection(const jl_period *period, const jl_object *record) {
    int64_t dialect = jl_number(record, JL_DIALECT);
    int64_t id = jl_number(record, JL_GC_ID);
    if (id != JL_NONE)
        return id == 0 ||
               (id == 1 && dialect != JL_DIALECT_UNIFIED && dialect != JL_DIALECT_LEGACY &&
                jl_number(record, JL_GC_GENERATION) != JL_GENERATION_OLD);
    /* The heap printout before the first collection counts 0 or 1, by collector. */
    if (jl_number(record, JL_GC_INVOCATIONS) != JL_NONE)
        return jl_number(record, JL_GC_INVOCATIONS) <= 1;
    return !period->began_earlier && (period->has_header || finds_only_new_objects(record));
}

/* The application ran undisturbed from the JVM's start to its first collection. */
static void add_quiet_start(jl_period *period, const jl_object *first) {
    jl_stretch *stretch = &period->by[JL_BY_UPTIME];
    if (period->clock == JL_BY_UPTIME && !period->header_timed &&
        is_first_collection(period, first))
        stretch->first_ns = jl_lesser(stretch->first_ns, 0);
}

void jl_period_add(jl_period *period, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    /* A banner's date has no zone. */
    if (kind == JL_KIND_LOG_ROTATION) {
        period->began_earlier = true;
        return;
    }
    if (period->clock < JL_CLOCKS) {
        int64_t start_ns = jl_period_start_of(period, record);
        if (start_ns != JL_NONE)
            extend(&period->by[period->clock], start_ns, record);
        return;
    }
    if (kind == JL_KIND_VM_INFO) {
        period->has_header = true;
        period->header_timed = jl_holds(record, JL_UPTIME_NS);
    }
    for (size_t i = 0; i < JL_CLOCKS; i++) {
        int clock = preferred[i];
        int64_t start_ns = jl_start_by(clock, record);
        if (start_ns == JL_NONE)
            continue;
        extend(&period->by[clock], start_ns, record);
        if (period->clock == JL_CLOCKS && jl_kind_is(kind, JL_SHOWS_CLOCK))
            period->clock = clock;
    }
    add_quiet_start(period, record);
}

int jl_period_clock(const jl_period *period) {
    for (size_t i = 0; i < JL_CLOCKS && period->clock == JL_CLOCKS; i++)
        if (period->by[preferred[i]].first_ns != JL_NONE)
            return preferred[i];
    return period->clock;
}

const jl_stretch *jl_period_stretch(const jl_period *period) {
    return &period->by[jl_period_clock(period)];
}
