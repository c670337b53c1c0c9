#include "grammar/common/token_cache.h"

#include "base/vector.h"

void jl_cache_cursor_begin(jl_cache_cursor *cursor, jl_token_cache *cache, const void *scanner,
                           jl_text line) {
    *cursor = (jl_cache_cursor){.line = line.at};
    if (line.length > JL_CACHED_BYTES)
        return;
    char text[JL_CACHED_BYTES];
    jl_words2 sums = {(uintptr_t)scanner, 0};
    for (size_t i = 0; i < line.length; i += sizeof(jl_bytes16)) {
        jl_bytes16 bytes;
        memcpy(&bytes, line.at + i, sizeof bytes);
        bytes &= ~((jl_bytes16)(bytes - '0' < 10) & 0x0F);
        memcpy(text + i, &bytes, sizeof bytes);
        sums = sums * 33 + (jl_words2)bytes;
    }
    uint64_t hash = sums[0] + (sums[1] ^ sums[1] >> 32) * 0xC2B2AE3D27D4EB4F;
    hash = (hash ^ hash >> 32) * 0x9E3779B97F4A7C15;
    size_t slot = (size_t)(hash >> (64 - JL_CACHED_SLOT_BITS));
    if (cache->hashes[slot] != (uint32_t)(hash >> 20)) {
        cache->hashes[slot] = (uint32_t)(hash >> 20);
        return;
    }
    jl_cached_line *cached = &cache->slots[slot];
    if (cached->scanner != scanner || cached->length != line.length ||
        memcmp(cached->text, text, line.length) != 0) {
        cached->scanner = scanner;
        cached->length = line.length;
        memset(cached->matches, 0, sizeof cached->matches);
        memcpy(cached->text, text, line.length);
    }
    cursor->next = cached->matches;
    cursor->end = cached->matches + JL_CACHED_MATCHES;
}
