/* An application's log: the events of a logging framework, in a text layout or as JSON lines. */
#ifndef JL_APP_H
#define JL_APP_H

#include "grammar/engine.h"
#include "grammar/layouts/layouts.h"

#define JL_STATE_FILE "grammar/app/state.def"
#include "grammar/common/declare_state.h"

/* A quick test that nearly all of a JVM's own lines fail. */
JL_INLINE bool jl_app_may_open(const jl_line *line) {
    return line->whole.at[0] == '{' || (line->origin && line->origin->tag.length) ||
           jl_layouts_may_open(line->whole);
}

/* The first line of a layout that has two is held as `unparsed` until the second comes. */
JL_INLINE bool jl_app_has_first_half(const jl_jvm *jvm) {
    return jl_record_begun(&jvm->event) && jl_get(&jvm->event, JL_KIND) == JL_KIND_UNPARSED;
}

JL_INLINE bool jl_app_may_read(const jl_jvm *jvm) {
    /* The user's pattern can begin as decorators do, but its level is in capitals. */
    if (jvm->line->unified)
        return jvm->reading->layout && !jvm->line->level.length && jvm->line->gc_id == JL_NONE;
    return jl_app_may_open(jvm->line) || jl_app_has_first_half(jvm) || jvm->reading->layout;
}

#endif
