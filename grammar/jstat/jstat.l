/* The tokens of jstat's tables. */
%include "../common/scanner_head.l"
%option prefix="jl_jstat_"

%top{
#include "jstat.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_jstat_scanner_##function
}

/* The state of the table chooses the condition, which holds for the whole line.
 *   OPENING  the start of a header; only asked whether a line matches (lookahead.l)
 *   HEADER   the names of the columns
 *   ROW      the cells of a sample
 */
%x OPENING HEADER ROW

/* The first column in the header of each of jstat's options. */
LEADING   "S0"C?|[NOP]"GCMN"|"MCMN"|[MP]"C"|"Loaded"{_}"Bytes"|"Compiled"{_}("Failed"|"Size")
/* What Java prints for no value, for 0/0 and for 1/0, in one charset or another. */
NOTHING   "-"|"?"|"NaN"|"\xEF\xBF\xBD"|"-"?"\xE2\x88\x9E"

%%

%{
    BEFORE_TOKEN();
%}

<OPENING>("Timestamp"{_})?({LEADING}){_}[A-Z]  return T_JUNK;
<HEADER>[A-Z][A-Za-z0-9_]*      TEXT(HEADING, 0, 0);
<ROW>"-"?[0-9]+([.,][0-9]+)*/[ \t\n]  TEXT(FIGURES, 0, 0);
<ROW>({NOTHING})/[ \t\n]        return T_NO_VALUE;
<ROW>[A-MO-Za-z_$][^\n]*        |
<ROW>N[^a\n][^\n]*              |
<ROW>Na[^N\n][^\n]*             TEXT(WORDS, 0, 0);

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {[JL_JSTAT_OPENING] = OPENING, [JL_JSTAT_HEADER] = HEADER, [JL_JSTAT_ROW] = ROW};

%include "../common/reader_tail.l"
