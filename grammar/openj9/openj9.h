/* The verbose GC of OpenJ9 and IBM J9. A live log is not well-formed XML, so the grammar reads one
 * tag at a time, and the builders here put tags together into records. */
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

enum { JL_J9_MAX_ATTRIBUTES = 24, JL_J9_MAX_NAME = 32 };

typedef struct jl_j9_tag {
    jl_text name, end;
    bool empty; /* it ends with `/>` */
    size_t count;
    jl_j9_attribute attributes[JL_J9_MAX_ATTRIBUTES];
    /* The builder's verdict. */
    jl_record *owner;   /* NULL if the tag is not the JVM's */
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
    bool in_con;       /* inside a `<con>` that is part of it */
    int collections;
    jl_node inner, step; /* phases that wait for their duration; `record` is NULL without one */
    jl_change spaces[JL_J9_SPACES];
} jl_j9_span;

#define JL_STATE_FILE "grammar/openj9/state.def"
#include "grammar/common/declare_state.h"

/* openj9.c: lines and records */

/* Writes the record, if it has begun. */
void jl_j9_write(jl_j9 *j, jl_record *record, bool whole);
/* Begins the record with the current tag, after writing what it held as incomplete. */
void jl_j9_begin(jl_j9 *j, jl_record *record, int64_t kind);
/* Gives the current tag and its children to the record, which may end with them. */
void jl_j9_enter(jl_j9 *j, jl_record *record, bool last);
/* Whether the current tag is the end of that element. */
bool jl_j9_leave(jl_j9 *j);
/* That element's end will not come. */
void jl_j9_abandon(jl_j9 *j);
/* Gives the current tag to the innermost open record, if there is one. */
jl_record *jl_j9_join(jl_j9 *j);
/* Likewise, or else makes it a message, if the log is OpenJ9's. */
void jl_j9_remark(jl_j9 *j);
void jl_j9_out_of_memory(jl_j9 *j, jl_text reason);
/* An element that has no rule. */
void jl_j9_unknown(jl_j9 *j);
void jl_j9_unknown_close(jl_j9 *j);
void jl_j9_prolog(jl_j9 *j);
/* Acts on the builder's verdict. False if the tag is not the JVM's. */
bool jl_j9_settle(jl_j9 *j);

static inline jl_record *jl_j9_pause(jl_j9 *j) {
    return &j->reader.event;
}

static inline jl_run *jl_j9_run(const jl_j9 *j) {
    return &j->reader.jvm->run;
}

/* attributes.c */

void jl_j9_open_tag(jl_j9_tag *tag, jl_text name);
void jl_j9_add(jl_j9_tag *tag, jl_j9_role role, jl_text name);
/* Gives the latest attribute its value. */
void jl_j9_assign(jl_j9_tag *tag, jl_text value, int64_t number);
void jl_j9_assign_fraction(jl_j9_tag *tag, jl_text value);
void jl_j9_add_total(jl_j9_tag *tag, jl_text name, jl_text whole);
void jl_j9_add_total_time(jl_j9_tag *tag, jl_text name, jl_text fraction);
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
void jl_j9_initialized(jl_j9 *j);
void jl_j9_setting(jl_j9 *j, jl_text name, jl_text value, int64_t number);
void jl_j9_flag(jl_j9 *j, jl_text flag);
/* The current tag begins an event: tells a restart from a rotation by its id. */
void jl_j9_follow_run(jl_j9 *j);

/* pauses.c */

void jl_j9_pause_start(jl_j9 *j);
/* Gives the current tag to the pause, which is begun as incomplete if need be. */
jl_record *jl_j9_in_pause(jl_j9 *j);
/* For a tag that other records have too. NULL if it has none. */
jl_record *jl_j9_detail(jl_j9 *j);
void jl_j9_detail_close(jl_j9 *j);
void jl_j9_pause_end(jl_j9 *j, int64_t duration_ns);
/* Completes the record before it is written. */
void jl_j9_pause_finish(jl_j9 *j);
void jl_j9_cause(jl_j9 *j, jl_text cause);
void jl_j9_requested(jl_j9 *j, jl_text reason);
void jl_j9_marking_ends(jl_j9 *j);
void jl_j9_marking_halted(jl_j9 *j, jl_text state);
void jl_j9_halted(jl_j9 *j, jl_text state);
void jl_j9_note_work(jl_j9 *j, jl_text type);
void jl_j9_collection_start(jl_j9 *j, jl_text type, int64_t id);
void jl_j9_collection_begun(jl_j9 *j);
void jl_j9_collection_end(jl_j9 *j, jl_text type, int64_t id);
jl_node jl_j9_phase(jl_j9 *j, jl_record *record, jl_text name, int64_t duration_ns);
void jl_j9_percolate(jl_j9 *j, jl_text reason);
void jl_j9_copy_failed(jl_j9 *j, jl_text space);
void jl_j9_allocation_end(jl_j9 *j, jl_text success);
void jl_j9_warning(jl_j9 *j, jl_text details);

/* details.c */

void jl_j9_memory(jl_j9 *j, jl_text type, const char *free, const char *total);
void jl_j9_heap(jl_j9 *j);
/* A figure that is logged both before and after. */
void jl_j9_level(jl_j9 *j);
/* The sizes so far, of a pause whose start is missing, were those before. */
void jl_j9_sizes_were_before(jl_j9 *j);
void jl_j9_put_spaces(jl_j9 *j);
void jl_j9_tenure_age(jl_j9 *j);
void jl_j9_references(jl_j9 *j, jl_text strength);
void jl_j9_references_cleared(jl_j9 *j);
void jl_j9_accumulate(jl_node node, jl_field field, int64_t number);

/* cycles.c */

void jl_j9_operation(jl_j9 *j, jl_text type);
void jl_j9_trigger(jl_j9 *j);
void jl_j9_reason(jl_j9 *j, jl_text reason);
void jl_j9_concurrent_start(jl_j9 *j, jl_text type);
void jl_j9_concurrent_end(jl_j9 *j, jl_text type);
void jl_j9_concurrent_close(jl_j9 *j);
void jl_j9_concurrent_aborted(jl_j9 *j);
void jl_j9_abort_reason(jl_j9 *j, jl_text reason);
void jl_j9_cycle_start(jl_j9 *j, jl_text type);
void jl_j9_cycle_end(jl_j9 *j, jl_text type);
void jl_j9_heartbeat(jl_j9 *j);
void jl_j9_quanta(jl_j9 *j, int64_t count, int64_t min_ns, int64_t avg_ns, int64_t max_ns);
void jl_j9_synchronous(jl_j9 *j, int64_t duration_ns);

/* java5.c */

void jl_j9_old_pause(jl_j9 *j, jl_text cause);
void jl_j9_old_pause_close(jl_j9 *j);
void jl_j9_con(jl_j9 *j, jl_text event);
void jl_j9_con_stats(jl_j9 *j);
void jl_j9_con_close(jl_j9 *j);
void jl_j9_gc(jl_j9 *j, jl_text type);
void jl_j9_gc_times(jl_j9 *j);
void jl_j9_gc_close(jl_j9 *j);
void jl_j9_total_time(jl_j9 *j, int64_t duration_ns);
void jl_j9_synchronous_reason(jl_j9 *j);
void jl_j9_synchronous_time(jl_j9 *j);

#endif
