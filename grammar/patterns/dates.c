#include "dates.h"

#define HOUR_NS (3600 * JL_SECOND)
#define DAY_NS (24 * HOUR_NS)

static void note(jl_clock *clock, jl_date_unit unit, int64_t value) {
    clock->known |= 1U << unit;
    clock->values[unit] = value;
}

static bool knows(const jl_clock *clock, jl_date_unit unit) {
    return clock->known >> unit & 1;
}

static int64_t value_or(const jl_clock *clock, jl_date_unit unit, int64_t otherwise) {
    return knows(clock, unit) ? clock->values[unit] : otherwise;
}

/* Returns how many there were. */
JL_INLINE unsigned take_digits(jl_text *rest, size_t most, int64_t *value) {
    unsigned count = 0;
    int64_t sum = 0;
    for (most = most < rest->length ? most : rest->length;
         count < most && jl_is_digit(rest->at[count]); count++)
        sum = sum * 10 + (rest->at[count] - '0');
    *rest = jl_text_after(*rest, count);
    *value = sum;
    return count;
}

/* Any locale's name for a month or a day, which may be shortened with a dot. */
static jl_text take_name(jl_text *rest, char next_mark) {
    enum { LONGEST = 40 };
    size_t length = 0;
    for (; length < rest->length && length < LONGEST; length++) {
        unsigned char c = (unsigned char)rest->at[length];
        bool letter = (unsigned)(c | 0x20) - 'a' < 26 || c >= 0x80;
        if (!letter && !(length && c == '.' && next_mark != '.'))
            break;
    }
    jl_text name = {rest->at, length};
    *rest = jl_text_after(*rest, length);
    return name;
}

/* The abbreviations of other languages that begin as an English one does mean the same month. */
static void note_month(jl_clock *clock, jl_text name) {
    static const char months[] = "janfebmaraprmayjunjulaugsepoctnovdec";
    clock->known &= ~(1U << JL_MONTH);
    if (name.length < 3 || jl_text_starts(name, "marras")) /* That is November, in Finnish. */
        return;
    char start[] = {(char)(name.at[0] | 0x20), (char)(name.at[1] | 0x20),
                    (char)(name.at[2] | 0x20)};
    for (size_t i = 0; i < 12; i++)
        if (memcmp(months + 3 * i, start, 3) == 0)
            note(clock, JL_MONTH, (int64_t)i + 1);
}

/* `+01`, `+0100`, `+01:00`, or the `+1` that may follow GMT. */
static bool take_offset(jl_text *rest, jl_clock *clock) {
    bool behind = jl_text_skip(rest, "-");
    int64_t hours;
    int64_t minutes = 0;
    if ((!behind && !jl_text_skip(rest, "+")) || !take_digits(rest, 2, &hours))
        return false;
    if (jl_text_starts_like(*rest, ":99"))
        *rest = jl_text_after(*rest, 1);
    if (jl_text_starts_like(*rest, "99"))
        take_digits(rest, 2, &minutes);
    note(clock, JL_OFFSET, (hours * 60 + minutes) * (behind ? -60 : 60) * JL_SECOND);
    return hours < 24 && minutes < 60;
}

/* A name such as CST or IST means several offsets, so it settles none. */
static bool take_zone(jl_text *rest, jl_clock *clock) {
    clock->known &= ~(1U << JL_OFFSET);
    jl_text name = take_name(rest, '.');
    if (!name.length)
        return take_offset(rest, clock);
    if (jl_text_is(name, "Z") || jl_text_is(name, "UTC") || jl_text_is(name, "GMT")) {
        note(clock, JL_OFFSET, 0);
        if (jl_text_starts_like(*rest, "+9") || jl_text_starts_like(*rest, "-9"))
            return take_offset(rest, clock);
    }
    while (jl_text_skip(rest, "/") || jl_text_skip(rest, "_"))
        take_name(rest, '.');
    return true;
}

/* For fewer than three letters, SimpleDateFormat prints milliseconds without their leading zeros.
 */
static bool take_fraction(jl_text *rest, const jl_date_part *part, jl_clock *clock) {
    static const int scales[] = {0, 100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    int64_t value;
    unsigned digits =
        take_digits(rest, part->abuts && part->letters < 9 ? part->letters : 9, &value);
    note(clock, JL_FRACTION, value * scales[digits > part->letters && digits < 3 ? 3 : digits]);
    return digits > 0;
}

JL_INLINE bool take_number(jl_text *rest, const jl_date_part *part, jl_clock *clock) {
    static const struct {
        size_t digits;
        int64_t greatest;
    } bounds[JL_CLOCK_UNITS] = {
        [JL_YEAR] = {4, 9999},
        [JL_WEEK_YEAR] = {4, 9999},
        [JL_MONTH] = {2, 12},
        [JL_DAY] = {2, 31},
        [JL_DAY_OF_YEAR] = {3, 366},
        [JL_HOUR] = {2, 24},
        [JL_HOUR_OF_HALF_DAY] = {2, 12},
        [JL_MINUTE] = {2, 59},
        [JL_SECOND_OF_MINUTE] = {2, 60},
        [JL_UNIX_SECONDS] = {10, INT64_MAX},
        [JL_UNIX_MILLIS] = {13, INT64_MAX},
        [JL_OTHER_NUMBER] = {18, INT64_MAX},
    };
    bool short_year = part->unit <= JL_WEEK_YEAR && part->letters == 2;
    size_t most = bounds[part->unit].digits;
    if (short_year || (part->letters < 18 && (part->abuts || part->letters > most)))
        most = part->letters;
    int64_t value;
    if (take_digits(rest, most, &value) < part->letters || value > bounds[part->unit].greatest)
        return false;
    note(clock, part->unit, short_year ? value + (value < 70 ? 2000 : 1900) : value);
    return true;
}

static bool take_words(jl_text *rest, const jl_date_part *part, char next_mark, jl_clock *clock) {
    jl_text name = take_name(rest, next_mark);
    if (part->unit == JL_MONTH_NAME) {
        /* Chinese, Japanese and Korean write a number, and their word for month. */
        int64_t number;
        if (!name.length && take_digits(rest, 2, &number)) {
            note(clock, JL_MONTH, number);
            return take_name(rest, next_mark).length > 0;
        }
        note_month(clock, name);
    } else if (part->unit == JL_AFTERNOON && name.length) {
        clock->known &= ~(1U << JL_AFTERNOON);
        char first = (char)(name.at[0] | 0x20);
        if (name.length == 2 && (name.at[1] | 0x20) == 'm' && (first == 'a' || first == 'p'))
            note(clock, JL_AFTERNOON, first == 'p');
    }
    return name.length > 0;
}

const char *jl_date_format_read(const jl_date_format *format, jl_text text, jl_clock *clock) {
    const jl_date_part *end = format->parts + format->count;
    if (format->zone)
        clock->zone = format->zone;
    for (const jl_date_part *part = format->parts; part < end; part++) {
        bool fits;
        switch (part->unit) {
        case JL_DATE_MARK:
            fits = text.length && *text.at == part->mark;
            text = jl_text_after(text, fits);
            break;
        case JL_DATE_T:
            fits = jl_text_skip(&text, "T") || jl_text_skip(&text, " ");
            break;
        case JL_COMMA_FRACTION:
            fits = true;
            if (!jl_text_starts_like(text, ",9")) {
                /* Logback then reads the rest as a zone that it does not know, and uses GMT. */
                note(clock, JL_OFFSET, 0);
                return text.at;
            }
            text = jl_text_after(text, 1);
            break;
        case JL_FRACTION:
            fits = take_fraction(&text, part, clock);
            break;
        case JL_OFFSET:
            fits = take_zone(&text, clock);
            break;
        case JL_MONTH_NAME:
        case JL_OTHER_NAME:
        case JL_AFTERNOON:
            fits = take_words(&text, part, (char)(part + 1 < end ? part[1].mark : 0), clock);
            break;
        default:
            fits = take_number(&text, part, clock);
        }
        if (!fits)
            return NULL;
    }
    return text.at;
}

/* `YYYY` is the year of the week, which around New Year depends on the locale. */
static int64_t year_of(const jl_clock *clock, int64_t month, int64_t day) {
    bool near_new_year = (month == 12 && day >= 26) || (month == 1 && day <= 3);
    return value_or(clock, JL_YEAR, near_new_year ? 0 : value_or(clock, JL_WEEK_YEAR, 0));
}

static int64_t midnight_of(const jl_clock *clock) {
    int64_t month = value_or(clock, JL_MONTH, 0);
    int64_t day = value_or(clock, JL_DAY, 0);
    if (day || !value_or(clock, JL_DAY_OF_YEAR, 0))
        return jl_date_midnight((int)year_of(clock, month, day), (int)month, (int)day);
    return jl_plus(jl_date_midnight((int)value_or(clock, JL_YEAR, 0), 1, 1),
                   (clock->values[JL_DAY_OF_YEAR] - 1) * DAY_NS);
}

static int64_t hour_of(const jl_clock *clock) {
    if (knows(clock, JL_HOUR))
        return clock->values[JL_HOUR] % 24;
    if (knows(clock, JL_HOUR_OF_HALF_DAY) && knows(clock, JL_AFTERNOON))
        return clock->values[JL_HOUR_OF_HALF_DAY] % 12 + 12 * clock->values[JL_AFTERNOON];
    return JL_NONE;
}

bool jl_clock_settle(const jl_clock *clock, int64_t *local_ns, int64_t *offset_ns) {
    int64_t unix_ns = jl_either(jl_times(value_or(clock, JL_UNIX_MILLIS, JL_NONE), JL_MILLISECOND),
                                jl_times(value_or(clock, JL_UNIX_SECONDS, JL_NONE), JL_SECOND));
    if (jl_date_in_range(unix_ns)) {
        *local_ns = unix_ns;
        *offset_ns = 0;
        return true;
    }
    int64_t minutes = jl_plus(jl_times(hour_of(clock), 60), value_or(clock, JL_MINUTE, JL_NONE));
    int64_t seconds = jl_plus(jl_times(minutes, 60), value_or(clock, JL_SECOND_OF_MINUTE, 0));
    int64_t ns = jl_plus(jl_plus(midnight_of(clock), jl_times(seconds, JL_SECOND)),
                         value_or(clock, JL_FRACTION, 0));
    if (ns == JL_NONE)
        return false;
    *local_ns = ns;
    *offset_ns = value_or(clock, JL_OFFSET, JL_NONE);
    if (*offset_ns == JL_NONE && clock->zone)
        *offset_ns = jl_minus(ns, jl_zone_to_utc(clock->zone, ns));
    return true;
}
