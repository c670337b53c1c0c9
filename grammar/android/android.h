/* The GC lines of ART and Dalvik: the state of their grammar, and what the rules call. */
#ifndef JL_ANDROID_H
#define JL_ANDROID_H

#include "grammar/common/reader.h"
#include "record/out_of_memory.h"

#define JL_ALLOCATION_FAILURE JL_LITERAL("Allocation Failure")
#define JL_EXPLICIT_GC JL_LITERAL("System.gc()")

typedef enum jl_android_collector {
    JL_ANDROID_SWEEP,
    JL_ANDROID_CONCURRENT_SWEEP,
    JL_ANDROID_COPYING,
    JL_ANDROID_COMPACT,
    JL_ANDROID_CONCURRENT_COMPACT,
    JL_ANDROID_SEMISPACE,
} jl_android_collector;

/* Those that the current line lists. The collectors make one or two. */
typedef struct jl_android_pauses {
    size_t count;
    int64_t ns[16];
} jl_android_pauses;

#define JL_STATE_FILE "grammar/android/state.def"
#include "grammar/common/declare_state.h"

/* Notes that the current line is Android's, which can begin a run. */
void jl_android_enter(jl_android *a);
/* Writes a record of the current line, whose event began so long before the line was logged. */
void jl_android_write(jl_android *a, jl_record *record, int64_t kind, int64_t earlier_ns);

/* These write the draft. */
void jl_android_emit(jl_android *a, int64_t kind);
void jl_android_message(jl_android *a, int64_t kind);
void jl_android_stall(jl_android *a, jl_text name);
void jl_android_trigger(jl_android *a, int64_t requested_bytes);
void jl_android_no_memory(jl_android *a, int64_t sign, jl_text reason, int64_t requested_bytes);
void jl_android_announce(jl_android *a, int64_t collector);

/* Makes the draft a row with the heap's new size, and the line's other one. */
void jl_android_resizing(jl_android *a, jl_text name, int64_t bytes, const char *other,
                         int64_t other_bytes);

/* collections.c. The first is false if the line lists too many. The others write the pauses, and
 * then the draft as their cycle. */
bool jl_android_list_pause(jl_android *a, int64_t duration_ns);
void jl_android_collection(jl_android *a, jl_android_collector collector, int64_t freed_bytes,
                           int64_t duration_ns);
void jl_android_dalvik_collection(jl_android *a, int64_t freed_bytes, int64_t duration_ns);

#endif
