/* Thread dumps in text, and the deadlock reports in them. */
#ifndef JL_THREADS_H
#define JL_THREADS_H

#include "grammar/common/frames.h"
#include "grammar/common/reader.h"

/* The reader's modes. The parser's rules set them, to choose how the next line is scanned. */
enum {
    JL_DUMP_OUTSIDE,
    JL_DUMP_HEADING,
    JL_DUMP_TITLED,  /* just after the title, where a worker can take over from another */
    JL_DUMP_PREFACE, /* among the runtime's statistics that Android prints before the threads */
    JL_DUMP_NAMING,  /* in a name that has a newline */
    JL_DUMP_THREAD,
    JL_DUMP_BARE,   /* in a thread whose frames have no `at` */
    JL_DUMP_LISTED, /* the same, in `Thread.dump_to_file` */
    JL_DUMP_AFTER,
    JL_DUMP_DEADLOCK,
    JL_DUMP_CHAINS,
    /* These are only conditions of the scanner's. */
    JL_DUMP_NAME_END,
    JL_DUMP_LISTED_END,
    JL_DUMP_WRAPPED,
    JL_DUMP_HTML,
    JL_DUMP_HTML_FRAME,
    JL_DUMP_SURE,
    JL_DUMP_POSSIBLE,
};

enum { JL_DUMP_HELD_LINES = 6 };

typedef struct jl_dump_place {
    int64_t line; /* the number of the latest one, the dump's or not */
    bool begun;   /* The dump has its number. Until then, its lines may be anyone's. */
    bool headed;  /* It has a heading. */
    bool parted;  /* A blank line has come since the dump's latest. */
    bool unknown; /* So has a line that may be a thread's header. */
    bool passed;  /* So has one that the frames after it may belong to. */
} jl_dump_place;

/* Whether a record lacks nothing if it ends here. */
typedef enum jl_ending { JL_CANNOT_END, JL_MAY_END, JL_ENDS_IF_ENTRY } jl_ending;

typedef struct jl_thread_so_far {
    jl_ending ending;
    bool written;              /* after silence, so its later lines are messages */
    bool spaced;               /* A blank line came before its header. */
    bool stack_follows;        /* Its header has the address of one. */
    bool logged;               /* Its header had a logging framework's layout. */
    bool listed;               /* Its header is one of `Thread.dump_to_file`. */
    int64_t header_line;       /* the number of its header's last line */
    int64_t depth;             /* its frames so far */
    size_t last_frame;         /* where that begins in `frames` */
    const char *implied_state; /* by its status, if it is a Java thread */
    jl_node lock;              /* the latest; `record` is NULL for none, as in those below */
    jl_node announced;         /* the lock that its header or its state has named */
    jl_node other_stack;       /* the sample that its frames now belong to */
    jl_node wait;              /* in a deadlock or a chain, the thread that is being described */
} jl_thread_so_far;

/* Hashes of a dump's first threads. Without a heading, the next dump shows by repeating one. */
typedef struct jl_first_threads {
    int64_t hashes[32];
} jl_first_threads;

#define JL_STATE_FILE "grammar/threads/state.def"
#include "grammar/common/declare_state.h"

static inline bool jl_dump_in_thread(const jl_threads *t) {
    int mode = t->reader.mode;
    return mode == JL_DUMP_THREAD || mode == JL_DUMP_BARE || mode == JL_DUMP_LISTED;
}

static inline jl_text jl_last_frame(const jl_threads *t) {
    return jl_text_after(jl_buffer_text(&t->frames), t->thread.last_frame);
}

/* dump.c: the heading, and which record each line belongs to. */

void jl_dump_open(jl_threads *t);
/* Writes whatever is held or open, and forgets the dump. */
void jl_dump_close(jl_threads *t);
/* Holds the line until a later one shows whether it is a dump's. False if there is no room. */
bool jl_dump_hold(jl_threads *t);
/* The same for a heading's line. */
void jl_heading_hold(jl_threads *t, int mode);
/* Takes a heading's line that leaves no doubt. */
void jl_heading_claim(jl_threads *t, int mode);
void jl_heading_date(jl_threads *t, jl_text date);

/* Writes the previous record, which is whole if `follows` says that this one surely follows it. */
void jl_dump_begin_record(jl_threads *t, int64_t kind, bool follows);
void jl_dump_write(jl_threads *t, bool whole);
bool jl_dump_may_end(const jl_threads *t);
/* Adds the line to the thread or deadlock. */
void jl_dump_extend(jl_threads *t, jl_ending ending);
/* The same, for a line that does not show whether more must come. */
void jl_dump_note(jl_threads *t);
/* The same, for the line that ends a record. */
void jl_dump_finish(jl_threads *t);
void jl_dump_references(jl_threads *t, int64_t global, int64_t weak);
void jl_dump_damage(jl_threads *t);

/* thread.c: a thread's fields. */

void jl_thread_name(jl_threads *t, jl_text part);
/* Ends a header. One with no figure of a thread's is held until a stack follows. */
void jl_thread_header(jl_threads *t, int mode, jl_ending ending);
void jl_thread_nameless(jl_threads *t);
/* The number that all the digits in the text make. */
int64_t jl_grouped_count(jl_text text);
void jl_thread_date(jl_threads *t, jl_text date);
void jl_thread_state(jl_threads *t, jl_text state);
void jl_thread_status(jl_threads *t, jl_text status, const char *state);
void jl_thread_frame(jl_threads *t, jl_text frame);
void jl_thread_sample(jl_threads *t, int64_t snapshots);
void jl_thread_lock(jl_threads *t, jl_text relation);
/* The lock that the thread waits for, which its header may have named already. */
void jl_thread_awaited(jl_threads *t, jl_text relation);
void jl_thread_announce(jl_threads *t);
void jl_thread_synchronizer(jl_threads *t);
void jl_thread_owner(jl_threads *t, jl_text name, int64_t id);
void jl_thread_class(jl_threads *t, jl_node node, jl_field field, jl_text name);
/* Gives the record what was kept aside. */
void jl_thread_complete(jl_threads *t);

/* deadlock.c: who waits for whom. */

void jl_deadlock_begin(jl_threads *t, int mode);
void jl_deadlock_waiter(jl_threads *t, jl_field list, jl_text name);
void jl_deadlock_object(jl_threads *t, jl_text address, jl_text class_name);
void jl_deadlock_owner(jl_threads *t, jl_text name);
void jl_deadlock_next_stack(jl_threads *t);
void jl_deadlock_frame(jl_threads *t, jl_text frame);

#endif
