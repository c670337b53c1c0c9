/* Expands prefixes.def with PREFIX, for the jl_text called `line`. */
#define AT(column) (line.length > (column) ? line.at[column] : '\0')
#define CLOSES_AT(column) (line.length > (column) + 1 && !memcmp(line.at + (column), "] ", 2))

#include "text/prefixes.def"

#undef AT
#undef CLOSES_AT
#undef PREFIX
