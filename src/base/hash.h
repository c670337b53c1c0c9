/* 64-bit FNV-1a. Checkpoints store its results, so it must not change. */
#ifndef JL_HASH_H
#define JL_HASH_H

#include <stdint.h>

#include "base/text.h"

static inline uint64_t jl_hash(jl_text text) {
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < text.length; i++)
        hash = (hash ^ (unsigned char)text.at[i]) * 0x100000001B3;
    return hash;
}

#endif
