    /* Figures and punctuation, for any condition that includes these rules. */
{INT}                           FIGURE(INT, jl_figure_read(yytext).whole);
{DECIMAL}                       FIGURE(DECIMAL, jl_millionths(yytext));
{NUMBER}"%"                     FIGURE(PERCENT, jl_millionths(yytext));
({SIZE}|{INT}" bytes")/{NOT_WORD}  FIGURE(SIZE, jl_bytes(yytext));
{DURATION}/{NOT_WORD}           FIGURE(DURATION, jl_nanos(yytext));
{SIZE}"->"{SIZE}"("{SIZE}")"    CHANGE(CHANGE);
{SIZE}"("{SIZE}")->"{SIZE}"("{SIZE}")"  CHANGE(RESIZE);
"->"                            return T_ARROW;
"("                             return T_OPEN;
")"                             return T_CLOSE;
"["                             return T_OPEN_BRACKET;
"]"                             return T_CLOSE_BRACKET;
","                             return T_COMMA;
":"                             return T_COLON;
"/"                             return T_SLASH;
