/* Sizes, times and decimals, converted without floating point. Too large a one is JL_NONE.
 * The text has already been matched, and something other than a digit follows it. */
#ifndef JL_FIGURES_H
#define JL_FIGURES_H

#include "base/number.h"
#include "base/text.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef struct jl_figure {
    int64_t whole;
    uint32_t fraction, decimals; /* at most nine are kept */
    const char *end;
} jl_figure;

/* Returns the end of the digits. Their number wraps if there are too many. */
JL_INLINE const char *jl_digits_read(const char *at, uint64_t *number) {
    *number = 0;
    for (uint64_t digit; (digit = (uint64_t)(unsigned char)*at - '0') < 10; at++)
        *number = *number * 10 + digit;
    return at;
}

/* Digits, then perhaps a point or comma and more digits. */
JL_INLINE jl_figure jl_figure_read(const char *first) {
    uint64_t number;
    const char *at = jl_digits_read(first, &number);
    jl_figure figure = {(int64_t)number, 0, 0, at};
    if (__builtin_expect(at - first >= 19, 0) && (at - first > 19 || number > INT64_MAX))
        figure.whole = JL_NONE;
    if ((*at != '.' && *at != ',') || !jl_is_digit(at[1]))
        return figure;
    figure.end = jl_digits_read(++at, &number);
    figure.fraction = (uint32_t)number;
    figure.decimals = (uint32_t)(figure.end - at);
    if (__builtin_expect(figure.decimals > 9, 0))
        for (figure.fraction = figure.decimals = 0; figure.decimals < 9; figure.decimals++)
            figure.fraction = figure.fraction * 10 + (uint32_t)(*at++ - '0');
    return figure;
}

JL_INLINE int64_t jl_fraction_times(jl_figure figure, int64_t unit) {
    static const uint32_t scales[] = {1000000000, 100000000, 10000000, 1000000, 100000,
                                      10000,      1000,      100,      10,      1};
    /* In billionths the divisor is a constant, which is much the faster. */
    const uint64_t billion = scales[0];
    uint64_t billionths = (uint64_t)figure.fraction * scales[figure.decimals];
    return (int64_t)(billionths * ((uint64_t)unit / billion) +
                     (billionths * ((uint64_t)unit % billion) + billion / 2) / billion);
}

/* Rounded to the nearest integer. */
JL_INLINE int64_t jl_figure_times(jl_figure figure, int64_t unit) {
    int64_t whole = jl_times(figure.whole, unit);
    return figure.fraction ? jl_plus(whole, jl_fraction_times(figure, unit)) : whole;
}

/* `4016B`, `4704.0K`, `128 MB`, `2097152 bytes` */
int64_t jl_bytes(const char *at);
/* `57.156ms`, `4364 us`, `0.0783249 secs` */
int64_t jl_nanos(const char *at);

/* `41M->6M(128M)` or `40M(40M)->0B(35M)`. What the log leaves out is JL_NONE. */
typedef struct jl_change {
    int64_t before, after, capacity, before_capacity;
} jl_change;

static inline jl_change jl_change_of(int64_t before, int64_t after, int64_t capacity) {
    return (jl_change){before, after, capacity, JL_NONE};
}

#define JL_NO_CHANGE jl_change_of(JL_NONE, JL_NONE, JL_NONE)

/* Reads either form, or the single occupancy `86M(124M)`, in sizes or in plain counts. False if a
 * figure is too large. The text ends with a NUL. */
bool jl_change_read(const char *at, jl_change *change);
/* Whether the line has such an arrow as HTML writes it: `41M-&gt;6M`. */
bool jl_has_escaped_change(jl_text line);

/* A decimal with no unit is carried in millionths, which makes milliseconds nanoseconds. */
enum { JL_MILLIONTHS = 1000000 };

static inline int64_t jl_millionths(const char *at) {
    return jl_figure_times(jl_figure_read(at), JL_MILLIONTHS);
}

/* The first digit or NUL. In padded text, 16 bytes can be read from the NUL on. */
JL_INLINE const char *jl_next_digit(const char *at, bool padded) {
#ifdef __SSE2__
    for (; padded; at += 16) {
        __m128i bytes = _mm_loadu_si128((const __m128i *)at);
        /* The addition makes the digits the ten lowest of the signed bytes. */
        __m128i digits = _mm_cmplt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(0x80 - '0')),
                                        _mm_set1_epi8(-0x80 + 10));
        int found =
            _mm_movemask_epi8(_mm_or_si128(digits, _mm_cmpeq_epi8(bytes, _mm_setzero_si128())));
        if (found)
            return at + __builtin_ctz((unsigned)found);
    }
#endif
    (void)padded;
    while (*at && !jl_is_digit(*at))
        at++;
    return at;
}

JL_INLINE bool jl_figures_among(const char *at, bool padded, int64_t unit, int64_t *figures,
                                size_t most) {
    memset(figures, 0, most * sizeof *figures);
    for (size_t i = 0; i < most && *(at = jl_next_digit(at, padded)); i++) {
        jl_figure figure = jl_figure_read(at);
        figures[i] = jl_figure_times(figure, unit);
        if (figures[i] == JL_NONE)
            return false;
        at = figure.end;
    }
    return true;
}

/* Reads up to `most` figures from text that ends with a NUL. False if one is too large. */
JL_INLINE bool jl_figures_read(const char *at, int64_t unit, int64_t *figures, size_t most) {
    return jl_figures_among(at, false, unit, figures, most);
}

double jl_real(int64_t millionths);

#endif
