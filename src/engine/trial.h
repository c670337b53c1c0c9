/* What the grammars can say of a text without reading it into any record. */
#ifndef JL_ENGINE_TRIAL_H
#define JL_ENGINE_TRIAL_H

#include "engine/jvms.h"


/* What the grammars would make of the text as the next line of the latest JVM. If it is two lines
 * put together, `seam` is the length of the first, and otherwise 0. */
jl_fit jl_jvms_try(jl_jvms *jvms, jl_text text, size_t seam);

#endif
