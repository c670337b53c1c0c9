/* The tokens of a class histogram. */
%include "../common/scanner_head.l"
%option prefix="jl_histogram_"

%top{
#include "histogram.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_histogram_scanner_##function
}

/* A line is scanned from one of these conditions.
 *   OUTSIDE  no table has begun, so only a heading or an unmistakable row counts
 *   INSIDE   a table has begun
 */
%x OUTSIDE INSIDE

/* Its first tokens choose one of these for the rest of the line.
 *   FIGURES  a row's counts and class
 *   MODULE   the module after the class
 */
%x FIGURES MODULE

/* Syslog escapes a tab. */
GAP       ([ \t]|"#011")+

%%

%{
    BEFORE_TOKEN();
%}

<OUTSIDE,INSIDE>"num"{GAP}"#instances"{GAP}"#bytes"{GAP}("class name"" (module)"?|"Class description")  return T_HEADING;

    /* Where the heading is lost, only wide columns tell a row from an application's list. */
<OUTSIDE>{INT}":  "" "*{INT}"   "" "*{INT}"  "[^ \n]  RETRY(INSIDE)

<INSIDE>{
"-"{8}"-"*                      return T_RULE;
{INT}":"                        THEN(FIGURES) FIGURE(RANK, jl_figure_read(yytext).whole);
"Total"" :"?                    THEN(FIGURES) return T_TOTAL;
}

<FIGURES>{
"#011"{GAP}?                    ;
{INT}                           FIGURE(INT, jl_figure_read(yytext).whole);
    /* The serviceability agent marks the JVM's own structures: `* ConstMethodKlass`. */
"* "?[^0-9#( \t\n][^ \t\n]*|"<no name>"  TEXT(NAME, 0, 0);
"("                             THEN(MODULE) return T_OPEN;
}

<MODULE>{
[^@) \t\n]+                     TEXT(NAME, 0, 0);
"@"[^)\n]*                      TEXT(VERSION, 1, 0);
")"                             return T_CLOSE;
}

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {[JL_HISTOGRAM_OUTSIDE] = OUTSIDE, [JL_HISTOGRAM_INSIDE] = INSIDE};

%include "../common/reader_tail.l"
