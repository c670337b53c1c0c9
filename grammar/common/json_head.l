/* What the rules of json.l need. This goes after scanner_head.l. */
%{
#include "base/json_string.h"

#define PUNCTUATION(token) return yylval->text = (jl_text){yytext, 1}, T_##token

static char *position(yyscan_t yyscanner);
static void move_to(yyscan_t yyscanner, char *at, int condition);

/* After an opening quote. The newlines that follow the line end a string that is cut off. */
static int scan_string(yyscan_t yyscanner, int condition, jl_text *inside) {
    char *first = position(yyscanner);
    move_to(yyscanner, first, condition);
    jl_text rest = {first, PTRDIFF_MAX};
    size_t plain = jl_json_take_unescaped(&rest).length;
    if (*rest.at == '\\')
        jl_json_take_string(&rest);
    if (*rest.at != '"')
        return T_JUNK;
    *inside = jl_text_between(first, rest.at);
    move_to(yyscanner, first + inside->length + 1, condition);
    return inside->length == plain ? T_STRING : T_ESCAPED;
}
%}
