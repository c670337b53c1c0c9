#include "sources/files/convert.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/messages.h"
#include "cli/progress.h"
#include "cli/waiting.h"
#include "sources/files/families.h"
#include "sources/files/folders.h"
#include "sources/files/members.h"
#include "sources/files/probe.h"
#include "sources/pool/cpus.h"

/* Less than this is read before threads would gain, even if it is compressed. */
enum { FEW_BYTES = 1024 * 1024 };

typedef struct probe {
    piece *file;
    const jl_settings *settings;
} probe;

static bool note_beginning(void *user, const char *member, jl_stream *stream) {
    const probe *self = user;
    self->file->alone = member || stream->not_a_log;
    if (!self->file->alone)
        probe_piece(self->file, stream, self->settings);
    return false;
}

static void probe_file(piece *file, const jl_settings *settings) {
    int fd = open(file->name, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return;
    struct stat status;
    if (fstat(fd, &status) == 0)
        file->modified_ns =
            jl_plus(jl_times(status.st_mtim.tv_sec, JL_SECOND), status.st_mtim.tv_nsec);
    peek_into(fd, &(probe){file, settings}, note_beginning);
    close(fd);
}

/* JDK 8 writes no file of the name that it is given, but only numbered ones. */
static const char *why_unopened(const char *name) {
    int error = errno;
    jl_buffer sibling = {0};
    jl_buffer_printf(&sibling, "%s.0", name);
    bool rotated = access(sibling.bytes, F_OK) == 0;
    jl_buffer_printf(&sibling, ".current");
    rotated |= access(sibling.bytes, F_OK) == 0;
    jl_buffer_free(&sibling);
    return error == ENOENT && rotated ? "No such file; add * to the name for its rotated files"
                                      : strerror(error);
}

static void read_piece(reader *reader, const piece *file) {
    bool standard = strcmp(file->name, "-") == 0;
    reader->path = standard ? NULL : file->name;
    reader->found = file->found;
    int fd = standard ? STDIN_FILENO : open(file->name, O_RDONLY | O_CLOEXEC);
    if (standard && isatty(fd))
        log_error("waiting for input: paste a log and press Ctrl-D, or name a file (see --help)");
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0)
        reader_fail(reader, NULL, why_unopened(file->name));
    else if (S_ISREG(status.st_mode))
        read_regular_file(reader, fd, status.st_size, file->alone ? NULL : file->set);
    else
        reader_read_live(reader, fd);
    if (!standard && fd >= 0)
        close(fd);
    if (file->alone)
        reader_end_source(reader);
}

typedef struct amount {
    int64_t bytes; /* in regular files */
    bool piped, typed;
} amount;

static amount measure(const pieces *files) {
    amount all = {0};
    for (size_t i = 0; i < files->count; i++) {
        const char *name = files->items[i].name;
        bool standard = strcmp(name, "-") == 0;
        struct stat status;
        if ((standard ? fstat(STDIN_FILENO, &status) : stat(name, &status)) != 0)
            continue;
        all.bytes += S_ISREG(status.st_mode) ? status.st_size : 0;
        all.piped |= !S_ISREG(status.st_mode);
        all.typed |= standard && isatty(STDIN_FILENO);
    }
    return all;
}

static bool wants_progress(const options *options, amount input) {
    bool records_shown = isatty(STDOUT_FILENO) && !options->agent.name && !options->format->reports;
    return isatty(STDERR_FILENO) && !records_shown && !options->follow && !input.typed;
}

bool convert(const options *options, output *output) {
    reader reader = {.options = options, .output = output};
    pieces files = {0};
    if (!options->file_count)
        pieces_add_path(&files, "-");
    for (size_t i = 0; i < options->file_count; i++)
        reader.failed |= !pieces_add_path(&files, options->files[i]);
    families_find(&files);
    pieces_group(&files);
    for (size_t i = 0; i < files.count; i++)
        if (!files.items[i].alone)
            probe_file(&files.items[i], &options->settings);
    pieces_order(&files);
    amount input = measure(&files);
    /* A follower catches them already. */
    if (input.piped && options->format->reports && !options->follow)
        catch_stop_signals();
    if (wants_progress(options, input))
        progress_begin(input.piped ? JL_NONE : input.bytes);
    size_t threads = options->threads          ? options->threads
                     : input.bytes < FEW_BYTES ? 1
                                               : usable_cpus();
    threads = affordable_threads(threads);
    reader.pool = threads > 1 ? pool_open(options, output, threads) : NULL;
    for (size_t i = 0; i < files.count; i++)
        read_piece(&reader, &files.items[i]);
    reader_end_source(&reader);
    if (reader.pool)
        pool_close(reader.pool);
    progress_erase();
    pieces_free(&files);
    return !reader.failed;
}
