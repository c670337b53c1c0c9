#include "formats/digits.h"

#include <stdio.h>
#include <string.h>

enum { EIGHT_DIGITS = 100000000 };

/* Splits a number below 10^8 into one digit a byte, the first digit in the lowest byte. */
static uint64_t spread(uint64_t number) {
    uint64_t fours = number / 10000 | number % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007F0000007F;
    uint64_t twos = hundreds | (fours - hundreds * 100) << 16;
    uint64_t tens = twos * 103 >> 10 & 0x000F000F000F000F;
    return tens | (twos - tens * 10) << 8;
}

static void store(char *to, uint64_t digits) {
    digits |= 0x3030303030303030;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    digits = __builtin_bswap64(digits);
#endif
    memcpy(to, &digits, sizeof digits);
}

static inline char *write_short(char *to, uint64_t number) {
    uint64_t digits = spread(number);
    int zeros = __builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    store(to, digits >> zeros * 8);
    return to + 8 - zeros;
}

static inline char *write_eight(char *to, uint64_t number) {
    store(to, spread(number % EIGHT_DIGITS));
    return to + 8;
}

char *jl_write_integer(char *to, int64_t number) {
    uint64_t size = (uint64_t)number;
    if (size < EIGHT_DIGITS)
        return write_short(to, size);
    if (number < 0) {
        *to++ = '-';
        size = -size;
    }
    uint64_t upper = size / EIGHT_DIGITS;
    if (!upper)
        return write_short(to, size);
    to = upper < EIGHT_DIGITS ? write_short(to, upper)
                              : write_eight(write_short(to, upper / EIGHT_DIGITS), upper);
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
