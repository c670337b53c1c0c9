/* HotSpot's fatal error report: a banner of `#` lines, and in the file a body after it. */
#ifndef JL_CRASH_H
#define JL_CRASH_H

#include "grammar/common/reader.h"
#include "record/out_of_memory.h"

/* The scanner's conditions. */
enum {
    JL_CRASH_NO_SEQUEL,
    /* These only recognise a line. */
    JL_CRASH_OPENING,
    JL_CRASH_LANDMARK,
    JL_CRASH_FOREIGN,
    /* The two parts, which are also the reader's modes. */
    JL_CRASH_BANNER,
    JL_CRASH_BODY,
    /* Lines of the banner that only the line before explains. */
    JL_CRASH_DETAIL_LINE,
    JL_CRASH_FRAME_LINE,
    JL_CRASH_FILE_LINE,
};

#define JL_STATE_FILE "grammar/crash/state.def"
#include "grammar/common/declare_state.h"

void jl_crash_allocation(jl_crash *c, jl_text sentence);
void jl_crash_out_of_memory(jl_crash *c, jl_text sentence);
void jl_crash_earlier_errors(jl_crash *c, jl_text reason);

/* Each takes the line. */
void jl_crash_begin(jl_crash *c, int sequel);
void jl_crash_more(jl_crash *c, int sequel);
void jl_crash_message(jl_crash *c);
void jl_crash_last(jl_crash *c);

#endif
