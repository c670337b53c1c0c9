/* The verbose GC of OpenJ9 and IBM J9. The grammar says what a tag belongs to, and the builders
 * here put its attributes into that record. */
#ifndef JL_OPENJ9_H
#define JL_OPENJ9_H

#include "grammar/common/reader.h"
#include "record/out_of_memory.h"

/* What an attribute's name says of its value. A label is no figure: an id, address or share. */
typedef enum jl_j9_role { JL_J9_LABEL, JL_J9_COUNT, JL_J9_SIZE, JL_J9_TIME, JL_J9_NOTE } jl_j9_role;

typedef struct jl_j9_attribute {
    jl_text name, value;
    int64_t number; /* JL_NONE for text. Times and stamps are in nanoseconds. */
    jl_j9_role role;
    bool used; /* a builder has asked for it */
} jl_j9_attribute;

/* What a tag shows of its writer when it stands outside any stanza. */
typedef enum jl_j9_origin {
    JL_J9_JVM,    /* The rules decide. */
    JL_J9_DETAIL, /* It is the JVM's if it has figures or an unusual name. */
    JL_J9_ANYONE, /* It is not the JVM's if other text stands before it, even in a stanza. */
} jl_j9_origin;

enum { JL_J9_MAX_ATTRIBUTES = 24 };

typedef struct jl_j9_tag {
    jl_text name, end;
    jl_j9_origin origin;
    int end_token;  /* for an element whose children the grammar describes, or else 0 */
    jl_field field; /* for an `<attribute>` that has one of its own */
    size_t count;
    jl_j9_attribute attributes[JL_J9_MAX_ATTRIBUTES];
    /* The rule's verdict. */
    jl_record *owner;   /* NULL for the open record, if there is one */
    bool last;          /* of that record */
    const char *moment; /* stands before the names of its figures, or is NULL */
    jl_text exhausted;  /* the reason, if it says that memory has run out */
} jl_j9_tag;

/* When the sizes now being logged were taken. The Java 5 form gives them a third time, once the
 * failed allocation has been made. */
typedef enum jl_j9_moment { JL_J9_UNKNOWN, JL_J9_BEFORE, JL_J9_AFTER, JL_J9_FINAL } jl_j9_moment;

/* What was done in a pause. */
typedef enum jl_j9_work {
    JL_J9_NOTHING,
    JL_J9_INITIAL_MARK,
    JL_J9_MARK_INCREMENT,
    JL_J9_YOUNG,
    JL_J9_REMARK,
    JL_J9_FULL,
} jl_j9_work;

enum { JL_J9_HEAP, JL_J9_NURSERY, JL_J9_EDEN, JL_J9_SURVIVOR, JL_J9_TENURE, JL_J9_SPACES };

/* What is known of the open pause besides its record. */
typedef struct jl_j9_span {
    jl_j9_work work;
    jl_j9_moment moment;
    bool ends_marking; /* its next global collection is the end of a concurrent one */
    int collections;
    jl_node inner; /* the phase of any but the first collection; `record` is NULL without one */
    jl_change spaces[JL_J9_SPACES];
} jl_j9_span;

#define JL_STATE_FILE "grammar/openj9/state.def"
#include "grammar/common/declare_state.h"

/* stanzas.c */

/* Gives the parser the current tag. Returns the tag's record, or NULL if it is not the JVM's. */
jl_record *jl_j9_push(jl_j9 *j, int token);
/* Ends the open stanza, as the end of the input does. */
void jl_j9_push_end(jl_j9 *j);
/* Writes the record, if it has begun. */
void jl_j9_write(jl_j9 *j, jl_record *record, bool whole);
/* Begins the record with the current tag, after writing what it held as incomplete. */
void jl_j9_begin(jl_j9 *j, jl_record *record, int64_t kind);
/* The same, and gives it the tags that follow. */
void jl_j9_open(jl_j9 *j, jl_record *record, int64_t kind);
/* Returns the open record. Later tags go to the pause around it, if there is one. */
jl_record *jl_j9_leave(jl_j9 *j);
/* The current tag is the last of the open record. */
void jl_j9_end(jl_j9 *j);
/* Whether a record is open. If not, the tag is a message, provided that the log is OpenJ9's. */
bool jl_j9_remark(jl_j9 *j);
void jl_j9_out_of_memory(jl_j9 *j, jl_text reason);
void jl_j9_unknown(jl_j9 *j);

static inline jl_record *jl_j9_pause(jl_j9 *j) {
    return &j->reader.event;
}

static inline jl_run *jl_j9_run(const jl_j9 *j) {
    return &j->reader.jvm->run;
}

/* attributes.c */

void jl_j9_open_tag(jl_j9_tag *tag, jl_text name, jl_j9_origin origin);
void jl_j9_add(jl_j9_tag *tag, jl_j9_role role, jl_text name);
/* These two are for the latest attribute. */
void jl_j9_assign(jl_j9_tag *tag, jl_text value, int64_t number);
void jl_j9_note_fraction(jl_j9_tag *tag);
int64_t jl_j9_first_time(jl_j9 *j);
/* Appends the text with its entities decoded. */
void jl_j9_decode(jl_buffer *to, jl_text text);
/* Valid until the next call. */
jl_text jl_j9_decoded(jl_j9 *j, jl_text text);
/* Dates the record `earlier_ns` before the tag's stamp. */
void jl_j9_date(jl_j9 *j, jl_record *record, int64_t earlier_ns);
void jl_j9_keep_note(jl_j9 *j, jl_record *record, jl_text note);
/* Adds the figures and reasons that no builder has asked for. */
void jl_j9_keep_rest(jl_j9 *j, jl_record *record);

static inline const jl_j9_attribute *jl_j9_find(jl_j9 *j, jl_text name) {
    for (size_t i = 0; i < j->tag.count; i++) {
        jl_j9_attribute *attribute = &j->tag.attributes[i];
        if (jl_text_equal(name, attribute->name)) {
            attribute->used = true;
            return attribute;
        }
    }
    return NULL;
}

static inline int64_t jl_j9_number(jl_j9 *j, const char *name) {
    const jl_j9_attribute *attribute = jl_j9_find(j, jl_text_of(name));
    return attribute ? attribute->number : JL_NONE;
}

/* As logged, entities and all. */
static inline jl_text jl_j9_text(jl_j9 *j, const char *name) {
    const jl_j9_attribute *attribute = jl_j9_find(j, jl_text_of(name));
    return attribute ? attribute->value : JL_NO_TEXT;
}

/* Reads an attribute, and leaves it to jl_j9_keep_rest all the same. */
jl_text jl_j9_peek(const jl_j9 *j, const char *name);

/* header.c */

void jl_j9_file_start(jl_j9 *j, jl_text version);
void jl_j9_file_end(jl_j9 *j);
bool jl_j9_awaits_settings(const jl_j9 *j);
void jl_j9_initialized(jl_j9 *j);
void jl_j9_header_without_start(jl_j9 *j);
void jl_j9_policy(jl_j9 *j, jl_text option);
/* Without a field, it is one of `vm.settings`. */
void jl_j9_setting(jl_j9 *j, jl_field field);
/* The current tag begins an event: tells a restart from a rotation by its id. */
void jl_j9_follow_run(jl_j9 *j);

/* pauses.c */

void jl_j9_pause_start(jl_j9 *j);
void jl_j9_pause_without_start(jl_j9 *j);
void jl_j9_pause_end(jl_j9 *j, int64_t duration_ns);
/* Completes the record before it is written. */
void jl_j9_pause_finish(jl_j9 *j);
void jl_j9_cause(jl_j9 *j, jl_text cause);
void jl_j9_requested(jl_j9 *j, jl_text reason);
void jl_j9_marking_halted(jl_j9 *j, jl_text state);
void jl_j9_cycle_starts(jl_j9 *j, jl_text type, int64_t id);
void jl_j9_cycle_ends(jl_j9 *j, jl_text type);
jl_node jl_j9_phase(jl_j9 *j, jl_text name, int64_t duration_ns);
void jl_j9_collection_start(jl_j9 *j, jl_text type, int64_t id);
void jl_j9_collection_end(jl_j9 *j, jl_text type, int64_t id);
void jl_j9_old_collection_start(jl_j9 *j, jl_text type, int64_t id);
void jl_j9_old_collection_end(jl_j9 *j);
void jl_j9_global_times(jl_j9 *j);
void jl_j9_scavenge_time(jl_j9 *j, int64_t duration_ns);
void jl_j9_percolate(jl_j9 *j, jl_text reason);
void jl_j9_allocation_end(jl_j9 *j, jl_text success);

/* details.c */

void jl_j9_measure(jl_j9 *j, size_t space, int64_t free, int64_t total);
/* The same for a part of the heap, given the names of the attributes. */
void jl_j9_space(jl_j9 *j, size_t space, const char *free, const char *total);
void jl_j9_nursery(jl_j9 *j, const char *free, const char *total);
/* A figure that is logged both before and after. */
void jl_j9_level(jl_j9 *j);
/* The sizes so far, of a pause whose start is missing, were those before. */
void jl_j9_sizes_were_before(jl_j9 *j);
void jl_j9_put_spaces(jl_j9 *j);
void jl_j9_references(jl_j9 *j, jl_field strength);
void jl_j9_references_cleared(jl_j9 *j);
void jl_j9_accumulate(jl_node node, jl_field field, int64_t number);

/* cycles.c */

void jl_j9_concurrent_start(jl_j9 *j, jl_text type);
void jl_j9_concurrent_end(jl_j9 *j, jl_text type);
void jl_j9_concurrent_aborted(jl_j9 *j);
void jl_j9_concurrent_operation(jl_j9 *j, jl_text type, int64_t duration_ns);
void jl_j9_was_concurrent(jl_j9 *j);
void jl_j9_sweep(jl_j9 *j);
void jl_j9_sweep_time(jl_j9 *j, int64_t duration_ns);
void jl_j9_metronome_start(jl_j9 *j, int64_t id);
void jl_j9_metronome_end(jl_j9 *j);
void jl_j9_heartbeat(jl_j9 *j, int64_t id);
/* These are the names of the attributes. */
void jl_j9_quanta(jl_j9 *j, const char *min, const char *avg, const char *max);
void jl_j9_synchronous(jl_j9 *j, int64_t id, int64_t duration_ns);

#endif
