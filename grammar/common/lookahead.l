/* Two questions about a start condition's rules, which are answered without running any action.
 *
 * rule_matches: does a rule longer than the catch-all match at the start of the line? Blanks before
 * the line are skipped, and a NUL ends it. JL_ANY_REST at its end stands for whatever would match.
 * may_run_on: could a token that begins with `text` go on with a blank and a visible character? */
#if JL_WALKS_TABLE

/* This needs no copy of the line, and most lines leave the table within a few bytes. */
static bool rule_matches(jl_text text, int condition) {
    yy_state_type state = start_state(condition);
    const char *at = text.at;
    const char *end = jl_text_end(text);
    while (at < end && jl_is_blank(*at))
        at++;
    if (at < end) {
        if (!*at || *at == JL_ANY_REST)
            return *at;
        if (!live(state = step(state, YY_SC_TO_UI(*at++))))
            return false;
    }
    for (; at < end; at++) {
        state = step(state, YY_SC_TO_UI(*at));
        if (!live(state))
            return *at == JL_ANY_REST;
        if (rule_of(state))
            return *at;
    }
    state = step(state, '\n');
    return (live(state) && rule_of(state)) || (text.length && end[-1] == JL_ANY_REST);
}

static bool may_run_on(jl_text text, int condition) {
    yy_state_type state = start_state(condition);
    for (size_t i = 0; live(state) && i <= text.length; i++)
        state = step(state, i < text.length ? YY_SC_TO_UI(text.at[i]) : ' ');
    for (YY_CHAR c = '!'; live(state) && c <= '~'; c++)
        if (live(step(state, c)))
            return true;
    return false;
}

#else

/* Flex asks for more input only while a longer match is possible. */
static int feed_question(jl_question *question, char *to, size_t most) {
    size_t count = question->unread.length < most ? question->unread.length : most;
    memcpy(to, question->unread.at, count);
    question->unread = jl_text_after(question->unread, count);
    question->wanted_more = !count;
    return (int)count;
}

static jl_question ask(jl_text text, const char *ending, int condition) {
    jl_buffer input = {0};
    jl_buffer_assign(&input, text);
    jl_buffer_puts(&input, ending);
    jl_question question = {.unread = jl_buffer_text(&input), .condition = condition};
    jl_scanner_extra extra = {.question = &question};
    yyscan_t scanner;
    yylex_init_extra(&extra, &scanner);
    YYSTYPE unused;
    yylex(&unused, scanner);
    yylex_destroy(scanner);
    jl_buffer_free(&input);
    return question;
}

static bool rule_matches(jl_text text, int condition) {
    text = jl_text_after(text, jl_text_indent(text));
    if (!text.length)
        return true;
    const char *nul = memchr(text.at, 0, text.length);
    if (nul == text.at)
        return false;
    jl_question whole = nul ? ask(jl_text_between(text.at, nul), "", condition) : ask(text, "\n", condition);
    /* Trailing context does not count in a match's length, but it makes for another rule. */
    return whole.length > 1 || whole.rule != ask((jl_text){text.at, 1}, "", condition).rule;
}

static bool may_run_on(jl_text text, int condition) {
    if (!ask(text, " ", condition).wanted_more)
        return false;
    for (char ending[] = " !"; ending[1] <= '~'; ending[1]++)
        if (ask(text, ending, condition).wanted_more)
            return true;
    return false;
}

#endif
