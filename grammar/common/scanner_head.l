/* The options, actions and figures of every scanner. */
%option reentrant bison-bridge 8bit nodefault noyywrap never-interactive warn
%option nounput noinput noyy_scan_string noyy_scan_bytes
%option extra-type="jl_cache_cursor *"

%include "memory.l"

%{
/* A figure that is too large for 64 bits is no token of any rule. */
#define FIGURE(token, value) return (yylval->number = (value)) == JL_NONE ? T_JUNK : T_##token
#define CHANGE(token) return jl_change_read(yytext, &yylval->change) ? T_##token : T_JUNK
#define VALUE(token, member, value) return yylval->member = (value), T_##token
/* The match, less some characters at each end. */
#define MATCH(head, tail) jl_text_trim((jl_text){yytext + (head), (size_t)(yyleng - (head) - (tail))})
#define TEXT(token, head, tail) return yylval->text = MATCH(head, tail), T_##token
#define THEN(condition) BEGIN(condition);
/* Gives the match back, to be read under another condition. */
#define RETRY(condition) { yyless(0); BEGIN(condition); return yylex(yylval, yyscanner); }

/* Runs before each token. It goes straight to the rule if the line's shape is known (token_cache.h),
 * and otherwise only skips blanks, which mean nothing between tokens. */
#define BEFORE_TOKEN() \
    yy_bp = yyg->yy_c_buf_p; \
    *yy_bp = yyg->yy_hold_char; \
    if (__builtin_expect(yyextra->next != yyextra->end, 1)) { \
        jl_match *match = yyextra->next++; \
        char *line = (char *)yyextra->line; \
        if (__builtin_expect(line + match->from != yy_bp || match->start != yyg->yy_start, 0)) \
            *match = learn(line, yy_bp - line, yyg->yy_start); \
        if (__builtin_expect(match->rule, 1)) { \
            yy_bp = line + match->begin; \
            yy_cp = line + match->end; \
            yy_act = match->rule; \
            YY_DO_BEFORE_ACTION; \
            goto do_action; \
        } \
    } \
    while (jl_is_blank(*yy_bp)) \
        yy_bp++; \
    yyg->yy_c_buf_p = yy_bp; \
    yyg->yy_hold_char = *yy_bp;

__attribute__((noinline)) static jl_match learn(const char *line, size_t from, int start);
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
