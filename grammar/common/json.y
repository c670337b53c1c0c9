/* The tokens of json.l. A string's text is its inside, which jl_json_unescape reads if it is ESCAPED. */
%token <text> STRING ESCAPED NUMBER BOOLEAN NOTHING "null"
%token <text> OPEN_BRACE "{" CLOSE_BRACE "}" OPEN_BRACKET "[" CLOSE_BRACKET "]"
%token COLON ":" COMMA ","
