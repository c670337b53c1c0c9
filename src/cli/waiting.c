#include "cli/waiting.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

enum { PATIENCE_MS = 2000, MOMENT_MS = 100 };

/* When the first signal came, or 0. */
static atomic_llong stopping_ms;
/* Written by the handler, so that a signal just before poll() still wakes it. */
static int alarm_pipe[2] = {-1, -1};

/* `timeout` and some supervisors signal twice, so only a later signal means that we are stuck. */
static void request_stop(int signal) {
    int saved = errno;
    if (!stopping_ms) {
        stopping_ms = now_ms();
        (void)!write(alarm_pipe[1], "", 1);
    } else if (now_ms() - stopping_ms > PATIENCE_MS) {
        _exit(128 + signal);
    }
    errno = saved;
}

void catch_stop_signals(void) {
    struct sigaction action = {.sa_handler = request_stop};
    if (pipe(alarm_pipe) != 0 || sigaction(SIGINT, &action, NULL) != 0 ||
        sigaction(SIGTERM, &action, NULL) != 0)
        jl_fatal("cannot catch signals");
}

bool stop_requested(void) {
    return stopping_ms != 0;
}

bool await(int fd, short events, int milliseconds) {
    struct pollfd watched[] = {{.fd = fd, .events = events},
                               {.fd = alarm_pipe[0], .events = POLLIN}};
    return poll(watched, JL_COUNT(watched), milliseconds) != 0;
}

bool await_with(const errand *errand, int fd, short events, int milliseconds) {
    struct pollfd watched[] = {{.fd = fd, .events = events},
                               {.fd = errand->run ? errand->fd : -1, .events = POLLIN}};
    if (poll(watched, 1, 0) > 0)
        return true;
    bool soon = milliseconds != FOR_EVER && milliseconds < MOMENT_MS;
    poll(watched, JL_COUNT(watched), soon ? milliseconds : MOMENT_MS);
    if (errand->run && (watched[1].revents || !watched[0].revents))
        errand->run(errand->user);
    return watched[0].revents != 0;
}

int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}
