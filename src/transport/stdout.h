/* Standard output. Each function exits on a write error. */
#ifndef JL_TRANSPORT_STDOUT_H
#define JL_TRANSPORT_STDOUT_H

#include "base/text.h"
#include "cli/waiting.h"

void write_out(jl_text bytes);
/* The same, but the errand is run while a slow reader keeps us waiting. */
void write_out_with(const errand *errand, jl_text bytes);
void close_out(void);

/* Whether it is a file that has something in it, as `>>` gives. */
bool out_is_appended_to(void);
/* Ends such a file's last line, if a crash has left it torn. */
void end_torn_line(void);
/* A checkpoint covers all that has been written so far. */
void out_commit(void);
/* Takes what has been written since then out of a file again, as the next run will repeat it. */
void out_roll_back(void);

#endif
