/* The user's own Logback or Log4j patterns. They are compiled once, and then read lines. */
#ifndef JL_PATTERNS_H
#define JL_PATTERNS_H

#include "grammar/common/logged.h"

/* A list of patterns. Reading never changes it, so threads can share one. */
typedef struct jl_pattern jl_pattern;

/* Adds a pattern to the end of `*list`, which begins NULL. If the pattern cannot be used, this
 * returns false and adds three lines to `fault`: why, the pattern, and marks under the part.
 * A NUL follows them. */
bool jl_pattern_add(jl_pattern **list, const char *source, jl_buffer *fault);
void jl_pattern_free(jl_pattern *list);

/* The best sign that a line which fits a pattern is not one of the JVM's own. */
typedef enum jl_pattern_fit {
    JL_FITS_NONE,
    JL_FITS_LOOSELY,
    JL_FITS_BY_DATE, /* at its start */
    JL_FITS_BY_LEVEL,
} jl_pattern_fit;

/* Reads the line by the first pattern that fits it. If none does, `logged` is left as it was. */
jl_pattern_fit jl_pattern_read(const jl_pattern *list, jl_text line, jl_logged *logged);

#endif
