/* Saves a pipeline for a checkpoint, and restores it. docs/live.md describes the format. */
#ifndef JL_ENGINE_RESUME_H
#define JL_ENGINE_RESUME_H

#include "engine/pipeline.h"

/* What a later pipeline needs to go on from here, or NULL in the middle of a line. */
struct json_t *jl_pipeline_save(jl_pipeline *pipeline);
/* For a pipeline that has just been opened. False if `state` is not one that was saved. */
bool jl_pipeline_restore(jl_pipeline *pipeline, struct json_t *state);

#endif
