/* Undoes what a tracker or a mail program does to a pasted log: indents, HTML escapes and wraps. */
#ifndef JL_PASTE_H
#define JL_PASTE_H

#include "base/memory.h"

/* Nothing wraps wider, so one longer line shows that a source is not wrapped. So do many whole
 * ones. */
enum { JL_WIDEST_WRAP = 132, JL_MOST_UNWRAPPED_LINES = 1000 };

/* All zero is the start of a source. */
typedef struct jl_paste {
    bool escaped;  /* an escape has come that only a JVM's line would have */
    bool begun;    /* the JVM's first line has come, */
    size_t indent; /* with this many blanks before it */
    jl_buffer unescaped;
} jl_paste;

/* The result is valid until the next call. */
jl_text jl_paste_unescape(jl_paste *paste, jl_text line);
jl_text jl_paste_outdent(jl_paste *paste, jl_text line);
/* The length of the tag that closes a tracker's block at the end of a JVM's line, or 0. */
size_t jl_paste_closing_tag(jl_text line);

/* Whether a JVM's line stops short. `piece_length` is that of its last piece as it was pasted. */
bool jl_may_be_wrapped_short(jl_text line, size_t piece_length);
/* Whether `next` is its rest, in a source whose longest line so far is `width`. */
bool jl_is_rest_of(jl_text line, size_t piece_length, jl_text next, size_t width);

#endif
