/* Remembers which grammars refuse every text that begins with some eight bytes, so that one look-up
 * stands for a question to each. It learns that by asking them about those bytes and JL_ANY_REST.
 */
#ifndef JL_SIEVE_H
#define JL_SIEVE_H

#include <stdint.h>

/* UTF-8 never has this byte. */
#define JL_ANY_REST '\xFF'

enum { JL_SIEVE_BITS = 10 };

typedef struct jl_sifted {
    uint64_t head;
    unsigned refusers; /* a bit for each grammar */
} jl_sifted;

/* All zero is empty. */
typedef struct jl_sieve {
    jl_sifted opens[1 << JL_SIEVE_BITS], starts[1 << JL_SIEVE_BITS];
} jl_sieve;

#endif
