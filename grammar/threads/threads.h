/* Thread dumps, and the deadlock reports that end them. */
#ifndef JL_THREADS_H
#define JL_THREADS_H

#include "grammar/common/frames.h"
#include "grammar/common/reader.h"

/* The reader's modes. Each has a condition of the scanner's, and JL_DUMP_OPENING is for `opens`. */
enum {
    JL_DUMP_OUTSIDE,
    JL_DUMP_PREAMBLE, /* a date is held, and jcmd's `PID:` before it */
    JL_DUMP_NAMED,    /* a line that may name a thread is held */
    JL_DUMP_HEADING,
    JL_DUMP_THREAD,
    JL_DUMP_LISTED, /* in a thread of `Thread.dump_to_file` */
    JL_DUMP_AFTER,
    JL_DUMP_CYCLE,
    JL_DUMP_STACKS,
    JL_DUMP_OPENING,
};

/* Whether a dump has surely begun. Until then, the lines that are held may be anyone's. */
static inline bool jl_dump_has_begun(int mode) {
    return mode != JL_DUMP_OUTSIDE && mode != JL_DUMP_PREAMBLE && mode != JL_DUMP_NAMED;
}

#define JL_STATE_FILE "grammar/threads/state.def"
#include "grammar/common/declare_state.h"

void jl_dump_date(jl_threads *t, jl_text date);
void jl_dump_begin(jl_threads *t);
void jl_dump_end(jl_threads *t);
/* Adds the draft and its line to the thread or deadlock. */
void jl_dump_extend(jl_threads *t, bool may_end);
/* The same, for a line that does not show whether more must come. */
void jl_dump_note(jl_threads *t);
/* Writes whatever is held or open, and forgets the dump. */
void jl_dump_leave(jl_threads *t);

void jl_thread_begin(jl_threads *t, int mode, bool may_end);
void jl_thread_state(jl_threads *t);
void jl_thread_listed(jl_threads *t);
void jl_thread_date(jl_record *draft, jl_text date);
void jl_thread_frame(jl_threads *t, jl_text frame);
void jl_thread_mounted(jl_threads *t, int64_t id);
/* These three fill in the draft's lock. */
jl_node jl_thread_lock(jl_threads *t, jl_text relation);
jl_node jl_thread_synchronizer(jl_threads *t);
void jl_thread_object(jl_node lock, jl_text address, jl_text class_name);

void jl_deadlock_begin(jl_threads *t);
void jl_deadlock_thread(jl_threads *t, jl_text name);
void jl_deadlock_object(jl_threads *t, jl_text address, jl_text class_name);
void jl_deadlock_owner(jl_threads *t, jl_text name);
void jl_deadlock_stacks(jl_threads *t);
void jl_deadlock_total(jl_threads *t);

#endif
