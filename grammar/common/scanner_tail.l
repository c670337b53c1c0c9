/* Walks Flex's -CF table as Flex does, and keeps the result if it looked at few enough bytes. */
static bool learn(jl_phrase *phrase, int start, const char *at) {
    yy_state_type state = yy_start_state_list[start];
    int rule = 0;
    size_t length = 0;
    for (size_t i = 0; i < JL_PHRASE_BYTES; i++) {
        YY_CHAR c = YY_SC_TO_UI(at[i]);
        if (state[c].yy_verify != c) {
            *phrase = (jl_phrase){.start = start, .rule = rule, .looked_at = i + 1, .length = length};
            jl_phrase_load(phrase->text, at, i + 1);
            return true;
        }
        state += state[c].yy_nxt;
        if (state[-1].yy_nxt) {
            rule = state[-1].yy_nxt;
            length = i + 1;
        }
    }
    return false;
}

/* Points Flex at a copy of a line: see jl_scan_copy. Setting its two private fields is 8% faster
 * than a new buffer for each line. The buffer that it is given here is never read. */
static void start_line(yyscan_t yyscanner, char *copy, int condition) {
    struct yyguts_t *yyg = yyscanner;
    if (!yyg->yy_init) {
        static const char ended[] = {0, 0};
        char first[sizeof ended];
        memcpy(first, copy, sizeof first);
        memcpy(copy, ended, sizeof ended);
        yy_scan_buffer(copy, sizeof ended, yyscanner);
        memcpy(copy, first, sizeof first);
        yyg->yy_init = 1;
    }
    yyg->yy_c_buf_p = copy;
    yyg->yy_hold_char = *copy;
    BEGIN(condition);
}

void *SCANNER(open)(void) {
    yyscan_t scanner;
    if (yylex_init_extra(jl_allocate(sizeof(jl_phrases)), &scanner))
        jl_fatal("out of memory");
    return scanner;
}

void SCANNER(close)(void *scanner) {
    free(yyget_extra(scanner));
    yylex_destroy(scanner);
}
