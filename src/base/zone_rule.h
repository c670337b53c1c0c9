/* A zone's yearly rule, in the form of the TZ variable: `CET-1CEST,M3.5.0,M10.5.0/3`. */
#ifndef JL_BASE_ZONE_RULE_H
#define JL_BASE_ZONE_RULE_H

#include <stdint.h>

#include "base/text.h"

/* When in each year the clocks change. */
typedef struct jl_clock_change {
    char form; /* 'M' for a weekday, 'J' for a day not counting 29 February, or 0 for any day */
    int month, week, day;
    int time; /* seconds after local midnight */
} jl_clock_change;

/* Offsets are seconds ahead of UTC. They are equal if the clocks never change. */
typedef struct jl_zone_rule {
    int standard, summer;
    jl_clock_change start, end; /* of summer time */
} jl_zone_rule;

bool jl_zone_rule_read(jl_text text, jl_zone_rule *rule);
int jl_zone_rule_offset(const jl_zone_rule *rule, int64_t utc);

#endif
