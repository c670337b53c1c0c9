/* Reads one live log through its rotations. */
#ifndef JL_CLI_TAIL_H
#define JL_CLI_TAIL_H

#include "cli/follow/siblings.h"
#include "cli/sets.h"

/* A place in a file, which only that file or a copy of it has. */
typedef struct position {
    int64_t offset;
    fingerprint head;   /* its first bytes, as far as they have been read */
    fingerprint behind; /* the last bytes before the offset */
} position;

typedef struct tail {
    siblings siblings;
    jl_pipeline *pipeline;
    sibling file; /* being read; its fd is -1 if none is */
    position position;
    head head;
    int watched;       /* the inotify watch on its folder */
    bool rotated;      /* more than one file has been read */
    bool changed;      /* files may have come or gone */
    int64_t active_ms; /* when it last had input, or 0 once it has been told of the silence */
} tail;

void tail_open(tail *tail, const char *set, const jl_settings *settings, jl_sink sink);
/* Starts with the live file and with those that the user has named, and passes over the rest. */
void tail_begin(tail *tail, const pieces *named);
/* Goes on from `position`, which the caller has set. */
void tail_resume(tail *tail);
/* Opens the files that have appeared. It may be called from the pipeline's sink. */
void tail_scan(tail *tail);
/* Reads one block, or moves to the next file. Returns false if there was nothing to do. */
bool tail_step(tail *tail);
/* Reads the last line even if it is not complete, and ends the source. */
void tail_end(tail *tail);
void tail_close(tail *tail);

#endif
