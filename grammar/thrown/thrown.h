/* Finds an OutOfMemoryError in text that no grammar has taken apart: after a logger's prefix, or
 * in the message of another exception. */
#ifndef JL_THROWN_H
#define JL_THROWN_H

#include "record/record.h"

/* For an `unparsed`, `app_log` or `exception` record. Sets `out_of_memory` if its text says that
 * the error was thrown, and returns whether it did. */
bool jl_thrown_mark(jl_record *record);

#endif
