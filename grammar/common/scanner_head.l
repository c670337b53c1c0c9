/* The options, actions and figures of every scanner. */
%option reentrant bison-bridge 8bit nodefault noyywrap never-interactive warn
%option nounput noinput noyy_scan_string noyy_scan_bytes

%{
#define YY_FATAL_ERROR(reason) jl_fatal(reason)

/* A figure that is too large for 64 bits is no token of any rule. */
#define FIGURE(token, value) return (yylval->number = (value)) == JL_NONE ? T_JUNK : T_##token
#define VALUE(token, member, value) return yylval->member = (value), T_##token
/* The match, less some characters at each end. */
#define MATCH(head, tail) jl_text_trim((jl_text){yytext + (head), (size_t)(yyleng - (head) - (tail))})
#define TEXT(token, head, tail) return yylval->text = MATCH(head, tail), T_##token
#define THEN(condition) BEGIN(condition);
/* Gives the match back, to be read under another condition. */
#define RETRY(condition) { yyless(0); BEGIN(condition); }

#define OCCUPANCY() \
    yylval->occupancy = (jl_occupancy){jl_bytes(yytext), jl_bytes(jl_digits(strchr(yytext, '(')))}; \
    return yylval->occupancy.used == JL_NONE || yylval->occupancy.capacity == JL_NONE \
        ? T_JUNK : T_OCCUPANCY

/* Blanks between tokens mean nothing, and skipping them here is faster than a rule. */
#define SKIP_BLANKS() \
    while (jl_is_blank(yyg->yy_hold_char)) { \
        *yyg->yy_c_buf_p = yyg->yy_hold_char; \
        yyg->yy_hold_char = *++yyg->yy_c_buf_p; \
    }
%}

INT       [0-9]+
/* The locale can make the decimal mark a comma. A separating comma has a blank after it. */
DECIMAL   [0-9]+[.,][0-9]+
NUMBER    [0-9]+([.,][0-9]+)?
SIZE      {NUMBER}" "?([KMGT]B?|B)
DURATION  {NUMBER}" "?("ns"|"us"|"ms"|"s"|"secs"|"seconds")
ADDRESS   "0x"[0-9a-fA-F]+
/* Text in parentheses, which may hold a pair of its own: `(System.gc())`. */
PARENS    "("[A-Za-z_][^()\n]*("("[^()\n]*")"[^()\n]*)*")"
NOT_WORD  [^A-Za-z]
_         [ \t]+
END       [ \t]*\n
