/* Marks a record as showing that the JVM ran out of memory, in the same words for every JVM. */
#ifndef JL_OUT_OF_MEMORY_H
#define JL_OUT_OF_MEMORY_H

#include "record/record.h"

/* The reasons for signs that carry no message. All but the last are HotSpot's own. */
#define JL_NO_HEAP JL_LITERAL("Java heap space")
#define JL_NO_METASPACE JL_LITERAL("Metaspace")
#define JL_OVERHEAD_LIMIT JL_LITERAL("GC overhead limit exceeded")
#define JL_NO_THREAD JL_LITERAL("unable to create native thread")
#define JL_NO_NATIVE_MEMORY JL_LITERAL("native memory")

/* The reason may be empty. */
static inline void jl_set_out_of_memory(jl_record *record, int64_t sign, jl_text reason) {
    jl_set(record, JL_OOM_SIGN, sign);
    jl_set_text(record, JL_OOM_REASON, reason);
}

#endif
