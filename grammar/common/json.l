    /* JSON's tokens, for the conditions of the `<...>{` block that includes this. json.y declares
     * them. A string is skipped by json_head.l, many bytes at a time. */
"{"                     PUNCTUATION(OPEN_BRACE);
"}"                     PUNCTUATION(CLOSE_BRACE);
"["                     PUNCTUATION(OPEN_BRACKET);
"]"                     PUNCTUATION(CLOSE_BRACKET);
":"                     return T_COLON;
","                     return T_COMMA;
\"                      return scan_string(yyscanner, YY_START, &yylval->text);
"-"?("0"|[1-9][0-9]*)("."[0-9]+)?([eE][-+]?[0-9]+)?  VALUE(NUMBER, text, MATCH(0, 0));
"true"|"false"          VALUE(BOOLEAN, text, MATCH(0, 0));
"null"                  VALUE(NOTHING, text, MATCH(0, 0));
