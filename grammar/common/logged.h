/* What the first line of an application's event says. Three readers fill it in: layouts/ for the
 * usual text layouts, patterns/ for the user's own, and json_logs/ for JSON lines. */
#ifndef JL_LOGGED_H
#define JL_LOGGED_H

#include "base/number.h"
#include "record/record.h"

/* A reader is given a blank one, and may leave anything in it if the line is not its own. */
typedef struct jl_logged {
    /* It has begun, and takes `log_level`, `pid`, `tid`, `uptime_ns` and all of `app_log`. */
    jl_record *record;
    int64_t local_ns;  /* the date and time, read as if in UTC, or JL_NONE */
    int64_t offset_ns; /* of their zone, or JL_NONE */

    /* These lie in the line, or in the reader's own room until it next reads one. */
    jl_text message; /* It keeps any indentation of its own, and from JSON can span lines. */
    jl_text trace;   /* from a JSON field: a stack trace, as Java prints it */

    bool carries;    /* The logger stands for standard output or standard error. */
    bool is_whole;   /* No later line can be part of the event, as in JSON. */
    bool first_half; /* The level and message are on the next line, as in java.util.logging. */
} jl_logged;

#endif
