/* Tells which files only repeat the text of another, as rotation copies and compresses them. */
#ifndef JL_FOLLOW_COPIES_H
#define JL_FOLLOW_COPIES_H

#include "sources/follow/log.h"

/* The file must have been unpacked. `except` may be NULL. */
bool is_copy(log_list *logs, const live_log *log, log_file *file, const log_file *except);
bool is_packed_copy(log_list *logs, const live_log *log, log_file *file);

#endif
