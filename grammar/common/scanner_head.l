/* The options, actions and figures of every scanner. */
%option reentrant bison-bridge 8bit nodefault noyywrap never-interactive warn
%option nounput noinput noyy_scan_string noyy_scan_bytes
%option extra-type="jl_phrases *"

%{
#include "grammar/common/phrases.h"

#define YY_FATAL_ERROR(reason) jl_fatal(reason)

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

/* Runs before each token. It skips blanks, which mean nothing between tokens, and then goes
 * straight to the rule for a phrase that it has seen. Figures seldom repeat, so Flex gets those. */
#define BEFORE_TOKEN() \
    yy_bp = yyg->yy_c_buf_p; \
    *yy_bp = yyg->yy_hold_char; \
    while (jl_is_blank(*yy_bp)) \
        yy_bp++; \
    if (*yy_bp > '9' || *yy_bp == ',' || *yy_bp == '(') { \
        jl_phrase *phrase = jl_phrase_slot(yyextra, yyg->yy_start, yy_bp); \
        if (jl_phrase_is(phrase, yyg->yy_start, yy_bp) || learn(phrase, yyg->yy_start, yy_bp)) { \
            yy_cp = yy_bp + phrase->length; \
            yy_act = phrase->rule; \
            YY_DO_BEFORE_ACTION; \
            goto do_action; \
        } \
    } \
    yyg->yy_c_buf_p = yy_bp; \
    yyg->yy_hold_char = *yy_bp;

static bool learn(jl_phrase *phrase, int start, const char *at);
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
