/* The tokens of exception reports and stack traces. */
%include "../common/scanner_head.l"
%include "../common/frames.l"
%include "../common/memory_errors.l"
%option prefix="jl_exceptions_"

%top{
#include "exceptions.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_exceptions_scanner_##function
}

LETTER      [A-Za-z_$\x80-\xff]
WORD        {LETTER}({LETTER}|[0-9])*
NAME        {WORD}("."{WORD})*
/* A name that is unlikely to be anything but a class's. */
CLASS       ({WORD}".")+[A-Z]({LETTER}|[0-9])*|{NAME}?"$"({WORD}|{INT})|{NAME}("Exception"|"Error"|"Throwable")
/* Quotes in a thread's name are not escaped, and the message after `: ` can have some too. */
THREAD      \"([^"\n]*|([^:\n]|":"[^ \n])*)\"
HANDLE      " ("{ADDRESS}" "?")"
CLOCK       [0-9]{2}":"[0-9]{2}":"[0-9]{2}
DAY         [0-9]{4}[-/][0-9]{2}[-/][0-9]{2}
LEVEL       "TRACE"|"DEBUG"|"INFO"|"WARN"|"WARNING"|"ERROR"|"SEVERE"|"FATAL"

/* A line is scanned from one of these conditions.
 *   FIRST   a line outside any event, which may begin one
 *   REPORT  a line in the JVM's own report of an exception
 *   TRACE   a line in a stack trace
 */
%x FIRST REPORT TRACE

/* Its first tokens choose one of these for the rest of the line.
 *   PLACE    where a reported exception was thrown
 *   THROWN   the class in a trace's heading
 *   NAMED    what follows that class
 *   REST     the exception's message
 *   CIRCLE   the inside of `[CIRCULAR REFERENCE: ...]`
 *   HANDLER  the JVM's remark that an uncaught-exception handler has thrown too
 */
%x PLACE THROWN NAMED REST CIRCLE HANDLER

/* These are only asked whether text matches (lookahead.l), and give no tokens.
 *   CLOSED      a line that ends with the `>` after a report's message
 *   GC LOGGER   a line of a GC log or of a logger, which is no part of a message
 *   NO_MEMORY   the name of OutOfMemoryError
 *   NO_PACKAGE  a frame of a class that is in no package
 */
%x CLOSED GC LOGGER NO_MEMORY NO_PACKAGE

%%

%{
    BEFORE_TOKEN();
%}

    /* Reports. */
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

    /* Stack traces. */
<FIRST,TRACE>{
    /* Threads that die together print at once, and nothing shows whose exception follows. */
("Exception in thread "\"[^"\n]*\"" "){2,}  THEN(THROWN) VALUE(UNCAUGHT, text, JL_NO_TEXT);
"Exception in thread "{THREAD}" "  THEN(THROWN) TEXT(UNCAUGHT, 21, 2);
"Caused by: "                   THEN(THROWN) return T_CAUSED_BY;
"Suppressed: "                  THEN(THROWN) return T_SUPPRESSED;
({CLASS})/[:(\n]                THEN(NAMED) TEXT(CLASS, 0, 0);
({CLASS})/":"[ \n]              THEN(NAMED) TEXT(CLASS, 0, 0);
({CLASS})/" ["                  THEN(NAMED) TEXT(CLASS, 0, 0);
{NAME}/\n                       THEN(NAMED) TEXT(NAME, 0, 0);
{NAME}/": "                     THEN(NAMED) TEXT(NAME, 0, 0);
"Exception: "{NAME}/" thrown from the Uncaught"  THEN(HANDLER) TEXT(FROM_HANDLER, strlen("Exception: "), 0);
}
<TRACE>{
"at "{FRAME}/\n                 TEXT(FRAME, 3, 0);
"... "{INT}" "("more"|"common frames omitted")  FIGURE(OMITTED, jl_figure_read(yytext + 4).whole);
("Exception <a '"|"Full thread dump "|"java.lang.Thread.State: "|"#"{INT}" \"")[^\n]*  |
\"[^\n]*(" tid="|"\" "("daemon ")?("prio="{INT}" ")?"Id=")[^\n]*  return T_OTHER_STACK;
({WORD}" ")*{WORD}":"/\n        return T_HEADING;
"Dumping heap to "[^\n]*        return T_DUMPING;
}
<TRACE,THROWN>"[CIRCULAR REFERENCE:"  THEN(CIRCLE) return T_CIRCULAR;
<HANDLER>"thrown from the UncaughtExceptionHandler in thread "\"[^\n]*\"  TEXT(UNCAUGHT, strlen("thrown from the UncaughtExceptionHandler in thread \""), 1);
<THROWN>{
({CLASS})/[^A-Za-z0-9_$.\x80-\xff]  THEN(NAMED) TEXT(CLASS, 0, 0);
{NAME}/\n                       THEN(NAMED) TEXT(CLASS, 0, 0);
{NAME}/":"[ \n]                 THEN(NAMED) TEXT(CLASS, 0, 0);
{NAME}/" ["                     THEN(NAMED) TEXT(CLASS, 0, 0);
{LETTER}                        RETRY(REST)
}
<NAMED>":"                      THEN(REST) return T_COLON;
<NAMED>[^:\n][^\n]*             TEXT(REMARK, 0, 0);
<CIRCLE>{NAME}                  TEXT(CLASS, 0, 0);
<CIRCLE>":"[^\n]*"]"/\n         TEXT(TEXT, 1, 1);
<CIRCLE>":"[^\n]*/\n            TEXT(TEXT, 1, 0);
<CIRCLE>"]"                     return T_CLOSE_BRACKET;
<REST>[^\n]+                    TEXT(TEXT, 0, 0);

    /* An exception's type, and a frame of a class that is in no package. */
<NO_MEMORY>("OutOfMemoryError"|{MEMORY_ERROR})\n  |
<NO_PACKAGE>([^ (/\n]*"/")*[^ ./(\n]+"."[^.(\n]+"("  return T_JUNK;

    /* Lines that are no part of a message. */
<GC>{DAY}"T"{CLOCK}[.,][0-9]{3}[-+][0-9]{4}":"  |
<GC>{INT}[.,][0-9]{3}": "       |
<GC>"["("GC"|"Full GC"|"CMS")   |
<GC>"{Heap "|"Heap"\n           |
<LOGGER>"["?({DAY}[ T])?{CLOCK}  |
<LOGGER>"["?({LEVEL})[] :]      return T_JUNK;

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {
    [JL_SCAN_FIRST] = FIRST,   [JL_SCAN_REPORT] = REPORT, [JL_SCAN_TRACE] = TRACE,
    [JL_SCAN_CLOSED] = CLOSED, [JL_SCAN_GC] = GC,         [JL_SCAN_LOGGER] = LOGGER,
    [JL_SCAN_NO_MEMORY] = NO_MEMORY, [JL_SCAN_NO_PACKAGE] = NO_PACKAGE,
};

%include "../common/reader_tail.l"
