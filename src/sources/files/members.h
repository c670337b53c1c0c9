/* Reads a regular file. If it is an archive, its rotated sets are put in order first. */
#ifndef JL_FILES_MEMBERS_H
#define JL_FILES_MEMBERS_H

#include "sources/files/feeder.h"

/* `set` is NULL unless the file itself is one of a set. */
void read_regular_file(feeder *feeder, int fd, int64_t size, const char *set);

#endif
