/* Undoes what a tracker or a mail program does to a pasted log: HTML escapes and hard wrapping. */
#ifndef JL_PASTE_H
#define JL_PASTE_H

#include "base/memory.h"

/* Nothing wraps wider, so one longer line shows that a source is not wrapped. */
enum { JL_WIDEST_WRAP = 132 };

/* Whether the line has an escape that only a JVM's line would. */
bool jl_shows_escapes(jl_text line);
jl_text jl_unescape(jl_buffer *unescaped, jl_text line);

/* Whether a JVM's line stops short. `piece_length` is that of its last piece as it was pasted. */
bool jl_may_be_wrapped_short(jl_text line, size_t piece_length);
/* Whether `next` is its rest, in a source whose longest line so far is `width`. */
bool jl_is_rest_of(jl_text line, size_t piece_length, jl_text next, size_t width);

#endif
