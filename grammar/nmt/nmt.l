/* The tokens of native memory tracking. */
%include "../common/scanner_head.l"
%option prefix="jl_nmt_"

%top{
#include "nmt.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_nmt_scanner_##function
}

%{
/* A change is in its figure's unit, which some JDKs leave off an arena's. */
static bool read_amount(const char *at, int64_t *figure_and_change) {
    jl_figure figure = jl_figure_read(at);
    const char *rest = figure.end;
    int64_t unit = INT64_C(1) << (*rest == 'K' ? 10 : *rest == 'M' ? 20 : *rest == 'G' ? 30 : 0);
    rest += strcspn(rest, "+-");
    figure_and_change[0] = jl_times(figure.whole, unit);
    figure_and_change[1] = *rest ? jl_times(jl_figure_read(rest + 1).whole, *rest == '-' ? -unit : unit) : JL_NONE;
    return figure_and_change[0] != JL_NONE && (!*rest || figure_and_change[1] != JL_NONE);
}

#define AMOUNT(token, skip) return read_amount(yytext + (skip), yylval->figures) ? T_##token : T_JUNK
#define NAMED(token, name) VALUE(token, text, JL_LITERAL(name))
%}

/* Only SUMMARY gives tokens. The others are asked whether a line matches (lookahead.l).
 *   OPENING  a title, or a row that is unmistakable without one
 *   SUMMARY  any line of the summary
 *   DETAIL   a line that `detail` adds
 */
%x OPENING SUMMARY DETAIL

SCALED    {INT}([KMG]?B)?
DELTA     {_}[-+]{SCALED}
CATEGORY  "-"{_}[A-Za-z][A-Za-z0-9 _./-]*"(reserved="
TAB       ("#011"[ \t]*)*

%%

%{
    BEFORE_TOKEN();
%}

    /* Where the title is lost, only the unit tells a row from an application's line. */
<OPENING>"Native Memory Tracking:"{END}  |
<OPENING>("Total:"{_}"reserved="|{CATEGORY}){INT}[KMG]"B"  return T_JUNK;

<SUMMARY>{
"Native Memory Tracking:"       return T_TITLE;
"(Omitting categories weighting less than 1"[KMG]?"B"?")"  return T_OMITTING;
"Total:"                        return T_TOTAL;
{CATEGORY}                      yyless(yyleng - (int)strlen("(reserved=")); TEXT(CATEGORY, 1, 0);
"reserved="                     return T_RESERVED;
"committed="                    return T_COMMITTED;
"readonly="                     return T_READONLY;
"peak="|"largest_committed="    return T_PEAK;
"at peak"                       return T_AT_PEAK;
"malloc"[:=]                    |
"arena="                        |
"tracking overhead="            |
"mmap:"                         TEXT(POOL, 0, 1);
[Ss]"tack:"                     NAMED(POOL, "stack");
("instance "|"array ")?"classes"  TEXT(COUNTED, 0, 0);
"thread"s?                      NAMED(COUNTED, "threads");
"Metadata"                      return T_METADATA;
"Class space"                   return T_CLASS_SPACE;
("used"|"free"|"waste")"="      TEXT(SHARE, 0, 1);
{SCALED}{DELTA}?                AMOUNT(SIZE, 0);
    /* The share of waste follows from the other figures, and the tag repeats the category. */
{SCALED}{_}"="{NUMBER}"%"{DELTA}?  |
{SCALED}" "("tag"|"type")"="[A-Za-z]+(" "[A-Za-z]+)*{DELTA}?  AMOUNT(SIZE, 0);
(","{_})?"#"{INT}{DELTA}?       AMOUNT(COUNT, strcspn(yytext, "#") + 1);
"("                             return T_OPEN;
")"                             return T_CLOSE;
":"                             return T_COLON;
","                             return T_COMMA;
}

    /* What `detail` adds. These lines are only recognised, and become messages. */
<DETAIL>{
("Virtual memory map:"|"Details:"|"Memory file details"){END}  |
"Memory map of "                |
{TAB}"["{ADDRESS}("]"|" - "{ADDRESS}"]")  |
{TAB}"from ["                   |
"("{1,2}("malloc="|"mmap: "|"reserved="|{SCALED}[ )])  return T_JUNK;
}

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {[JL_NMT_OPENING] = OPENING, [JL_NMT_SUMMARY] = SUMMARY, [JL_NMT_DETAIL] = DETAIL};

%include "../common/reader_tail.l"
