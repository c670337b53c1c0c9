_Static_assert(YY_NUM_RULES < 1 << 10 && JL_COUNT(yy_start_state_list) <= 1 << 6, "widen jl_match");

static yy_state_type step(yy_state_type state, YY_CHAR c) {
    return state[c].yy_verify == c ? state + state[c].yy_nxt : NULL;
}

/* Walks Flex's -CF table as Flex does. */
static jl_match learn(const char *line, size_t from, int start) {
    jl_match match = {.from = from, .begin = from, .start = start};
    while (jl_is_blank(line[match.begin]))
        match.begin++;
    yy_state_type state = yy_start_state_list[start];
    for (size_t i = match.begin; state; i++) {
        yy_state_type next = step(state, YY_SC_TO_UI(line[i]));
        for (YY_CHAR digit = '0'; jl_is_digit(line[i]) && digit <= '9'; digit++)
            if (step(state, digit) != next)
                return (jl_match){.from = from, .start = start};
        state = next;
        if (state && state[-1].yy_nxt) {
            match.rule = state[-1].yy_nxt;
            match.end = i + 1;
        }
    }
    return match;
}

/* Whether a rule longer than the catch-all matches at the line's start. This walks the table
 * without copying the line, and most lines leave it within a few bytes. */
static bool rule_matches(jl_text text, int condition) {
    yy_state_type state = yy_start_state_list[1 + 2 * condition];
    const char *at = text.at;
    const char *end = jl_text_end(text);
    while (at < end && jl_is_blank(*at))
        at++;
    if (at < end && !(state = step(state, YY_SC_TO_UI(*at++))))
        return false;
    for (; at < end; at++) {
        state = step(state, YY_SC_TO_UI(*at));
        if (!state || state[-1].yy_nxt)
            return state != NULL;
    }
    state = step(state, '\n');
    return state && state[-1].yy_nxt;
}

/* Setting two of Flex's private fields is much faster than a new buffer for each line. */
static void move_to(yyscan_t yyscanner, char *at, int condition) {
    struct yyguts_t *yyg = yyscanner;
    yyg->yy_c_buf_p = at;
    yyg->yy_hold_char = *at;
    BEGIN(condition);
}

/* Flex writes to its buffer and must never reach the NUL that ends it, so it gets a copy of the
 * text, ended by newlines, which every scanner has a rule for. An aside's lines seldom repeat, and
 * may be read in the middle of another scanner's, so they have their own copy and no cache. */
static char *start_line(yyscan_t yyscanner, jl_reading *reading, jl_text text, int condition, bool aside) {
    struct yyguts_t *yyg = yyscanner;
    char *copy = aside ? reading->caches->scanned_diagnostic : reading->caches->scanned;
    if (!yyg->yy_init) {
        copy[0] = copy[1] = YY_END_OF_BUFFER_CHAR;
        yy_scan_buffer(copy, 2, yyscanner);
        yyg->yy_init = 1;
    }
    memcpy(copy, text.at, text.length);
    memset(copy + text.length, '\n', JL_LINE_PADDING);
    if (!aside)
        jl_cache_cursor_begin(yyextra, &reading->caches->tokens, yy_transition, (jl_text){copy, text.length});
    move_to(yyscanner, copy, condition);
    return copy;
}

void *SCANNER(open)(void) {
    yyscan_t scanner;
    yylex_init_extra(jl_allocate(sizeof(jl_cache_cursor)), &scanner);
    return scanner;
}

void SCANNER(close)(void *scanner) {
    jl_free(yyget_extra(scanner));
    yylex_destroy(scanner);
}
