/* The scanner's part in the memo of prefixes (memo.h), for which it walks Flex's -Cfe table. */
#if JL_RECALLS_PREFIXES

/* It is negative if no rule goes on with `c`. */
static int move(int state, int c) {
    return yy_nxt[state][yy_ec[c]];
}

static bool is_dead_end(int state) {
    for (size_t class = 1; class < JL_COUNT(yy_nxt[0]); class++)
        if (yy_nxt[state][class] > 0)
            return false;
    return true;
}

static void widen(jl_sight *sight, size_t reach) {
    if (reach > sight->reach)
        sight->reach = reach;
}

/* Notes the bytes on which the match at `token` depends. */
static void watch(jl_sight *sight, const char *token, int state) {
    for (size_t i = (size_t)(token - sight->line); i < JL_MEMO_BYTES; i++) {
        int next = move(state, YY_SC_TO_UI(sight->line[i]));
        for (int digit = '0'; jl_is_digit(sight->line[i]) && digit <= '9'; digit++)
            sight->exact[i] |= move(state, digit) != next;
        if (next < 0) {
            widen(sight, is_dead_end(state) ? i : i + 1);
            return;
        }
        state = next;
    }
    widen(sight, JL_MEMO_BYTES + 1);
}

__attribute__((noinline)) static void parse_and_learn(jl_prefix_memo *memo, jl_prefix *prefix) {
    jl_sight sight = {.line = prefix->copy};
    yyget_extra(prefix->scanner)->sight = &sight;
    jl_layouts_parse(prefix);
    yyget_extra(prefix->scanner)->sight = NULL;
    /* The parser also asks whether a blank follows a token. */
    for (int64_t i = 0; i < prefix->count; i++)
        widen(&sight, (size_t)(prefix->parts[i].end - prefix->original) + 1);
    /* This makes the copy whole again. */
    move_to(prefix->scanner, position(prefix->scanner), INITIAL);
    jl_prefix_learn(memo, prefix, &sight);
}

void SCANNER(recall_or_parse)(jl_prefix *prefix) {
    jl_prefix_memo *memo = &prefix->reading->caches->prefixes;
    if (jl_prefix_recall(memo, prefix))
        return;
    if (jl_prefix_may_learn(memo))
        parse_and_learn(memo, prefix);
    else
        jl_layouts_parse(prefix);
}

#else

void SCANNER(recall_or_parse)(jl_prefix *prefix) {
    jl_layouts_parse(prefix);
}

#endif
