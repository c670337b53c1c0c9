/* The time of an event: a date, a count since 1970, or seconds and nanoseconds. */
#include "base/calendar.h"
#include "grammar/json_logs/event.h"

enum { SECONDS_DIGITS = 10, NANOS_DIGITS = 19 };

/* Since 2001, seconds have had 10 digits, milliseconds 13, microseconds 16 and nanoseconds 19. So
 * those lengths name their unit, and the first 19 digits are nanoseconds whichever it is. */
int64_t jl_json_epoch_ns(jl_text number) {
    uint64_t ns = 0;
    size_t digits = 0;
    size_t whole = 0;
    bool past_point = false;
    for (; number.length; number = jl_text_after(number, 1)) {
        if (*number.at == '.' && !past_point) {
            past_point = true;
            continue;
        }
        if (!jl_is_digit(*number.at))
            break;
        whole += !past_point;
        if (digits++ < NANOS_DIGITS)
            ns = ns * 10 + (uint64_t)(*number.at - '0');
    }
    /* Java prints a double as 1.772442847869E9. */
    if (jl_text_skip(&number, "E") || jl_text_skip(&number, "e")) {
        jl_text_skip(&number, "+");
        size_t exponent = 0;
        for (; jl_text_starts_like(number, "9") && exponent < NANOS_DIGITS;
             number = jl_text_after(number, 1))
            exponent = exponent * 10 + (size_t)(*number.at - '0');
        whole += exponent;
    }
    for (; digits < NANOS_DIGITS; digits++)
        ns *= 10;
    bool names_unit = whole >= SECONDS_DIGITS && whole <= NANOS_DIGITS && whole % 3 == 1;
    bool in_range =
        ns >= (uint64_t)(JL_SECOND * JL_SECOND) && ns <= INT64_MAX && jl_date_in_range((int64_t)ns);
    return !number.length && names_unit && in_range ? (int64_t)ns : JL_NONE;
}

/* The forms that jl_date_read leaves: `+01`, ` +0100`, ` UTC`, and a region after an offset. */
static bool read_zone(jl_text rest, int64_t *offset_ns) {
    if (!rest.length)
        return true;
    if (*offset_ns != JL_NONE)
        return jl_text_starts(rest, "[") && jl_text_ends(rest, "]");
    rest = jl_text_trim(rest);
    if (jl_text_skip(&rest, "UTC") || jl_text_skip(&rest, "GMT") || jl_text_skip(&rest, "Z"))
        *offset_ns = 0;
    if (!rest.length)
        return true;
    char moment[] = "1970-01-01T00:00:00+00:00";
    char *zone = strchr(moment, '+');
    if (rest.length > strlen(zone))
        return false;
    memcpy(zone, rest.at, rest.length);
    size_t length = (size_t)(zone - moment) + rest.length;
    length += rest.length == strlen("+00") ? strlen(":00") : 0;
    jl_date date;
    if (!jl_date_read((jl_text){moment, length}, &date) || date.length != length)
        return false;
    *offset_ns = date.offset_ns;
    return true;
}

static bool set_utc(jl_logged *logged, int64_t utc_ns) {
    if (utc_ns == JL_NONE || !jl_date_in_range(utc_ns))
        return false;
    logged->local_ns = utc_ns;
    logged->offset_ns = 0;
    return true;
}

static bool take_instant(jl_json_event *event, jl_logged *logged) {
    jl_json_value *seconds = jl_json_chosen(event, JL_KEY_SECONDS);
    jl_json_value *nanos = jl_json_chosen(event, JL_KEY_NANOS);
    int64_t part = nanos ? jl_json_count(nanos) : 0;
    if (part >= JL_SECOND ||
        !set_utc(logged, jl_plus(jl_times(jl_json_count(seconds), JL_SECOND), part)))
        return false;
    jl_json_use(seconds);
    jl_json_use(nanos);
    return true;
}

bool jl_json_take_time(jl_json_event *event, jl_logged *logged) {
    jl_json_value *time = jl_json_chosen(event, JL_KEY_TIME);
    if ((!time || time->rank == JL_RANK_WEAK) && take_instant(event, logged))
        return true;
    if (!time)
        return false;
    jl_json_use(time);
    jl_text text = jl_json_read(&event->scratch, time);
    jl_date date;
    if (jl_date_read(text, &date) && read_zone(jl_text_after(text, date.length), &date.offset_ns)) {
        logged->local_ns = date.local_ns;
        logged->offset_ns = date.offset_ns;
    } else if (!set_utc(logged, jl_json_epoch_ns(text))) {
        jl_set_text(logged->record, JL_APP_STAMP, text);
    }
    return true;
}
