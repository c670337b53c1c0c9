/* Java's date formats, and reading a date by one. */
#ifndef JL_PATTERNS_DATES_H
#define JL_PATTERNS_DATES_H

#include "base/zone.h"

typedef enum jl_date_unit {
    /* These are numbers, which a jl_clock keeps. */
    JL_YEAR,
    JL_WEEK_YEAR,
    JL_MONTH,
    JL_DAY,
    JL_DAY_OF_YEAR,
    JL_HOUR,
    JL_HOUR_OF_HALF_DAY,
    JL_MINUTE,
    JL_SECOND_OF_MINUTE,
    JL_FRACTION,
    JL_AFTERNOON,
    JL_OFFSET,
    JL_UNIX_SECONDS,
    JL_UNIX_MILLIS,
    JL_OTHER_NUMBER,
    JL_CLOCK_UNITS,

    JL_DATE_MARK = JL_CLOCK_UNITS,
    JL_DATE_T,         /* Log4j 2 has a T in ISO8601, and the others a blank. */
    JL_COMMA_FRACTION, /* Logback takes the comma of `ss,SSS` for the end of the format. */
    JL_MONTH_NAME,
    JL_OTHER_NAME,
} jl_date_unit;

typedef struct jl_date_part {
    jl_date_unit unit;
    unsigned letters; /* in the format */
    bool abuts;       /* A number comes right after it. */
    char mark;
} jl_date_part;

enum { JL_MAX_DATE_PARTS = 64 };

typedef struct jl_date_format {
    jl_date_part parts[JL_MAX_DATE_PARTS];
    size_t count;
    jl_zone *zone; /* NULL unless the pattern names one */
} jl_date_format;

/* What the dates in a line have said. A pattern may print the day and the time apart. */
typedef struct jl_clock {
    unsigned known; /* a bit for each unit */
    int64_t values[JL_CLOCK_UNITS];
    const jl_zone *zone;
} jl_clock;

/* Returns where the date ends, or NULL if the text does not begin with one. */
const char *jl_date_format_read(const jl_date_format *format, jl_text text, jl_clock *clock);

/* False if the clock settles no moment. */
bool jl_clock_settle(const jl_clock *clock, int64_t *local_ns, int64_t *offset_ns);

#endif
