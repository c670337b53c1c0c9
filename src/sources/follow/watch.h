/* What the kernel says has happened in the followed folders. */
#ifndef JL_FOLLOW_WATCH_H
#define JL_FOLLOW_WATCH_H

#include <stdbool.h>

typedef enum change {
    CHANGE_WRITTEN,
    CHANGE_MADE,      /* A file has the name now. */
    CHANGE_MOVED_OUT, /* The file that had the name has another. */
    CHANGE_DELETED,   /* The folder itself is gone. */
    CHANGE_OTHER,
    CHANGE_MISSED, /* There were more than the kernel keeps, in any folder. */
} change;

/* `name` is empty if it is about the folder itself. */
typedef void change_handler(void *user, int folder, change change, const char *name);

/* Returns a descriptor to wait on, or -1 where there is no inotify. */
int watch_open(void);
/* Returns the number by which the folder's changes are known, or -1. */
int watch_add(int watch, const char *folder);
void watch_remove(int watch, int folder);
/* Passes on the changes so far, without waiting. False if there were none. */
bool watch_read(int watch, change_handler *handle, void *user);

#endif
