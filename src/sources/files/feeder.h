/* Feeds files to a pipeline, and starts another for each source. */
#ifndef JL_FILES_FEEDER_H
#define JL_FILES_FEEDER_H

#include "sources/pool/pool.h"

typedef struct reader {
    const options *options;
    output *output;
    const char *path;      /* as the user gave it; NULL for standard input */
    pool *pool;            /* NULL for one thread */
    jl_pipeline *pipeline; /* without a pool */
    char *set;             /* that is being read */
    bool found;            /* `path` was found in a folder, and not named */
    bool failed, warned_of_order;
} reader;

/* Goes on with the same source if `set` is the previous file's. `named` puts it in the records. */
void reader_read(reader *reader, jl_stream *stream, const char *name, const char *set, bool named);
/* Returns whether the file is known to be no log, and if so says that. */
bool reader_skips(reader *reader, const char *member, const jl_stream *stream);
void reader_end_source(reader *reader);
void reader_fail(reader *reader, const char *member, const char *error);
/* The caller frees the name of a member of the file in hand. */
char *reader_name_of(const reader *reader, const char *member);

/* Reads a pipe or a device, with an archive's members in stored order, and on this thread alone. */
void reader_read_live(reader *reader, int fd);

#endif
