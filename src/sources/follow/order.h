/* The order of a log's files, and which of them are read at the start. */
#ifndef JL_FOLLOW_ORDER_H
#define JL_FOLLOW_ORDER_H

#include "sources/follow/log.h"

bool is_older(log_list *logs, const live_log *log, log_file *a, log_file *b);
/* Whether it is new, has text, and can be read. */
bool is_waiting(const log_file *file);
/* NULL if no file is waiting. */
log_file *oldest_waiting(log_list *logs, const live_log *log);
/* At the start of following, this skips the old files that the user has not asked for. */
void skip_old_files(log_list *logs, live_log *log);

#endif
