#include "sources/follow/copies.h"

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
bool is_copy(log_list *logs, const live_log *log, log_file *file, const log_file *except) {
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
bool is_packed_copy(log_list *logs, const live_log *log, log_file *file) {
    jl_extent bytes;
    for (const log_file *known = log->files; known && file->packed; known = known->next)
        if (known->packed && !known->listed && !file_has_unread_text(known) &&
            known->state != FILE_NEW && file_bytes(&logs->store, file, &bytes) &&
            ends_at(&known->seen, bytes))
            return true;
    return false;
}
