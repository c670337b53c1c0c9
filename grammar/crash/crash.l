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

/* A limit that the container does not have is printed as -1, in words, or as nearly 2^63. */
#define MACHINE(field, unit) { \
    yylval->figures[0] = JL_VM_##field; \
    yylval->figures[1] = first_figure(strchr(yytext, ':'), yytext[yyleng - 1] == 'k' ? 1024 : (unit)); \
    THEN(SKIP) return yylval->figures[1] != JL_NONE && yylval->figures[1] < INT64_MAX / 2 ? T_MACHINE_FIGURE : T_ROW; }
/* A line of the collector's header. Its value is read from `figure`. */
#define PRECIOUS(field, value) { \
    const char *figure = strchr(yytext, ':') + strlen(": "); \
    yylval->figures[0] = JL_VM_##field; \
    yylval->figures[1] = (value); \
    THEN(SKIP) return T_PRECIOUS_FIGURE; }
/* The token stands for the whole line. */
#define WHOLE(token) { THEN(SKIP) return T_##token; }
#define AFTER_MEANING() THEN(SKIP)
%}

/* OPENING is only asked whether a line matches (lookahead.l): one that can begin a report, or a
 * piece of one. A line of a report is scanned from one of the other two.
 *   LINE     after a line of the report
 *   RESUMED  after a line of another log, so it has only the rules for what no other log prints
 * If no words match, they fall back on SHAPE and OWN_SHAPE. COLLECTION is asked about the text
 * after a bracket: whether a legacy log's event begins there.
 */
%x OPENING COLLECTION LINE RESUMED SHAPE OWN_SHAPE

/* Its first token chooses one of these for the rest of the line.
 *   REST SKIP       free text, to be kept or passed over
 *   NOTE            the same in the banner
 *   CAUSE           the signal or error, with its pid and thread
 *   JRE VM          the product's name on the line of each
 *   RELEASE         the version after it
 *   TRAITS          the mode, collector and platform after that
 *   COMMAND_LINE    the JVM's options, up to the main class
 *   ARGUMENTS       the options after `jvm_args:`
 *   THREAD          the current thread
 *   SIGINFO SENDER  the signal, and the process that sent it
 *   OPERATION       the VM thread's
 *   CLOCK ZONE      the time of the crash, and its zone
 *   PRINTOUT        a row of the heap
 *   FLAG            a row of the table of flags
 *   CPU MEMORY      the machine's
 *   BUILD BUILT     the JVM's name, and its versions
 */
%x REST SKIP CAUSE JRE VM RELEASE TRAITS COMMAND_LINE ARGUMENTS THREAD SIGINFO SENDER OPERATION CLOCK ZONE
%x NOTE PRINTOUT FLAG CPU MEMORY BUILD BUILT

B         [ \t]*
H         "#"{B}
DD        [0-9][0-9]
HEX8      [0-9a-f]{8}
FATAL     {H}("A fatal"|"An unexpected")" error has been detected by "("the "?"Java Runtime Environment"|"HotSpot Virtual Machine")":"
NO_MEMORY {H}"There is insufficient memory for the Java Runtime Environment to continue."
RULE      "-----"-*{_}
/* A product's name, with any parentheses that do not hold a version. */
PRODUCT   [^(\n0-9]([^(\n]|"("[A-Z][^)\n]*")")*
CTIME     [A-Z][a-z][a-z]" "[A-Z][a-z][a-z]{_}[0-9]{1,2}" "{DD}":"{DD}":"{DD}" "{DD}{DD}
LIMIT     ("_in_bytes")?": "{INT}" k"?

%%

%{
    BEFORE_TOKEN();
%}

<OPENING>{
"#"{END}|{FATAL}|{NO_MEMORY}|"# JRE version: "  |
"#"{_}("SIG"|"EXCEPTION_")[A-Z_]+" ("{ADDRESS}") at pc="  |
{RULE}("S U M M A R Y"|"T H R E A D"|"P R O C E S S"|"S Y S T E M"){_}"-"  |
"Current thread ("{ADDRESS}"):"  |
("Native"|"Java")" frames: (J="  |
"GC Heap ""Usage "?"History ("  |
"Event: "{DECIMAL}" "("GC heap "|"Thread 0x")  return T_JUNK;
}

<COLLECTION>"Full "?"GC"("--"|" "?[(\[0-9]|" "("pause"|"remark"|"cleanup"|"concurrent-"))|"CMS-concurrent-"  return T_JUNK;

%include "lines.l"

<REST>"<unknown>"               return T_UNKNOWN;
<REST>[^\n]+                    TEXT(TEXT, 0, 0);
<SKIP>[^\n]+\n                  return T_EOL;

<CAUSE>{
"("[^()\n]+")"                  TEXT(PARENS, 1, 1);
"at pc="{ADDRESS}               TEXT(PC, strlen("at pc="), 0);
", pid="{INT}                   FIGURE(PID, first_figure(yytext, 1));
", tid="{INT}                   VALUE(TID, number, first_figure(yytext, 1));
", tid="{ADDRESS}               VALUE(TID, number, hexadecimal(yytext + strlen(", tid=")));
}

<JRE,VM>{PRODUCT}               TEXT(PRODUCT, 0, 0);
<JRE>{
[5-8]".0"[^ \n]*                TEXT(SHORT_VERSION, 0, 0);
"("[5-8]".0"[^)\n]*")"          TEXT(SHORT_VERSION, 1, 1);
"("[0-9][^)\n]*")"              TEXT(VERSION, 1, 1);
"("([a-z]+" ")?"build"          THEN(RELEASE) return T_BUILD;
}
<VM>"("                         THEN(RELEASE) return T_OPEN;
<RELEASE>[a-z]*"debug"          TEXT(BUILD_TYPE, 0, 0);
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

<COMMAND_LINE>"-"[^ \n]*|"abort"|"exit"|"vfprintf"  TEXT(FLAG, 0, 0);
<COMMAND_LINE>[^- \n][^ \n]*    RETRY(REST);
    /* A value can hold blanks, as in `kill -9 %p`. */
<ARGUMENTS>[^ \n]+(" "([^- \n]|"-"[0-9])[^ \n]*)*  TEXT(FLAG, 0, 0);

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
(", si_pid: "|", sent from pid: "){INT}(" (current process)")?  THEN(SENDER) FIGURE(SENDER_PID, first_figure(yytext, 1));
", si_addr"[:=]|"at "?"address"  return T_AT_ADDRESS;
{ADDRESS}                       TEXT(ADDRESS, 0, 0);
}

<SENDER>", si_uid: "{INT}|"(uid: "{INT}")"  FIGURE(SENDER_UID, first_figure(yytext, 1));

<OPERATION>[A-Za-z][A-Za-z0-9_]*  THEN(SKIP) TEXT(OPERATION, 0, 0);

<CLOCK>{CTIME}                  THEN(ZONE) FIGURE(DATE, jl_ctime_read(yytext + strlen("Fri ")));
<LINE,RESUMED,ZONE>"elapsed time: "{NUMBER}" seconds"(" ("[0-9dhms ]+")")?  FIGURE(ELAPSED, first_figure(yytext, JL_SECOND));
<ZONE>{
"UTC"|"GMT"|"Coordinated Universal Time"  VALUE(OFFSET, number, 0);
[-+]{DD}{DD}?                   VALUE(OFFSET, number, zone_offset(yytext, yyleng));
    /* Windows names a zone in several words, in any language. The name ends before `elapsed`. */
"Windows"(" "+([^e \n]|"e"[^l \n])[^ \n]*)+  return T_WORD;
[^e \n][^ \n]*(" "+([^e \n]|"e"[^l \n])[^ \n]*)*  TEXT(ZONE, 0, 0);
}

%include "../hotspot/printout_words.l"
<PRINTOUT>{
%include "../common/figures.l"
}

<FLAG>{
%include "../hotspot/flags.l"
}

<CPU>{
{INT}                           FIGURE(INT, jl_figure_read(yytext).whole);
"(initial active"               return T_ACTIVE_CPUS;
}
    /* The rest is the processor's model and features. */
<FLAG,CPU>[^\n]                 RETRY(SKIP);

<MEMORY>{
{INT}"k"                        FIGURE(SIZE, first_figure(yytext, 1024));
{INT}"M"                        FIGURE(SIZE, first_figure(yytext, 1024 * 1024));
"page, ""system-wide "?"physical"  return T_PHYSICAL;
", swap"                        return T_SWAP;
"AvailPageFile size"            return T_PAGE_FILE_FREE;
"("                             return T_OPEN;
"free"                          return T_FREE;
")"                             return T_CLOSE;
", user-mode portion"           RETRY(SKIP);
}

<BUILD>{PRODUCT}                THEN(BUILT) TEXT(PRODUCT, 0, 0);
<BUILT>{
"("[^()\n]*("("[^()\n]*")"[^()\n]*)*")"  TEXT(PARENS, 1, 1);
"for "[^ \n]+                   return T_WORD;
"JRE"                           return T_JRE;
", built on"                    THEN(REST) return T_BUILT;
}

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {[JL_CRASH_OPENING] = OPENING, [JL_CRASH_LINE] = LINE, [JL_CRASH_RESUMED] = RESUMED, [JL_CRASH_COLLECTION] = COLLECTION};

%include "../common/reader_tail.l"
