/* Cuts files into chunks for a crew of threads. The output is that of one thread, byte for byte. */
#ifndef JL_CLI_CREW_H
#define JL_CLI_CREW_H

#include "cli/output.h"
#include "input/unpack.h"

typedef struct crew crew;

/* The output is the crew's until it is drained. NULL if the system refuses to start any thread. */
crew *crew_open(const options *options, output *output, size_t threads);
/* Reads the stream to its end, as the next file of the source, or as the first of a new one. */
void crew_read(crew *self, jl_stream *stream, const char *file, const char *set);
void crew_end_source(crew *self);
/* Waits until what has been read is written, but for the open events of the source in hand. */
void crew_drain(crew *self);
void crew_close(crew *self);

#endif
