/* A JVM's warnings, which can stand in any log. */
#ifndef JL_WARNINGS_H
#define JL_WARNINGS_H

#include "grammar/common/reader.h"
#include "record/out_of_memory.h"

#define JL_STATE_FILE "grammar/warnings/state.def"
#include "grammar/common/declare_state.h"

/* The scanner's conditions. */
enum { JL_WARNINGS_PLAIN, JL_WARNINGS_DECORATED, JL_WARNINGS_TIMEOUT, JL_WARNINGS_LIST };

/* Writes the draft, with the line's text as its message. */
void jl_warning_emit(jl_reader *reader, int64_t kind);

/* timeout.c: the lines of -XX:+SafepointTimeout. Each thread is a record, of which the first has
 * the headings and the last has the end of the list. */
void jl_timeout_begin(jl_reader *reader, bool whole);
/* Adds the draft to the record of the latest thread, or begins the next thread's with it. */
void jl_timeout_thread(jl_reader *reader, jl_text name);
void jl_timeout_end(jl_reader *reader);

#endif
