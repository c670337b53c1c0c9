/* The tokens of the JIT compilers' log. */
%include "../common/scanner_head.l"
%option prefix="jl_compilation_"

%top{
#include "compilation.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_compilation_scanner_##function
}

/* A line is scanned from START, and goes through the conditions of its parts.
 *   START    the first columns, which show whether the line is the compiler's
 *   COLUMNS  the id, flags and tier, up to the method
 *   SIZED    the bytecode index and size after the method
 *   NOTE     what became of the method, such as `made not entrant`
 *   REASON   the free text that explains it
 *   PROFILE  a type profile under an inlined call
 */
%x START COLUMNS SIZED NOTE REASON PROFILE

/* These are only asked whether text matches (lookahead.l), and give no tokens.
 *   INTRUDER  another thread's task, which begins in the middle of this line
 *   TASK      a line that an application would hardly print
 */
%x INTRUDER TASK

COMPILER  "C1"|"C2"|"JVMCI"[a-z-]*|"Shark"
/* These two stop at a bracket, because a GC line can begin in the middle of this one. */
METHOD    [^[ \t\n]+"::"[^[ \t\n]+
REMARK    [A-Za-z(][^[\n]*
FLAG      [%s!bnm*]

%%

%{
    BEFORE_TOKEN();
%}

    /* In the middle of a line, only the exact columns show where a task begins: time, id, five flags, tier and indent. */
<INTRUDER>{INT}" "{1,4}{INT}" "[ %][ s][ !][ b][ n]" "([0-9-]" ")?" "{6}[^ \n]  return T_JUNK;
<TASK>({INT}|"@")(" "+({INT}|{FLAG}+|"---"|{COMPILER}":"))*" "+[A-Za-z_$][A-Za-z0-9_$./]*"::"  return T_JUNK;

<START>{
    /* An id is padded to four places after the time. A tier stands further from an id. */
{INT}" "{1,4}([0-9]|"---"|({COMPILER}|"no compiler")":")  {
                                    yyless((int)strcspn(yytext, " "));
                                    THEN(COLUMNS) FIGURE(UPTIME, jl_times(jl_figure_read(yytext).whole, JL_MILLISECOND));
                                }
{INT}([%*]|" "[ s!bn%])|"---"{_}"n"|({COMPILER}|"no compiler")":"{_}?[0-9]  |
({FLAG}+{_})?"@ "{INT}" "       RETRY(COLUMNS)
"made not compilable"(" on all levels")?        THEN(COLUMNS) return T_NOT_COMPILABLE;
"made not OSR compilable"(" on all levels")?    THEN(COLUMNS) return T_NOT_OSR_COMPILABLE;
"### Excluding "("compile"|"generation of native wrapper")":"  THEN(COLUMNS) return T_EXCLUDING;
"\\-> TypeProfile"              THEN(PROFILE) TEXT(TYPE_PROFILE, 0, 0);
}

<COLUMNS>{
{COMPILER}":"                   TEXT(COMPILER, 0, 1);
"no compiler:"                  return T_NO_COMPILER;
"---"                           return T_NO_ID;
{FLAG}(" "{0,3}{FLAG}){0,4}/[ \t]  TEXT(FLAGS, 0, 0);
"-"                             return T_NO_TIER;
"("[0-9]")"                     FIGURE(OLD_TIER, yytext[1] - '0');
"@"                             TEXT(AT, 0, 0);
"on level"s?                    return T_ON_LEVEL;
"static "                       return T_STATIC;
{METHOD}                        THEN(SIZED) TEXT(METHOD, 0, 0);
"(method)"                      THEN(NOTE) return T_GONE;
}

<COLUMNS,PROFILE>{INT}          FIGURE(INT, jl_figure_read(yytext).whole);

<SIZED>{
"@ "{INT}                       FIGURE(OSR_BCI, jl_figure_read(yytext + 2).whole);
"@ -"{INT}                      return T_NO_OSR_BCI;
"("{INT}" bytes)"               THEN(NOTE) FIGURE(BYTES, jl_figure_read(yytext + 1).whole);
"(native)"                      THEN(NOTE) return T_NATIVE;
"(not loaded)"                  THEN(NOTE) return T_NOT_LOADED;
.                               RETRY(NOTE)
}

<COLUMNS,NOTE>{
"made not entrant"              return T_NOT_ENTRANT;
"made zombie"                   return T_ZOMBIE;
"COMPILE SKIPPED"":"?           THEN(REASON) return T_SKIPPED;
}

<NOTE>{
"(static)"                      return T_STATIC;
"(hosted JVMCI compilation)"    TEXT(HOSTED, 1, 1);
":"                             THEN(REASON) return T_COLON;
.                               RETRY(REASON)
}

    /* Another thread's row is no part of the reason. */
<REASON>{REMARK}"@ "{INT}"  "[^[\n]*  return T_JUNK;
<REASON>{REMARK}                TEXT(TEXT, 0, 0);

<PROFILE>{
"("                             return T_OPEN;
"/"                             return T_SLASH;
"counts) ="                     return T_COUNTS;
[A-Za-z_$[][^ \t\n]*            TEXT(TEXT, 0, 0);
}

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {[JL_COMPILATION_LINE] = START, [JL_COMPILATION_INTRUDER] = INTRUDER, [JL_COMPILATION_TASK] = TASK};

%include "../common/reader_tail.l"
