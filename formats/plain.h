/* Text from a log, made safe for a terminal or for a format of lines. */
#ifndef JL_PLAIN_H
#define JL_PLAIN_H

#include "base/memory.h"

/* Control characters other than tab become U+FFFD. */
void jl_add_plain(jl_buffer *out, jl_text text);

#endif
