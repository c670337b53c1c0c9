/* The tokens of a pattern, as it stands in an XML, properties or YAML file. */
%option reentrant bison-bridge 8bit nodefault noyywrap never-interactive warn
%option nounput noinput noyy_scan_string
%option prefix="jl_patterns_" extra-type="jl_builder *"

%top{
#include <stdlib.h>

#include "patterns.parser.h"
#define YYSTYPE jl_pattern_value
}

%include "../common/memory.l"

%{
/* A date format has a scanner of its own, whose places are not those of the pattern. */
#define YY_USER_ACTION if (!yyextra->date) yyextra->token = (jl_span){yyextra->token.to, yyextra->token.to + (size_t)yyleng};
#define MATCH(head, tail) ((jl_text){yytext + (head), (size_t)(yyleng - (head) - (tail))})
/* The same in the source, where it lasts. */
#define SOURCE(head, tail) ((jl_text){yyextra->source.at + yyextra->token.from + (head), MATCH(head, tail).length})
#define KEEP(count) { yyless(count); yyextra->token.to = yyextra->token.from + (size_t)yyleng; }
#define FAIL(span, why) return jl_build_fail(yyextra, span, why), T_JL_PATTERNS_error
#define PRINTS(value) return yylval->text = (value), YY_START == RAW || YY_START == RAW_BRACES || YY_START == RAW_DEFAULT ? T_OPTION_TEXT : T_TEXT
#define CHARACTER(code) PRINTS(encode(yyextra->character, code))

/* Remembers the condition to go back to, and the bracket to blame if none closes it. */
#define PUSH(back, opener, next) { \
    if (yyextra->depth == JL_MAX_NESTING) \
        FAIL(opener, "is nested more than 16 deep"); \
    yyextra->open[yyextra->depth].condition = (back); \
    yyextra->open[yyextra->depth++].span = (opener); \
    BEGIN(next); \
}
#define POP() BEGIN(yyextra->open[--yyextra->depth].condition)
#define INNERMOST yyextra->open[yyextra->depth - 1]
#define SINCE_OPENER ((jl_span){INNERMOST.span.from, yyextra->token.to})
#define CLOSE() return yylval->span = yyextra->token, T_CLOSE

#define UNRESOLVED "is a property with no default; write its value in its place, or %property{NAME} to read it as a field"
#define UNKNOWN "is not a conversion word of Logback or Log4j; for a converter of your own, write %X{NAME}"
#define NO_WORD "has no conversion word after it; write %% for a percent sign"

/* These end a conversion word. */
#define NAMED(text) (yyextra->conversion.name = JL_LITERAL(text))
#define END_WORD(type, length, next) { \
    yyextra->conversion.word = (jl_text){SOURCE(0, 0).at, (size_t)(length)}; \
    INNERMOST.span = yyextra->conversion.span = SINCE_OPENER; \
    yylval->conversion = yyextra->conversion; \
    BEGIN(next); \
    return T_##type; \
}
#define WORD_IS(token, step, goes_to) { yyextra->conversion.kind = JL_STEP_##step; yyextra->conversion.role = JL_ROLE_##goes_to; END_WORD(token, yyleng, OPTIONS) }
#define FIELD(step, goes_to) WORD_IS(FIELD, step, goes_to)
#define CONTEXT(step, text) { NAMED(text); FIELD(step, CONTEXT) }
#define OFTEN_EMPTY yyextra->conversion.optional = true;
#define WRAPS(how) { yyextra->conversion.wrapping = JL_WRAP_##how; END_WORD(WRAPPER, yyleng - 1, yytext[yyleng - 1] == '(' ? PARENS : BRACES) }

/* These add to a date format. */
#define PART(unit) jl_build_date_part(yyextra, yyextra->date, JL_##unit, MATCH(0, 0))
#define STANDS_FOR(format) { jl_patterns_scan_date(yyextra, yyextra->date, JL_LITERAL(format)); BEGIN(FORMAT); }

static jl_text encode(char *to, long code);
static jl_width read_width(const char *at);
%}

NAME     [A-Za-z0-9_.@-]+
LOOKUP   ("sys"|"env"|"spring"|"main"|"web"|"bundle"|"docker"|"k8s"|"java"|"log4j"|"map")":"
PROPERTY "$"?"${"{LOOKUP}?
ESCAPE   "\x1b"|"\\u001"[bB]|"\\033"|"\\e"|"&#27;"|"&#x1"[bB]";"
COLOUR   "black"|"red"|"green"|"yellow"|"blue"|"magenta"|"cyan"|"white"|"gray"|"bold"[A-Z][a-z]+|"highlight"[A-Za-z]*|"clr"|"style"
/* A zone's name cannot be letters of a date format. */
ZONE     ([A-Z][a-z]{2,}|"US")"/"[A-Za-z0-9_/+-]+|("UTC"|"GMT")([+-][0-9:]+)?|[A-Z]{1,3}"T"

/* A pattern is read at the top, in a group's parentheses or braces, in braces that are only text,
 * and in a property's default. An option is RAW text. */
%x PARENS BRACES TEXT_BRACES DEFAULT CONVERSION UNKNOWN_WORD OPTIONS PROPERTY_NAME PLAIN_DEFAULT RAW RAW_BRACES RAW_DEFAULT
%x DATE_NAME FORMAT QUOTED_FORMAT DATE_TEXT

%%
%{
    if (yyextra->date && YY_START == INITIAL)
        BEGIN(DATE_NAME);
%}

<INITIAL>{
    /* What surrounds a pattern in its file is no part of it. */
[ \t\r\n]*"<"[Pp]"attern>"[ \t\r\n]*("<![CDATA[")?  |
"]]>"?[ \t\r\n]*"</"[Pp]"attern>"[ \t\r\n]*         ;
<<EOF>>                                 return 0;
}

<INITIAL,PARENS,BRACES,TEXT_BRACES,DEFAULT>{
"%"("-"?[0-9]{1,4})?("."-?[0-9]{1,8})?  {
    yyextra->conversion = (jl_conversion){.width = read_width(yytext + 1), .span = yyextra->token, .name = JL_NO_TEXT};
    PUSH(YY_START, yyextra->token, CONVERSION);
}
"%%"|"\\%"                              CHARACTER('%');
"%n"|"%n{}"|"\\n"|"\\r\\n"|"&#10;"|"&#x"[aA]";"|[ \t]*\r?\n[ \t]*  return yylval->span = yyextra->token, T_NEWLINE;
"%n"[A-Za-z]                            { KEEP(1); yyextra->conversion = (jl_conversion){.span = yyextra->token, .name = JL_NO_TEXT}; PUSH(YY_START, yyextra->token, CONVERSION); }
    /* A properties file or a Java string doubles the backslash. */
"\\"{1,2}[()]                           CHARACTER(yytext[yyleng - 1]);
"\\t"                                   CHARACTER('\t');
"\\_"|"\\r"|\r|"\\"\r?\n[ \t]*          ;
"\\"[\\ :=#"'\[\]{}]                    CHARACTER(yytext[1]);
    /* Colours are taken out of a line before it is read. */
({ESCAPE})"["[0-9;]*"m"                 ;
"$"?"${ctx:"{NAME}(":-"[^${}]*)?"}"     {
    yylval->conversion = (jl_conversion){.kind = JL_STEP_TEXT, .optional = true, .span = yyextra->token};
    jl_text rest = SOURCE(yytext[1] == '$' ? 7 : 6, 1);
    yylval->conversion.name = yylval->conversion.word = jl_text_split(&rest, ':');
    return T_FIELD;
}
{PROPERTY}                              { PUSH(YY_START, yyextra->token, PROPERTY_NAME); return yylval->span = yyextra->token, T_PROPERTY; }
    /* Spring Boot sets these two while it runs. */
{PROPERTY}"LOG_CORRELATION_PATTERN"(":-"|":")?"}"  { yylval->conversion = (jl_conversion){.name = JL_LITERAL("correlationId"), .span = yyextra->token}; return T_ENCLOSED; }
{PROPERTY}"LOGGED_APPLICATION_NAME"(":-"|":")?"}"  { yylval->conversion = (jl_conversion){.name = JL_LITERAL("APPLICATION_NAME"), .span = yyextra->token}; return T_ENCLOSED; }
{PROPERTY}"PID}"                        { yylval->conversion = (jl_conversion){.kind = JL_STEP_NUMBER, .role = JL_ROLE_PID, .name = JL_NO_TEXT, .word = JL_NO_TEXT, .span = yyextra->token}; return T_FIELD; }
}

    /* To Log4j a parenthesis is text. To Logback it is too, but for one that closes a group. */
<PARENS>")"                             { POP(); PUSH(YY_START, yyextra->token, OPTIONS); CLOSE(); }
<BRACES>"}"                             { POP(); PUSH(YY_START, yyextra->token, OPTIONS); CLOSE(); }
<DEFAULT>"}"                            { POP(); CLOSE(); }
<BRACES,TEXT_BRACES,DEFAULT>"{"         { PUSH(YY_START, yyextra->token, TEXT_BRACES); CHARACTER('{'); }
<TEXT_BRACES>"}"                        { POP(); CHARACTER('}'); }

<PROPERTY_NAME>{
{NAME}":-"                              { BEGIN(PLAIN_DEFAULT); return yylval->text = SOURCE(0, 2), T_NAME; }
{NAME}":"                               { BEGIN(PLAIN_DEFAULT); return yylval->text = SOURCE(0, 1), T_NAME; }
{NAME}"}"                               FAIL(SINCE_OPENER, UNRESOLVED);
.|\n                                    FAIL(SINCE_OPENER, "is not a property; write one like ${NAME:-default}");
}
<PLAIN_DEFAULT>{
[^%$&\\{}]*"}"                          { KEEP(yyleng - 1); BEGIN(DEFAULT); return yylval->text = SOURCE(0, 0), T_DEFAULT; }
.|\n                                    { KEEP(0); BEGIN(DEFAULT); }
}

%include "words.l"

<OPTIONS>{
"{"                                     { PUSH(OPTIONS, yyextra->token, RAW); return T_OPTION; }
.|\n                                    { KEEP(0); POP(); }
<<EOF>>                                 POP();
}

<RAW>"}"                                { POP(); CLOSE(); }
<RAW_BRACES>"}"                         { POP(); return yylval->text = SOURCE(0, 0), T_OPTION_TEXT; }
<RAW_DEFAULT>"}"                        POP();
<RAW,RAW_BRACES,RAW_DEFAULT>{
"{"                                     { PUSH(YY_START, yyextra->token, RAW_BRACES); CHARACTER('{'); }
    /* A regular expression may hold a lone brace, in Logback's quotes or after a backslash. */
('[^'$]*[{}][^'$]*'|\"[^"$]*[{}][^"$]*\")" "*","  |
"\\"[{}]                                PRINTS(SOURCE(0, 0));
{PROPERTY}{NAME}":""-"?                 PUSH(YY_START, yyextra->token, RAW_DEFAULT);
{PROPERTY}{NAME}"}"                     FAIL(yyextra->token, UNRESOLVED);
}

<INITIAL,PARENS,BRACES,TEXT_BRACES,DEFAULT,RAW,RAW_BRACES,RAW_DEFAULT>{
"&lt;"                                  CHARACTER('<');
"&gt;"                                  CHARACTER('>');
"&amp;"                                 CHARACTER('&');
"&quot;"                                CHARACTER('"');
"&apos;"                                CHARACTER('\'');
"&#"[1-9][0-9]{0,5}";"                  CHARACTER(strtol(yytext + 2, NULL, 10));
"&#x"[0-9a-fA-F]{1,5}";"                CHARACTER(strtol(yytext + 3, NULL, 16));
"\\u"[0-9a-fA-F]{4}                     CHARACTER(strtol(yytext + 2, NULL, 16));
.|\n                                    PRINTS(SOURCE(0, 0));
}

<PARENS,BRACES,TEXT_BRACES,DEFAULT,PROPERTY_NAME,PLAIN_DEFAULT,RAW,RAW_BRACES,RAW_DEFAULT><<EOF>>  FAIL(INNERMOST.span, "is never closed");

%include "date_formats.l"

%%

/* As UTF-8. */
static jl_text encode(char *to, long code) {
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length; i-- > 1; code >>= 6)
        to[i] = (char)(0x80 | (code & 0x3F));
    to[0] = (char)(length == 1 ? code : 0xFF00 >> length | code);
    return (jl_text){to, length};
}

static jl_width read_width(const char *at) {
    char *end;
    jl_width width = {.pads_right = *at == '-'};
    width.least = (unsigned)labs(strtol(at, &end, 10));
    if (*end == '.') {
        width.cuts_right = end[1] == '-';
        width.most = (unsigned)labs(strtol(end + 1, NULL, 10));
    }
    return width;
}

void jl_patterns_scan(jl_builder *b) {
    yyscan_t scanner;
    yylex_init_extra(b, &scanner);
    yy_scan_bytes(b->source.at, (int)b->source.length, scanner);
    jl_patterns_parse(scanner, b);
    yylex_destroy(scanner);
}

/* The rules see the end of the format as a newline. */
void jl_patterns_scan_date(jl_builder *b, jl_date_format *format, jl_text text) {
    yyscan_t scanner;
    jl_pattern_value unused;
    jl_buffer line = {0};
    jl_buffer_add(&line, text);
    jl_buffer_putc(&line, '\n');
    jl_date_format *outer = b->date;
    b->date = format;
    yylex_init_extra(b, &scanner);
    yy_scan_bytes(line.bytes, (int)line.length, scanner);
    yylex(&unused, scanner);
    yylex_destroy(scanner);
    jl_buffer_free(&line);
    b->date = outer;
}
