/* Cuts files into chunks for a pool of threads. The output is that of one thread, byte for byte. */
#ifndef JL_POOL_POOL_H
#define JL_POOL_POOL_H

#include "sources/source.h"
#include "sources/unpack/unpack.h"

typedef struct pool pool;

/* Nothing else may use the output until the pool is drained. Returns NULL if the system refuses to
 * start any thread. */
pool *pool_open(const input *input, output *output, size_t threads);
/* Reads the stream to its end, as the next file of the source, or as the first of a new one. */
void pool_read(pool *self, jl_stream *stream, const char *file, const char *set);
void pool_end_source(pool *self);
/* Waits until what has been read is written, except for events that are still open. */
void pool_drain(pool *self);
void pool_close(pool *self);

#endif
