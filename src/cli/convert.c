#include "cli/convert.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/members.h"
#include "cli/survey.h"

typedef struct survey {
    piece *file;
    const jl_settings *settings;
} survey;

static bool note_beginning(void *user, const char *member, jl_stream *stream) {
    const survey *self = user;
    self->file->alone = member != NULL;
    if (!member)
        survey_piece(self->file, stream, self->settings);
    return false;
}

static void survey_file(piece *file, const jl_settings *settings) {
    int fd = open(file->name, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return;
    struct stat status;
    if (fstat(fd, &status) == 0)
        file->modified_ns =
            jl_plus(jl_times(status.st_mtim.tv_sec, JL_SECOND), status.st_mtim.tv_nsec);
    peek_into(fd, &(survey){file, settings}, note_beginning);
    close(fd);
}

static void read_piece(reader *reader, const piece *file) {
    bool standard = strcmp(file->name, "-") == 0;
    reader->path = standard ? NULL : file->name;
    int fd = standard ? STDIN_FILENO : open(file->name, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0)
        reader_fail(reader, NULL, strerror(errno));
    else if (S_ISREG(status.st_mode))
        read_regular_file(reader, fd, file->alone ? NULL : file->set);
    else
        reader_read_live(reader, fd);
    if (!standard && fd >= 0)
        close(fd);
    if (file->alone)
        reader_end_source(reader);
}

bool convert(const options *options, output *output) {
    reader reader = {.options = options, .output = output};
    pieces files = {0};
    if (!options->file_count)
        pieces_add_path(&files, "-");
    for (size_t i = 0; i < options->file_count; i++)
        reader.failed |= !pieces_add_path(&files, options->files[i]);
    pieces_group(&files);
    for (size_t i = 0; i < files.count; i++)
        if (!files.items[i].alone)
            survey_file(&files.items[i], &options->settings);
    pieces_order(&files);
    for (size_t i = 0; i < files.count; i++)
        read_piece(&reader, &files.items[i]);
    reader_end_source(&reader);
    pieces_free(&files);
    return !reader.failed;
}
