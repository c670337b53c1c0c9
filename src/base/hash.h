/* 64-bit FNV-1a. Checkpoints store its results, so it must not change. */
#ifndef JL_HASH_H
#define JL_HASH_H

#include <stdint.h>

#include "base/text.h"

#define JL_EMPTY_HASH UINT64_C(0xCBF29CE484222325)

/* The hash of what `hash` was made from, followed by the text. */
static inline uint64_t jl_hash_more(uint64_t hash, jl_text text) {
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.at[i]) * 0x100000001B3;
    return hash;
}

static inline uint64_t jl_hash(jl_text text) {
    return jl_hash_more(JL_EMPTY_HASH, text);
}

#endif
