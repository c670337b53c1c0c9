/* The tokens of thread dumps. */
%include "../common/scanner_head.l"
%include "../common/frames.l"
%option prefix="jl_threads_"

%top{
#include <stdlib.h>

#include "threads.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_threads_scanner_##function
/* A token for the whole number that starts that many characters into the match. */
#define COUNT(token, head) FIGURE(token, jl_figure_read(yytext + (head)).whole)
}

/* Quotes in a name are not escaped, so it runs to the last one. */
QUOTED    \"[^\n]*\"
DAY       [0-9]{4}"-"[0-9]{2}"-"[0-9]{2}
CLOCK     [0-9]{2}":"[0-9]{2}":"[0-9]{2}

/* This is only asked whether a line matches (lookahead.l), and gives no tokens.
 *   OPENING  a line that can begin a dump, or a piece of one
 */
%x OPENING

/* A line is scanned from the condition for its place in the dump.
 *   OUTSIDE  before a dump, or after its threads
 *   NAMED    after a line that may name a thread
 *   HEADING  after the dump's title
 *   THREAD   in a thread of jstack's form
 *   LISTED   in a thread of `Thread.dump_to_file`
 *   CYCLE    in a deadlock's list of who waits for whom
 *   STACKS   in the stacks that a deadlock repeats
 */
%x OUTSIDE NAMED HEADING THREAD LISTED CYCLE STACKS

/* Its first tokens choose one of these for the rest of the line.
 *   ATTRIBUTES  what follows a thread's name, such as `daemon prio=5`
 *   STATUS      the end of that line, with the thread's native id and status
 *   STATE       a thread's state, and its name in `Thread.dump_to_file`
 *   LOCK        a lock and its class
 *   HASHED      a lock that is named by its class, and perhaps a hash code
 *   OBJECT      the object that a deadlocked thread waits for
 */
%x ATTRIBUTES STATUS STATE LOCK HASHED OBJECT

%%

%{
    BEFORE_TOKEN();
%}

    /* An application's line can have a name and a `tid` too, but hardly a `prio` or an `nid`. */
<OPENING>{QUOTED}[^"\n]*("prio="[^"\n]*" tid="|" tid="[0-9a-fx]+" nid=")  |
<OPENING>"#"{INT}" \""          return T_JUNK;

<OPENING,OUTSIDE,NAMED,HEADING,THREAD,LISTED,CYCLE,STACKS>{
{DAY}" "{CLOCK}/\n              TEXT(DATE, 0, 0);
"Full thread dump"[^\n]*":"     return T_FULL_DUMP;
"java.lang.Thread.State:"       THEN(STATE) return T_THREAD_STATE;
"Found one Java-level deadlock:"  return T_FOUND_DEADLOCK;
}

<OUTSIDE,NAMED,HEADING,THREAD,LISTED,CYCLE,STACKS>{
{QUOTED}/" "                    THEN(ATTRIBUTES) TEXT(NAME, 1, 1);
"#"{INT}/" \""                  THEN(STATE) COUNT(ID, 1);
}

    /* The list of threads' addresses, for safe memory reclamation. */
<HEADING>{
"Threads class SMR info:"       |
("next-> "|"Skipping "|"The ")?"_"("java_thread_list"|"to_delete_list"|"tlh_"|"deleted_thread"|"delete_lock")[^\n]*  |
"next-> "?{ADDRESS}[0-9a-fx, ]*(", length="[^\n]*)?  |
"}"                             return T_SMR;
}

<ATTRIBUTES>{
"#"{INT}                        COUNT(ID, 1);
"["{INT}"]"                     COUNT(OS_ID, 1);
"daemon"                        return T_DAEMON;
"prio="{INT}                    COUNT(PRIORITY, 5);
"os_prio="{INT}                 COUNT(OS_PRIORITY, 8);
"os_prio=-"[0-9]{1,9}           FIGURE(OS_PRIORITY, -jl_figure_read(yytext + 9).whole);
"cpu="{NUMBER}"ms"              FIGURE(CPU, jl_nanos(yytext + 4));
"elapsed="{NUMBER}"s"           FIGURE(ELAPSED, jl_nanos(yytext + 8));
"allocated="{INT}[BKMG]         FIGURE(ALLOCATED, jl_bytes(yytext + 10));
"defined_classes="{INT}         COUNT(CLASSES, 16);
"tid="({ADDRESS}|[0-9a-f]+)     THEN(STATUS) return T_TID;
}
<STATUS>{
"nid=0x"[0-9a-f]{1,15}          FIGURE(OS_ID, strtoll(yytext + 4, NULL, 16));
"nid="{INT}                     COUNT(OS_ID, 4);
[A-Za-z][A-Za-z .()]*/[[ \n]    TEXT(STATUS, 0, 0);
"[0x"0+(".."{ADDRESS})?"]"      return T_NO_STACK;
"["{ADDRESS}(".."{ADDRESS})?"]"  return T_STACK;
}
<ATTRIBUTES,STATUS>[a-z_-]+"="[^ \n]+  return T_OTHER;

<STATE>{
{QUOTED}                        TEXT(NAME, 1, 1);
"virtual"                       return T_VIRTUAL;
[A-Z_]+                         TEXT(STATE, 0, 0);
{PARENS}                        TEXT(REASON, 1, 1);
{DAY}"T"{CLOCK}("."{INT})?"Z"   TEXT(INSTANT, 0, 0);
}

<NAMED,THREAD,LISTED,STACKS>"at "{FRAME}/\n  TEXT(FRAME, 3, 0);
<NAMED,LISTED>{FRAME}/\n        TEXT(FRAME, 0, 0);

<THREAD>{
"Compiling:"[^\n]*              TEXT(TASK, 10, 0);
"No compile task"               return T_NO_TASK;
"Carrying virtual thread #"{INT}  COUNT(CARRIED, 25);
"Mounted virtual thread "({QUOTED}" ")?"#"{INT}  COUNT(MOUNTED, strrchr(yytext, '#') + 1 - yytext);
"Locked ownable synchronizers:"  return T_SYNCHRONIZERS;
"- None"                        return T_NONE;
"- "/"<"                        THEN(LOCK) return T_DASH;
"JNI global references: "{INT}  COUNT(GLOBAL_REFS, 23);
"JNI global refs: "{INT}        COUNT(GLOBAL_REFS, 17);
", weak refs: "{INT}            COUNT(WEAK_REFS, 13);
}
<THREAD,LISTED>{
"- "[a-z][a-z ()-]*/"<"         THEN(LOCK) TEXT(RELATION, 2, 0);
"- waiting on the Class initialization monitor for "  THEN(HASHED) TEXT(RELATION, 2, 0);
"- lock is eliminated"          TEXT(RELATION, 10, 0);
}
<LOCK>{
"<"{ADDRESS}">"                 TEXT(ADDRESS, 1, 1);
"<"[a-z ]+">"                   return T_NO_OBJECT;
"(a "[^\n]+")"                  TEXT(CLASS, 3, 1);
"<"[^ @\n]+"@"                  THEN(HASHED) TEXT(CLASS, 1, 1);
}
<HASHED>[0-9a-f]+">"            TEXT(ADDRESS, 0, 1);
<HASHED>", owner #"{INT}        COUNT(OWNER, 9);
<HASHED>[^ >\n]+                TEXT(CLASS, 0, 0);

<CYCLE,STACKS>{
"="+                            return T_RULE;
{QUOTED}":"                     TEXT(WAITER, 1, 2);
"Found "{INT}" deadlock"s?"."   return T_TOTAL;
}
<CYCLE>{
"waiting to lock monitor "{ADDRESS}" (object "  |
"waiting for ownable synchronizer "  THEN(OBJECT) return T_WAITING_FOR;
"waiting to lock "("JVM TI raw monitor "{ADDRESS}|"monitor "{ADDRESS}" ("[^\n]*"raw monitor)")","?  return T_RAW_MONITOR;
"in JNI, "?"which is held by "  THEN(OBJECT) return T_HELD_BY;
"which has now been released"   return T_RELEASED;
"Java stack information for the threads listed above:"  return T_STACKS;
}
<OBJECT>{
{ADDRESS}","                    TEXT(ADDRESS, 0, 1);
"("?"a "                        return T_A;
[^ ()"\n]+")"/[,\n]             TEXT(CLASS, 0, 1);
","                             return T_COMMA;
{QUOTED}                        TEXT(NAME, 1, 1);
("UNKNOWN_owner_addr="|"non-Java thread=")[^\n]*  return T_UNKNOWN;
}
<STACKS>"- "[a-z][^\n]*         |
<STACKS>"Mounted virtual thread "[^\n]*  return T_REPEATED;

<*>\n                           return T_EOL;
<*>.                            return T_JUNK;

%%

static const int conditions[] = {
    [JL_DUMP_OUTSIDE] = OUTSIDE, [JL_DUMP_PREAMBLE] = OUTSIDE, [JL_DUMP_NAMED] = NAMED,
    [JL_DUMP_HEADING] = HEADING, [JL_DUMP_THREAD] = THREAD,    [JL_DUMP_LISTED] = LISTED,
    [JL_DUMP_AFTER] = OUTSIDE,   [JL_DUMP_CYCLE] = CYCLE,      [JL_DUMP_STACKS] = STACKS,
    [JL_DUMP_OPENING] = OPENING,
};

%include "../common/reader_tail.l"
