/* Waiting for a descriptor, and the request to stop, which cuts a wait short. */
#ifndef JL_PROCESS_WAITING_H
#define JL_PROCESS_WAITING_H

#include <stdbool.h>

#include "process/clock.h"

enum { SILENCE_MS = 1000, FOR_EVER = -1 };

/* Work that cannot be put off while the output keeps us waiting. A zeroed hook does nothing. */
typedef struct wait_hook {
    int fd; /* becomes readable when there is work; -1 if there is no way to tell */
    void (*run)(void *user);
    void *user;
} wait_hook;

/* This must succeed before `request_stop` is called. */
bool allow_stop_requests(void);
/* A signal handler may call this. It returns the milliseconds since the first request. */
int64_t request_stop(void);
bool stop_requested(void);

/* Returns false if the time ran out, and returns early on a request to stop. `fd` may be -1. */
bool await(int fd, short events, int milliseconds);
/* Waits for `fd` for that long or a tenth of a second, whichever is less, and returns whether it is
 * ready. the hook is run if it has work, or if `fd` is still not ready. */
bool await_with(const wait_hook *on_wait, int fd, short events, int milliseconds);

#endif
