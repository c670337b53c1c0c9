/* The lists that %X and %kvp print: `a=1, b=2`, `{a=1, b=2}` and `a="1" b="2"`. */
#ifndef JL_PATTERNS_PAIRS_H
#define JL_PATTERNS_PAIRS_H

#include "base/text.h"

/* Whether the text begins as a list does. */
bool jl_pairs_begin(jl_text text);
/* Whether a list that begins so can end after `length` bytes of the text. */
bool jl_pairs_can_end(jl_text text, size_t length);
/* Whether `before` ends with the separator that a list has between its pairs. */
bool jl_pairs_lead_on(jl_text before);

/* A whole list without its braces. */
jl_text jl_pairs_open(jl_text list);
/* Takes the first pair off that. False at its end. */
bool jl_pairs_take(jl_text *rest, jl_text *name, jl_text *value);

#endif
