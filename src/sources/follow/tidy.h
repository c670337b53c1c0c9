/* Lets go of the files and pipelines that a log will not need again. */
#ifndef JL_FOLLOW_TIDY_H
#define JL_FOLLOW_TIDY_H

#include "sources/follow/log.h"

/* The log must have been read to its end. */
void tidy(log_list *logs, live_log *log);

#endif
