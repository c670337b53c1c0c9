/* The tokens of JRockit's GC log. */
%include "../common/scanner_head.l"
%option prefix="jl_jrockit_"

%top{
#include "grammar/common/ctime.h"
#include "jrockit.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_jrockit_scanner_##function
}

%{
#define PAUSE(token, which) THEN(FIGURES) VALUE(token, number, JL_JROCKIT_##which)
/* The strategy's wording is then read again, as text. */
#define COLLECTOR_IS(which) { yyless(0); THEN(REST) VALUE(COLLECTOR, number, JL_##which); }
%}

/* This is only asked whether a line matches (lookahead.l), and gives no tokens.
 *   OPENER  the start of any line of JRockit's
 */
%x OPENER

/* A line is scanned from DECORATIONS, and goes through the conditions of its parts.
 *   DECORATIONS    the bracketed level, module, time and pid
 *   BODY           the first words after them
 *   FIGURES        figures, and the fixed words between them
 *   PHASE          the name of a pause or phase
 *   MODE STRATEGY  the collector's mode, and the strategy that names the collector
 *   REST           free text
 */
%x DECORATIONS BODY FIGURES PHASE MODE STRATEGY REST

LEVEL       "["("TRACE"|"DEBUG"|"INFO "|"WARN "|"ERROR")"]"
/* Names are cut or padded to seven letters. */
OWN_MODULE  "["("memdbg"|"refobj")" "+"]"|"["("gcpause"|"gcrepor"|"gcheuri"|"systemg")[a-z]*"]"
MODULE      {OWN_MODULE}|"["("memory"|"alloc")" "+"]"|"["("nursery"|"compact"|"referen")[a-z]*"]"
DATE        "["[A-Z][a-z]{2}" "[A-Z][a-z]{2}" "[ 0-3]?[0-9]" "[0-2][0-9]":"[0-5][0-9]":"[0-6][0-9]" "[0-9]{4}"]"
COUNTER     "["" "*[0-9]+"]"
DECORATION  {LEVEL}|{DATE}|{COUNTER}
NURSERY_GC  ("parallel "|"Parallel ")?[Nn]"ursery GC"
GENERATIONAL  [Gg]"enerational"","?" "
SINGLE      ([Ss]"ingle"[- ]?("generational"|"spaced")?","?" ")?

%%

%{
    BEFORE_TOKEN();
%}

<OPENER>{
{DECORATION}*{MODULE}                   |
{DECORATION}*" "?("["[OY]"C#"|"GC "("mode"|"strategy")": "|"old collection phase "|{DECIMAL}("-"{DECIMAL}": GC "|("-"{DECIMAL})?": "{NURSERY_GC}))  return T_JUNK;
}

<DECORATIONS>{
{LEVEL}                                 TEXT(LEVEL, 1, 1);
{OWN_MODULE}                            TEXT(OWN_MODULE, 1, 1);
{MODULE}                                TEXT(MODULE, 1, 1);
{DATE}                                  FIGURE(DATE, jl_ctime_read(yytext + strlen("[Thu ")));
"["[12][0-9]{12}"]"                     FIGURE(MILLIS, jl_times(jl_figure_read(yytext + 1).whole, JL_MILLISECOND));
{COUNTER}                               FIGURE(COUNTER, jl_figure_read(MATCH(1, 1).at).whole);
.|\n                                    { yyless(0); THEN(BODY) TEXT(BODY, 0, 0); }
}

<BODY>{
"[YC#"{INT}"]"                          FIGURE(YOUNG_ID, jl_figure_read(yytext + 4).whole);
"[OC#"{INT}"]"                          FIGURE(OLD_ID, jl_figure_read(yytext + 4).whole);
[0-9]                                   RETRY(FIGURES)
"[---]"                                 THEN(FIGURES) return T_WHOLE;
"[con]"                                 THEN(FIGURES) return T_CONCURRENT;
"[pau]"                                 THEN(FIGURES) return T_PAUSED;
"old collection phase "("0-2"|"1-0")" pause time:"  PAUSE(PAUSE_TIME, FULL);
"old collection phase 1 pause time:"    PAUSE(PAUSE_TIME, INITIAL_MARK);
"old collection phase 4"("-"{INT})?" pause time:"  PAUSE(PAUSE_TIME, REMARK);
"old collection phase 5"("-"{INT})?" pause time:"  PAUSE(PAUSE_TIME, CLEANUP);
"old collection phase "{INT}("-"{INT})?" pause time:"  PAUSE(PAUSE_TIME, OTHER);
("nursery"|"young")" collection pause time:"  PAUSE(PAUSE_TIME, YOUNG);
"(pause includes"                       THEN(FIGURES) return T_INCLUDES;
"Threads waited for memory"             THEN(FIGURES) return T_WAITED;
"Throwing OutOfMemory:"" "*[^\n]*       TEXT(THROWING, strlen("Throwing OutOfMemory:"), 0);
"Changing GC strategy "("to"|"from: "[a-z]+" to:")  THEN(STRATEGY) return T_CHANGING;

"Running with"/" "{INT}" bit heap"      THEN(REST) TEXT(FIRST_SETTING, 0, 0);
"GC mode:"/" Garbage collection optimized"  THEN(MODE) TEXT(OWN_MODE, 0, 1);
"GC mode:"                              THEN(MODE) TEXT(MODE, 0, 1);
"GC strategy:"                          THEN(STRATEGY) return T_STRATEGY;
[Hh]"eap size:"                         THEN(FIGURES) return T_HEAP_SIZE;
("<"[a-z/]+">"|[Rr]"un with -Xverbose:gcpause")[^\n]*  return T_LEGEND;

"Memory usage report"                   THEN(FIGURES) VALUE(HEADING, number, JL_JROCKIT_NO_SECTION);
[Yy]"oung collections"                  THEN(FIGURES) VALUE(HEADING, number, JL_JROCKIT_YOUNG_SECTION);
[Oo]"ld collections"                    THEN(FIGURES) VALUE(HEADING, number, JL_JROCKIT_OLD_SECTION);
[Mm]"ean "[A-Za-z ]+"="                 THEN(FIGURES) TEXT(MEAN_ROW, 0, 1);
[Mm]"aximum "[A-Za-z ]+"="              THEN(FIGURES) TEXT(MAXIMUM_ROW, 0, 1);
([Nn]"umber of "|[Tt]"otal "|[Mm]"ax ")[A-Za-z ]+"="  THEN(FIGURES) TEXT(ROW, 0, 1);
}

<FIGURES>{
"GC"|"OC"                               return T_OLD;
"YC"|{NURSERY_GC}                       return T_YOUNG;
[OY]"C:"                                RETRY(PHASE)
"sum of pauses"                         return T_SUM;
"longest pause"                         return T_LONGEST;
"(start time:"                          return T_START_TIME;
"starting at"                           return T_STARTING_AT;
"maxim"("al"|"um")" heap size:"         return T_MAXIMAL;
"nursery size:"                         THEN(REST) TEXT(SETTING, 0, 1);
"(size"                                 return T_SIZE_IS;
"(pause"                                return T_PAUSE_IS;
[a-z][a-z ]*":"                         TEXT(PART, 0, 1);
"("[a-z][a-z ]*")"                      TEXT(PART_KIND, 1, 1);
"-"                                     return T_DASH;
[.:]{END}                               return T_EOL;
%include "../common/figures.l"
}

<PHASE>{
"YC:Main"                               PAUSE(PAUSE, YOUNG);
"OC:Main"                               PAUSE(PAUSE, MAIN);
"OC:Initial"                            PAUSE(PAUSE, INITIAL_MARK);
"OC:SweepSwitch"                        PAUSE(PAUSE, SWEEP_SWITCH);
"OC:Cleanup"                            PAUSE(PAUSE, CLEANUP);
[OY]"C:"[A-Za-z0-9]+                    THEN(FIGURES) TEXT(PHASE, 3, 0);
}

<MODE>{
[^,\n]+                                 TEXT(TEXT, 0, 0);
", "("initial ")?"strategy:"            THEN(STRATEGY) return T_STRATEGY;
}

<STRATEGY>{
"gencon"|{GENERATIONAL}[Cc]"oncurrent"  COLLECTOR_IS(GENCON)
"genpar"|{GENERATIONAL}[Pp]"arallel"    COLLECTOR_IS(GENPAR)
"singlecon"|{SINGLE}[Cc]"oncurrent"     COLLECTOR_IS(SINGLECON)
"singlepar"|{SINGLE}[Pp]"arallel"       COLLECTOR_IS(SINGLEPAR)
.                                       COLLECTOR_IS(NONE)
}

<REST>{
[^\n]*[^. \t\n]                         TEXT(TEXT, 0, 0);
"."{END}                                return T_EOL;
}

<*>\n                                   return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {[JL_JROCKIT_OPENER] = OPENER, [JL_JROCKIT_LINE] = DECORATIONS};

%include "../common/reader_tail.l"
