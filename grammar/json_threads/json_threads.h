/* Thread dumps as JSON: jcmd's Thread.dump_to_file, and the /threaddump of Spring Boot's actuator.
 */
#ifndef JL_JSON_THREADS_H
#define JL_JSON_THREADS_H

#include "grammar/common/reader.h"

/* The scanner's conditions. All but the first are only asked whether a line matches. */
enum { JL_JSON_TOKENS, JL_JSON_MAY_OPEN, JL_JSON_OPENS, JL_JSON_GOES_ON };

/* The reader's modes. Until a key shows that it is a dump, the JSON may be anyone's. */
enum { JL_JSON_OUTSIDE, JL_JSON_DOUBTFUL, JL_JSON_DUMP };

enum { JL_MAX_DOUBTFUL_LINES = 8 };

/* The texts of a StackTraceElement. */
typedef enum jl_frame_part {
    JL_PART_LOADER,
    JL_PART_MODULE,
    JL_PART_MODULE_VERSION,
    JL_PART_CLASS,
    JL_PART_METHOD,
    JL_PART_FILE,
    JL_PART_LINE,
    JL_PARTS,
} jl_frame_part;

typedef struct jl_json_frame {
    struct {
        size_t from, length;
    } parts[JL_PARTS];
    bool native;
} jl_json_frame;

/* Where the parser is. It is zeroed for each dump. */
typedef struct jl_json_place {
    jl_json_frame frame;
    jl_node awaited, held; /* locks of the thread, if `record` is set */
    int64_t depth;         /* of the monitors that are being listed */
    bool parks;            /* The thread's innermost frame is Unsafe.park. */
    bool in_thread, in_list, list_has_threads, past_first_list, has_listed, under_layout;
    size_t held_lines;
    int64_t latest_line; /* The pieces of a long line all have its number. */

    /* These are of the current line. */
    const char *token;    /* the one in hand, in the scanner's copy */
    const char *unshared; /* where the text begins that no record has claimed */
    bool outside_list;    /* Some of it is outside a list of threads. */
    bool has_written;     /* A thread has ended on it. */
} jl_json_place;

#define JL_STATE_FILE "grammar/json_threads/state.def"
#include "grammar/common/declare_state.h"

/* dump.c: the dump, and which record each line belongs to. */

void jl_json_dump_open(jl_json_threads *t);
/* A key has shown that the JSON is a dump. */
void jl_json_dump_confirm(jl_json_threads *t);
void jl_json_dump_list(jl_json_threads *t, bool in_list);
/* Gives the open record what it has of the current line, up to the token in hand. */
void jl_json_dump_claim(jl_json_threads *t);
void jl_json_dump_write(jl_json_threads *t);
void jl_json_dump_end_line(jl_json_threads *t);
/* Writes whatever is held or open, and forgets the dump. */
void jl_json_dump_leave(jl_json_threads *t, bool whole);

/* thread.c: a thread's fields. */

static inline bool jl_json_has_thread(const jl_json_threads *t) {
    return jl_record_begun(&t->reader.event) && jl_get(&t->reader.event, JL_KIND) == JL_KIND_THREAD;
}

/* The open thread, or a record that is thrown away if that has been written. */
jl_record *jl_json_thread(jl_json_threads *t);
void jl_json_thread_begin(jl_json_threads *t);
void jl_json_thread_end(jl_json_threads *t);
/* The result is valid until the next call. */
jl_text jl_json_thread_unescape(jl_json_threads *t, jl_text inside);
/* JL_NONE for what is no whole number, or is negative. */
int64_t jl_json_thread_count(jl_text digits);
void jl_json_thread_date(jl_record *record, jl_text date);
void jl_json_thread_part(jl_json_threads *t, jl_frame_part part, jl_text text);
void jl_json_thread_frame(jl_json_threads *t);
/* Adds a lock. An object is like `java.lang.Object@17fd7cf`, and may be empty. */
jl_node jl_json_thread_lock(jl_json_threads *t, jl_text relation, jl_text object, int64_t depth);
/* The lock that the thread waits for, which is added if need be. */
jl_node jl_json_thread_awaited(jl_json_threads *t);
/* The held lock that is being read. */
jl_node jl_json_thread_held(jl_json_threads *t);
void jl_json_thread_object(jl_node lock, jl_text object);
void jl_json_thread_hash(jl_json_threads *t, int64_t hash);
/* Names the relation to the awaited lock, which ThreadInfo leaves to the state and the frames. */
void jl_json_thread_relate(jl_json_threads *t);

#endif
