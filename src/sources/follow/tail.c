#include "sources/follow/tail.h"

#include <errno.h>

#include "engine/handover.h"
#include "engine/sequel.h"
#include "process/messages.h"
#include "process/waiting.h"
#include "sources/files/streams.h"
#include "sources/follow/identify.h"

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

static void feed(live_log *log, log_file *file, jl_text text) {
    if (file->renamed)
        jl_pipeline_rename(file->pipeline, file->path,
                           log->rotated || !log_is_live(log, file) ? log->set : NULL);
    file->renamed = file->flushed = file->idle = false;
    jl_pipeline_set_runs(file->pipeline, log->runs);
    jl_pipeline_feed(file->pipeline, text);
    log->runs = jl_pipeline_counts(file->pipeline).runs;
    file->active_ms = now_ms();
    log->changed = true;
}

static void fail_to_read(log_list *logs, live_log *log, log_file *file) {
    if (errno == ENOENT) {
        log->stale = true;
    } else if (!errno) {
        log_lose_hold(logs, log, file);
    } else {
        file->refusal = errno;
        log_report_refusal(logs, file);
    }
}

/* Returns false at the end of the file. */
static bool read_block(log_list *logs, live_log *log, log_file *file, bool last) {
    char block[READ_BYTES];
    jl_extent bytes;
    jl_text fresh;
    if (!file_has_unread_text(file) || !file_in_reach(file) ||
        file_unpack(&logs->store, file) != UNPACKED)
        return false;
    bool reached = file_bytes(&logs->store, file, &bytes);
    if (reached && !file->read.head.length)
        file->read.offset = skip_nuls(bytes);
    if (reached)
        errno = 0;
    if (!reached || !position_read(&file->read, bytes, block, sizeof block, &fresh)) {
        fail_to_read(logs, log, file);
        return false;
    }
    /* A checkpoint can only be taken between lines, so the last waits for its end if it can. */
    size_t whole = jl_pipeline_whole_lines(file->pipeline, fresh);
    if (!last && (whole || (!file->packed && fresh.length < READ_BYTES / 2)))
        fresh.length = whole;
    if (fresh.length) {
        position_advance(&file->read, block, fresh);
        feed(log, file, fresh);
    }
    if (!file_has_unread_text(file)) {
        file_drop_copy(&logs->store, file);
        file_drop_backup(&logs->store, file);
    }
    return fresh.length > 0;
}

static void read_rest(log_list *logs, live_log *log, log_file *file) {
    while (read_block(logs, log, file, true)) {
    }
}

static void end_pipeline(log_list *logs, live_log *log, log_file *file) {
    read_rest(logs, log, file);
    jl_pipeline_set_runs(file->pipeline, log->runs);
    jl_pipeline_end(file->pipeline);
    log->runs = jl_pipeline_counts(file->pipeline).runs;
    jl_pipeline_close(file->pipeline);
    file->pipeline = NULL;
    file->superseded = false;
    file_close(&logs->store, file);
    log->changed = true;
}

static void flush_pipeline(log_list *logs, live_log *log, log_file *file) {
    /* A last line with no end would wait in the pipeline for ever. */
    if (file_has_unread_text(file) || file->packed) {
        end_pipeline(logs, log, file);
    } else if (!file->flushed) {
        jl_pipeline_flush(file->pipeline);
        file->flushed = log->changed = true;
    }
}

/* A file that we had done with has grown. What it says of its JVM is learnt from it again. */
static void reopen(log_list *logs, live_log *log, log_file *file) {
    jl_extent bytes;
    file->pipeline = jl_pipeline_open(&logs->settings, jl_no_sink);
    jl_pipeline_file(file->pipeline, file->path, log->set);
    file->superseded = true;
    if (file_unpack(&logs->store, file) == UNPACKED && file_bytes(&logs->store, file, &bytes)) {
        char block[READ_BYTES];
        file_stream known = file_stream_of(bytes.fd, bytes.from, bytes.from + file->read.offset);
        for (ssize_t count; (count = known.stream.read(&known.stream, block, sizeof block)) > 0;)
            feed(log, file, (jl_text){block, (size_t)count});
    }
    jl_pipeline_redirect(file->pipeline, logs->sink);
}

/* Several JVMs may seem able to have written a file. One that has never collected, as jcmd's, is
 * the least likely to have filled its own. */
static int likelihood(const log_file *file, jl_sequel sequel) {
    return 4 * (sequel == JL_NEXT_EVENT) + 2 * jl_pipeline_has_collected(file->pipeline) +
           !file->flushed;
}

/* Among equals it is the latest, since a JVM rotates just after it has written. */
static log_file *find_predecessor(log_list *logs, live_log *log, log_file *next,
                                  jl_sequel *sequel) {
    char block[READ_BYTES];
    jl_extent bytes;
    ssize_t count = file_bytes(&logs->store, next, &bytes)
                        ? read_extent(bytes, block, sizeof block, skip_nuls(bytes))
                        : 0;
    log_file *found = NULL;
    *sequel = JL_OTHER_JVM;
    for (log_file *file = log->files; file && count > 0; file = file->next) {
        if (!file->pipeline || log_is_live(log, file))
            continue;
        jl_sequel answer =
            jl_pipeline_sequel(file->pipeline, &logs->settings, (jl_text){block, (size_t)count});
        int order = found ? likelihood(file, answer) - likelihood(found, *sequel) : 1;
        if (answer != JL_OTHER_JVM &&
            (order > 0 || (order == 0 && file->modified_ns >= found->modified_ns))) {
            found = file;
            *sequel = answer;
        }
    }
    return found;
}

/* Nothing that was seen of the missing file is unread, but it may have had more. */
static void check_missing(log_list *logs, live_log *log, log_file *file, const log_file *next,
                          jl_sequel sequel) {
    const char *why = NULL;
    if (sequel == JL_AFTER_GAP && (file->overwritten || log->doubt))
        why = "the GC ids jump, so rotation has removed files before they could be read";
    else if (file->overwritten && !file->from_backup && sequel != JL_NEXT_EVENT &&
             strcmp(file->path, next->path) != 0)
        why = "the file that was being read has been overwritten";
    else if (file->missing && file->unwatched && sequel != JL_NEXT_EVENT)
        why = "the file that was being read is gone, with anything written to it since";
    if (why && !log->reported)
        log_report_loss(logs, log, why);
    file->unwatched = file->overwritten = false;
}

static void begin_file(log_list *logs, live_log *log, log_file *next) {
    jl_sequel sequel;
    log_file *previous = find_predecessor(logs, log, next, &sequel);
    for (log_file *file = log->files; file; file = file->next) {
        log->rotated |= file->state == FILE_TAKEN;
        if (!file->pipeline || log_is_live(log, file) || (previous && file != previous))
            continue;
        check_missing(logs, log, file, next, sequel);
        file->superseded = !previous;
        if (!previous && file_writer(&logs->store, file) == WRITER_NONE)
            flush_pipeline(logs, log, file);
    }
    log->reported = false;
    if (previous) {
        read_rest(logs, log, previous);
        next->pipeline = previous->pipeline;
        previous->pipeline = NULL;
        file_close(&logs->store, previous);
    } else {
        next->pipeline = jl_pipeline_open(&logs->settings, logs->sink);
    }
    next->state = FILE_TAKEN;
    next->renamed = next->at_end = false;
    log->changed = true;
    jl_pipeline_file(next->pipeline, next->path,
                     log->rotated || strcmp(next->path, log->set) != 0 ? log->set : NULL);
}

static void wake_in(live_log *log, int64_t milliseconds) {
    int64_t due_ms = now_ms() + milliseconds;
    if (!log->due_ms || due_ms < log->due_ms)
        log->due_ms = due_ms;
}

/* A JVM goes on writing to a file that has been deleted or moved away. */
static void tend_unlisted(log_list *logs, live_log *log, log_file *file) {
    int64_t since_ms = file->listed_ms > file->active_ms ? file->listed_ms : file->active_ms;
    int64_t silent_ms = now_ms() - since_ms;
    writer writer = silent_ms < GRACE_MS ? WRITER_PRESENT : file_writer(&logs->store, file);
    if (writer == WRITER_PRESENT ||
        (writer == WRITER_UNKNOWN && silent_ms < DELETED_SECONDS * INT64_C(1000))) {
        wake_in(log, POLL_MS);
        return;
    }
    flush_pipeline(logs, log, file);
    file_detach(&logs->store, file);
    file->missing = log->changed = true;
}

/* Its JVM has either died, or had its log moved aside by a second one, as jcmd's does. */
static void tend_superseded(log_list *logs, live_log *log, log_file *file, bool too_many) {
    writer writer = file_writer(&logs->store, file);
    int64_t silent_seconds = jl_minus(now_ns(), file->modified_ns) / JL_SECOND;
    int64_t longest = writer == WRITER_NONE ? EVENTS_SECONDS : SUPERSEDED_SECONDS;
    if (!file_in_reach(file) ||
        (writer != WRITER_PRESENT && (too_many || silent_seconds > longest)))
        end_pipeline(logs, log, file);
    else if (writer == WRITER_NONE || (writer == WRITER_UNKNOWN && silent_seconds > EVENTS_SECONDS))
        flush_pipeline(logs, log, file);
    wake_in(log, RECHECK_MS);
}

static bool is_one_too_many(const live_log *log, const log_file *file) {
    int later = 0;
    for (const log_file *other = log->files; other; other = other->next)
        later += other->superseded && other->modified_ns > file->modified_ns;
    return later >= MOST_SUPERSEDED;
}

/* For a log that has been read to its end: lets go of what will not be needed again. */
static void tidy(log_list *logs, live_log *log) {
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
            wake_in(log, POLL_MS);
        /* A new file may have its owner and mode set a moment later. */
        if (file->refusal && file->listed && now_ms() - file->active_ms < GRACE_MS)
            wake_in(log, GRACE_MS);
        else
            log_report_refusal(logs, file);
        /* A compressed copy that is not whole yet may turn out to be this file's. */
        if (file->listed || file->pipeline || any_new)
            continue;
        if (now_ms() - file->listed_ms >= GRACE_MS)
            log_drop(logs, log, file);
        else
            wake_in(log, GRACE_MS);
    }
    log->doubt = log->reported = false;
}

/* Only one file is unpacked at a time, so a log that may need to waits for the other to finish. */
static bool must_wait(const log_list *logs, const live_log *log) {
    for (const log_file *file = log->files; file && logs->store.unpacked; file = file->next)
        if (file->packed && file != logs->store.unpacked && file_has_unread_text(file) &&
            file->unpacked == UNPACKED)
            return true;
    return false;
}

/* Returns whether any file but the live one had a block. */
static bool read_blocks(log_list *logs, live_log *log) {
    bool behind = false;
    for (log_file *file = log->files; file; file = file->next) {
        if (file->packed && logs->store.unpacked && logs->store.unpacked != file)
            continue;
        if (!file->pipeline && file->state == FILE_TAKEN && file_in_reach(file) &&
            file_has_unread_text(file))
            reopen(logs, log, file);
        if (!file->pipeline || file->at_end)
            continue;
        file->at_end = true;
        if (read_block(logs, log, file, false)) {
            file->at_end = false;
            log->awake = true;
            behind |= !log_is_live(log, file);
        }
        file->unwatched &= !file->listed;
    }
    return behind;
}

void tail_step(log_list *logs, live_log *log) {
    if (log->written || log->due_ms)
        log_look(logs, log);
    log->due_ms = 0;
    log->awake = false;
    bool behind = read_blocks(logs, log);
    if (behind || log->stale || must_wait(logs, log)) {
        log->awake = true;
        return;
    }
    log_file *next = NULL;
    if (replace_missing_files(logs, log) || (next = next_new_file(logs, log)))
        log->awake = true;
    if (next)
        begin_file(logs, log, next);
    if (!log->awake && !log_waits_for_room(logs, log))
        tidy(logs, log);
}

bool tail_note_silence(live_log *log, int silence_ms) {
    bool any = false;
    for (log_file *file = log->files; file; file = file->next) {
        if (!file->pipeline || file->idle)
            continue;
        int64_t left = file->active_ms + silence_ms - now_ms();
        if (left > 0)
            wake_in(log, left);
        if (left > 0 || (!file->at_end && file_has_unread_text(file)))
            continue;
        jl_pipeline_idle(file->pipeline);
        any = file->idle = log->changed = true;
    }
    return any;
}

bool tail_holds_deleted_text(const live_log *log) {
    for (const log_file *file = log->files; file; file = file->next)
        if (!file->listed && file_in_reach(file) && file_has_unread_text(file) && !file->at_end)
            return true;
    return false;
}

bool tail_is_gone(const live_log *log, bool at_once) {
    for (const log_file *file = log->files; file; file = file->next)
        if (file->listed ||
            (!at_once && (file_in_reach(file) || now_ms() - file->listed_ms < GRACE_MS)))
            return false;
    return true;
}

void tail_end(log_list *logs, live_log *log) {
    for (log_file *file = log->files; file; file = file->next) {
        if (!file->pipeline)
            continue;
        /* A follower that is stopped while it is behind does not catch up first. */
        if (!file->at_end)
            file->state = FILE_SKIPPED;
        end_pipeline(logs, log, file);
    }
}
