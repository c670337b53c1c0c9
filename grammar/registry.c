#include "grammar/dialect.h"

extern const jl_dialect jl_unified_dialect, jl_legacy_dialect;

const jl_dialect *const jl_dialects[] = {&jl_unified_dialect, &jl_legacy_dialect, NULL};

_Static_assert(sizeof jl_dialects <= JL_MAX_DIALECTS * sizeof(void *), "raise JL_MAX_DIALECTS");
