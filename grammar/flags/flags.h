/* The JVM's flags, as jcmd, jinfo and the JVM's own options print them. */
#ifndef JL_FLAGS_H
#define JL_FLAGS_H

#include "grammar/common/reader.h"

/* The scanner's conditions. Inside a table, the reader's mode is JL_FLAGS_LINE. */
enum { JL_FLAGS_OPENING, JL_FLAGS_LINE };

/* Adds a row's flag to the draft as the option that would set it. A switch has a sign. */
void jl_flags_option(jl_reader *r, jl_text sign, jl_text name, jl_text value);

/* Each takes the line. */
void jl_flags_list(jl_reader *r);
void jl_flags_title(jl_reader *r);
void jl_flags_row(jl_reader *r);

#endif
