/* grammars.def is generated from the list in CMakeLists.txt. */
#include "grammar/dialect.h"

#define GRAMMAR(name) extern const jl_dialect jl_##name##_dialect;
#include "grammars.def"
#undef GRAMMAR

#define GRAMMAR(name) &jl_##name##_dialect,
const jl_dialect *const jl_dialects[] = {
#include "grammars.def"
    NULL};

_Static_assert(sizeof jl_dialects <= JL_MAX_DIALECTS * sizeof(void *), "raise JL_MAX_DIALECTS");
