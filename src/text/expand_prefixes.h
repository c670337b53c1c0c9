/* Expands prefixes.def with PREFIX, for the jl_text called `line`. */
#define AT(column) jl_character_at(line, column)

#include "text/prefixes.def"

#undef AT
#undef PREFIX
