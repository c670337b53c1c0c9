#include "process/waiting.h"

#include <poll.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/memory.h"

enum { MOMENT_MS = 100 };

/* When the first request to stop came, or 0. */
static atomic_llong stopping_ms;
/* A request writes to this, so that one that comes just before poll() still wakes it. */
static int alarm_pipe[2] = {-1, -1};

bool allow_stop_requests(void) {
    return pipe(alarm_pipe) == 0;
}

int64_t request_stop(void) {
    int64_t now = now_ms();
    if (!stopping_ms) {
        stopping_ms = now;
        (void)!write(alarm_pipe[1], "", 1);
    }
    return now - stopping_ms;
}

bool stop_requested(void) {
    return stopping_ms != 0;
}

bool await(int fd, short events, int milliseconds) {
    struct pollfd watched[] = {{.fd = fd, .events = events},
                               {.fd = alarm_pipe[0], .events = POLLIN}};
    return poll(watched, JL_COUNT(watched), milliseconds) != 0;
}

bool await_with(const wait_hook *on_wait, int fd, short events, int milliseconds) {
    struct pollfd watched[] = {{.fd = fd, .events = events},
                               {.fd = on_wait->run ? on_wait->fd : -1, .events = POLLIN}};
    if (poll(watched, 1, 0) > 0)
        return true;
    bool soon = milliseconds != FOR_EVER && milliseconds < MOMENT_MS;
    poll(watched, JL_COUNT(watched), soon ? milliseconds : MOMENT_MS);
    if (on_wait->run && (watched[1].revents || !watched[0].revents))
        on_wait->run(on_wait->user);
    return watched[0].revents != 0;
}
