/* Chooses the next file of a log to read. */
#ifndef JL_FOLLOW_NEXT_FILE_H
#define JL_FOLLOW_NEXT_FILE_H

#include "sources/follow/log.h"

bool has_new_text(log_list *logs, live_log *log, log_file *file);
/* Whether the log is left for the next run, as one of its files could not be unpacked. */
bool log_waits_for_room(const log_list *logs, const live_log *log);
/* The oldest file with text that no other has given, ready to be read, or NULL. */
log_file *next_new_file(log_list *logs, live_log *log);
/* Names the files that have never become readable, or whole. */
void report_unread_files(log_list *logs, const live_log *log);

#endif
