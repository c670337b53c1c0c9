/* Time zones, read from the system's database. The C library has only one zone for the whole
 * process, which a library must not change. */
#ifndef JL_BASE_ZONE_H
#define JL_BASE_ZONE_H

#include "base/calendar.h"

/* It never changes, so threads can share one. */
typedef struct jl_zone jl_zone;

/* Takes a name such as Europe/Paris, or an offset such as +01:00. NULL if it is neither. */
jl_zone *jl_zone_open(const char *name);
void jl_zone_close(jl_zone *zone);

/* How many seconds the zone's clocks are ahead of UTC at this second since 1970. */
int64_t jl_zone_offset(const jl_zone *zone, int64_t utc);
/* An hour that comes twice is taken for the first. A NULL zone is UTC. */
int64_t jl_zone_to_utc(const jl_zone *zone, int64_t local_ns);

/* A date that has an offset of its own keeps it. */
static inline int64_t jl_zone_date_to_utc(const jl_zone *zone, const jl_date *date) {
    return jl_either(jl_date_utc(date), jl_zone_to_utc(zone, date->local_ns));
}

#endif
