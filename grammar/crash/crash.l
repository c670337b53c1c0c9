/* The tokens of a fatal error report. */
%include "../common/scanner_head.l"
%option prefix="jl_crash_"

%top{
#include <stdlib.h>

#include "crash.parser.h"
#include "grammar/common/ctime.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_crash_scanner_##function
}

%{
/* `+03` or `-0330` */
static int64_t zone_offset(const char *at, size_t length) {
    int64_t digits = jl_figure_read(at + 1).whole;
    int64_t minutes = length == strlen("+03") ? digits * 60 : digits / 100 * 60 + digits % 100;
    return (*at == '-' ? -60 : 60) * minutes * JL_SECOND;
}

static int64_t hexadecimal(const char *at) {
    unsigned long long value = strtoull(at, NULL, 16);
    return value <= INT64_MAX ? (int64_t)value : JL_NONE;
}

static int64_t first_figure(const char *at, int64_t unit) {
    int64_t figure;
    jl_figures_read(at, unit, &figure, 1);
    return figure;
}
%}

/* These are only asked whether a line matches (lookahead.l), and give no tokens.
 *   OPENING   a line that can begin a report, or a piece of one
 *   LANDMARK  a line that only a report's body has
 *   FOREIGN   a line that a report never has
 */
%x OPENING LANDMARK FOREIGN

/* A line is scanned from one of these conditions.
 *   BANNER       the lines at the top, which begin with `#`
 *   BODY         the sections after them
 *   DETAIL_LINE  the banner's line after the error, which explains it
 *   FRAME_LINE   its line after `Problematic frame:`
 *   FILE_LINE    its line that gives the path of the report
 */
%x BANNER BODY DETAIL_LINE FRAME_LINE FILE_LINE

/* Its first tokens choose one of these for the rest of the line.
 *   REST            free text
 *   CAUSE           the signal or error, with its pid and thread
 *   JRE VM          the product's name on the line of each
 *   RELEASE         the version after it
 *   TRAITS          the mode, collector and platform after that
 *   COMMAND_LINE    the JVM's options, up to the main class
 *   ARGUMENTS       the options after `jvm_args:`
 *   THREAD          the current thread
 *   SIGINFO SENDER  the signal, and the process that sent it
 *   CLOCK ZONE      the time of the crash, and its zone
 *   MEMORY          the machine's memory
 */
%x REST CAUSE JRE VM RELEASE TRAITS COMMAND_LINE ARGUMENTS THREAD SIGINFO SENDER CLOCK ZONE MEMORY

H         "#"[ \t]*
DD        [0-9][0-9]
HEX4      [0-9a-f]{4}
FATAL     {H}("A fatal"|"An unexpected")" error has been detected by "("the "?"Java Runtime Environment"|"HotSpot Virtual Machine")":"
NO_MEMORY {H}"There is insufficient memory for the Java Runtime Environment to continue."
SECTION   "-----"-*{_}("S U M M A R Y"|"T H R E A D"|"P R O C E S S"|"S Y S T E M"){_}"-"
EVENTS    ("GC Heap "("Usage ")?"History"|"Compilation events"|"Internal exceptions"|"Deoptimization events"|"Events")" ("{INT}" events):"
/* A product's name, with any parentheses that do not hold a version. */
PRODUCT   ([^(\n]|"("[A-Z][^)\n]*")")+
CTIME     [A-Z][a-z][a-z]" "[A-Z][a-z][a-z]{_}[0-9]{1,2}" "{DD}":"{DD}":"{DD}" "{DD}{DD}

%%

%{
    BEFORE_TOKEN();
%}

<OPENING>"#"{END}|{FATAL}|{NO_MEMORY}  return T_JUNK;

    /* Lines that only a report's body has. */
<LANDMARK>{EVENTS}              |
<OPENING>"GC Heap ""Usage "?"History ("  |
<OPENING,LANDMARK>{SECTION}|"Event: "{DECIMAL}" "("GC heap "|"Thread 0x")  return T_JUNK;
<LANDMARK>{
"Event: "{DECIMAL}" "           |
"Dynamic libraries:"|"VM Arguments:"|"vm_info: "|"Native frames: "|"Java Threads: "  |
{HEX4}{HEX4}[0-9a-f]*"-"{HEX4}{HEX4}[0-9a-f]*" "[-r][-w]  |
"processor"{_}":"               return T_JUNK;
}

    /* Lines that a report never has: they start with a clock, or belong to another log. */
<FOREIGN>{
"["?({DD}{DD}[-/]{DD}[-/]{DD}|{DD}":"{DD}":"{DD})  |
{DD}"-"[A-Z][a-z][a-z]"-"{DD}{DD}" "|[A-Z][a-z][a-z]" "{DD}", "{DD}{DD}" "  |
{DECIMAL}": "|{INT}":"{END}     |
"["("GC"|"Full GC"|"Incremental GC"|"ParNew"|"CMS"|"Loaded "|"Opened "|"Unloading "|"INFO"|"WARN"|"ERROR"|"DEBUG"|"memory")  |
("INFO"|"WARN"|"WARNING"|"ERROR"|"DEBUG")[ :]|"{\""  |
("OpenJDK"|"Java HotSpot")[^(\n]*("(TM)"[^(\n]*)?" VM "("("|"warning")  |
"CommandLine flags:"|"Picked up "|"Application time:"|"Total time for which"  |
"GC("{INT}") "|"Using "("G1"|"Serial"|"Parallel"|"The Z"|"Shenandoah"|"Concurrent Mark")  |
"<?xml"|"<verbosegc"|"<exclusive-start"|"Full thread dump"|"Exception in thread"  |
("Timestamp"{_})?"S0"C?{_}"S1"|"num"{_}"#instances"  |
{INT}{_}{INT}{_}[%sbn!0-4 ]*[A-Za-z][A-Za-z0-9_.$/]*"::"  return T_JUNK;
}

<BANNER,BODY>{FATAL}            return T_FATAL;
<BANNER,BODY>{NO_MEMORY}        return T_NO_MEMORY;

<BANNER>{
    /* JDK 8 can take the code of an internal error for a signal that it does not know. */
{H}"INVALID (0xe0000000) at pc="{ADDRESS}  THEN(CAUSE) return T_INVALID;
{H}[A-Z][A-Z0-9_]+/" (0x"       THEN(CAUSE) TEXT(SIGNAL, 1, 0);
{H}("Internal"|"Out of Memory")" Error"  THEN(CAUSE) TEXT(FAILURE, 1, 0);
{H}"Native memory allocation ("[a-z]+") failed to "[a-z]+" "{INT}" bytes"[^\n]*  TEXT(ALLOCATION, 1, 0);
{H}"fatal error: OutOfMemory encountered: "[^\n]+  TEXT(ENCOUNTERED, 1, 0);
{H}"java.lang.OutOfMemoryError: requested "{INT}" bytes"[^\n]*  TEXT(ALLOCATION, 1, 0);
{H}"JRE version:"               THEN(JRE) return T_JRE_VERSION;
{H}"Java VM:"                   THEN(VM) return T_JAVA_VM;
{H}"Problematic frame:"         return T_PROBLEMATIC;
{H}"An error report file with more information is saved as"":"?  return T_SAVED_AS;
{H}"If you would like to submit a bug report"[^\n]*  |
{H}"The crash happened outside the Java Virtual Machine in native code."  |
{H}"See problematic frame for where to report the bug."  |
{H}"This output file may be truncated or incomplete."  return T_BOILERPLATE;
{H}("http"s?"://"|"Possible "|"Core dump "|"No core dump "|"Failed to write core"|"CreateCoredumpOnCrash ")[^\n]*  return T_REMARK;
}

<DETAIL_LINE>"#"{_}[^ \t\n][^\n]*  TEXT(DETAIL, 1, 0);
<FILE_LINE>"#"{_}[^ \t\n][^\n]*  TEXT(PATH, 1, 0);
<FRAME_LINE>"#"{_}[CVvJjA]" "   THEN(REST) TEXT(FRAME_TYPE, 1, 0);
<REST>"<unknown>"               return T_UNKNOWN;
<REST>[^\n]+                    TEXT(TEXT, 0, 0);

<CAUSE>{
"("[^()\n]+")"                  TEXT(PARENS, 1, 1);
"at pc="{ADDRESS}               TEXT(PC, strlen("at pc="), 0);
", pid="{INT}                   FIGURE(PID, first_figure(yytext, 1));
", tid="{INT}                   VALUE(TID, number, first_figure(yytext, 1));
", tid="{ADDRESS}               VALUE(TID, number, hexadecimal(yytext + strlen(", tid=")));
}

<JRE,VM>{PRODUCT}               TEXT(PRODUCT, 0, 0);
<JRE>"("[0-9][^)\n]*")"         TEXT(VERSION, 1, 1);
<JRE>"("([a-z]+" ")?"build"     THEN(RELEASE) return T_BUILD;
<VM>"("([a-z]*"debug ")?        THEN(RELEASE) return T_OPEN;
<RELEASE>[^ ,)\n]+              THEN(TRAITS) TEXT(VERSION, 0, 0);
<RELEASE,TRAITS>")"             return T_CLOSE;
<TRAITS>{
"serial gc"                     VALUE(COLLECTOR, number, JL_SERIAL);
"parallel gc"                   VALUE(COLLECTOR, number, JL_PARALLEL);
"concurrent mark sweep gc"      VALUE(COLLECTOR, number, JL_CMS);
"g1 gc"                         VALUE(COLLECTOR, number, JL_G1);
"z gc"                          VALUE(COLLECTOR, number, JL_ZGC);
"shenandoah gc"                 VALUE(COLLECTOR, number, JL_SHENANDOAH);
"epsilon gc"                    VALUE(COLLECTOR, number, JL_EPSILON);
("linux"|"windows"|"bsd"|"solaris"|"aix")"-"[a-z0-9_]*  TEXT(PLATFORM, 0, 0);
[^ ,)\n]+|","                   return T_WORD;
}

<BODY>{
"Command Line:"                 THEN(COMMAND_LINE) return T_COMMAND_LINE;
"jvm_args:"                     THEN(ARGUMENTS) return T_JVM_ARGS;
"java_command:"                 THEN(REST) return T_JAVA_COMMAND;
"Host:"                         THEN(REST) return T_HOST;
"Current thread ("{ADDRESS}"):"  THEN(THREAD) return T_CURRENT_THREAD;
"siginfo:"                      THEN(SIGINFO) return T_SIGINFO;
[Tt]"ime:"                      THEN(CLOCK) return T_TIME;
"timezone:"                     THEN(ZONE) return T_TIMEZONE;
"Memory:"                       THEN(MEMORY) return T_MEMORY;
"OutOfMemoryError java_heap_errors="{INT}  VALUE(EARLIER_ERRORS, text, JL_NO_HEAP);
"OutOfMemoryError "("class_")?"metaspace_errors="{INT}  VALUE(EARLIER_ERRORS, text, JL_NO_METASPACE);
"END."                          return T_END;
}

<COMMAND_LINE>"-"[^ \n]*|"abort"|"exit"|"vfprintf"  TEXT(FLAG, 0, 0);
<COMMAND_LINE>[^- \n][^ \n]*    RETRY(REST);
    /* A value can hold blanks. */
<ARGUMENTS>[^ \n]+(" "[^- \n][^ \n]*)*  TEXT(FLAG, 0, 0);

<THREAD>{
"daemon"|"[stack: "[^]\n]*"]"|"stack("[^)\n]*")"|"("{INT}[BKMG]")"|"_threads_hazard_ptr="[^\n]*|[][,]  return T_WORD;
[A-Za-z][A-Za-z0-9]*            TEXT(THREAD_TYPE, 0, 0);
\"[^\n]*\"                      TEXT(THREAD_NAME, 1, 1);
"_thread_"[a-z_A-Z]+            TEXT(THREAD_STATE, 0, 0);
"id="{INT}                      FIGURE(THREAD_ID, first_figure(yytext, 1));
}

<SIGINFO>{
"si_signo"[^,\n]*", si_code"[:=]" "?"-"?{INT}  return T_SI_CODE;
("ExceptionCode="|[A-Z_]+" (")"0x"[^,\n]*","  return T_EXCEPTION_CODE;
"("[^()\n]+")"                  TEXT(PARENS, 1, 1);
"reading"|"writing"|"data execution prevention violation"  TEXT(ACCESS, 0, 0);
", si_pid: "{INT}|", sent from pid: "{INT}  THEN(SENDER) FIGURE(SENDER_PID, first_figure(yytext, 1));
", si_addr"[:=]|"at "?"address"  return T_AT_ADDRESS;
{ADDRESS}                       TEXT(ADDRESS, 0, 0);
}

<SENDER>", si_uid: "{INT}|"(uid: "{INT}")"  FIGURE(SENDER_UID, first_figure(yytext, 1));

<CLOCK>{CTIME}                  THEN(ZONE) FIGURE(DATE, jl_ctime_read(yytext + strlen("Fri ")));
<BODY,ZONE>"elapsed time: "{NUMBER}" seconds"(" ("[0-9dhms ]+")")?  FIGURE(ELAPSED, first_figure(yytext, JL_SECOND));
<ZONE>{
"UTC"|"GMT"|"Coordinated Universal Time"  VALUE(OFFSET, number, 0);
[-+]{DD}{DD}?                   VALUE(OFFSET, number, zone_offset(yytext, yyleng));
    /* Windows names a zone in several words, in any language. The name ends before `elapsed`. */
[^e \n][^ \n]*(" "([^e \n]|"e"[^l \n])[^ \n]*)*  TEXT(ZONE, 0, 0);
}

<MEMORY>{
{INT}"k"                        FIGURE(KILOBYTES, first_figure(yytext, 1024));
"page, physical"                return T_PHYSICAL;
", swap"                        return T_SWAP;
"("                             return T_OPEN;
"free)"                         return T_FREE;
}

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {
    [JL_CRASH_OPENING] = OPENING, [JL_CRASH_LANDMARK] = LANDMARK, [JL_CRASH_FOREIGN] = FOREIGN,
    [JL_CRASH_BANNER] = BANNER, [JL_CRASH_BODY] = BODY, [JL_CRASH_DETAIL_LINE] = DETAIL_LINE,
    [JL_CRASH_FRAME_LINE] = FRAME_LINE, [JL_CRASH_FILE_LINE] = FILE_LINE};

%include "../common/reader_tail.l"
