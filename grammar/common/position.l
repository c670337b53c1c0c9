/* Where the scanner is in its copy of the line.
 *
 * Flex keeps a NUL after its last token, and holds the character that belongs there. After
 * move_to, the copy is whole again. forget_line must come before the copy is overwritten, or the
 * held character would be put back into the next line. */
#if JL_SETS_POSITION

static char *position(yyscan_t yyscanner) {
    return ((struct yyguts_t *)yyscanner)->yy_c_buf_p;
}

static int current_condition(yyscan_t yyscanner) {
    struct yyguts_t *yyg = yyscanner;
    return YY_START;
}

static void forget_line(yyscan_t yyscanner, char *copy) {
    struct yyguts_t *yyg = yyscanner;
    /* Flex needs some buffer, though it never comes to the end of one. */
    if (!yyg->yy_init) {
        copy[0] = copy[1] = YY_END_OF_BUFFER_CHAR;
        yy_scan_buffer(copy, 2, yyscanner);
        yyg->yy_init = 1;
    }
}

static void enter_line(yyscan_t yyscanner, char *at, char *end, int condition) {
    struct yyguts_t *yyg = yyscanner;
    yyg->yy_c_buf_p = at;
    yyg->yy_hold_char = *at;
    BEGIN(condition);
}

static void move_to(yyscan_t yyscanner, char *at, int condition) {
    struct yyguts_t *yyg = yyscanner;
    *yyg->yy_c_buf_p = yyg->yy_hold_char;
    enter_line(yyscanner, at, NULL, condition);
}

#else

static char *position(yyscan_t yyscanner) {
    char *moved_to = yyget_extra(yyscanner)->moved_to;
    return moved_to ? moved_to : yyget_text(yyscanner) + yyget_leng(yyscanner);
}

static int current_condition(yyscan_t yyscanner) {
    YYSTYPE unused;
    yyget_extra(yyscanner)->asks_condition = true;
    int condition = yylex(&unused, yyscanner);
    yyget_extra(yyscanner)->asks_condition = false;
    return condition;
}

static void forget_line(yyscan_t yyscanner, char *copy) {
    yy_delete_buffer(yyget_extra(yyscanner)->buffer, yyscanner);
    yyget_extra(yyscanner)->buffer = NULL;
}

/* Flex puts its held character back when it leaves a buffer for another. */
static void scan_from(yyscan_t yyscanner, char *at) {
    jl_scanner_extra *extra = yyget_extra(yyscanner);
    YY_BUFFER_STATE previous = extra->buffer;
    extra->buffer = yy_scan_buffer(at, (size_t)(extra->end - at) + 2, yyscanner);
    yy_delete_buffer(previous, yyscanner);
}

static void move_to(yyscan_t yyscanner, char *at, int condition) {
    scan_from(yyscanner, at);
    yyget_extra(yyscanner)->moved_to = at;
    yyget_extra(yyscanner)->condition = condition;
}

static void enter_line(yyscan_t yyscanner, char *at, char *end, int condition) {
    end[0] = end[1] = YY_END_OF_BUFFER_CHAR;
    yyget_extra(yyscanner)->end = end;
    move_to(yyscanner, at, condition);
}

static void skip_blanks(yyscan_t yyscanner) {
    char *at = position(yyscanner);
    if (!yyget_extra(yyscanner)->moved_to)
        scan_from(yyscanner, at);
    yyget_extra(yyscanner)->moved_to = NULL;
    if (jl_is_blank(*at))
        scan_from(yyscanner, at + jl_text_indent((jl_text){at, SIZE_MAX}));
}

#endif
