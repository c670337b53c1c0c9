/* Keeps finding the files that the names on the command line stand for. It only looks at files and
 * opens them, so it may be called from a pipeline's sink. */
#ifndef JL_FOLLOW_FINDER_H
#define JL_FOLLOW_FINDER_H

#include "sources/follow/folder.h"

typedef struct finder {
    log_list *logs;
    pattern *patterns;
    size_t pattern_count;
    folder *folders;
    const char *checkpoint; /* its real path, or NULL; it may be in a folder that is followed */
    int watch;              /* wakes a poll(2) when there is news; -1 without inotify */
    bool begun;             /* The first search is over. */
    bool unsettled; /* Files changed faster than they could be listed, so more is to be done. */
    bool told_of_output;
    int64_t search_ms; /* when everything is next looked at, whatever the kernel says */
} finder;

void finder_open(finder *self, log_list *logs, char **names, size_t count);
/* Brings the logs and their files up to date. */
void finder_update(finder *self);
void finder_close(finder *self);

#endif
