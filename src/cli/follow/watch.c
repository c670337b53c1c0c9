#include "cli/follow/watch.h"

#include <poll.h>
#include <unistd.h>

#include "cli/waiting.h"

#ifdef __linux__
#include <sys/inotify.h>
#endif

/* inotify misses what another host writes over NFS, so we also look now and then. */
enum { POLL_MS = 250, BACKSTOP_MS = 5000 };

#ifdef __linux__
int watch_open(void) {
    return inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

/* A folder can be missing, or be made anew. */
static bool watch_folder(int watch, tail *tail) {
    int previous = tail->watched;
    tail->watched = inotify_add_watch(watch, tail->siblings.folder,
                                      IN_MODIFY | IN_CREATE | IN_MOVE | IN_DELETE | IN_ONLYDIR);
    tail->changed |= tail->watched != previous;
    return tail->watched >= 0;
}

/* Returns whether any event was about one of our logs. */
static bool read_events(int watch, tail *tails, size_t count) {
    _Alignas(struct inotify_event) char events[16 * 1024];
    bool ours = false;
    ssize_t length = read(watch, events, sizeof events);
    for (char *at = events; at < events + (length > 0 ? length : 0);) {
        const struct inotify_event *event = (struct inotify_event *)at;
        for (size_t i = 0; i < count; i++) {
            if (!event->len || is_sibling_name(&tails[i].siblings, event->name)) {
                ours = true;
                tails[i].changed |= event->mask != IN_MODIFY || tails[i].file.fd < 0 ||
                                    !jl_text_ends(jl_text_of(tails[i].file.name), event->name);
            }
        }
        at += sizeof *event + event->len;
    }
    return ours;
}
#else
int watch_open(void) {
    return -1;
}

static bool watch_folder(int watch, tail *tail) {
    (void)watch, (void)tail;
    return false;
}

static bool read_events(int watch, tail *tails, size_t count) {
    (void)watch, (void)tails, (void)count;
    return false;
}
#endif

void watch_wait(int watch, tail *tails, size_t count, int milliseconds) {
    int most_ms = BACKSTOP_MS;
    for (size_t i = 0; i < count; i++) {
        if (!watch_folder(watch, &tails[i]))
            most_ms = POLL_MS;
        if (tails[i].changed)
            milliseconds = 0;
    }
    bool look = milliseconds == FOR_EVER || milliseconds > most_ms;
    int64_t deadline = now_ms() + (look ? most_ms : milliseconds);
    while (!read_events(watch, tails, count) && !stop_requested()) {
        int64_t left = deadline - now_ms();
        if (left <= 0 || !await(watch, POLLIN, (int)left)) {
            for (size_t i = 0; i < count; i++)
                tails[i].changed |= look;
            return;
        }
    }
}
