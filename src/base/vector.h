/* Sixteen bytes at a time, in whatever instructions the compiler's target has. */
#ifndef JL_VECTOR_H
#define JL_VECTOR_H

#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "base/text.h"

typedef unsigned char jl_bytes16 __attribute__((vector_size(16)));
typedef uint64_t jl_words2 __attribute__((vector_size(16)));

static inline jl_bytes16 jl_load16(const char *at) {
    jl_bytes16 bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* Whether `find` marks any byte. It is called at every sixteenth byte, and at the offset `last`. */
JL_INLINE bool jl_any_mark(const char *at, size_t last, jl_words2 (*find)(const char *at)) {
    jl_words2 marks = find(at + last);
    for (size_t i = 0; i < last; i += sizeof(jl_bytes16))
        marks |= find(at + i);
    return marks[0] | marks[1];
}

/* A bit for each byte that a comparison has marked, with the first byte's lowest. */
static inline unsigned jl_marked_bits(jl_words2 marks) {
#ifdef __SSE2__
    return (unsigned)_mm_movemask_epi8((__m128i)marks);
#else
    unsigned bits = 0;
    for (unsigned i = 0; i < sizeof marks; i++)
        bits |= (((jl_bytes16)marks)[i] & 1U) << i;
    return bits;
#endif
}

/* The place of the first byte that a comparison has marked, or 16 if there is none. */
static inline unsigned jl_first_marked(jl_words2 marks) {
#ifdef __SSE2__
    return (unsigned)__builtin_ctz((unsigned)_mm_movemask_epi8((__m128i)marks) | 1U << 16);
#else
    uint64_t word = marks[0] ? marks[0] : marks[1];
    if (!word)
        return 16;
    int bit =
        __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_clzll(word) : __builtin_ctzll(word);
    return (marks[0] ? 0U : 8U) + (unsigned)bit / 8;
#endif
}

#endif
