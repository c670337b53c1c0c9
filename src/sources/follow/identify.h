/* Which of a log's files is which: their order, and those that only repeat another's text. */
#ifndef JL_FOLLOW_IDENTIFY_H
#define JL_FOLLOW_IDENTIFY_H

#include "sources/follow/log.h"

/* At the start of following: skips the old files that the user has not asked for. */
void skip_old_files(log_list *logs, live_log *log);
/* Finds a copy of each file that went out of reach while it was in use, or reports the loss.
 * True if one was found. */
bool replace_missing_files(log_list *logs, live_log *log);
/* The oldest file with text that no other has given, ready to be read, or NULL. */
log_file *next_new_file(log_list *logs, live_log *log);
/* Whether it is left as it is for the next run, as one of its files could not be unpacked. */
bool log_waits_for_room(const log_list *logs, const live_log *log);
/* Names the files that have never become readable, or whole. */
void report_unread_files(log_list *logs, const live_log *log);

#endif
