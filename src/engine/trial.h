/* What the grammars can say of a text without reading it into any record. */
#ifndef JL_ENGINE_TRIAL_H
#define JL_ENGINE_TRIAL_H

#include "engine/jvms.h"

/* As jl_starts_like_jvm, for HotSpot's and GraalVM's GC logs, which pasting can damage. */
bool jl_starts_like_gc_log(jl_text text);

/* A looser test than those, of whether some grammar may have a use for the text. */
bool jl_jvms_may_read(jl_jvms *jvms, jl_text text);
/* Whether a level in brackets at the start of the text is unified logging's decorator. Less
 * will do for the `first` line that has one. */
bool jl_jvms_own_decorator(jl_jvms *jvms, jl_text text, bool first);

/* What the grammars would make of the text as the next line of the latest JVM. If it is two lines
 * put together, `seam` is the length of the first, and otherwise 0. */
jl_fit jl_jvms_try(jl_jvms *jvms, jl_text text, size_t seam);

#endif
