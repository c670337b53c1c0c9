#include "grammar/common/figures.h"

int64_t jl_fraction_times(jl_figure figure, int64_t unit) {
    static const int64_t scales[] = {1,      10,      100,      1000,      10000,
                                     100000, 1000000, 10000000, 100000000, 1000000000};
    /* In billionths the divisor is a constant, which is much the faster. */
    int64_t billionths = figure.fraction * scales[9 - figure.decimals];
    return billionths * (unit / scales[9]) +
           (billionths * (unit % scales[9]) + scales[9] / 2) / scales[9];
}

static const char *unit_of(jl_figure figure) {
    const char *at = figure.end;
    while (*at == ' ')
        at++;
    return at;
}

int64_t jl_bytes(const char *at) {
    jl_figure figure = jl_figure_read(at);
    int unit = *unit_of(figure) | 32;
    int shift = unit == 'k' ? 10 : unit == 'm' ? 20 : unit == 'g' ? 30 : unit == 't' ? 40 : 0;
    return jl_figure_times(figure, INT64_C(1) << shift);
}

int64_t jl_nanos(const char *at) {
    jl_figure figure = jl_figure_read(at);
    char unit = *unit_of(figure);
    return jl_figure_times(figure, unit == 'm'   ? JL_MILLISECOND
                                   : unit == 'n' ? 1
                                   : unit == 'u' ? JL_MICROSECOND
                                                 : JL_SECOND);
}

double jl_real(int64_t millionths) {
    /* One division of two exact numbers gives the double nearest to the decimal. */
    int64_t scale = JL_MILLIONTHS;
    for (; scale > 1 && millionths % 10 == 0; scale /= 10)
        millionths /= 10;
    return (double)millionths / (double)scale;
}
