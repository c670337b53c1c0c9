/* Waiting for input, and for the signals that end a follower. */
#ifndef JL_CLI_WAITING_H
#define JL_CLI_WAITING_H

#include <stdbool.h>
#include <stdint.h>

enum { SILENCE_MS = 1000, FOR_EVER = -1 };

/* From now on the first SIGINT or SIGTERM only asks to stop. A second one kills. */
void catch_stop_signals(void);
bool stop_requested(void);
/* False if the time ran out. Returns early on a request to stop. `fd` may be -1. */
bool await(int fd, short events, int milliseconds);
/* By a steady clock. */
int64_t now_ms(void);
/* Since 1970. */
int64_t now_ns(void);

#endif
