/* Looks ahead in a file, to find its place in a rotated set. */
#ifndef JL_CLI_SURVEY_H
#define JL_CLI_SURVEY_H

#include "cli/sets.h"
#include "cli/streams.h"

/* Reads just enough to find the first stamp. */
jl_beginning read_beginning(jl_stream *stream, const jl_settings *settings);
/* Sets `begins` and `opening`. For a file that has a family, or uptimes but no dates, it also reads
 * the end, for `closing` and `late_uptime_ns`. */
void survey_piece(piece *file, jl_stream *stream, const jl_settings *settings);

#endif
