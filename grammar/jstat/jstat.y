/* jstat: a header, then a row for each sample. columns.c lists the headings. */
%define api.prefix {jl_jstat_}
%parse-param {jl_jstat *j}
%include "../common/reader_head.y"

%code requires {
#include "grammar/jstat/jstat.h"
}

%code {
#define REQUIRE(fits) if (!(fits)) YYABORT
}

%token <text> HEADING FIGURES WORDS
%token NO_VALUE "-"

%%

start: line EOL { YYACCEPT; };

line: header | row { REQUIRE(jl_jstat_row_is_full(j)); };

header: column | header column;
column: HEADING  { REQUIRE(jl_jstat_add_column(&j->proposed, $HEADING)); };

row:
    //> Timestamp         S0     S1     E      O      P     YGC     YGCT    FGC    FGCT     GCT
    //>             4.2  12.50   0.00  54.14  11.29  11.78     18    0.693     0    0.000    0.693
    cells
    //>   S0     S1     E      O      M     CCS    YGC     YGCT     FGC    FGCT     CGC    CGCT       GCT    LGCC                 GCC
    //>      -  80.00  56.52  33.01  45.31  13.34     46     1.419     0     0.000     2     0.002     1.421 G1 Humongous Allocation No GC

    //> Compiled  Size  Type Method
    //>       21     55    1 java/lang/String hashCode
  | cells WORDS  { REQUIRE(jl_jstat_words(j, $WORDS)); }
  ;

cells: cell | cells cell;
cell:
    //>  S0C    S1C    S0U    S1U   TT MTT  DSS      EC       EU     YGC     YGCT
    //> 26112.024064.0    0.0 6562.5  7  15 26112.0 564224.0  76274.5      4    0.056
    FIGURES  { REQUIRE(jl_jstat_figures(j, $FIGURES)); }
  | "-"      { REQUIRE(jl_jstat_blank(j)); }
  ;
