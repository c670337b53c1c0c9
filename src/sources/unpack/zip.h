/* The parts of the zip format that libarchive leaves to us when it reads one as a stream. */
#ifndef JL_UNPACK_ZIP_H
#define JL_UNPACK_ZIP_H

#include "sources/unpack/stream.h"

/* Reads past the list of files that ends a zip. Returns how many it lists, or -1 if it is damaged.
 */
int64_t jl_zip_read_directory(jl_lookahead *input);

/* Adds a member's name in UTF-8. */
void jl_zip_add_name(jl_buffer *to, jl_text name);

#endif
