/* A JVM's one-line warnings, which can stand in any log. */
#ifndef JL_WARNINGS_H
#define JL_WARNINGS_H

#include "grammar/common/reader.h"
#include "record/out_of_memory.h"

/* The scanner's conditions. */
enum { JL_WARNINGS_PLAIN, JL_WARNINGS_DECORATED };

/* Writes the draft, with the line's text as its message. */
void jl_warning_emit(jl_reader *reader, int64_t kind);

#endif
