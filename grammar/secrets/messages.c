/* Redacts a line whose message stands in a layout, as if the message stood alone. */
#include "base/vector.h"
#include "grammar/secrets/scanner.h"

enum { READ_BYTES = sizeof(jl_bytes16) + 2, LONGEST_OPENING = 512 };

/* Marks what every setting, option, login and heading of a list has: one of `=>?@#`, `s:`, or a
 * dash that begins a word. The `@` that begins a JSON key is none. It reads 18 bytes. */
static inline jl_words2 find_signs(const char *at) {
    jl_bytes16 first = jl_load16(at);
    jl_bytes16 second = jl_load16(at + 1);
    jl_bytes16 third = jl_load16(at + 2);
    return (jl_words2)((((jl_bytes16)(third - '=') <= '@' - '=') & (second != '"')) |
                       (third == '#') | ((second == 's') & (third == ':')) |
                       ((first <= '"') & (second == '-') & (third != ' ')));
}

/* Marks where a word or a sign begins, in the last 16 of 18 bytes. In JSON, the letter of an escape
 * is no part of the word after it. */
static inline jl_words2 find_starts(const char *at) {
    jl_bytes16 before = jl_load16(at + 1);
    return (jl_words2)((((jl_bytes16)((before | ' ') - 'a') > 'z' - 'a') &
                        ((jl_bytes16)(before - '0') > 9) & (before != '_') & (before != '.') &
                        (jl_load16(at + 2) > ' ')) |
                       (jl_load16(at) == '\\'));
}

/* Marks where a line can begin in a JSON string: after a quote, an escape or decorators. */
static inline jl_words2 find_starts_in_json(const char *at) {
    jl_bytes16 before = jl_load16(at + 1);
    return (jl_words2)((before == '"') | (before == ']') | (jl_load16(at) == '\\'));
}

JL_INLINE bool has_opening(jl_text line, jl_words2 (*find)(const char *at)) {
    enum { BLOCK = 3 * sizeof(jl_bytes16) };
    size_t last = line.length - READ_BYTES;
    for (size_t block = 0; block < last + sizeof(jl_bytes16); block += BLOCK) {
        size_t first = block < last ? block : last;
        uint64_t places = 0;
        for (size_t step = block; step < block + BLOCK; step += sizeof(jl_bytes16)) {
            size_t at = step < last ? step : last;
            places |= (uint64_t)jl_marked_bits(find(line.at + at)) << (at - first);
        }
        jl_text rest = jl_text_after(line, first + 2);
        rest.length = rest.length < LONGEST_OPENING + BLOCK ? rest.length : LONGEST_OPENING + BLOCK;
        if (jl_secrets_scanner_opens_at(rest, places))
            return true;
    }
    return false;
}

/* In a long line, finding the message takes less time than trying every word. */
__attribute__((noinline)) bool jl_secrets_message_may_echo(jl_text line, bool has_pattern) {
    enum { LONG_LINE = 256 };
    if (line.length < READ_BYTES)
        return true;
    if (!jl_any_mark(line.at, line.length - READ_BYTES, find_signs))
        return false;
    if (jl_text_starts(line, "{\"") && !has_pattern)
        return has_opening(line, find_starts_in_json);
    return line.length > LONG_LINE || has_opening(line, find_starts);
}

static jl_text redact_part(jl_secrets *secrets, jl_echo *echo, jl_text line,
                           const jl_message_place *place) {
    jl_text part = place->part;
    jl_text redacted = place->is_json
                           ? jl_secrets_redact_strings(secrets, part, place->string, echo)
                           : jl_secrets_redact(secrets, echo, part);
    if (redacted.at == part.at)
        return line;
    jl_buffer_assign(&secrets->logged, jl_text_between(line.at, part.at));
    jl_buffer_add(&secrets->logged, redacted);
    jl_buffer_add(&secrets->logged, jl_text_between(jl_text_end(part), jl_text_end(line)));
    return jl_buffer_text(&secrets->logged);
}

/* The line is then read whole, since part of an echo can have been mistaken for a layout. */
jl_text jl_secrets_redact_message(jl_secrets *secrets, jl_echo *echo, jl_text line,
                                  const jl_message_place *place) {
    jl_echo whole = place->is_json ? (jl_echo){JL_NONE, JL_NONE, JL_NONE} : *echo;
    line = redact_part(secrets, echo, line, place);
    line = jl_secrets_redact_as(secrets, &whole, line, JL_ANY_LINE);
    if (echo->list == JL_NONE && (echo->ending == JL_NONE || whole.list != JL_NONE))
        *echo = whole;
    return line;
}
