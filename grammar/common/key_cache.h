/* A cache of what keys mean. The lines of a log repeat the same few, and walking the automaton
 * along them takes longer than all the rest of the scan. No rule looks past a key's colon, so its
 * meaning depends only on its name and the start condition. */
#ifndef JL_KEY_CACHE_H
#define JL_KEY_CACHE_H

#include "base/vector.h"

enum { JL_CACHED_KEY_BYTES = 2 * sizeof(jl_bytes16), JL_CACHED_KEY_BITS = 10 };

typedef struct jl_cached_key {
    char name[JL_CACHED_KEY_BYTES]; /* padded with NULs */
    int condition; /* No key is read in condition 0, so a zeroed one fits nothing. */
    uint32_t meaning;
} jl_cached_key;

/* All zero is empty. */
typedef struct jl_key_cache {
    jl_cached_key slots[1 << JL_CACHED_KEY_BITS];
} jl_key_cache;

#endif
