/* The escape sequences with which a program colours its output for a terminal (ECMA-48). */
#ifndef JL_TEXT_COLOURS_H
#define JL_TEXT_COLOURS_H

#include "base/memory.h"

enum { JL_ESCAPE = 0x1B };

/* The text as a terminal shows it: the text itself if it has no escape, or else a copy in `room`.
 */
jl_text jl_colours_remove(jl_buffer *room, jl_text text);
/* The text after so many bytes that show, and after the reset that ends their colour. */
jl_text jl_colours_skip(jl_text text, size_t shown);

#endif
