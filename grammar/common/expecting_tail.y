/* The end of such a parser. Before this, define EXPECTS as the name of the function. */
bool EXPECTS(void *parser, int token) {
    yysymbol_kind_t expected[YYNTOKENS];
    for (int i = yypstate_expected_tokens(parser, expected, YYNTOKENS); i-- > 0;)
        if ((int)expected[i] == token)
            return true;
    return false;
}
