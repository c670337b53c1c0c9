#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include "base/number.h"
#include "process/clock.h"
#include "process/messages.h"

enum { FIRST_MS = 1000, EVERY_MS = 250, MEGABYTE = 1000 * 1000 };

static struct {
    bool into_pipe;
    int64_t total, done, began_ms, due_ms;
    int shown; /* columns; guarded by stderr's lock */
} progress;

static void erase(void) {
    flockfile(stderr);
    if (progress.shown > 0)
        (void)fprintf(stderr, "%*s\r", progress.shown, "");
    progress.shown = 0;
    funlockfile(stderr);
}

static void begin(int64_t total) {
    struct stat status;
    before_each_message(erase);
    progress.into_pipe = fstat(STDOUT_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
    progress.total = total;
    progress.began_ms = now_ms();
    progress.due_ms = progress.began_ms + FIRST_MS;
}

static void expect(int64_t more) {
    progress.total = jl_plus(progress.total, more);
}

/* The terminal is not ours while we are a background job, or while a pager takes single keys. */
static bool terminal_is_free(void) {
    pid_t foreground = tcgetpgrp(STDERR_FILENO);
    struct termios modes;
    bool paged =
        tcgetattr(STDERR_FILENO, &modes) == 0 && !(modes.c_lflag & ICANON) && modes.c_oflag & OPOST;
    return (foreground <= 0 || foreground == getpgrp()) && !paged;
}

/* When a running JVM's log trickles into `jq`, the user is watching records and wants no progress.
 */
static bool is_watched(int64_t now) {
    return progress.into_pipe && progress.total == JL_NONE &&
           progress.done / MEGABYTE < (now - progress.began_ms) / 1000;
}

/* The cursor goes back to the start of the line, so no escape sequence is needed. */
static void show(void) {
    int64_t done = progress.done;
    flockfile(stderr);
    erase();
    if (progress.total >= done && done > 0)
        progress.shown = fprintf(stderr, "jvmlog: %" PRId64 "%% of %.1f MB read\r",
                                 done * 100 / progress.total, (double)progress.total / MEGABYTE);
    else
        progress.shown = fprintf(stderr, "jvmlog: %.1f MB read\r", (double)done / MEGABYTE);
    funlockfile(stderr);
}

static void add(int64_t bytes) {
    progress.done += bytes;
    int64_t now = now_ms();
    if (now < progress.due_ms)
        return;
    progress.due_ms = now + EVERY_MS;
    if (!is_watched(now) && terminal_is_free())
        show();
}

const meter progress_line = {begin, expect, add, erase};
