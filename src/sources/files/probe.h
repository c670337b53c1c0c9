/* Looks ahead in a file, to find its place in a rotated set. */
#ifndef JL_FILES_PROBE_H
#define JL_FILES_PROBE_H

#include "sources/files/sets.h"
#include "sources/files/streams.h"

/* Reads just enough to find the first stamp. */
jl_beginning read_beginning(jl_stream *stream, const jl_settings *settings);
/* Sets `begins`, `logged_ns` and `opening`. For a file that has a family, or uptimes but no dates,
 * it also reads the end, for `closing` and `late_uptime_ns`. */
void probe_piece(piece *file, jl_stream *stream, const jl_settings *settings);

#endif
