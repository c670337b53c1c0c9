#include "base/json_string.h"

enum {
    UNIT_LENGTH = sizeof "\\u0000" - 1,
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATES_END = 0xE000,
    REPLACEMENT = 0xFFFD,
};

/* The code unit of `\uXXXX`, or -1. */
static int32_t unit_at(jl_text text) {
    if (text.length < UNIT_LENGTH || !jl_text_starts(text, "\\u"))
        return -1;
    int32_t unit = 0;
    for (size_t i = strlen("\\u"); i < UNIT_LENGTH; i++) {
        int letter = text.at[i] | ('a' - 'A');
        if (jl_is_digit(text.at[i]))
            unit = unit * 16 + (text.at[i] - '0');
        else if (letter >= 'a' && letter <= 'f')
            unit = unit * 16 + (letter - 'a' + 10);
        else
            return -1;
    }
    return unit;
}

/* Takes one escape and returns its code unit, or returns -1. */
JL_INLINE int32_t take_escape(jl_text *rest) {
    static const unsigned char characters[UINT8_MAX + 1] = {
        ['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
        ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t'};
    if (rest->length < 2 || rest->at[0] != '\\')
        return -1;
    int32_t character = characters[(unsigned char)rest->at[1]];
    int32_t unit = character ? character : unit_at(*rest);
    if (unit >= 0)
        *rest = jl_text_after(*rest, character ? 2 : UNIT_LENGTH);
    return unit;
}

jl_text jl_json_take_string(jl_text *rest) {
    jl_text left = *rest;
    do
        jl_json_take_unescaped(&left);
    while (take_escape(&left) >= 0);
    jl_text inside = jl_text_between(rest->at, left.at);
    *rest = left;
    return inside;
}

/* Takes the second half of a pair too. */
static int32_t code_point(int32_t unit, jl_text *rest) {
    if (unit < HIGH_SURROGATES || unit >= SURROGATES_END)
        return unit ? unit : REPLACEMENT;
    int32_t low = unit_at(*rest);
    if (unit >= LOW_SURROGATES || low < LOW_SURROGATES || low >= SURROGATES_END)
        return REPLACEMENT;
    *rest = jl_text_after(*rest, UNIT_LENGTH);
    return 0x10000 + ((unit - HIGH_SURROGATES) << 10) + (low - LOW_SURROGATES);
}

static void put_utf8(jl_buffer *out, int32_t point) {
    static const int32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    jl_buffer_putc(out, (char)(leads[more] | point >> 6 * more));
    while (more--)
        jl_buffer_putc(out, (char)(0x80 | (point >> 6 * more & 0x3F)));
}

void jl_json_unescape(jl_buffer *out, jl_text inside) {
    for (;;) {
        jl_buffer_add(out, jl_json_take_unescaped(&inside));
        int32_t unit = take_escape(&inside);
        if (unit < 0)
            return;
        put_utf8(out, code_point(unit, &inside));
    }
}
