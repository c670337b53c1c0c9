#include "formats/digits.h"

#include <stdio.h>

static char *write_eight(char *to, uint64_t number) {
    jl_digits_store(to, jl_digits_spread(number % JL_EIGHT_DIGITS));
    return to + 8;
}

char *jl_write_long(char *to, int64_t number) {
    uint64_t size = (uint64_t)number;
    if (number < 0) {
        *to++ = '-';
        size = -size;
    }
    uint64_t upper = size / JL_EIGHT_DIGITS;
    if (!upper)
        return jl_digits_short(to, size);
    to = upper < JL_EIGHT_DIGITS ? jl_digits_short(to, upper)
                                 : write_eight(jl_digits_short(to, upper / JL_EIGHT_DIGITS), upper);
    return write_eight(to, size);
}

char *jl_write_real(char *to, double real) {
    if (real < 0) {
        *to++ = '-';
        real = -real;
    }
    /* A log's reals have few decimals, and below 2^53 this test of them is exact. */
    for (int64_t scale = 10; scale <= 1000000 && real * (double)scale < 9e15; scale *= 10) {
        int64_t scaled = (int64_t)(real * (double)scale + 0.5);
        if ((double)scaled / (double)scale == real) {
            char *point = jl_write_integer(to, scaled / scale);
            char *end = jl_write_integer(point, scale + scaled % scale);
            *point = '.';
            return end;
        }
    }
    return to + snprintf(to, JL_DIGITS_ROOM - 1, "%.16e", real);
}
