/* JSON's tokens. A string is ESCAPED if it has a backslash, and else a STRING. */
%token <text> STRING ESCAPED NUMBER BOOLEAN NOTHING "null"
%token <text> OPEN_BRACE "{" CLOSE_BRACE "}" OPEN_BRACKET "[" CLOSE_BRACKET "]"
%token COLON ":" COMMA ","
