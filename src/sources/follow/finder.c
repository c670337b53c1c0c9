#include "sources/follow/finder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "process/messages.h"
#include "process/waiting.h"
#include "sources/files/folders.h"
#include "sources/files/set_name.h"
#include "sources/follow/watch.h"

/* inotify misses what another host writes over NFS, so everything is also looked at now and then.
 * The more that costs the less often it is done, so that it takes only one part in so many of a
 * CPU. Without inotify it is all that we have. */
enum {
    POLL_MS = 250,
    POLL_PARTS = 20,
    BACKSTOP_MS = 5000,
    BACKSTOP_PARTS = 2000,
    LONGEST_BACKSTOP_MS = 60000,
    MOST_ROUNDS = 8,
};

static const char *path_of(const char *prefix) {
    return *prefix ? prefix : ".";
}

/* NULL if there is no such folder. */
static folder *folder_at(finder *self, const char *prefix) {
    struct stat status;
    if (stat(path_of(prefix), &status) != 0)
        return NULL;
    folder **link = &self->folders;
    for (; *link; link = &(*link)->next)
        if ((*link)->inode == status.st_ino && (*link)->device == status.st_dev)
            return *link;
    char *real = realpath(path_of(prefix), NULL);
    if (!real)
        return NULL;
    *link = jl_allocate(sizeof(folder));
    **link = (folder){.prefix = jl_duplicate(jl_text_of(prefix)),
                      .real = joined_path(real, "", real[1] ? "/" : ""),
                      .device = status.st_dev,
                      .inode = status.st_ino,
                      .watch = watch_add(self->watch, real),
                      .stale = true};
    free(real);
    return *link;
}

static void remove_folder(finder *self, folder *gone) {
    for (size_t i = 0; i < self->logs->count; i++) {
        live_log *log = self->logs->all[i];
        if (log->folder == gone) {
            log->folder = NULL;
            log_begin_listing(log);
            log_end_listing(self->logs, log);
        }
    }
    folder **link = &self->folders;
    while (*link != gone)
        link = &(*link)->next;
    *link = gone->next;
    watch_remove(self->watch, gone->watch);
    free(gone->prefix);
    free(gone->real);
    free(gone->searches);
    free(gone);
}

static void add_search(finder *self, folder *folder, search search) {
    for (size_t i = 0; i < folder->search_count; i++)
        if (folder->searches[i].pattern == search.pattern &&
            folder->searches[i].part == search.part)
            return;
    folder->searches =
        jl_reallocate(folder->searches, (folder->search_count + 1) * sizeof(struct search));
    folder->searches[folder->search_count++] = search;
    folder->stale = true;
    search.pattern->found |= search.part == search.pattern->count;
    if (search.part + 1 != search.pattern->count)
        return;
    const pattern_part *part = &search.pattern->parts[search.part];
    folder->has_jvm_names |= part->from_jvm;
    /* A checkpoint's log is kept for its name's sake, even while it has no file. */
    char *key = joined_path(folder->real, part->text, "");
    if (pattern_is_plain(search.pattern) && logs_find(self->logs, key))
        folder_follow(folder, self->logs, part->text)->pinned = true;
    free(key);
}

/* Goes down the plain parts of the pattern as far as folders exist, and searches there. */
static void enter(finder *self, const char *prefix, search search) {
    const pattern *pattern = search.pattern;
    if (search.part < pattern->count && !pattern->parts[search.part].wild) {
        char *inner = joined_path(prefix, pattern->parts[search.part].text, "/");
        bool exists = access(inner, F_OK) == 0;
        if (exists)
            enter(self, inner, (struct search){search.pattern, search.part + 1});
        free(inner);
        if (exists)
            return;
    }
    folder *folder = folder_at(self, prefix);
    if (folder)
        add_search(self, folder, search);
}

static void enter_patterns(finder *self) {
    for (size_t i = 0; i < self->pattern_count; i++)
        if (*self->patterns[i].text)
            enter(self, *self->patterns[i].text == '/' ? "/" : "", (search){&self->patterns[i], 0});
}

static void meet_folder(finder *self, const folder *parent, const char *name) {
    char *prefix = joined_path(parent->prefix, name, "/");
    for (size_t i = 0; i < parent->search_count; i++) {
        search search = parent->searches[i];
        bool everything = search.part == search.pattern->count;
        if (everything ? !jl_is_hidden(name)
                       : part_matches(&search.pattern->parts[search.part], name))
            enter(self, prefix, (struct search){search.pattern, search.part + !everything});
    }
    free(prefix);
}

/* Reading our own output would never end. A kubelet compresses a log into a `.tmp` file. */
static bool is_left_alone(finder *self, const folder *folder, const char *name,
                          const struct stat *status) {
    struct stat own;
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
        if (fstat(fd, &own) == 0 && same_file(status, &own))
            return true;
    jl_text rest = jl_text_of(self->checkpoint ? self->checkpoint : "");
    jl_text ending = jl_text_of(name);
    if (jl_text_skip(&rest, folder->real) && jl_text_skip(&ending, rest.at))
        return !ending.length || jl_text_is(ending, ".new") || jl_text_is(ending, ".lock");
    size_t length = strlen(name) - strlen(".tmp");
    char *stem = jl_text_ends(ending, ".tmp") ? jl_duplicate((jl_text){name, length}) : NULL;
    bool unfinished = stem && set_name_length(stem) < length;
    free(stem);
    return unfinished;
}

static live_log *follow(finder *self, folder *folder, const char *log_name, bool pinned) {
    live_log *log = folder_follow(folder, self->logs, log_name);
    log->pinned |= pinned;
    /* All of a log that appears while we watch is new. */
    log->begun |= self->begun;
    return log;
}

/* Kubernetes links to a log that rotates in another folder. */
static void meet_link(finder *self, const char *path, bool pinned) {
    char *target = realpath(path, NULL);
    if (!target)
        return;
    const char *name = strrchr(target, '/') + 1;
    char *prefix = jl_duplicate(jl_text_between(target, name));
    folder *home = folder_at(self, prefix);
    struct stat status;
    if (home && stat(target, &status) == 0 && !is_left_alone(self, home, name, &status)) {
        char *log_name = log_name_in(home, self->logs, name);
        char *spelt = joined_path(home->prefix, name, "");
        if (!folder_log(home, self->logs, log_name))
            log_meet(self->logs, follow(self, home, log_name, pinned), spelt, &status, true);
        free(spelt);
        free(log_name);
    }
    free(prefix);
    free(target);
}

static void refuse_own_output(finder *self, const char *path, const struct stat *status,
                              bool named) {
    struct stat out;
    if (!self->begun && fstat(STDOUT_FILENO, &out) == 0 && same_file(status, &out) &&
        !self->told_of_output) {
        log_error("%s: not read, as it is also the output", path);
        self->logs->failed |= named;
        self->told_of_output = true;
    }
}

/* Returns whether the file was not known. */
static bool meet_file(finder *self, folder *folder, const char *name, const char *log_name,
                      const struct stat *status, bool is_link) {
    live_log *log = folder_log(folder, self->logs, log_name);
    bool pinned = false;
    asked asked = log && log->begun && !is_link && self->begun
                      ? ASKED_FOR_LOG
                      : folder_asks_for(folder, name, log_name, &pinned);
    if (!asked && (!log || is_link))
        return false;
    live_log *above = log || is_link ? NULL : folder_log_above(folder, self->logs, name, log_name);
    char *path = joined_path(folder->prefix, name, "");
    bool unknown = false;
    if (is_link) {
        meet_link(self, path, pinned);
    } else if (is_left_alone(self, folder, name, status)) {
        refuse_own_output(self, path, status, pinned);
    } else if (above) {
        unknown = log_meet(self->logs, above, path, status, asked == ASKED_FOR_FILE);
        above->awake = true;
    } else {
        unknown = !log;
        log = follow(self, folder, log_name, pinned);
        unknown |= log_meet(self->logs, log, path, status, asked == ASKED_FOR_FILE);
    }
    free(path);
    return unknown;
}

static bool meet(finder *self, folder *folder, const char *name) {
    char *log_name = log_name_in(folder, self->logs, name);
    const live_log *log = folder_log(folder, self->logs, log_name);
    char *path = joined_path(folder->prefix, name, "");
    struct stat status;
    bool unknown = false;
    if ((!log || log->stale) && lstat(path, &status) == 0) {
        bool is_link = S_ISLNK(status.st_mode);
        bool exists = !is_link || stat(path, &status) == 0;
        if (exists && S_ISDIR(status.st_mode))
            meet_folder(self, folder, name);
        else if (exists && S_ISREG(status.st_mode))
            unknown = meet_file(self, folder, name, log_name, &status, is_link);
    }
    free(path);
    free(log_name);
    return unknown;
}

static int is_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* `gc.log.7.0` has to come first, to show that `gc.log.7` is a log's name and not a rotation. */
static int backwards(const struct dirent **a, const struct dirent **b) {
    return strcmp((*b)->d_name, (*a)->d_name);
}

/* Returns whether any file was not known. */
static bool meet_all(finder *self, folder *folder) {
    struct dirent **entries = NULL;
    int count = scandir(path_of(folder->prefix), &entries, is_entry, backwards);
    if (count < 0 && errno != ENOENT && !folder->refused) {
        log_error("%s: %s", path_of(folder->prefix), strerror(errno));
        folder->refused = self->logs->failed = true;
    }
    bool unknown = false;
    for (int i = 0; i < count; i++) {
        unknown |= meet(self, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return unknown;
}

static void list_folder(finder *self, folder *folder) {
    log_list *logs = self->logs;
    for (size_t i = 0; i < logs->count; i++)
        if (logs->all[i]->folder == folder && logs->all[i]->stale)
            log_begin_listing(logs->all[i]);
    /* A rotation during one pass can hide a file from it, but not from the next as well. */
    for (int pass = 0; meet_all(self, folder) && pass < MOST_ROUNDS; pass++) {
    }
    folder->stale = false;
    for (size_t i = 0; i < logs->count; i++)
        if (logs->all[i]->folder == folder && logs->all[i]->stale)
            log_end_listing(logs, logs->all[i]);
}

static bool is_still_there(const folder *folder) {
    struct stat status;
    return !folder->deleted && stat(path_of(folder->prefix), &status) == 0 &&
           status.st_ino == folder->inode && status.st_dev == folder->device;
}

static void remove_lost_folders(finder *self) {
    bool any = false;
    for (folder *folder = self->folders, *next; folder; folder = next) {
        next = folder->next;
        if (folder->stale && !is_still_there(folder)) {
            remove_folder(self, folder);
            any = true;
        }
    }
    /* Some folder above has to be searched for their return. */
    for (folder *folder = self->folders; folder && any; folder = folder->next)
        folder->stale = true;
    if (any)
        enter_patterns(self);
}

static bool list_stale_folders(finder *self) {
    for (size_t i = 0; i < self->logs->count; i++) {
        live_log *log = self->logs->all[i];
        if (log->stale && log->folder)
            log->folder->stale = true;
        else if (log->stale)
            log_end_listing(self->logs, log);
    }
    remove_lost_folders(self);
    bool any = false;
    for (folder *folder = self->folders; folder; folder = folder->next) {
        any |= folder->stale;
        if (folder->stale)
            list_folder(self, folder);
    }
    return any;
}

/* Only the files that are in use are looked at after a write, so any other needs a listing. */
static void note_write(live_log *log, const folder *folder, const char *name) {
    log->made += log->making;
    log->making = 0;
    log->written = log->awake = true;
    size_t prefix = strlen(folder->prefix);
    const log_file *file = log->files;
    while (file && (file->fd < 0 || !file->listed || file->foreign ||
                    strcmp(file->path + prefix, name) != 0))
        file = file->next;
    log->stale |= !file;
}

static void note_change(void *user, int watched, change change, const char *name) {
    finder *self = user;
    if (change == CHANGE_MISSED) {
        self->search_ms = 0;
        for (size_t i = 0; i < self->logs->count; i++)
            self->logs->all[i]->doubt = true;
    }
    folder *folder = self->folders;
    while (folder && folder->watch != watched)
        folder = folder->next;
    if (!folder || change == CHANGE_MISSED)
        return;
    folder->deleted |= change == CHANGE_DELETED;
    folder->stale |= change != CHANGE_WRITTEN;
    if (!*name)
        return;
    char *log_name = log_name_in(folder, self->logs, name);
    live_log *log = folder_log(folder, self->logs, log_name);
    live_log *above = log ? NULL : folder_log_above(folder, self->logs, name, log_name);
    free(log_name);
    folder->stale |= above != NULL;
    log = above ? above : log;
    if (log && change == CHANGE_WRITTEN) {
        note_write(log, folder, name);
    } else if (log) {
        bool plain = !name[uncompressed_name_length(name)];
        log->making += plain && change == CHANGE_MADE;
        log->made -= plain && change == CHANGE_MOVED_OUT;
        log->stale = true;
    }
}

/* For when the kernel has told us all that it knows, and every folder has been listed since. */
static void count_files(finder *self) {
    for (size_t i = 0; i < self->logs->count; i++) {
        live_log *log = self->logs->all[i];
        if (log->made > log->found)
            log_report_loss(self->logs, log, "rotation deleted files before they could be opened");
        log->doubt |= log->made > 1 || (log->folder && log->folder->watch < 0);
        log->made = log->making = log->found = 0;
    }
}

static void mark_all_stale(finder *self) {
    for (folder *folder = self->folders; folder; folder = folder->next)
        folder->stale = true;
    for (size_t i = 0; i < self->logs->count; i++)
        self->logs->all[i]->stale |= self->logs->all[i]->set != NULL;
    remove_lost_folders(self);
    enter_patterns(self);
}

static void plan_search(finder *self, clock_t cost) {
    bool polling = false;
    for (folder *folder = self->folders; folder; folder = folder->next)
        polling |= folder->watch < 0;
    int64_t wait_ms =
        (int64_t)cost * (polling ? POLL_PARTS : BACKSTOP_PARTS) * 1000 / CLOCKS_PER_SEC;
    int64_t least_ms = polling ? POLL_MS : BACKSTOP_MS;
    wait_ms = wait_ms < LONGEST_BACKSTOP_MS ? wait_ms : LONGEST_BACKSTOP_MS;
    self->search_ms = now_ms() + (wait_ms > least_ms ? wait_ms : least_ms);
}

void finder_update(finder *self) {
    watch_read(self->watch, note_change, self);
    bool searching = now_ms() >= self->search_ms;
    clock_t start = searching ? clock() : 0;
    if (searching)
        mark_all_stale(self);
    bool settled = true;
    for (int round = 0; settled && list_stale_folders(self); round++) {
        watch_read(self->watch, note_change, self);
        settled = round < MOST_ROUNDS;
    }
    if (settled)
        count_files(self);
    if (searching)
        plan_search(self, clock() - start);
    self->begun = true;
    self->unsettled = !settled;
}

void finder_open(finder *self, log_list *logs, char **names, size_t count) {
    *self = (finder){.logs = logs,
                     .patterns = jl_allocate(count * sizeof(pattern)),
                     .pattern_count = count,
                     .watch = watch_open()};
    for (size_t i = 0; i < count; i++)
        pattern_open(&self->patterns[i], names[i]);
}

void finder_close(finder *self) {
    for (size_t i = 0; i < self->logs->count; i++)
        self->logs->all[i]->folder = NULL;
    while (self->folders)
        remove_folder(self, self->folders);
    for (size_t i = 0; i < self->pattern_count; i++)
        pattern_close(&self->patterns[i]);
    free(self->patterns);
    if (self->watch >= 0)
        close(self->watch);
}
