/* Waiting for input, and for the signals that end a follower. */
#ifndef JL_CLI_WAITING_H
#define JL_CLI_WAITING_H

#include <stdbool.h>
#include <stdint.h>

enum { SILENCE_MS = 1000, FOR_EVER = -1 };

/* Work that cannot be put off while the output keeps us waiting. All zero is none. */
typedef struct errand {
    int fd; /* is readable when there is some; -1 if it cannot tell */
    void (*run)(void *user);
    void *user;
} errand;

/* From now on the first SIGINT or SIGTERM only asks to stop. A second one kills. */
void catch_stop_signals(void);
bool stop_requested(void);
/* False if the time ran out. Returns early on a request to stop. `fd` may be -1. */
bool await(int fd, short events, int milliseconds);
/* Waits at most that long, and at most a moment, for `fd`, and runs the errand unless it was ready
 * at once. Returns whether it is ready. */
bool await_with(const errand *errand, int fd, short events, int milliseconds);
/* By a steady clock. */
int64_t now_ms(void);
/* Since 1970. */
int64_t now_ns(void);

#endif
