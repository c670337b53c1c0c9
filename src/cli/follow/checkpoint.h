/* The checkpoint file: see docs/live.md. Each function reports its own failure. */
#ifndef JL_CLI_CHECKPOINT_H
#define JL_CLI_CHECKPOINT_H

#include "cli/follow/tail.h"

typedef struct checkpoint {
    const char *path;
    struct json_t *logs; /* by path, including any that this run does not follow */
} checkpoint;

/* A file that does not exist is an empty checkpoint. */
bool checkpoint_load(checkpoint *checkpoint, const char *path);
bool checkpoint_has(const checkpoint *checkpoint, const tail *tail);
bool checkpoint_restore(const checkpoint *checkpoint, tail *tail);
/* Notes where the tail is, unless that is inside a line. */
void checkpoint_note(checkpoint *checkpoint, tail *tail);
bool checkpoint_save(const checkpoint *checkpoint);
void checkpoint_free(checkpoint *checkpoint);

#endif
