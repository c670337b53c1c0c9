/* Gives the text of a followed file to its pipeline. */
#ifndef JL_FOLLOW_READING_H
#define JL_FOLLOW_READING_H

#include "sources/follow/log.h"

/* With `last`, a line that has no end is read too. */
bool read_block(log_list *logs, live_log *log, log_file *file, bool last);
void read_rest(log_list *logs, live_log *log, log_file *file);
/* Reads the rest, writes every open event and closes the pipeline. */
void end_pipeline(log_list *logs, live_log *log, log_file *file);
/* Writes every open event, but keeps the pipeline if the file can still grow. */
void flush_pipeline(log_list *logs, live_log *log, log_file *file);
/* Gives a pipeline to a finished file that has grown. */
void reopen(log_list *logs, live_log *log, log_file *file);

#endif
