/* An application's log: the events of a logging framework, in a text layout or as JSON lines. */
#ifndef JL_APP_H
#define JL_APP_H

#include "grammar/engine.h"
#include "grammar/layouts/layouts.h"

#define JL_STATE_FILE "grammar/app/state.def"
#include "grammar/common/declare_state.h"

/* A quick test that nearly all of a JVM's own lines fail. */
JL_INLINE bool jl_app_may_open(const jl_line *line) {
    return line->whole.at[0] == '{' || (line->origin && jl_origin_is_event(line->origin)) ||
           jl_layouts_may_open(line->whole);
}

/* The first line of a layout that has two is held as `unparsed` until the second comes. */
JL_INLINE bool jl_app_has_first_half(const jl_jvm *jvm) {
    return jl_record_begun(&jvm->event) && jl_get(&jvm->event, JL_KIND) == JL_KIND_UNPARSED;
}

JL_INLINE bool jl_app_may_read(const jl_jvm *jvm) {
    /* A layout can begin with a date as decorators do, but its level is in capitals. */
    const jl_line *line = jvm->line;
    if (line->unified)
        return !line->level.length && line->gc_id == JL_NONE &&
               (jvm->reading->layout || (!line->tags.length && line->stamp.uptime_ns == JL_NONE));
    return jl_app_may_open(jvm->line) || jl_app_has_first_half(jvm) || jvm->reading->layout;
}

#endif
