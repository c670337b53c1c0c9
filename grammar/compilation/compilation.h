/* The JIT compilers' log. Every line is a record of its own. */
#ifndef JL_COMPILATION_H
#define JL_COMPILATION_H

#include "grammar/common/reader.h"

/* The scanner's conditions. The second only recognises a task in the middle of another line. */
enum { JL_COMPILATION_LINE, JL_COMPILATION_INTRUDER, JL_COMPILATION_TASK };

/* The letters before a method: `%s!bn`, `m` on an inlining row, and JDK 5's `*`. */
void jl_compilation_flags(jl_record *draft, jl_text letters);
/* `mark` is the token that an indented row begins with. */
void jl_compilation_indent(jl_reader *reader, jl_text mark);

#endif
