    /* The lines under a header. */
<OUTSIDE,HEADING,THREAD,BARE,LISTED,DEADLOCK>"java.lang.Thread.State:"  THEN(STATE) return T_THREAD_STATE;
<BARE>"State: "({STATE})        { yyless(6); THEN(STATE) return T_THREAD_STATE; }
<STATE>{
[A-Z_]+                         TEXT(STATE, 0, 0);
{PARENS}                        TEXT(REASON, 1, 1);
}

<HEADING,THREAD,BARE,LISTED,DEADLOCK>"at "[^ (\n]+"."[^(\n]+"("[^"\n]*/\n  TEXT(FRAME, 3, 0);
<THREAD>[^ ("\n]+"."[^ (\n]+"("([^ ():\n]+":"-?{INT}|"Native Method"|"Unknown Source")")"/\n  TEXT(FRAME, 0, 0);
<BARE,LISTED>[^ ("\n]+"."[^ (\n]+"("[^\n]*")"/\n  TEXT(FRAME, 0, 0);

<THREAD,BARE,LISTED>{
    /* The serviceability agent's frames, and Android's native ones. */
"- "[^ (\n]+"("[^()\n]*") @bci="[^\n]*  TEXT(FRAME, 2, 0);
"native: #"{INT}" pc "[^\n]*    TEXT(NATIVE_FRAME, 8, 0);
"#"{INT}" "+"pc "[^\n]*         |
"kernel: "[^(\n][^\n]*          TEXT(NATIVE_FRAME, 0, 0);
"..."(" "{INT}" more frames"|"more frames")?\n  return T_ELLIPSIS;
"--- End of stack trace"|"-- end of trace"  return T_END_OF_STACK;
"(no managed stack frames)"     return T_NO_STACK_REMARK;
"No compile task"               |
"JavaThread state: _thread_"    |
"io= file i/o: "                |
("native"|"kernel")": ("        |
"NOTE: "("Function names and"|"to unreadable libraries"|"found under the lib/")  |
"blocks "[^\n]*"@"{INT}\n       |
"("("suspended"|"running in native")")"\n  return T_REMARK;

"| "[a-z][A-Za-z ]*"="          { yyless(1); THEN(BAR) return T_BAR; }
"Compiling:"[^\n]*              TEXT(TASK, 10, 0);
"Carrying virtual thread #"{INT}  COUNT(CARRIED);
"Carrying virtual thread"\n     VALUE(CARRIED, number, JL_NONE);
"Mounted virtual thread "({QUOTED}" ")?"#"{INT}  FIGURE(MOUNTED, jl_figure_read(strrchr(yytext, '#') + 1).whole);
"Mounted virtual thread"\n      VALUE(MOUNTED, number, JL_NONE);

"Locked synchronizers: count = 0"\n  return T_NO_SYNCHRONIZERS;
"Locked ownable synchronizers:"(" "{INT})?\n  |
("Locked synchronizers: count"|"Number of locked synchronizers")" = "{INT}\n  return T_SYNCHRONIZERS;
"- None"\n                      return T_NONE;
"- "("Locked "|"synchronizer ")?/"<"  THEN(LOCK) return T_OWNS;
"- "[^ @(\n]+"@"{HEX}\n         { yyless(1); THEN(LOCK) return T_OWNS; }

    /* Other JVMs' words for a lock become HotSpot's. */
"-"" "+"locked "                |
"^-- Holding lock:"             RELATION(HOLDING, "locked");
"-"" "+("waiting to lock "|"blocked on ")  RELATION(AWAITING, "waiting to lock");
"-"" "+"waiting on "            |
"-- Waiting for notification on:"  RELATION(AWAITING, "waiting on");
"- parking to wait for "        |
"-- Parking to wait for:"       RELATION(AWAITING, "parking to wait for");
"-- Blocked trying to get lock:"  THEN(LOCK) return T_BLOCKED_TRYING;
"^-- Lock released while waiting:"  RELATION(HOLDING, "released while waiting");
"- waiting on the Class initialization monitor for "  THEN(HASH) TEXT(HOLDING, 2, 0);
"- lock is eliminated"          RELATION(HOLDING, "eliminated");
"- sleeping on "                RELATION(HOLDING, "sleeping on");
"- "("waiting to re-lock in wait() "|"eliminated ")  THEN(LOCK) TEXT(HOLDING, 2, 0);
("on "|"Waiting on "|"Blocked on "){OBJECT}  { yyless((int)(strrchr(yytext, ' ') - yytext)); THEN(LOCK) return T_ON; }
"waiting for "[^\n]+" to release lock on "  THEN(LOCK) TEXT(RELEASER, 12, 20);
"waiting for "[^\n]+" to release lock"\n    { yyless(yyleng - 1); THEN(LOCK) TEXT(RELEASER, 12, 16); }
"owned by "|"Blocked by "      THEN(HOLDER) return T_OWNED_BY;
}
<BARE>{
"}"\n                           return T_END_OF_STACK;
("Stack trace:"|"Stack:")\n     |
("Blocked"|"Waited")" time: "-?{INT}\n  return T_REMARK;
{INT}"/"{INT}" snapshots sharing following "{INT}" elements"  COUNT(SNAPSHOTS);
"unique snapshot"\n             VALUE(SNAPSHOTS, number, 1);
}
    /* JConsole groups the digits as its locale does. */
<BARE,STATE>("Total blocked: "|"Blocked count: ")[0-9][0-9,.]*  THEN(STATE) FIGURE(BLOCKED_COUNT, jl_grouped_count(MATCH(0, 0)));
<BARE,STATE>("Total waited: "|"Waited count: ")[0-9][0-9,.]*    THEN(STATE) FIGURE(WAITED_COUNT, jl_grouped_count(MATCH(0, 0)));

<BAR>{
"sysTid="{INT}                  COUNT(OS_ID);
"nice=""-"?[0-9]{1,9}           SIGNED(OS_PRIORITY);
"schedstat=( "[1-9][0-9]{0,17}  COUNT(CPU);
[^ \t\n]+|[ \t]                 return T_OTHER;
}

<ATTRIBUTES,NUMBERED,STATE>"on "("lock=")?  THEN(LOCK) return T_ON;
<LOCK>{
"<"("@addr=")?{POINTER}">"","?  { int head = yytext[1] == '@' ? 7 : 1; BETWEEN(ADDRESS, yytext + head, strchr(yytext, '>')); }
"<"[a-z ]+">"|"an unknown object"  |
"["[a-z]+" lock"[a-z, ]*"]"|"[recursive]"|"[unlocked]"  return T_NO_OBJECT;
"(a "([^()\n]|"("[^()\n]*")")+")"  TEXT(CLASS, 3, 1);
"<"?{OBJECT}/[0-9a-f]           THEN(HASH) TEXT(CLASS, yytext[0] == '<', 1);
}
<HASH>{
{POINTER}">"?                   THEN(LOCK) TEXT(ADDRESS, 0, yytext[yyleng - 1] == '>');
{POINTER}/\n                    TEXT(ADDRESS, 0, 0);
[^ >[\n]+/\n                    TEXT(CLASS, 0, 0);
}
<LOCK>"owned by"":"?|"held by"|", owner"  THEN(HOLDER) return T_OWNED_BY;
<HOLDER>{
{QUOTED}                        QUOTES(OWNER);
("t@"|[Ii]"d=")"-"?{INT}        SIGNED(OWNER_ID);
("thread "|"tid="|"threadid="|"#")?{INT}  COUNT(OWNER_ID);
"("[^\n]*")"                    BETWEEN(OWNER, yytext + 1, yytext + yyleng - 1);
    /* A name without quotes runs to the owner's id, or to the end of the line. */
[^"( \n]                        { yyless(0); THEN(UNQUOTED) }
}
<UNQUOTED>{
[^\n]+" "[Ii]"d="{INT}\n        { yyless((int)(strrchr(yytext, ' ') - yytext)); THEN(HOLDER) TEXT(OWNER, 0, 0); }
[^\n]+                          TEXT(OWNER, 0, 0);
\n                              return T_EOL;
}
