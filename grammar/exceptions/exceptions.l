/* The tokens of the JVM's reports of exceptions. */
%include "../common/scanner_head.l"
%include "../common/memory_errors.l"
%option prefix="jl_exceptions_"

%top{
#include "exceptions.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_exceptions_scanner_##function
}

HANDLE      " ("{ADDRESS}" "?")"
CLOCK       [0-9]{2}":"[0-9]{2}":"[0-9]{2}
DAY         [0-9]{4}[-/][0-9]{2}[-/][0-9]{2}

/* A line is scanned from one of these conditions.
 *   FIRST   a line outside any event, which may begin one
 *   REPORT  a line in the JVM's own report of an exception
 */
%x FIRST REPORT

/* Its first tokens choose one of these for the rest of the line.
 *   PLACE    where a reported exception was thrown
 *   REST     the exception's message
 */
%x PLACE REST

/* These are only asked whether text matches (lookahead.l), and give no tokens.
 *   CLOSED      a line that ends with the `>` after a report's message
 *   GC          a line of a GC log, which is no part of a message
 *   NO_MEMORY   the name of OutOfMemoryError
 */
%x CLOSED GC NO_MEMORY

%%

%{
    BEFORE_TOKEN();
%}

<FIRST,REPORT>{
"Exception <a "                 THEN(PLACE) return T_EXCEPTION;
{INT}" [Exception ("[^)\n]*"): a "  THEN(PLACE) return T_C2_EXCEPTION;
"Found "("matching"|"catch-all")" handler for exception of type "  THEN(PLACE) return T_FOUND_HANDLER;
}
<FIRST,REPORT,PLACE>{
"thrown in "([A-Z0-9]+" ")?("interpreter"|"compiled")" method <"  THEN(PLACE) TEXT(THROWN_IN, 10, 9);
"at bci "{INT}                  THEN(PLACE) FIGURE(BCI, jl_figure_read(yytext + 7).whole);
}
<REPORT,PLACE>{
"thrown ["[^\n]+"]"             TEXT(VM_SOURCE, 8, 1);
"at PC"" "?{ADDRESS}            THEN(PLACE) return T_PC;
"for thread "{ADDRESS}          THEN(PLACE) return T_FOR_THREAD;
}
<REPORT>{
"Thread "{ADDRESS}" continuing at PC "[^\n]*  return T_CONTINUING;
("Looking for catch handler"|"No catch handler found")" for exception "[^\n]*  |
"- "("checking exception table"|"entry covers throw point"|"resolving catch type"|"exception \"")[^\n]*  return T_SEARCHING;
}
<PLACE>{
"'"[^'\n]+"'"                   |
\"[^"\n]+\"                     TEXT(QUOTED, 1, 1);
"{"{ADDRESS}"}"                 return T_OBJECT;
"{method}"                      return T_METHOD;
"in"                            return T_IN;
"in method"                     return T_IN_METHOD;
"at BCI: "{INT}                 FIGURE(HANDLER_BCI, jl_figure_read(yytext + 8).whole);
"at "{ADDRESS}"]"               return T_PC;
">"{HANDLE}?                    return T_CLOSE;
"("[^\n]*")"                    TEXT(THREAD, 1, 1);
":"                             THEN(REST) return T_COLON;
}
<CLOSED>[^\n]*">"{HANDLE}?{END}  return T_JUNK;

<REST>[^\n]+                    TEXT(TEXT, 0, 0);

<NO_MEMORY>("OutOfMemoryError"|{MEMORY_ERROR})\n  return T_JUNK;

    /* Lines that are no part of a message. */
<GC>{DAY}"T"{CLOCK}[.,][0-9]{3}[-+][0-9]{4}":"  |
<GC>{INT}[.,][0-9]{3}": "       |
<GC>"["("GC"|"Full GC"|"CMS")   |
<GC>"{Heap "|"Heap"\n           return T_JUNK;

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {
    [JL_SCAN_FIRST] = FIRST, [JL_SCAN_REPORT] = REPORT, [JL_SCAN_CLOSED] = CLOSED,
    [JL_SCAN_GC] = GC,       [JL_SCAN_NO_MEMORY] = NO_MEMORY,
};

%include "../common/reader_tail.l"
