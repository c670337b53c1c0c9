/* State that lasts from one line to the next is declared once, in a `.def` file that gives each
 * member a role. declare_state.h makes both the struct and a table of its members from that file.
 * The engine goes by the table to start the state, reset it at the end of a run, list its records,
 * free it, seed and compare it for threads, and save it in a checkpoint.
 *
 *     STATE(jl_example, OPEN_WHILE(it->depth > 0))
 *     FIXED(void *, scanner)
 *     RECORD(table)
 *     EVENT(size_t, depth)
 *     LASTING(NUMBER, last_id)
 *     END(jl_example)
 *
 * OPEN_WHILE says when the members of the open event mean something, and becomes the function
 * jl_example_in_event. NEVER_OPEN is for a state that has no such members.
 *
 * These roles take a C type, and start as zero:
 *
 *   FIXED(type, name)     Set when the state is opened. It carries nothing from line to line.
 *   SCRATCH(type, name)   Means nothing once the current line has been read.
 *   RECORD(name)          A record that can stay open between lines. RECORDS(name, count) is many.
 *   EVENT(type, name)     Part of the open event. A checkpoint gets it back by reading the event's
 *                         lines again.
 *   HIDDEN(type, name)    The same, but it has pointers or stands for a parser's stack. No snapshot
 *                         can describe that, so none is taken while the event is open.
 *   HEADING(name)         The line that gives the open event's later lines their meaning. A
 *                         checkpoint keeps it however old it is: see jl_keep_heading.
 *   PART(type, name)      Another declared state.
 *   MANUAL(type, name)    For the engine only: its own code seeds, compares and saves this member.
 *
 * A jl_record or jl_buffer is freed whatever its role. The other roles take one of the values
 * below. A checkpoint saves them under the member's name, so a renamed member is not restored.
 *
 *   SAVED(value, name)    Part of the open event that its own lines would not bring back.
 *   RECENT(value, name)   Soon overwritten by later events, so a thread's seed leaves it out.
 *   LASTING(value, name)  Can stay the same for the whole run, so a seed has it.
 *   CARRIED(value, name)  The same, but it is not reset with the others by JL_FLUSH_ALL.
 *   INNER(value, path)    For the engine only: a LASTING member inside a MANUAL one.
 *
 *   NUMBER                An int64_t that starts as JL_NONE.
 *   NUMBERS(type)         A struct of nothing but those.
 *   RUN_NUMBER            A `jvm_run`, which is corrected when a thread takes over.
 *   CHOICE(list)          A value from that list in choices.def, or JL_NONE.
 *   FIELD_OF(shape)       A field of that shape in fields.def, or JL_NOWHERE.
 *   FLAG                  A bool that starts as false.
 *   UP_TO(type, most)     A count or an enum, from zero.
 *   NAMES(count, bytes)   So many strings, each with so much room, that start empty.
 *
 * tests/engine/test_state.c checks the roles against the corpus. */
#ifndef JL_GRAMMAR_STATE_H
#define JL_GRAMMAR_STATE_H

#include <stddef.h>

#include "record/record.h"

/* Each is a bit, so that several can be asked for at once. */
typedef enum jl_role {
    JL_ROLE_FIXED = 1 << 0,
    JL_ROLE_SCRATCH = 1 << 1,
    JL_ROLE_RECORD = 1 << 2,
    JL_ROLE_EVENT = 1 << 3,
    JL_ROLE_HIDDEN = 1 << 4,
    JL_ROLE_HEADING = 1 << 5,
    JL_ROLE_PART = 1 << 6,
    JL_ROLE_MANUAL = 1 << 7,
    JL_ROLE_SAVED = 1 << 8,
    JL_ROLE_RECENT = 1 << 9,
    JL_ROLE_LASTING = 1 << 10,
    JL_ROLE_CARRIED = 1 << 11,
} jl_role;

#define JL_ROLES_WITH_VALUES (JL_ROLE_SAVED | JL_ROLE_RECENT | JL_ROLE_LASTING | JL_ROLE_CARRIED)
#define JL_ROLES_OF_EVENT (JL_ROLE_EVENT | JL_ROLE_HIDDEN | JL_ROLE_HEADING | JL_ROLE_SAVED)

/* What a member's bytes are. */
typedef enum jl_form {
    JL_FORM_BYTES,
    JL_FORM_RECORDS,
    JL_FORM_BUFFER,
    JL_FORM_NUMBERS,
    JL_FORM_RUN_NUMBER,
    JL_FORM_CHOICE,
    JL_FORM_FIELD,
    JL_FORM_FLAG,
    JL_FORM_UP_TO,
    JL_FORM_NAMES,
} jl_form;

typedef struct jl_state_type jl_state_type;

typedef struct jl_member {
    const char *name;
    size_t offset, size;
    jl_role role;
    jl_form form;
    int64_t argument; /* the value's `list`, `shape`, `most` or `bytes` */
    const jl_state_type *(*part)(void);
} jl_member;

/* NAME_type() returns this for each declared state. */
struct jl_state_type {
    size_t size;
    bool (*is_open)(const void *state);
    const jl_member *members; /* up to one with no name */
};

/* One member of a state, or of one of its parts. */
typedef struct jl_state_item {
    const jl_member *member;
    const char *part; /* the name of the part that it is in, or NULL */
    size_t offset;    /* in the whole state */
    bool open;        /* what OPEN_WHILE says, of the part if it is in one */
} jl_state_item;

enum { JL_MAX_MEMBERS = 96 };

typedef struct jl_state_items {
    size_t count;
    jl_state_item all[JL_MAX_MEMBERS];
} jl_state_items;

/* Lists the members that have any of these roles. A part can have no parts of its own. */
void jl_state_list(const jl_state_type *type, const void *state, unsigned roles,
                   jl_state_items *items);
/* Gives the members with these roles their starting values, and frees what they hold. */
void jl_state_reset(const jl_state_type *type, void *state, unsigned roles);
void jl_member_reset(const jl_member *member, void *at);
/* Lists every record, open or not, and returns how many. */
size_t jl_state_records(const jl_state_type *type, void *state, jl_record **list);
void jl_state_free(const jl_state_type *type, void *state);

#endif
