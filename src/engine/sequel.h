/* Tells whether a file goes on from what a pipeline has read, as the next of a rotated set does. */
#ifndef JL_ENGINE_SEQUEL_H
#define JL_ENGINE_SEQUEL_H

#include "engine/pipeline.h"

typedef enum jl_sequel {
    JL_OTHER_JVM,
    JL_SAME_JVM,   /* or nothing shows otherwise */
    JL_NEXT_EVENT, /* The GC ids show that no collection is missing. */
    JL_AFTER_GAP,  /* They show that some are. */
} jl_sequel;

bool jl_pipeline_has_collected(const jl_pipeline *pipeline);
/* How a file that begins with these bytes stands to what has been read. Nothing is written. */
jl_sequel jl_pipeline_sequel(const jl_pipeline *pipeline, const jl_settings *settings,
                             jl_text start);

#endif
