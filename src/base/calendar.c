#include "base/calendar.h"

/* Years are counted from March, which puts the leap day last. */
enum { DAYS_IN_400_YEARS = 146097, MARCH_0000_TO_1970 = 719468, DAY_SECONDS = 86400 };

/* Negative unless both are digits. */
JL_INLINE int two_digits(const char *at) {
    unsigned tens = (unsigned char)at[0] - (unsigned)'0';
    unsigned ones = (unsigned char)at[1] - (unsigned)'0';
    return tens < 10 && ones < 10 ? (int)(tens * 10 + ones) : -10000;
}

int64_t jl_date_midnight(int year, int month, int day) {
    static const int month_days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (year < 1900 || year > 2261 || month < 1 || month > 12 || day < 1)
        return JL_NONE;
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    if (day > month_days[month - 1] + (month == 2 && leap))
        return JL_NONE;
    year -= month < 3;
    int day_of_year = (153 * (month < 3 ? month + 9 : month - 3) + 2) / 5 + day - 1;
    int64_t days = year * 365 + year / 4 - year / 100 + year / 400 + day_of_year;
    return (days - MARCH_0000_TO_1970) * DAY_SECONDS * JL_SECOND;
}

static const char *read_fraction(const char *at, const char *end, int64_t *ns) {
    if (end - at < 2 || (*at != '.' && *at != ',') || !jl_is_digit(at[1]))
        return at;
    static const int weights[] = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    const char *first = ++at;
    int64_t sum = 0;
    for (; at < end && jl_is_digit(*at); at++)
        if (at - first < 9)
            sum += (int64_t)(*at - '0') * weights[at - first];
    *ns += sum;
    return at;
}

static const char *read_zone(const char *at, const char *end, int64_t *offset_ns) {
    *offset_ns = JL_NONE;
    if (at < end && *at == 'Z') {
        *offset_ns = 0;
        return at + 1;
    }
    if (end - at < 5 || (*at != '+' && *at != '-'))
        return at;
    const char *minutes_at = at + 3 + (at[3] == ':' && end - at > 5);
    int hours = two_digits(at + 1);
    int minutes = two_digits(minutes_at);
    if (hours < 0 || hours > 23 || minutes < 0 || minutes > 59)
        return at;
    *offset_ns = JL_SECOND * 60 * (hours * 60 + minutes) * (*at == '-' ? -1 : 1);
    return minutes_at + 2;
}

bool jl_date_read(jl_text text, jl_date *date) {
    const char *at = text.at;
    if (text.length < 19 || at[4] != '-' || at[7] != '-' || (at[10] != 'T' && at[10] != ' ') ||
        at[13] != ':' || at[16] != ':')
        return false;
    int64_t ns = jl_date_midnight(two_digits(at) * 100 + two_digits(at + 2), two_digits(at + 5),
                                  two_digits(at + 8));
    int hour = two_digits(at + 11);
    int minute = two_digits(at + 14);
    int second = two_digits(at + 17);
    if (ns == JL_NONE || (hour | minute | second) < 0 || hour > 23 || minute > 59 || second > 60)
        return false;
    date->local_ns = ns + JL_SECOND * (hour * 3600 + minute * 60 + second);
    at = read_fraction(at + 19, jl_text_end(text), &date->local_ns);
    date->length = (size_t)(read_zone(at, jl_text_end(text), &date->offset_ns) - text.at);
    return true;
}

static void write_two(char *to, uint32_t value) {
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    memcpy(to, pairs + (size_t)value * 2, 2);
}

void jl_date_write(char *to, int64_t utc_ns) {
    const int64_t day_ms = DAY_SECONDS * INT64_C(1000);
    int64_t ms = utc_ns / JL_MILLISECOND - (utc_ns % JL_MILLISECOND < 0);
    ms += MARCH_0000_TO_1970 * day_ms;
    uint32_t days = (uint32_t)(ms / day_ms);
    uint32_t of_day = (uint32_t)(ms % day_ms);
    uint32_t of_era = days % DAYS_IN_400_YEARS;
    uint32_t year = (of_era - of_era / 1460 + of_era / 36524 - of_era / 146096) / 365;
    uint32_t of_year = of_era - (365 * year + year / 4 - year / 100);
    uint32_t month = (5 * of_year + 2) / 153;
    year += days / DAYS_IN_400_YEARS * 400 + (month >= 10);

    static const char layout[JL_DATE_LENGTH] = "0000-00-00T00:00:00.000Z";
    memcpy(to, layout, sizeof layout);
    write_two(to, year / 100);
    write_two(to + 2, year % 100);
    write_two(to + 5, month < 10 ? month + 3 : month - 9);
    write_two(to + 8, of_year - (153 * month + 2) / 5 + 1);
    write_two(to + 11, of_day / 3600000);
    write_two(to + 14, of_day / 60000 % 60);
    write_two(to + 17, of_day / 1000 % 60);
    to[20] = (char)('0' + of_day / 100 % 10);
    write_two(to + 21, of_day % 100);
}
