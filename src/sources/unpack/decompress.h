/* The text of a compressed file. `cat` and `>>` put more after a compressed stream, so other
 * streams and plain lines are read on, and anything else is an error. */
#ifndef JL_UNPACK_DECOMPRESS_H
#define JL_UNPACK_DECOMPRESS_H

#include "sources/unpack/stream.h"

/* `input` must be at the start of a stream that jl_codec_for knows. */
jl_stream *jl_decompress_open(jl_lookahead *input);
void jl_decompress_close(jl_stream *stream);

#endif
