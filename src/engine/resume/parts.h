/* The parts of a saved pipeline. docs/live.md describes the format. */
#ifndef JL_ENGINE_RESUME_PARTS_H
#define JL_ENGINE_RESUME_PARTS_H

#include "base/json_text.h"
#include "engine/stages.h"

static inline json_t *jl_json_string(jl_text text) {
    return json_stringn_nocheck(text.at, text.length);
}

static inline bool jl_is_one_line(jl_text text) {
    return !memchr(text.at, 0, text.length) && !memchr(text.at, '\n', text.length);
}

static inline bool jl_is_scannable(jl_text text) {
    return text.length <= JL_MAX_SCANNED_BYTES && jl_is_one_line(text);
}

/* A saved count is at most this, which leaves room to go on counting. */
#define JL_MOST_SAVED (INT64_MAX / 2)

/* JL_NONE unless it is a whole number in that range. */
static inline int64_t jl_json_number(const json_t *saved, int64_t least, int64_t most) {
    int64_t number = json_is_integer(saved) ? json_integer_value(saved) : JL_NONE;
    return number >= least && number <= most ? number : JL_NONE;
}

/* Zero unless it is a count. */
static inline int64_t jl_json_count(const json_t *saved) {
    return jl_either(jl_json_number(saved, 0, JL_MOST_SAVED), 0);
}

/* members.c: restoring ignores unknown names, and leaves a member alone if its name is absent. */
json_t *jl_members_save(const jl_state_type *type, const void *state);
void jl_members_restore(const jl_state_type *type, void *state, const json_t *saved);
json_t *jl_facts_save(const jl_run *run);
void jl_facts_restore(jl_run *run, const json_t *saved);

/* lines.c: the journal of one JVM. */
json_t *jl_journal_save(jl_jvm *jvm);
bool jl_journal_replay(jl_pipeline *pipeline, jl_jvm *jvm, const json_t *saved);

/* version1.c: one journal for the source, of lines that are still in their envelopes. */
bool jl_replay_version_1(jl_pipeline *pipeline, const json_t *state);

/* state.c */
void jl_restore_unwrapping(jl_pipeline *pipeline, const json_t *saved);

#endif
