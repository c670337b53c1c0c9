/* The tokens of the lines that ART and Dalvik log about their heaps. */
%include "../common/scanner_head.l"
%option prefix="jl_android_"

%top{
#include "android.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_android_scanner_##function
}

%{
/* The first words are then read again, one by one. */
#define OPENS(token, condition) { yyless(0); THEN(condition) return T_##token; }
#define COLLECTOR_IS(which) THEN(FIGURES) VALUE(COLLECTOR, number, JL_ANDROID_##which)
#define IN_USE(which) THEN(FIGURES) VALUE(IN_USE, number, JL_##which)
/* ART counts what it freed as a difference. A negative one can be printed as a huge number, which
 * is left out. */
#define AMOUNT(token, value) VALUE(token, number, yytext[0] == '-' ? jl_minus(0, value) : (value))
#define CAUSE_IS(words) THEN(YY_START == CAUSE ? COLLECTOR : FIGURES) VALUE(CAUSE, text, words)
#define DIGITS (yytext + (yytext[0] == '-'))
%}

/* A line is scanned from INITIAL, which also tells whether it is Android's at all.
 *   CAUSE      why ART collects
 *   COLLECTOR  the name of its collector
 *   TYPE       the same as a constant
 *   FIGURES    figures, and the fixed words between them
 *   ERROR QUOTED AFTER_ERROR  the message of an OutOfMemoryError, and what follows its quotes
 */
%x CAUSE COLLECTOR TYPE FIGURES ERROR QUOTED AFTER_ERROR

WORD        [A-Z][A-Za-z]+
/* Android 4.4's ART prints the names of its constants. */
ALLOC       "Alloc"|"GcCauseForAlloc"
EXPLICIT    "Explicit"|"GcCauseExplicit"
FAMILY      "sticky"|"young"|"partial"|"concurrent"|"mark"|"semispace"
/* A comma separates two pauses, and is never a decimal mark. */
FIGURE      [0-9]+("."[0-9]+)?

%%

%{
    BEFORE_TOKEN();
%}

{WORD}" "{FAMILY}[a-z+ ]*("(sampled) ")?"GC freed "  OPENS(ART, CAUSE)
"GC_FOR_"("ALLOC"|"MALLOC")/" freed "   THEN(FIGURES) VALUE(REASON, text, JL_ALLOCATION_FAILURE);
"GC_EXPLICIT"/" freed "                 THEN(FIGURES) VALUE(REASON, text, JL_EXPLICIT_GC);
"GC_"[A-Z_]+/" freed "                  THEN(FIGURES) TEXT(REASON, 0, 0);
"GC freed "{INT}" objects / "           { yyless(strlen("GC")); THEN(FIGURES) VALUE(REASON, text, JL_NO_TEXT); }
"WaitFor"("Concurrent")?"GcToComplete blocked"  |
("IncrementDisableThreadFlip"|"ThreadFlipBegin")" blocked"  THEN(FIGURES) TEXT(BLOCKED, 0, strlen(" blocked"));
"WAIT_FOR_CONCURRENT_GC blocked"        THEN(FIGURES) TEXT(DALVIK_BLOCKED, 0, strlen(" blocked"));
"Suspending all threads took:"          THEN(FIGURES) return T_SUSPENDING;
"Starting a blocking GC "               THEN(CAUSE) return T_STARTING;
"Waiting for a blocking GC "            THEN(CAUSE) return T_WAITING;
"Forcing collection of SoftReferences for"  THEN(FIGURES) TEXT(FORCING, 0, strlen(" for"));
"Grow heap (frag case) to"              THEN(FIGURES) TEXT(GROW, 0, strlen(" to"));
"Clamp target GC heap from"             THEN(FIGURES) TEXT(CLAMP, 0, strlen(" from"));
"Throwing OutOfMemoryError \""          THEN(ERROR) return T_THROWING;
"Out of memory on a "/[0-9]             THEN(FIGURES) return T_NO_MEMORY;
{INT}"-byte external allocation too large for this process."  FIGURE(TOO_LARGE, jl_figure_read(yytext).whole);
"Using CollectorType"                   THEN(TYPE) return T_USING;

<CAUSE,FIGURES>{
{ALLOC}                                 CAUSE_IS(JL_ALLOCATION_FAILURE);
{EXPLICIT}                              CAUSE_IS(JL_EXPLICIT_GC);
{WORD}                                  CAUSE_IS(MATCH(0, 0));
}

<COLLECTOR>{
"sticky"|"young"                        TEXT(YOUNG, 0, 0);
"partial"                               TEXT(PARTIAL, 0, 0);
"concurrent mark sweep"                 COLLECTOR_IS(CONCURRENT_SWEEP);
"concurrent copying"                    COLLECTOR_IS(COPYING);
"concurrent mark compact"               COLLECTOR_IS(CONCURRENT_COMPACT);
"mark sweep"                            COLLECTOR_IS(SWEEP);
"mark compact"                          COLLECTOR_IS(COMPACT);
("marksweep + ")?"semispace"            COLLECTOR_IS(SEMISPACE);
}

<TYPE>{
"CC"                                    IN_USE(CONCURRENT_COPYING);
"CMC"                                   IN_USE(MARK_COMPACT);
"C"?"MS"                                IN_USE(MARK_SWEEP);
"SS"                                    IN_USE(SEMISPACE);
}

<FIGURES>{
"-"?{INT}                               AMOUNT(INT, jl_figure_read(DIGITS).whole);
"-"?{INT}([KMG]?"B"|"K"|" bytes")       AMOUNT(SIZE, jl_bytes(DIGITS));
"<1K"                                   VALUE(SIZE, number, 0);
{INT}"."{INT}"MB"                       FIGURE(DALVIK_SIZE, jl_bytes(yytext));
{INT}"-byte allocation""."?             FIGURE(ALLOCATION, jl_figure_read(yytext).whole);
{FIGURE}([num]?"s"|" sec")              FIGURE(DURATION, jl_nanos(yytext));
"-"?{INT}"% free"                       return T_PERCENT_FREE;
"(sampled)"                             TEXT(SAMPLED, 1, 1);
"GC freed"                              return T_GC_FREED;
"GC."                                   return T_GC;
"freed"                                 return T_FREED;
"AllocSpace "("objects"|"bytes")        TEXT(SPACE, 0, yyleng - strlen("AllocSpace"));
"LOS objects"                           TEXT(SPACE, 0, strlen(" objects"));
"objects"                               return T_OBJECTS;
"external"                              return T_EXTERNAL;
"allocation"                            return T_ALLOCATION_WORD;
"paused"                                return T_PAUSED;
"total"                                 return T_TOTAL;
"for cause"                             return T_FOR_CAUSE;
"for"                                   return T_FOR;
"in"                                    return T_IN;
"on"                                    return T_ON;
"to"                                    return T_TO;
"("                                     return T_OPEN;
")"                                     return T_CLOSE;
"/"                                     return T_SLASH;
","                                     return T_COMMA;
"+"                                     return T_PLUS;
}

<ERROR>{
"Failed to allocate a "{INT}" byte"     { yylval->number = jl_figure_read(yytext + strlen("Failed to allocate a ")).whole; yyless(0); THEN(QUOTED) return T_REQUESTED; }
.                                       RETRY(QUOTED)
}
<QUOTED>[^"\n]+                         THEN(AFTER_ERROR) TEXT(MESSAGE, 0, 0);
<AFTER_ERROR>"\""[^\n]*\n               return T_EOL;

<*>\n                                   return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {INITIAL};

%include "../common/reader_tail.l"
