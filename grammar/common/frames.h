/* What stack traces and thread dumps share. frames.l has the pattern of a frame. */
#ifndef JL_FRAMES_H
#define JL_FRAMES_H

#include "base/text.h"

/* Also takes off the tabs that syslog has written as `#011`. */
static inline jl_text jl_stack_line_trim(jl_text text) {
    text = jl_text_trim(text);
    while (jl_text_starts(text, "#011"))
        text = jl_text_trim(jl_text_after(text, strlen("#011")));
    return text;
}

static inline bool jl_frame_is_in(jl_text frame, const char *method) {
    return jl_text_ends(jl_text_trim(jl_text_split(&frame, '(')), method);
}

/* Whether a thread can have begun in it. */
static inline bool jl_frame_is_entry(jl_text frame) {
    return jl_frame_is_in(frame, ".main") || jl_frame_is_in(frame, ".run") ||
           jl_frame_is_in(frame, ".<clinit>");
}

#endif
