#include "cli/waiting.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

static volatile sig_atomic_t stopping;
/* Written by the handler, so that a signal just before poll() still wakes it. */
static int alarm_pipe[2] = {-1, -1};

static void request_stop(int signal) {
    (void)signal;
    int saved = errno;
    stopping = write(alarm_pipe[1], "", 1) ? 1 : 2;
    errno = saved;
}

void catch_stop_signals(void) {
    struct sigaction action = {.sa_handler = request_stop, .sa_flags = (int)SA_RESETHAND};
    if (pipe(alarm_pipe) != 0 || sigaction(SIGINT, &action, NULL) != 0 ||
        sigaction(SIGTERM, &action, NULL) != 0)
        jl_fatal("cannot catch signals");
}

bool stop_requested(void) {
    return stopping;
}

bool await(int fd, short events, int milliseconds) {
    struct pollfd watched[] = {{.fd = fd, .events = events},
                               {.fd = alarm_pipe[0], .events = POLLIN}};
    return poll(watched, JL_COUNT(watched), milliseconds) != 0;
}

int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
