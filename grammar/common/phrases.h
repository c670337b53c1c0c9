/* A cache in front of a Flex scanner. A log repeats the same few phrases, and comparing one takes
 * a fraction of the time of walking the automaton, which waits on a table load for each byte.
 * What Flex matches depends only on its start state and on the bytes that it looks at, so the
 * answer is always the one that Flex would give. */
#ifndef JL_PHRASES_H
#define JL_PHRASES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { JL_PHRASE_WORDS = 4, JL_PHRASE_BYTES = 8 * JL_PHRASE_WORDS, JL_PHRASE_SLOT_BITS = 8 };

typedef struct jl_phrase {
    uint64_t text[JL_PHRASE_WORDS]; /* the bytes that were looked at, then zeros */
    uint16_t start, rule;           /* no start state is 0 */
    uint8_t looked_at, length;
} jl_phrase;

typedef struct jl_phrases {
    jl_phrase slots[1 << JL_PHRASE_SLOT_BITS];
} jl_phrases;

/* JL_PHRASE_BYTES bytes must be readable at `at`, here and below. */
static inline jl_phrase *jl_phrase_slot(jl_phrases *phrases, int start, const char *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return &phrases->slots[(word + (uint64_t)start) * 0x9E3779B97F4A7C15 >>
                           (64 - JL_PHRASE_SLOT_BITS)];
}

static inline void jl_phrase_load(uint64_t words[JL_PHRASE_WORDS], const char *at, size_t count) {
    static const uint64_t ones_then_zeros[2 * JL_PHRASE_WORDS] = {UINT64_MAX, UINT64_MAX,
                                                                  UINT64_MAX, UINT64_MAX};
    const char *masks = (const char *)ones_then_zeros + JL_PHRASE_BYTES - count;
    for (size_t i = 0; i < JL_PHRASE_WORDS; i++) {
        uint64_t mask;
        memcpy(&words[i], at + i * sizeof mask, sizeof mask);
        memcpy(&mask, masks + i * sizeof mask, sizeof mask);
        words[i] &= mask;
    }
}

static inline bool jl_phrase_is(const jl_phrase *phrase, int start, const char *at) {
    uint64_t words[JL_PHRASE_WORDS];
    jl_phrase_load(words, at, phrase->looked_at);
    uint64_t differences = (uint64_t)(phrase->start ^ start);
    for (size_t i = 0; i < JL_PHRASE_WORDS; i++)
        differences |= words[i] ^ phrase->text[i];
    return !differences;
}

#endif
