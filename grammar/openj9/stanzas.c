/* Gives the parser its tags, and opens and ends the records of its stanzas. */
#include "openj9.parser.h"

/* Short names such as `<failed>` could be an application's. */
static bool is_distinctive(const jl_j9_tag *tag) {
    size_t counts = 0;
    for (const jl_j9_attribute *each = tag->attributes; each < tag->attributes + tag->count;
         each++) {
        if (each->number != JL_NONE && (each->role == JL_J9_SIZE || each->role == JL_J9_TIME))
            return true;
        counts += each->number != JL_NONE;
    }
    return counts > 2 || jl_text_has(tag->name, "-");
}

static bool may_be_metronome(const jl_j9 *j) {
    int64_t collector = jl_j9_run(j)->collector;
    jl_text type = jl_j9_peek(j, "type");
    return collector == JL_METRONOME ||
           (collector == JL_NONE && (jl_text_is(type, "global") || jl_text_is(type, "default")));
}

/* What a tag means outside any stanza can depend on what the run has logged before. */
static int first_token(const jl_j9 *j, int token) {
    const jl_run *run = jl_j9_run(j);
    /* A detail between pauses is a message. If the log begins with one, it was cut in a pause. */
    if (j->tag.origin == JL_J9_DETAIL && !is_distinctive(&j->tag))
        return T_JUNK;
    if (j->tag.origin == JL_J9_DETAIL)
        return run->dialect == JL_NONE ? token : T_REMARK;
    if (token == T_GC_OP && run->dialect == JL_DIALECT_OPENJ9 && run->busy == true)
        return T_LONE_GC_OP;
    if (token == T_CYCLE_START && may_be_metronome(j))
        return T_METRONOME_CYCLE_START;
    if (token == T_CYCLE_END && may_be_metronome(j) &&
        (jl_record_begun(&j->cycle) || run->collector == JL_METRONOME))
        return T_METRONOME_CYCLE_END;
    if (token == T_VMARG && run->dialect != JL_NONE && run->dialect != JL_DIALECT_OPENJ9)
        return T_JUNK;
    return token;
}

/* Whether the stanza goes on. */
static bool push(jl_j9 *j, int token) {
    static const jl_semantic none;
    bool goes_on = jl_openj9_push_parse(j->parser, token, &none, j) == YYPUSH_MORE;
    assert(goes_on == (j->open != NULL));
    return goes_on;
}

jl_record *jl_j9_push(jl_j9 *j, int token) {
    jl_j9_tag *tag = &j->tag;
    if ((tag->origin == JL_J9_ANYONE && j->before.length) || token == T_LOOKALIKE ||
        (token == T_UNDATED_INITIALIZED && j->open))
        return NULL;
    bool goes_on = j->open && push(j, token);
    /* A tag that has ended a stanza without being part of it may begin the next. */
    if (!goes_on && !tag->owner)
        goes_on = push(j, first_token(j, token));
    if (goes_on && tag->end_token && tag->end.at[0] == '/')
        push(j, tag->end_token);
    return tag->owner ? tag->owner : j->open;
}

/* A rule can restart the run, but only before it opens a record, so this never enters it again. */
void jl_j9_push_end(jl_j9 *j) {
    if (j->open)
        push(j, T_YYEOF);
}

void jl_j9_write(jl_j9 *j, jl_record *record, bool whole) {
    if (!jl_record_begun(record))
        return;
    if (!whole)
        jl_set(record, JL_INCOMPLETE, true);
    if (record == jl_j9_pause(j))
        jl_j9_pause_finish(j);
    jl_emit(j->reader.jvm, record);
}

void jl_j9_begin(jl_j9 *j, jl_record *record, int64_t kind) {
    if (!j->open)
        jl_jvm_enter(j->reader.jvm, JL_DIALECT_OPENJ9);
    jl_j9_write(j, record, false);
    if (kind != JL_KIND_VM_INFO) {
        jl_j9_follow_run(j);
        jl_j9_run(j)->busy = true;
    }
    jl_begin(record, kind, JL_DIALECT_OPENJ9);
    jl_j9_date(j, record, 0);
    j->tag.owner = record;
}

void jl_j9_open(jl_j9 *j, jl_record *record, int64_t kind) {
    jl_j9_begin(j, record, kind);
    j->open = record;
}

jl_record *jl_j9_leave(jl_j9 *j) {
    jl_record *record = j->open;
    jl_record *pause = jl_j9_pause(j);
    j->open = record != pause && jl_record_begun(pause) ? pause : NULL;
    return record;
}

void jl_j9_end(jl_j9 *j) {
    j->tag.owner = jl_j9_leave(j);
    j->tag.last = true;
}

bool jl_j9_remark(jl_j9 *j) {
    if (!j->open && jl_j9_run(j)->dialect == JL_DIALECT_OPENJ9) {
        j->tag.owner = &j->reader.draft;
        j->tag.last = true;
    }
    return j->open;
}

void jl_j9_out_of_memory(jl_j9 *j, jl_text reason) {
    if (jl_j9_run(j)->dialect == JL_NONE)
        jl_jvm_enter(j->reader.jvm, JL_DIALECT_OPENJ9);
    jl_j9_remark(j);
    j->tag.exhausted = reason;
}

/* An application may print XML too, but hardly in a stanza or with the JVM's id and stamp. */
void jl_j9_unknown(jl_j9 *j) {
    if (!j->open && jl_j9_number(j, "id") != JL_NONE && jl_j9_number(j, "timestamp") != JL_NONE)
        jl_j9_remark(j);
}
