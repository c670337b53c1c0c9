/* Standard output. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "process/messages.h"
#include "transport/transport.h"

typedef struct standard_output {
    const wait_hook *on_wait;
    off_t committed;   /* the size of the file at the last commit, or -1 */
    off_t uncommitted; /* bytes that we have added since */
} standard_output;

static void *open_output(const destination *to) {
    standard_output *self = jl_allocate(sizeof *self);
    *self = (standard_output){.on_wait = to->on_wait, .committed = -1};
    return self;
}

/* Returns -1 if the output is not a file. */
static off_t file_size(void) {
    struct stat status;
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

static void commit(void *user) {
    standard_output *self = user;
    self->committed = file_size();
    self->uncommitted = 0;
}

/* If the sizes do not add up, another process writes to the file too. */
static void roll_back(void *user) {
    const standard_output *self = user;
    if (self->committed >= 0 && file_size() == self->committed + self->uncommitted)
        (void)!ftruncate(STDOUT_FILENO, self->committed);
}

static send_result fail(standard_output *self, int error) {
    /* This error is seen only where our parent has set SIGPIPE to be ignored. */
    if (error == EPIPE)
        return SEND_UNWANTED;
    roll_back(self);
    log_error("cannot write the output: %s", strerror(error));
    return SEND_FAILED;
}

static send_result write_all(standard_output *self, jl_text rest) {
    while (rest.length) {
        ssize_t written = write(STDOUT_FILENO, rest.at, rest.length);
        if (written >= 0) {
            rest = jl_text_after(rest, (size_t)written);
            self->uncommitted += written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return fail(self, errno);
        }
    }
    return SEND_DONE;
}

/* With a hook to run, no write may block. A pipe that is ready takes PIPE_BUF bytes at once. */
static send_result send_bytes(void *user, jl_text bytes, size_t count) {
    standard_output *self = user;
    (void)count;
    if (!self->on_wait->run || !bytes.length || file_size() >= 0)
        return write_all(self, bytes);
    send_result result = SEND_DONE;
    while (bytes.length && result == SEND_DONE) {
        if (!await_with(self->on_wait, STDOUT_FILENO, POLLOUT, FOR_EVER))
            continue;
        jl_text part = {bytes.at, bytes.length < PIPE_BUF ? bytes.length : PIPE_BUF};
        result = write_all(self, part);
        bytes = jl_text_after(bytes, part.length);
    }
    return result;
}

static send_result close_output(void *self) {
    send_result result = close(STDOUT_FILENO) == 0 ? SEND_DONE : fail(self, errno);
    free(self);
    return result;
}

static bool has_content(void *self) {
    (void)self;
    return file_size() > 0;
}

static send_result end_line(void *self) {
    /* The descriptor that we were given cannot be read. */
    int fd = has_content(self) ? open("/dev/stdout", O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return SEND_DONE;
    char last;
    bool torn = pread(fd, &last, 1, file_size() - 1) == 1 && last != '\n';
    close(fd);
    if (!torn)
        return SEND_DONE;
    log_error("the output ended in the middle of a line, which has been left on its own");
    return write_all(self, JL_LITERAL("\n"));
}

const transport stdout_transport = {
    .open = open_output,
    .send = send_bytes,
    .close = close_output,
    .has_content = has_content,
    .end_line = end_line,
    .commit = commit,
    .roll_back = roll_back,
};
