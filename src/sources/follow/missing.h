/* Finds a copy of a file that went out of reach while it was in use, or reports the loss. */
#ifndef JL_FOLLOW_MISSING_H
#define JL_FOLLOW_MISSING_H

#include "sources/follow/log.h"

/* Returns true as soon as it has replaced one. */
bool replace_missing_files(log_list *logs, live_log *log);

#endif
