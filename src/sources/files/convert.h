/* Reads the files, folders and pipes on the command line to their end. */
#ifndef JL_FILES_CONVERT_H
#define JL_FILES_CONVERT_H

#include "cli/output.h"

/* Reports each file that cannot be read, goes on with the others, and then returns false. */
bool convert(const options *options, output *output);

#endif
