/* Sixteen bytes at a time, in whatever instructions the compiler's target has. */
#ifndef JL_VECTOR_H
#define JL_VECTOR_H

#include <stdint.h>

typedef unsigned char jl_bytes16 __attribute__((vector_size(16)));
typedef uint64_t jl_words2 __attribute__((vector_size(16)));

#endif
