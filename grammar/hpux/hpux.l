/* The tokens of HP's -Xverbosegc. */
%include "../common/scanner_head.l"
%option prefix="jl_hpux_"

%top{
#include "hpux.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_hpux_scanner_##function
}

/* A line is scanned from INITIAL, which also tells whether it is HP's at all.
 *   FIELDS  its numbers
 */
%x FIELDS

%%

%{
    BEFORE_TOKEN();
%}

    /* IBM's lines begin likewise, but never with two numbers. */
"<GC:"{_}"-"?{INT}{_}[0-9]              { yyless(strlen("<GC:")); THEN(FIELDS) return T_GC; }
"<GCH: "                                THEN(FIELDS) return T_HEADER;

<FIELDS>{
{INT}                                   FIGURE(INT, jl_figure_read(yytext).whole);
{DECIMAL}                               FIGURE(DECIMAL, jl_millionths(yytext));
"-1"                                    return T_SCAVENGE;
">"                                     return T_CLOSE;
}

<*>\n                                   return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {INITIAL};

%include "../common/reader_tail.l"
