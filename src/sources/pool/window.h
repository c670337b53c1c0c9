/* A chunk's bytes, from memory or from their file. A file is read a little at a time, which keeps
 * the bytes in the nearest caches. */
#ifndef JL_POOL_WINDOW_H
#define JL_POOL_WINDOW_H

#include "sources/files/streams.h"

typedef struct window {
    jl_extent extent;
    size_t length; /* of the chunk */
    size_t start;  /* of `view` in it */
    jl_text view;
    const char *error;
    char block[READ_BYTES];
} window;

/* The bytes are read from the extent, unless its fd is -1. */
void window_open(window *self, jl_text bytes, jl_extent extent);
/* Returns some bytes from there on. If the file has none, the chunk is shortened to end there. */
jl_text window_at(window *self, size_t from);
size_t window_next_line(window *self, size_t from);

#endif
