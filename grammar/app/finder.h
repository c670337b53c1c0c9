/* Finds a line's message before any grammar has the line, so that its secrets can be redacted. */
#ifndef JL_APP_FINDER_H
#define JL_APP_FINDER_H

#include "grammar/app/app.h"
#include "grammar/secrets/secrets.h"

/* All zero is ready. */
typedef struct jl_message_finder {
    void *json, *layouts;
    jl_record draft;
} jl_message_finder;

/* A quick test that nearly all of a JVM's own lines fail. */
JL_INLINE bool jl_may_have_layout(const jl_jvm *jvm, const jl_line *line) {
    return !(line->unified && line->level.length) &&
           (jl_app_may_open(line) || jvm->reading->layout || jl_app_has_first_half(jvm));
}

/* False if the line has no layout. It `may_be_second` in a layout of two lines. The result is valid
 * until the next call. */
bool jl_find_message(jl_message_finder *finder, jl_reading *reading, jl_text line,
                     bool may_be_second, jl_message_place *place);
void jl_message_finder_free(jl_message_finder *finder);

#endif
