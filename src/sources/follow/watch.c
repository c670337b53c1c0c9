#include "sources/follow/watch.h"

#ifdef __linux__
#include <sys/inotify.h>
#include <unistd.h>

int watch_open(void) {
    return inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
}

int watch_add(int watch, const char *folder) {
    return inotify_add_watch(watch, folder,
                             IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_MOVE | IN_DELETE |
                                 IN_DELETE_SELF | IN_MOVE_SELF | IN_ONLYDIR);
}

void watch_remove(int watch, int folder) {
    inotify_rm_watch(watch, folder);
}

static change change_of(uint32_t mask) {
    switch (mask) {
    case IN_MODIFY:
        return CHANGE_WRITTEN;
    case IN_CREATE:
    case IN_MOVED_TO:
        return CHANGE_MADE;
    case IN_MOVED_FROM:
        return CHANGE_MOVED_OUT;
    case IN_DELETE_SELF:
    case IN_IGNORED:
        return CHANGE_DELETED;
    case IN_Q_OVERFLOW:
        return CHANGE_MISSED;
    default:
        return CHANGE_OTHER;
    }
}

bool watch_read(int watch, change_handler *handle, void *user) {
    _Alignas(struct inotify_event) char events[16 * 1024];
    bool any = false;
    /* A read that fills less than half the buffer has emptied the queue. */
    for (ssize_t length = sizeof events; length > (ssize_t)sizeof events / 2;) {
        length = read(watch, events, sizeof events);
        for (char *at = events; at < events + (length > 0 ? length : 0); any = true) {
            const struct inotify_event *event = (struct inotify_event *)at;
            handle(user, event->wd, change_of(event->mask), event->len ? event->name : "");
            at += sizeof *event + event->len;
        }
    }
    return any;
}
#else
int watch_open(void) {
    return -1;
}

int watch_add(int watch, const char *folder) {
    (void)watch, (void)folder;
    return -1;
}

void watch_remove(int watch, int folder) {
    (void)watch, (void)folder;
}

bool watch_read(int watch, change_handler *handle, void *user) {
    (void)watch, (void)handle, (void)user;
    return false;
}
#endif
