#include "sources/follow/identify.h"

#include "process/messages.h"
#include "sources/files/probe.h"
#include "sources/files/set_name.h"
#include "sources/unpack/not_a_log.h"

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
static bool is_older(log_list *logs, const live_log *log, log_file *a, log_file *b) {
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

static bool is_waiting(const log_file *file) {
    return file->state == FILE_NEW && file->seen.head.length && file_in_reach(file) &&
           file->unpacked == UNPACKED;
}

static void pass_over(log_list *logs, live_log *log, log_file *file, file_state state) {
    file->state = state;
    file_close(&logs->store, file);
    log->changed = true;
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
            pass_over(logs, log, file, FILE_SKIPPED);
}

static bool ends_at(const position *position, jl_extent bytes) {
    return position->offset == bytes.to - bytes.from && position_is_in(position, bytes);
}

/* A version 1 checkpoint knows a finished file by its head alone. */
static bool is_known_by_head(const log_file *known, const log_file *file, jl_extent text) {
    fingerprint head = position_at_end(text).head;
    return head.length == known->seen.head.length && head.hash == known->seen.head.hash &&
           file->modified_ns <= known->modified_ns;
}

/* `copytruncate` may be in the middle of its copy, and the original may have grown since we looked.
 */
static bool is_being_copied(log_list *logs, const live_log *log, log_file *known,
                            const log_file *file, jl_extent text) {
    bool in_use = known->pipeline ? !known->superseded : log_is_live(log, known);
    return in_use && !known->packed && file->modified_ns >= known->born_ns &&
           file_open(&logs->store, known) && is_prefix(text, (jl_extent){known->fd, 0, INT64_MAX});
}

/* Two plain files that stay side by side are two files, even if they are alike. */
static bool repeats(log_list *logs, const live_log *log, log_file *known, const log_file *file,
                    jl_extent text) {
    if (known->state == FILE_SKIPPED && !known->seen.offset && known->seen.head.length)
        return is_known_by_head(known, file, text);
    if (known->pipeline && known->overwritten)
        return text.to - text.from <= known->read.offset && has_head(known->read.head, text);
    if (is_being_copied(logs, log, known, file, text))
        return true;
    if (known->state == FILE_NEW || (known->listed && !file->packed && !known->packed))
        return false;
    if (known->packed || known->read.offset == known->seen.offset)
        return known->read.offset && ends_at(&known->read, text);
    return ends_at(&known->seen, text) && position_is_in(&known->read, text);
}

/* Whether the file's text has been read, or skipped, under another name than `except`'s. */
static bool is_copy(log_list *logs, const live_log *log, log_file *file, const log_file *except) {
    for (log_file *known = log->files; known && !file->was_live && !log_is_live(log, file);
         known = known->next) {
        jl_extent text;
        if (known != file && known != except && file_bytes(&logs->store, file, &text) &&
            repeats(logs, log, known, file, text))
            return true;
    }
    return false;
}

/* When a folder is copied, a compressed file is known again without being unpacked. */
static bool is_packed_copy(log_list *logs, const live_log *log, log_file *file) {
    jl_extent bytes;
    for (const log_file *known = log->files; known && file->packed; known = known->next)
        if (known->packed && !known->listed && !file_has_unread_text(known) &&
            known->state != FILE_NEW && file_bytes(&logs->store, file, &bytes) &&
            ends_at(&known->seen, bytes))
            return true;
    return false;
}

static const char *why_not_a_log(log_list *logs, log_file *file) {
    char head[HEAD_BYTES];
    jl_extent text;
    ssize_t count = file_bytes(&logs->store, file, &text) && !logs->settings.stored
                        ? read_extent(text, head, sizeof head, 0)
                        : 0;
    return count > 0 ? jl_not_a_log((jl_text){head, (size_t)count}) : NULL;
}

/* Unpacks a new file. False if it proves to have nothing for us, now or ever. */
static bool has_new_text(log_list *logs, live_log *log, log_file *file) {
    if (logs->store.unpacked != file && is_packed_copy(logs, log, file)) {
        pass_over(logs, log, file, FILE_SKIPPED);
        return false;
    }
    unpacking result = file_unpack(&logs->store, file);
    if (result == NO_ROOM) {
        log_error("%s: cannot be unpacked; set TMPDIR to a folder with room", file->path);
        logs->failed = true;
    }
    if (result == NOT_WHOLE || result == NO_ROOM)
        return false;
    const char *hint = result == AN_ARCHIVE
                           ? "an archive is read only without --follow and --checkpoint"
                           : why_not_a_log(logs, file);
    if (hint) {
        log_error("%s: %s", file->path, hint);
        logs->failed |= result == AN_ARCHIVE || log->pinned;
        pass_over(logs, log, file, FILE_IGNORED);
    }
    return !hint;
}

static log_file *oldest_waiting(log_list *logs, const live_log *log) {
    log_file *oldest = NULL;
    for (log_file *file = log->files; file; file = file->next)
        if (is_waiting(file) && (!oldest || is_older(logs, log, file, oldest)))
            oldest = file;
    return oldest;
}

log_file *next_new_file(log_list *logs, live_log *log) {
    for (log_file *file; !log_waits_for_room(logs, log) && (file = oldest_waiting(logs, log));) {
        if (!has_new_text(logs, log, file))
            continue;
        if ((file->packed && !file->text_bytes) || is_copy(logs, log, file, NULL)) {
            pass_over(logs, log, file, FILE_SKIPPED);
            continue;
        }
        /* It would not have been known for a copy if its original has just been truncated. */
        log_look(logs, log);
        if (!log->stale)
            return file;
        if (file->packed)
            file_drop_copy(&logs->store, file);
        break;
    }
    return NULL;
}

static bool can_stand_in(const log_file *file, const log_file *missing, const live_log *log) {
    bool skipped = file->state == FILE_SKIPPED && file->listed && !file->packed;
    return (is_waiting(file) || skipped) && !(missing->overwritten && log_is_live(log, file));
}

static bool has_position(log_list *logs, live_log *log, log_file *file, const log_file *missing) {
    jl_extent text;
    if (missing->packed && missing->state == FILE_NEW)
        return file->seen.offset == missing->seen.offset &&
               file->seen.behind.hash == missing->seen.behind.hash;
    position head = {.head = missing->seen.head};
    /* The copy of a file that was truncated may lack the last lines that we saw. */
    const position *known_to = missing->read.offset ? &missing->read : &missing->seen;
    if (missing->overwritten && !missing->read.offset)
        known_to = &head;
    return known_to->head.length && has_new_text(logs, log, file) &&
           file_bytes(&logs->store, file, &text) && position_is_in(known_to, text);
}

/* Logs that begin alike can both have the position, and then the older is the one that we had. */
static log_file *find_stand_in(log_list *logs, live_log *log, log_file *missing) {
    log_file *found = NULL;
    for (log_file *file = log->files; file; file = file->next) {
        if (!can_stand_in(file, missing, log) || (found && !is_older(logs, log, file, found)))
            continue;
        if (has_position(logs, log, file, missing) &&
            (file->state == FILE_SKIPPED || !is_copy(logs, log, file, missing)))
            found = file;
        if (logs->store.unpacked == file)
            file_drop_copy(&logs->store, file);
    }
    return found;
}

static void stand_in(log_list *logs, live_log *log, log_file *file, log_file *missing) {
    file_unpack(&logs->store, file);
    int64_t length = file->packed ? file->text_bytes : file->seen.offset;
    if (!missing->packed && length < missing->seen.offset)
        log_report_loss(logs, log, "a file was truncated, and its copy lacks the last lines");
    file->state = missing->state;
    file->read = missing->read;
    file->pipeline = missing->pipeline;
    file->superseded = missing->superseded;
    file->flushed = missing->flushed;
    file->renamed = true;
    file->at_end = false;
    missing->pipeline = NULL;
    if (file->state == FILE_NEW || !file_has_unread_text(file))
        file_drop_copy(&logs->store, file);
    log_drop(logs, log, missing);
}

bool log_waits_for_room(const log_list *logs, const live_log *log) {
    const log_file *file = log->files;
    while (file && file->unpacked != NO_ROOM)
        file = file->next;
    return file && !logs->following;
}

bool replace_missing_files(log_list *logs, live_log *log) {
    for (log_file *file = log->files; file; file = file->next) {
        if (file_in_reach(file) || file->missing ||
            (!file->pipeline && !file_has_unread_text(file)))
            continue;
        log_file *copy = find_stand_in(logs, log, file);
        bool short_copy = copy && !copy->packed && copy->seen.offset < file->seen.offset;
        if ((!copy || short_copy) && file_use_backup(&logs->store, file))
            return true;
        if (copy) {
            stand_in(logs, log, copy, file);
            return true;
        }
        if (log_waits_for_room(logs, log))
            return false;
        if (file_has_unread_text(file)) {
            log_report_loss(logs, log,
                            file->overwritten ? "a file was overwritten before it had been read"
                                              : "a file was deleted before it had been read");
            file->unwatched = file->overwritten = false;
        }
        file->missing = log->changed = true;
        file->state = FILE_TAKEN;
        file->seen = file->read;
        file->text_bytes = file->read.offset;
    }
    return false;
}

/* A compressor deletes the original only when it has finished. */
static bool has_original(const live_log *log, const log_file *packed) {
    jl_text plain = {packed->path, uncompressed_name_length(packed->path)};
    const log_file *file = log->files;
    while (file && (file == packed || !file->listed || !jl_text_is(plain, file->path)))
        file = file->next;
    return file;
}

void report_unread_files(log_list *logs, const live_log *log) {
    for (log_file *file = log->files; file; file = file->next) {
        log_report_refusal(logs, file);
        if (file->state == FILE_NEW && file->unpacked == NOT_WHOLE && file->listed &&
            !has_original(log, file)) {
            log_error("%s: not read, as it is damaged or not yet whole", file->path);
            logs->failed = true;
        }
    }
}
