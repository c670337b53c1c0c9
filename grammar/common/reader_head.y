/* The start of a grammar that reads one line at a time: see reader.h. Before this, declare the
 * prefix, and the grammar's state as the first parameter. */
%include "parser_head.y"
%parse-param {jl_record *draft}
%param {void *scanner}

%code requires {
#include "grammar/common/reader.h"
}

%code {
int yylex(jl_semantic *value, void *scanner);

/* A line that matches no rule is left to others, and is no error. */
static void yyerror(void *state, jl_record *draft, void *scanner, const char *message) {}

#define SET(field, value) jl_set(draft, JL_##field, value)
#define SET_TEXT(field, text) jl_set_text(draft, JL_##field, text)
#define SET_REAL(field, millionths) jl_set_real(draft, JL_##field, jl_real(millionths))
}
