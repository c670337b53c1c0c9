/* Sleeps until a followed log changes. */
#ifndef JL_CLI_WATCH_H
#define JL_CLI_WATCH_H

#include "cli/follow/tail.h"

/* -1 where there is no inotify, in which case we poll. */
int watch_open(void);
/* Waits at most that long, or not at all for 0, and sets `changed` on the tails that need a scan.
 */
void watch_wait(int watch, tail *tails, size_t count, int milliseconds);

#endif
