/* A pipeline takes the bytes of a source, and gives its records to a sink.
 * A source is one file, or the files of a rotated set, one after another. */
#ifndef JL_ENGINE_PIPELINE_H
#define JL_ENGINE_PIPELINE_H

#include "engine/settings.h"
#include "engine/sink.h"
#include "grammar/grammar.h"

/* Where in its JVM's life a file begins. Each is JL_NONE if it does not say. */
typedef struct jl_beginning {
    int64_t time_ns, uptime_ns, gc_id;
} jl_beginning;

typedef struct jl_pipeline jl_pipeline;

/* For many pipelines that take turns on one thread. The caller frees them. */
struct jl_caches *jl_caches_open(void);

jl_pipeline *jl_pipeline_open(const jl_settings *settings, jl_sink sink);
/* Starts a file. `file` is NULL for standard input, and `set` for a file on its own. */
void jl_pipeline_file(jl_pipeline *pipeline, const char *file, const char *set);
/* The same file goes on under another name. */
void jl_pipeline_rename(jl_pipeline *pipeline, const char *file, const char *set);
/* For pipelines that share a source: how many runs have begun in any of them. */
void jl_pipeline_set_runs(jl_pipeline *pipeline, int64_t runs);
/* The bytes may be cut anywhere. */
void jl_pipeline_feed(jl_pipeline *pipeline, jl_text bytes);
/* How many of the file's next bytes come before the last line that has no end. */
size_t jl_pipeline_whole_lines(const jl_pipeline *pipeline, jl_text bytes);
/* The input has been silent for a second. */
void jl_pipeline_idle(jl_pipeline *pipeline);
bool jl_pipeline_has_open_events(const jl_pipeline *pipeline);
/* The JVM seems dead: writes whatever is open, but keeps what is known of it. */
void jl_pipeline_flush(jl_pipeline *pipeline);
jl_beginning jl_pipeline_beginning(const jl_pipeline *pipeline);
/* The source has ended: writes whatever is still open. */
void jl_pipeline_end(jl_pipeline *pipeline);
/* Starts another source, with the caches of this one. */
void jl_pipeline_reset(jl_pipeline *pipeline, const jl_settings *settings, jl_sink sink);
void jl_pipeline_close(jl_pipeline *pipeline);

#endif
