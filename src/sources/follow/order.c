#include "sources/follow/order.h"

#include "sources/files/probe.h"

enum { CLOSE_SECONDS = 2 };

typedef struct probe {
    log_file *file;
    const jl_settings *settings;
} probe;

static bool note_beginning(void *user, const char *member, jl_stream *stream) {
    (void)member;
    const probe *self = user;
    self->file->begins = read_beginning(stream, self->settings);
    return false;
}

static jl_beginning beginning_of(log_list *logs, log_file *file) {
    jl_extent bytes;
    if (file->begins.time_ns == JL_NONE && file->begins.uptime_ns == JL_NONE &&
        file->begins.gc_id == JL_NONE && file_bytes(&logs->store, file, &bytes))
        peek_into_extent(bytes, &(probe){file, &logs->settings}, note_beginning);
    return file->begins;
}

/* Uptime starts again with each JVM, and a file's time is no finer than the kernel's tick. */
bool is_older(log_list *logs, const live_log *log, log_file *a, log_file *b) {
    if (log_is_live(log, a) || log_is_live(log, b))
        return log_is_live(log, b);
    jl_beginning first = beginning_of(logs, a);
    jl_beginning second = beginning_of(logs, b);
    int64_t later = jl_minus(second.time_ns, first.time_ns);
    int64_t modified = jl_minus(b->modified_ns, a->modified_ns);
    if ((later == JL_NONE || later == 0) && a->arrival != b->arrival && !a->packed && !b->packed)
        return a->arrival < b->arrival;
    if (later == JL_NONE && modified > -CLOSE_SECONDS * JL_SECOND &&
        modified < CLOSE_SECONDS * JL_SECOND)
        later = jl_minus(second.uptime_ns, first.uptime_ns);
    if (later == 0 || (later == JL_NONE && modified == 0))
        later = jl_minus(second.gc_id, first.gc_id);
    return (later == 0 || later == JL_NONE ? modified : later) > 0;
}

bool is_waiting(const log_file *file) {
    return file->state == FILE_NEW && file->seen.head.length && file_in_reach(file) &&
           file->unpacked == UNPACKED;
}

log_file *oldest_waiting(log_list *logs, const live_log *log) {
    log_file *oldest = NULL;
    for (log_file *file = log->files; file; file = file->next)
        if (is_waiting(file) && (!oldest || is_older(logs, log, file, oldest)))
            oldest = file;
    return oldest;
}

static bool came_since_last_run(const log_list *logs, const log_file *file) {
    return jl_minus(file->modified_ns, logs->saved_ns) > -CLOSE_SECONDS * JL_SECOND;
}

/* JDK 8 and OpenJ9 write no file of the plain name, and JDK 8 leaves stale ones when it dies. */
void skip_old_files(log_list *logs, live_log *log) {
    bool has_live = false;
    log_file *newest = NULL;
    for (log_file *file = log->files; file; file = file->next) {
        has_live |= log_is_live(log, file);
        if (is_waiting(file) && !file->packed && !log_is_live(log, file) &&
            (!newest || file->modified_ns > newest->modified_ns ||
             (file->modified_ns == newest->modified_ns && is_older(logs, log, newest, file))))
            newest = file;
    }
    if (newest && has_live && !file_is_current(newest))
        newest = NULL;
    for (log_file *file = log->files; file; file = file->next)
        if (file != newest && !file->named && !log_is_live(log, file) &&
            !came_since_last_run(logs, file))
            log_pass_over(logs, log, file, FILE_SKIPPED);
}
