/* The library's face: the bytes of a source go in, and records come out through a callback.
 * A source is one file, or the files of a rotated set, one after another. */
#ifndef JL_ENGINE_PIPELINE_H
#define JL_ENGINE_PIPELINE_H

#include "base/zone.h"
#include "grammar/grammar.h"
#include "record/stored.h"

typedef struct jl_settings {
    bool raw, keep_secrets;
    const jl_stored_format *stored; /* NULL unless the input is records, not a log */
    const jl_object *labels;        /* a record that has only those, or NULL */
    unsigned only;                  /* the dialects to read, a bit for each, or 0 for any */
    const jl_zone *zone;            /* for stamps with no zone; NULL for UTC */
    int64_t start_time_ns;          /* of the first run, or JL_NONE */
    const char *encoding;           /* NULL for UTF-8, or UTF-16 with a byte-order mark */
    bool resumable;                 /* keep what jl_pipeline_save needs */
    struct jl_caches *caches;       /* from jl_caches_open, or NULL for some of its own */
} jl_settings;

typedef struct jl_sink {
    void *user;
    /* The record is valid until this returns. */
    void (*record)(void *user, const jl_object *record);
    /* Gets the records that restoring comes upon, which an earlier run wrote. May be NULL. */
    void (*recall)(void *user, const jl_object *record);
    /* `line` is 0 for a message about the whole file. */
    void (*warn)(void *user, jl_text file, int64_t line, const char *message);
    /* Likewise, for input that could not be read. */
    void (*reject)(void *user, jl_text file, int64_t line, const char *message);
    /* The run with this `jvm_run` is over: only an `unparsed` record can still have its number.
     * It is called once for each run of a log, and never for stored records. May be NULL. */
    void (*end_run)(void *user, jl_text source, int64_t run);
} jl_sink;

/* It drops everything. */
extern const jl_sink jl_no_sink;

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

/* What a later pipeline needs to go on from here, or NULL in the middle of a line. */
struct json_t *jl_pipeline_save(jl_pipeline *pipeline);
/* For a pipeline that has just been opened. False if `state` is not one that was saved. */
bool jl_pipeline_restore(jl_pipeline *pipeline, struct json_t *state);

#endif
