/* What an envelope says of the line inside it. */
#ifndef JL_ORIGIN_H
#define JL_ORIGIN_H

#include "record/record.h"

/* Texts are empty, and numbers JL_NONE, where it says nothing. */
typedef struct jl_origin {
    int64_t envelope; /* the outermost */
    jl_text pod, container, stream, host, unit, instance, job, task, process, uid, level;
    jl_text stamp, outer_stamp;
    jl_text tag; /* Logcat's. */
    int64_t pid;
    jl_text tid; /* Logcat's, in digits. */
    int64_t time_ns;
} jl_origin;

/* Each text and its field. Checkpoints store the members' names. */
#define JL_ORIGIN_TEXTS(X)                                                                         \
    X(pod, POD)                                                                                    \
    X(container, CONTAINER)                                                                        \
    X(stream, STREAM)                                                                              \
    X(host, HOST)                                                                                  \
    X(unit, UNIT)                                                                                  \
    X(instance, INSTANCE)                                                                          \
    X(job, JOB)                                                                                    \
    X(task, TASK)                                                                                  \
    X(process, PROCESS)                                                                            \
    X(uid, UID) X(level, LEVEL) X(stamp, STAMP) X(outer_stamp, OUTER_STAMP) X(tag, TAG) X(tid, TID)

/* Whether the line is an application's event. Logcat's tag can be empty. */
static inline bool jl_origin_is_event(const jl_origin *origin) {
    return origin->tag.length || origin->tid.length;
}

void jl_origin_apply(const jl_origin *origin, jl_record *record);
/* What tells its sender from the others in a stream. */
void jl_origin_key(const jl_origin *origin, jl_buffer *key);

#endif
