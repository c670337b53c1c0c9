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

/* facts.c */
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
