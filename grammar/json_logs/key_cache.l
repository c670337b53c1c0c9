/* The scanner's part in the cache of keys: see common/key_cache.h. */
#if JL_CACHES_KEYS

/* The first `length` of these 16 bytes, and then NULs. The length can be negative. */
static jl_words2 padded(const char *at, ptrdiff_t length) {
    typedef signed char places __attribute__((vector_size(16)));
    const places place = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (jl_words2)jl_load16(at) & (jl_words2)(place < (signed char)length);
}

int SCANNER(next)(void *scanner, jl_key_cache *cache, jl_semantic *value) {
    int condition = current_condition(scanner);
    char *key = position(scanner);
    move_to(scanner, key, condition);
    key += *key == ' ';
    if (*key != '"')
        return yylex(value, scanner);
    jl_text rest = {key + 1, PTRDIFF_MAX};
    ptrdiff_t length = (ptrdiff_t)jl_json_take_unescaped(&rest).length;
    if (length > JL_CACHED_KEY_BYTES || !jl_text_skip(&rest, "\":"))
        return yylex(value, scanner);

    jl_words2 name[] = {padded(key + 1, length), padded(key + 1 + 16, length - 16)};
    uint64_t hash = (name[0][0] + (uint64_t)condition) * 0xC2B2AE3D27D4EB4F + name[0][1] + name[1][0] * 33;
    jl_cached_key *slot = &cache->slots[hash * 0x9E3779B97F4A7C15 >> (64 - JL_CACHED_KEY_BITS)];
    jl_words2 differences = ((jl_words2)jl_load16(slot->name) ^ name[0]) | ((jl_words2)jl_load16(slot->name + 16) ^ name[1]);
    if (slot->condition == condition && !(differences[0] | differences[1])) {
        move_to(scanner, (char *)rest.at, condition);
        return scan_value(scanner, condition, (jl_text){key + 1, (size_t)length}, slot->meaning, &value->pair);
    }
    int token = yylex(value, scanner);
    if (token == T_KEY || token == T_PAIR || token == T_PAIR_AND_COMMA) {
        memcpy(slot->name, name, sizeof name);
        slot->condition = condition;
        slot->meaning = value->pair.meaning;
    }
    return token;
}

#else

int SCANNER(next)(void *scanner, jl_key_cache *cache, jl_semantic *value) {
    return yylex(value, scanner);
}

#endif
