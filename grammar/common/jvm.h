/* The lines of one JVM: offers each to the dialects, and sees that every one ends in a record. */
#ifndef JL_JVM_H
#define JL_JVM_H

#include "base/limits.h"
#include "base/zone.h"
#include "engine/journal.h"
#include "grammar/common/decorators.h"
#include "grammar/common/sharing.h"
#include "grammar/common/token_cache.h"
#include "grammar/grammar.h"

/* They serve any source, so the pipelines of one thread can share them. */
typedef struct jl_caches {
    jl_decorator_memo memo;
    jl_token_cache tokens;
    char scanned[JL_MAX_SCANNED_BYTES + JL_SLACK]; /* the scanners' copy of the line */
    char
        scanned_diagnostic[JL_MAX_SCANNED_BYTES + JL_SLACK]; /* an aside can be part of that line */
} jl_caches;

/* What the JVMs of one source share. */
typedef struct jl_reading {
    bool raw, keep_secrets;
    bool resumable;          /* Each JVM keeps a journal. */
    bool notes_lines;        /* A record notes each of its lines, for `raw` or for the journal. */
    bool replaying;          /* The lines are from a checkpoint. */
    bool repeated;           /* The record in hand was written before the checkpoint. */
    unsigned only;           /* the dialects to read, or 0 for any: see JL_IN */
    const jl_zone *zone;     /* NULL for UTC */
    int64_t start_time_ns;   /* of the first run */
    const jl_object *labels; /* a record that has only those, or NULL */
    jl_text file, set;
    int64_t runs; /* begun so far */
    bool typed;   /* some record was not `unparsed` */
    jl_stamp first_stamp;
    int64_t first_gc_id;
    void *user;
    void (*record)(void *user, const jl_object *record);
    void (*end_run)(void *user, int64_t run);
    void (*limit)(void *user, const char *which);
    jl_caches *caches;
} jl_reading;

struct jl_jvm {
    jl_reading *reading;
    jl_buffer sender; /* see jl_origin_key */
    int64_t last_serial;
    jl_run run;
    jl_line *line; /* being read */
    void *states[JL_MAX_GRAMMARS];
    size_t last_gc_grammar;  /* the GC grammar that took the latest line, or JL_MAX_GRAMMARS */
    unsigned in_block;       /* a bit for each grammar */
    unsigned active;         /* likewise, for those that are reading the line: see offer.c */
    bool in_diagnostic_rule; /* an aside's parser is running */
    jl_journal journal;
    jl_record unmatched; /* a message or an unparsed line */
    jl_record held;      /* a message that may go on */
    jl_record pid_line;  /* jcmd's `PID:`, which the next line's grammar may take */
    bool crowded;        /* an open event has reached its limit */
};

jl_jvm *jl_jvm_open(jl_reading *reading);
/* The line's decorators have been peeled. */
void jl_jvm_read(jl_jvm *jvm, jl_line *line);
/* Offers part of the current line, which a GC grammar has no use for, to the asides. */
bool jl_dispatch_diagnostic(jl_jvm *jvm, jl_text text);
/* The state of the grammar with this index, which is opened if need be. */
void *jl_jvm_state(jl_jvm *jvm, size_t index);
void jl_jvm_flush(jl_jvm *jvm, jl_flush flush);
/* Lists at most JL_MAX_RECORDS. */
size_t jl_jvm_records(jl_jvm *jvm, jl_record **list);
/* The JVM will get no more lines: reports the end of its run, and of the former one. */
void jl_jvm_end_runs(const jl_jvm *jvm);
void jl_jvm_close(jl_jvm *jvm);

/* Ends the run and all its open events. The current line is the first of the next. */
void jl_jvm_restart(jl_jvm *jvm);
/* The same for a JVM that announces itself, and so is none of those that have shared the stream. */
void jl_jvm_restart_at_header(jl_jvm *jvm);
/* For a run that has a former one: notices if the current line is that one's. */
void jl_jvm_follow_former(jl_jvm *jvm, jl_stamp stamp, int64_t gc_id);
/* The line's clock cannot follow the last one's. That begins a new run, unless several JVMs are
 * known to write to the stream. */
void jl_jvm_follow_jump(jl_jvm *jvm);
/* The current line shows that the JVM logs in this dialect. One JVM has only one. */
void jl_jvm_enter(jl_jvm *jvm, int64_t dialect);
/* Gives the run its number, unless it has one. */
void jl_jvm_number(jl_jvm *jvm);
/* Reports that the current line went past a limit. */
void jl_jvm_limit(jl_jvm *jvm, const char *which);

static inline void jl_begin(jl_record *record, int64_t kind, int64_t dialect) {
    jl_record_reset(record);
    jl_set(record, JL_KIND, kind);
    jl_set(record, JL_DIALECT, dialect);
}

void jl_claim_slowly(jl_jvm *jvm, jl_record *record);

/* Makes the current line one of the record's. The first gives it its place and its start. */
static inline void jl_claim(jl_jvm *jvm, jl_record *record) {
    if (!record->lines || jvm->reading->notes_lines || record->lines >= JL_MAX_EVENT_LINES ||
        record->arena.length >= JL_MAX_EVENT_BYTES)
        jl_claim_slowly(jvm, record);
    record->lines++;
    jvm->line->claimed = true;
}

/* Makes the current line the one that this HEADING member stands for. */
static inline void jl_keep_heading(const jl_jvm *jvm, int64_t *heading) {
    *heading = jvm->journal.index;
}

/* A checkpoint keeps the current line for as long as the record is open. */
static inline void jl_keep_line(jl_jvm *jvm, jl_record *record) {
    if (jvm->reading->resumable)
        jl_journal_claim(jvm, record);
}

/* A stamp with no zone is in the user's, or else in the one that the run has logged, or in UTC. */
static inline int64_t jl_assume_zone(const jl_jvm *jvm, int64_t local_ns) {
    if (jvm->reading->zone)
        return jl_zone_to_utc(jvm->reading->zone, local_ns);
    return jl_minus(local_ns, jl_either(jvm->run.offset_ns, 0));
}

/* Dates the record by a stamp that has no zone. */
void jl_set_local_start(jl_jvm *jvm, jl_record *record, int64_t local_ns);

/* Moves the lines of `other` to the end of the record's, and clears it. */
void jl_adopt(jl_record *record, jl_record *other);

/* Labels a finished record, hands it over and clears it. */
void jl_deliver(const jl_reading *reading, jl_record *record);
/* Writes the record, if it has begun, and clears it. */
void jl_emit(jl_jvm *jvm, jl_record *record);
void jl_emit_incomplete(jl_jvm *jvm, jl_record *record);

#endif
