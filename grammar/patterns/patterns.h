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

/* Reads the line by the first pattern that fits it. If none does, `logged` is left as it was. */
bool jl_pattern_read(const jl_pattern *list, jl_text line, jl_logged *logged);

#endif
