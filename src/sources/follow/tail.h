/* Reads one log through its rotations, with a pipeline for each JVM that is writing to it. */
#ifndef JL_FOLLOW_TAIL_H
#define JL_FOLLOW_TAIL_H

#include "sources/follow/log.h"

/* Reads a block of each file that is in use, or begins the next file. Sets `awake` and `due_ms`. */
void tail_step(log_list *logs, live_log *log);
/* Writes what waits for an optional line in the files that have been silent for so long. True if
 * any had not been told of the silence yet. */
bool tail_note_silence(live_log *log, int silence_ms);
bool tail_holds_deleted_text(const live_log *log);
/* Whether no file of it is left, or none has been for a while. */
bool tail_is_gone(const live_log *log, bool at_once);
/* Reads last lines that are not complete, and writes every open event. */
void tail_end(log_list *logs, live_log *log);

#endif
