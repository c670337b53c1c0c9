/* The scanner's part in a trial parse: see trial.h. This comes after scanner_tail.l. */

/* A trial stays out of the cache of shapes, which keeps any line that it is shown twice. */
static char *start_trial(yyscan_t yyscanner, jl_reading *reading, jl_text text, int condition) {
    char *copy = start_line(yyscanner, reading, text, condition, true);
    *yyget_extra(yyscanner) = (jl_cache_cursor){.line = copy};
    return copy;
}

size_t SCANNER(offset)(void *scanner) {
    return (size_t)(((struct yyguts_t *)scanner)->yy_c_buf_p - yyget_extra(scanner)->line);
}

#ifdef OPENING
bool SCANNER(starts)(jl_text text) {
    return text.length && !jl_is_blank(text.at[0]) && rule_matches(text, OPENING);
}
#endif

bool SCANNER(runs_on)(void *scanner, jl_text rest) {
    yy_state_type state = yy_start_state_list[((struct yyguts_t *)scanner)->yy_start];
    rest = jl_text_trim(rest);
    for (size_t i = 0; state && i < rest.length; i++)
        state = step(state, YY_SC_TO_UI(rest.at[i]));
    state = state && rest.length ? step(state, ' ') : NULL;
    for (YY_CHAR c = '!'; state && c <= '~'; c++)
        if (step(state, c))
            return true;
    return false;
}
