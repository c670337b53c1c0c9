/* The tokens of a JVM's warnings. */
%include "../common/scanner_head.l"
%option prefix="jl_warnings_"

%top{
#include <stdlib.h>

#include "warnings.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_warnings_scanner_##function
}

%{
/* The figure that stands last before the end of the match, or before its unit. */
static const char *last_figure(jl_text match) {
    const char *at = jl_text_end(match);
    while (!jl_is_digit(at[-1]))
        at--;
    while (jl_is_digit(at[-1]))
        at--;
    return at;
}
#define BYTES(token) FIGURE(token, jl_bytes(last_figure(MATCH(0, 0))))
%}

ERROR       "java.lang.OutOfMemoryError"
J9_ERROR    \""java/lang/OutOfMemoryError"\"
SAFEPOINT   "# SafepointSynchronize::begin: "
VM_WARNING  ("OpenJDK"|"Java HotSpot")[^:\n]*" VM warning: "

/* DECORATED adds the wordings that an application could print too, were it not for decorators.
 * LIST is for the lines of a safepoint's timeout, and TIMEOUT is asked whether one can be the first. */
%x PLAIN DECORATED TIMEOUT LIST
/* These are for the rest of a line. */
%x REST DUMP THREAD STATUS

%%

%{
    BEFORE_TOKEN();
%}

<PLAIN,DECORATED>{
"Terminating due to "{ERROR}":"?                    THEN(REST) return T_TERMINATING;
"Aborting due to "{ERROR}":"?                       THEN(REST) return T_ABORTING;
"Fatal error: reporting due to "{ERROR}             return T_REPORTING;
"# "{ERROR}":"                                      THEN(REST) return T_COMMAND_FOR;
{VM_WARNING}?"Exception "{ERROR}" occurred dispatching signal "  THEN(REST) return T_IN_SIGNAL;
"Dumping heap to "[^\n]+" ..."                      |
"Heap dump file created ["[^\n]+                    |
"# -XX:OnOutOfMemoryError="[^\n]+                   |
"#   Executing "[^\n]+"..."                         return T_STEP;

"GC "("is exceeding overhead limit"|"time is exceeding GCTimeLimit")" of "{INT}"%"  |
"GC Overhead Limit exceeded too often ("{INT}")."   return T_OVERHEAD;
"Metaspace ("[a-z]+") allocation failed for size "{INT}  |
"MaxMetaspaceSize is too small."                    return T_METASPACE;

{VM_WARNING}?"INFO: os::commit_memory("{ADDRESS}", "{INT}  THEN(REST) FIGURE(COMMIT, jl_figure_read(last_figure(MATCH(0, 0))).whole);
"Could not reserve enough space for "{SIZE}" object heap"  BYTES(RESERVE_SIZE);
"Could not reserve enough space "("for code cache"|"in CodeHeap '"[^'\n]+"'")" ("{SIZE}")"  BYTES(RESERVE_SIZE);
"Could not reserve enough space for "("object heap"|"code cache")  return T_RESERVE;

"JVMJ9VM"{INT}[EW]" Initialization error for library "[^ \n]+" Failed to instantiate "[a-z ]+[.;]" "{SIZE}" requested"  BYTES(NO_ROOM);
"JVMDUMP"{INT}"I Processing "[Dd]"ump "[Ee]"vent "\"[a-z]+\"", detail "{J9_ERROR}  THEN(DUMP) return T_DUMP_EVENT;
"JVMDUMP"{INT}[IWE]" "                              THEN(REST) return T_DUMP_STEP;
}

<DECORATED>{
"Out Of Memory ("[^\n]*")"                          TEXT(STARVED, strlen("Out Of Memory ("), 1);
"Thread: "[^\n]*/", Result: 0x0000000000000000, Request: Shared, "  THEN(REST) TEXT(NO_RESULT, strlen("Thread: "), 0);
"Failed to allocate initial Java heap ("{SIZE}")"   BYTES(RESERVE_SIZE);
"Failed to commit memory ("[^)\n]*")"               return T_RESERVE;
"Failed to start thread "(\"[^\n]*\"" ")?"- "[a-z_]+" failed ("  THEN(REST) return T_THREAD_FAILED;
"Failed to start the native thread for java.lang.Thread "\"[^\n]*\"  TEXT(UNSTARTED, strlen("Failed to start the native thread for java.lang.Thread \""), 1);
{INT}" messages dropped due to async logging"       FIGURE(DROPPED, jl_figure_read(yytext).whole);
}

<PLAIN,DECORATED,TIMEOUT,LIST>{
{SAFEPOINT}"Timeout detected:"                      THEN(REST) return T_TIMEOUT;
{SAFEPOINT}"Timed out while "("spinning to reach a safepoint."|"waiting for threads to stop.")  |
{SAFEPOINT}"Threads which did not reach the safepoint:"  THEN(REST) return T_TIMEOUT_HEADING;
{SAFEPOINT}"(End of list)"                          THEN(REST) return T_END_OF_LIST;
    /* Quotes in a name are not escaped, so it runs to the last one. */
"# \""[^\n]*"\" "("#"[0-9]|"pr"|"da")                { yyless(yyleng - 2); THEN(THREAD) TEXT(LATE_THREAD, strlen("# \""), strlen("\" ")); }
}

<LIST>"java.lang.Thread.State: "[A-Z_]+          THEN(REST) TEXT(THREAD_STATE, strlen("java.lang.Thread.State: "), 0);

<THREAD>{
"#"{INT}                                            FIGURE(ID, jl_figure_read(yytext + 1).whole);
"["{INT}"]"                                         FIGURE(OS_ID, jl_figure_read(yytext + 1).whole);
"daemon"                                            return T_DAEMON;
"prio="{INT}                                        FIGURE(PRIORITY, jl_figure_read(yytext + 5).whole);
"os_prio=""-"?[0-9]{1,9}                            FIGURE(OS_PRIORITY, strtoll(yytext + 8, NULL, 10));
"cpu="{NUMBER}"ms"                                  FIGURE(CPU, jl_nanos(yytext + 4));
"elapsed="{NUMBER}"s"                               FIGURE(ELAPSED, jl_nanos(yytext + 8));
"allocated="{INT}[BKMG]                             FIGURE(ALLOCATED, jl_bytes(yytext + 10));
"defined_classes="{INT}                             FIGURE(CLASSES, jl_figure_read(yytext + 16).whole);
"tid="{ADDRESS}                                     return T_ADDRESS;
"nid=0x"[0-9a-f]{1,15}                              THEN(STATUS) FIGURE(OS_ID, strtoll(yytext + 4, NULL, 16));
"nid="{INT}                                         THEN(STATUS) FIGURE(OS_ID, jl_figure_read(yytext + 4).whole);
}
<STATUS>{
[a-z][A-Za-z.() ]*                                  TEXT(STATUS, 0, 0);
"["{ADDRESS}"]"                                     return T_ADDRESS;
}

<DUMP>{
", exception "\"[^\n]*\"                            TEXT(QUOTED, strlen(", exception \""), 1);
\"[^\n]*\"                                          TEXT(QUOTED, 1, 1);
("at "|"- "|"received")[^\n]*                       TEXT(TEXT, 0, 0);
}
<REST>[^\n]+                                        TEXT(TEXT, 0, 0);

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {
    [JL_WARNINGS_PLAIN] = PLAIN,
    [JL_WARNINGS_DECORATED] = DECORATED,
    [JL_WARNINGS_TIMEOUT] = TIMEOUT,
    [JL_WARNINGS_LIST] = LIST,
};

%include "../common/reader_tail.l"
