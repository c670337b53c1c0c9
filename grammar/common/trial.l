/* The scanner's part in a trial parse: see trial.h. This comes after scanner_tail.l. */

static char *start_trial(yyscan_t yyscanner, jl_reading *reading, jl_text text, int condition) {
    char *copy = start_line(yyscanner, reading, text, condition, true);
    /* The scanner may still have the cached matches of the line that it read last. */
    yyget_extra(yyscanner)->cache = (jl_cache_cursor){.line = copy};
    return copy;
}

size_t SCANNER(offset)(void *scanner) {
    return (size_t)(position(scanner) - yyget_extra(scanner)->cache.line);
}

#ifdef OPENING
bool SCANNER(starts)(jl_text text) {
    return text.length && !jl_is_blank(text.at[0]) && rule_matches(text, OPENING);
}
#endif

bool SCANNER(runs_on)(void *scanner, jl_text rest) {
    rest = jl_text_trim(rest);
    return rest.length && may_run_on(rest, current_condition(scanner));
}
