#include "sources/follow/tidy.h"

#include "process/clock.h"
#include "sources/follow/reading.h"

enum {
    POLL_MS = 1000,
    RECHECK_MS = 10000,
    MOST_SUPERSEDED = 16,
    /* Where the kernel does not say whether a file has a writer, so much silence shows that its
     * open events will not be finished, that a deleted one can go, and that any other can. */
    EVENTS_SECONDS = 60,
    DELETED_SECONDS = 600,
    SUPERSEDED_SECONDS = 24 * 3600,
};

/* A JVM goes on writing to a file that has been deleted or moved away. */
static void tend_unlisted(log_list *logs, live_log *log, log_file *file) {
    int64_t since_ms = file->listed_ms > file->active_ms ? file->listed_ms : file->active_ms;
    int64_t silent_ms = now_ms() - since_ms;
    writer writer = silent_ms < GRACE_MS ? WRITER_PRESENT : file_writer(&logs->store, file);
    if (writer == WRITER_PRESENT ||
        (writer == WRITER_UNKNOWN && silent_ms < DELETED_SECONDS * INT64_C(1000))) {
        log_wake_in(log, POLL_MS);
        return;
    }
    flush_pipeline(logs, log, file);
    file_detach(&logs->store, file);
    file->missing = log->changed = true;
}

/* A JVM can rotate in the middle of an event, and its new file is empty until that goes on. */
static bool may_be_rotating(const live_log *log) {
    const log_file *file = log->files;
    while (file && (!log_is_live(log, file) || file->seen.offset))
        file = file->next;
    return file;
}

/* Its JVM has either died, or had its log moved aside by a second one, as jcmd's does. */
static void tend_superseded(log_list *logs, live_log *log, log_file *file, bool too_many) {
    writer writer = file_writer(&logs->store, file);
    int64_t silent_seconds = jl_minus(now_ns(), file->modified_ns) / JL_SECOND;
    int64_t longest = writer == WRITER_NONE ? EVENTS_SECONDS : SUPERSEDED_SECONDS;
    if (!file_in_reach(file) ||
        (writer != WRITER_PRESENT && (too_many || silent_seconds > longest)))
        end_pipeline(logs, log, file);
    else if (writer != WRITER_PRESENT && !may_be_rotating(log) &&
             silent_seconds > (writer == WRITER_NONE ? GRACE_MS / 1000 : EVENTS_SECONDS))
        flush_pipeline(logs, log, file);
    log_wake_in(log, RECHECK_MS);
}

static bool is_one_too_many(const live_log *log, const log_file *file) {
    int later = 0;
    for (const log_file *other = log->files; other; other = other->next)
        later += other->superseded && other->modified_ns > file->modified_ns;
    return later >= MOST_SUPERSEDED;
}

void tidy(log_list *logs, live_log *log) {
    bool any_new = false;
    for (const log_file *file = log->files; file; file = file->next)
        any_new |= file->state == FILE_NEW && file->packed && file->listed;
    for (log_file *file = log->files, *next; file; file = next) {
        next = file->next;
        if (file->pipeline && !file->listed && !file->missing)
            tend_unlisted(logs, log, file);
        if (file->pipeline && file->superseded)
            tend_superseded(logs, log, file, is_one_too_many(log, file));
        if (file->foreign && file->listed)
            log_wake_in(log, POLL_MS);
        /* A new file may have its owner and mode set a moment later. */
        if (file->refusal && file->listed && now_ms() - file->active_ms < GRACE_MS)
            log_wake_in(log, GRACE_MS);
        else
            log_report_refusal(logs, file);
        /* A compressed copy that is not whole yet may turn out to be this file's. */
        if (file->listed || file->pipeline || any_new)
            continue;
        if (now_ms() - file->listed_ms >= GRACE_MS)
            log_drop(logs, log, file);
        else
            log_wake_in(log, GRACE_MS);
    }
    log->doubt = log->reported = false;
}
