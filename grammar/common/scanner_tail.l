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
    if (yylex_init(&scanner))
        jl_fatal("out of memory");
    return scanner;
}

void SCANNER(close)(void *scanner) {
    yylex_destroy(scanner);
}
