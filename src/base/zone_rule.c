#include "base/zone_rule.h"

#include "base/calendar.h"

enum { HOUR = 3600, DAY = 24 * HOUR, AVERAGE_YEAR = 31556952, THURSDAY = 4 };

static bool read_number(jl_text *rest, int least, int most, int *number) {
    size_t digits = 0;
    for (*number = 0; digits < rest->length && digits < 3 && jl_is_digit(rest->at[digits]);)
        *number = *number * 10 + rest->at[digits++] - '0';
    *rest = jl_text_after(*rest, digits);
    return digits && *number >= least && *number <= most;
}

/* `[+-]hh[:mm[:ss]]` */
static bool read_time(jl_text *rest, int *time) {
    bool negative = !jl_text_skip(rest, "+") && jl_text_skip(rest, "-");
    int hours;
    int minutes = 0;
    int seconds = 0;
    bool good = read_number(rest, 0, 167, &hours) &&
                (!jl_text_skip(rest, ":") || read_number(rest, 0, 59, &minutes)) &&
                (!jl_text_skip(rest, ":") || read_number(rest, 0, 59, &seconds));
    *time = (hours * HOUR + minutes * 60 + seconds) * (negative ? -1 : 1);
    return good;
}

/* A rule counts westwards. */
static bool read_offset(jl_text *rest, int *offset) {
    bool good = read_time(rest, offset);
    *offset = -*offset;
    return good;
}

/* `CET` or `<+03>` */
static bool skip_name(jl_text *rest) {
    if (jl_text_skip(rest, "<"))
        return jl_text_split(rest, '>').length > 0;
    size_t letters = 0;
    while (letters < rest->length && (rest->at[letters] | ' ') >= 'a' &&
           (rest->at[letters] | ' ') <= 'z')
        letters++;
    *rest = jl_text_after(*rest, letters);
    return letters > 0;
}

static bool read_day(jl_text *rest, jl_clock_change *change) {
    if (jl_text_skip(rest, "M")) {
        change->form = 'M';
        return read_number(rest, 1, 12, &change->month) && jl_text_skip(rest, ".") &&
               read_number(rest, 1, 5, &change->week) && jl_text_skip(rest, ".") &&
               read_number(rest, 0, 6, &change->day);
    }
    change->form = jl_text_skip(rest, "J") ? 'J' : '\0';
    return read_number(rest, change->form == 'J', 365, &change->day);
}

static bool read_change(jl_text *rest, jl_clock_change *change) {
    change->time = 2 * HOUR;
    return jl_text_skip(rest, ",") && read_day(rest, change) &&
           (!jl_text_skip(rest, "/") || read_time(rest, &change->time));
}

bool jl_zone_rule_read(jl_text text, jl_zone_rule *rule) {
    *rule = (jl_zone_rule){0};
    if (!skip_name(&text) || !read_offset(&text, &rule->standard))
        return false;
    rule->summer = rule->standard;
    if (!text.length)
        return true;
    rule->summer += HOUR;
    return skip_name(&text) && (jl_text_starts(text, ",") || read_offset(&text, &rule->summer)) &&
           read_change(&text, &rule->start) && read_change(&text, &rule->end) && !text.length;
}

/* These two count days since 1970. */
static int64_t first_of(int year, int month) {
    return jl_date_midnight(year, month, 1) / JL_SECOND / DAY;
}

static int64_t day_of(const jl_clock_change *change, int year) {
    if (!change->form)
        return first_of(year, 1) + change->day;
    if (change->form == 'J')
        return change->day < 60 ? first_of(year, 1) + change->day - 1
                                : first_of(year, 3) + change->day - 60;
    int64_t first = first_of(year, change->month);
    int day = (int)((change->day - THURSDAY - first) % 7 + 7) % 7 + 7 * (change->week - 1);
    /* The fifth week stands for the last. */
    return first + (jl_date_midnight(year, change->month, day + 1) == JL_NONE ? day - 7 : day);
}

int jl_zone_rule_offset(const jl_zone_rule *rule, int64_t utc) {
    int offset = rule->standard;
    if (rule->summer == rule->standard)
        return offset;
    /* The latest change decides, and it may belong to a neighbouring year. */
    int64_t latest = INT64_MIN;
    int near = 1970 + (int)(utc / AVERAGE_YEAR);
    for (int year = near - 2; year <= near + 1; year++) {
        if (jl_date_midnight(year, 1, 1) == JL_NONE)
            continue;
        int64_t start = day_of(&rule->start, year) * DAY + rule->start.time - rule->standard;
        int64_t end = day_of(&rule->end, year) * DAY + rule->end.time - rule->summer;
        if (start <= utc && start >= latest) {
            latest = start;
            offset = rule->summer;
        }
        if (end <= utc && end > latest) {
            latest = end;
            offset = rule->standard;
        }
    }
    return offset;
}
