#include "transport/stdout.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/messages.h"

/* The size of the file at the last commit, or -1, and how much we have added. */
static off_t committed = -1;
static off_t uncommitted;

/* -1 if it is no file. */
static off_t out_size(void) {
    struct stat status;
    return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

void out_commit(void) {
    /* A limit on file sizes is then an error like a full disk, and does not kill us. */
    (void)signal(SIGXFSZ, SIG_IGN);
    committed = out_size();
    uncommitted = 0;
}

/* If the sizes do not add up, another process writes to the file too. */
void out_roll_back(void) {
    if (committed >= 0 && out_size() == committed + uncommitted)
        (void)!ftruncate(STDOUT_FILENO, committed);
}

static _Noreturn void fail_to_write(void) {
    int error = errno;
    /* Reached only where our parent has set SIGPIPE to be ignored. */
    if (error == EPIPE)
        _exit(EXIT_SUCCESS);
    out_roll_back();
    log_error("cannot write the output: %s", strerror(error));
    _exit(EXIT_TROUBLE);
}

void write_out(jl_text bytes) {
    for (jl_text rest = bytes; rest.length;) {
        ssize_t written = write(STDOUT_FILENO, rest.at, rest.length);
        if (written >= 0) {
            rest = jl_text_after(rest, (size_t)written);
            uncommitted += written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            fail_to_write();
        }
    }
}

/* A pipe that is ready takes PIPE_BUF bytes without blocking. */
void write_out_with(const errand *errand, jl_text bytes) {
    size_t most = errand->run && bytes.length && out_size() < 0 ? PIPE_BUF : 0;
    while (most && bytes.length) {
        if (!await_with(errand, STDOUT_FILENO, POLLOUT, FOR_EVER))
            continue;
        jl_text part = {bytes.at, bytes.length < most ? bytes.length : most};
        write_out(part);
        bytes = jl_text_after(bytes, part.length);
    }
    write_out(bytes);
}

void close_out(void) {
    if (close(STDOUT_FILENO) != 0)
        fail_to_write();
}

bool out_is_appended_to(void) {
    return out_size() > 0;
}

void end_torn_line(void) {
    char last = '\n';
    /* The descriptor that we were given cannot be read. */
    int fd = out_is_appended_to() ? open("/dev/stdout", O_RDONLY | O_CLOEXEC) : -1;
    if (fd < 0)
        return;
    if (pread(fd, &last, 1, out_size() - 1) == 1 && last != '\n') {
        log_error("the output ended in the middle of a line, which has been left on its own");
        write_out(JL_LITERAL("\n"));
    }
    close(fd);
}
