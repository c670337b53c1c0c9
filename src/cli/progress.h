/* A line on the terminal that says how far a long conversion has come. */
#ifndef JL_CLI_PROGRESS_H
#define JL_CLI_PROGRESS_H

#include "sources/source.h"

extern const meter progress_line;

#endif
