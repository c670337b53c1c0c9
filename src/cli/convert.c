#include "cli/convert.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/report.h"

enum { READ_BYTES = 64 * 1024, SILENCE_MS = 1000 };

/* Whatever is ready goes out before we wait, and what waits for an optional line after a second. */
static void await_input(int fd, jl_pipeline *pipeline, output *output) {
    struct pollfd input = {.fd = fd, .events = POLLIN};
    output_flush(output);
    if (poll(&input, 1, SILENCE_MS) == 0) {
        jl_pipeline_idle(pipeline);
        output_idle(output);
        poll(&input, 1, -1);
    }
}

/* Returns an errno value, or 0. */
static int pump(int fd, jl_pipeline *pipeline, output *output) {
    struct stat status;
    bool live = fstat(fd, &status) != 0 || !S_ISREG(status.st_mode);
    char bytes[READ_BYTES];
    for (;;) {
        if (live)
            await_input(fd, pipeline, output);
        ssize_t count = read(fd, bytes, sizeof bytes);
        if (count > 0)
            jl_pipeline_feed(pipeline, (jl_text){bytes, (size_t)count});
        else if (count == 0 || (errno != EINTR && errno != EAGAIN))
            return count == 0 ? 0 : errno;
    }
}

static bool convert_file(const options *options, output *output, const char *path) {
    bool standard = strcmp(path, "-") == 0;
    int fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    int error = fd < 0 ? errno : 0;
    if (!error) {
        jl_pipeline *pipeline =
            jl_pipeline_open(&options->settings, output_sink(output), standard ? NULL : path);
        error = pump(fd, pipeline, output);
        jl_pipeline_close(pipeline);
        if (!standard)
            close(fd);
    }
    if (error)
        report("%s: %s", standard ? "standard input" : path, strerror(error));
    return !error;
}

bool convert(const options *options, output *output) {
    if (!options->file_count)
        return convert_file(options, output, "-");
    bool all_read = true;
    for (size_t i = 0; i < options->file_count; i++)
        all_read &= convert_file(options, output, options->files[i]);
    return all_read;
}
