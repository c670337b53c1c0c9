    /* A thread's first line. */
<OUTSIDE,HEADING,PREFACE,THREAD,BARE,LISTED,DEADLOCK,CHAINS>{
\"                              { THEN(NAMING) name = yytext + 1; }
"#"{INT}/" \""                  THEN(LISTED_NAME) COUNT(LISTED_ID);
"Thread-0x"[0-9a-fA-F]{1,15}/" \""  THEN(OUTSIDE) HEX(JROCKIT_ID);
"Thread "("t@")?{INT}": (state = "  THEN(AGENT) COUNT(AGENT_ID);
}
<OUTSIDE,HEADING,BARE>{
"Name: "[^\n]+                  AFTER(CONSOLE_NAME, ':', 0);
"Thread "{INT}" ("[^\n]*"):"\n  { yyless((int)strcspn(yytext, "(")); THEN(HADOOP) COUNT(HADOOP_ID); }
{NUMBER}"% "("["[^]\n]*"] ")?"("/[0-9]  THEN(HOT)
{BYTES}" memory allocated by thread"  THEN(HOT) FIGURE(MEMORY, jl_figure_times(jl_figure_read(yytext), size_unit(yytext[strcspn(yytext, "bkmgt")])));
}

    /* Here nothing after the name has a quote, so the last one ends it. */
<LISTED_NAME>{
\"[^\n]*\"{LISTED_REST}         { yyless((int)(strrchr(yytext, '"') + 1 - yytext)); THEN(ATTRIBUTES) QUOTES(NAME); }
.|\n                            RETRY(OUTSIDE)
}
<LISTED_END>{
"#"{INT}" \""[^\n]*\n           return T_JUNK;
[^\n]*\"{LISTED_REST}           { yyless((int)(strrchr(yytext, '"') + 1 - yytext)); THEN(ATTRIBUTES) BETWEEN(NAME_END, yytext, yytext + yyleng - 1); }
}

    /* The rest of a HotSpot header that mail or a terminal has wrapped at a blank. */
<WRAPPED>{
("#"{INT}|"["{INT}"]"|"daemon")" "("["{INT}"] "|"daemon ")*"prio="  |
("prio="{INT}|"cpu="{NUMBER}"ms"|"elapsed="{NUMBER}"s"|"allocated="{INT}[BKMG])(\n|" "("os_prio"|"elapsed"|"allocated"|"defined_classes"|"tid")"=")  |
("os_prio="|"defined_classes="|"tid=0x"|"nid=")[-0-9a-f]  { yyless(0); THEN(ATTRIBUTES) return T_WRAPPED; }
("runnable"|"sleeping"|"in Object.wait()"|"waiting on condition"|"waiting for monitor entry")" "*[[\n]  |
"["{ADDRESS}([.,]+{POINTER})?"]"\n  { yyless(0); THEN(NATIVE) return T_WRAPPED; }
("for "?"monitor ")?"entry"" "*[[\n]  ENDS_STATUS("waiting for monitor entry", "BLOCKED");
"on "?"condition"" "*[[\n]      ENDS_STATUS("waiting on condition", NULL);
"Object.wait()"" "*[[\n]        ENDS_STATUS("in Object.wait()", NULL);
}

<NAMING>{
\"/" "+({ATTRIBUTE})            THEN(ATTRIBUTES) BETWEEN(NAME, name ? name : yytext, yytext);
\"                              { name = name ? name : yytext; last_quote = yytext; }
[^"\n]+                         name = name ? name : yytext;
\n                              {
        yyless(0);
        THEN(ATTRIBUTES)
        if (!last_quote)
            BETWEEN(NAME_START, name ? name : yytext, yytext);
        if (last_quote + 1 == yytext)
            BETWEEN(ONLY_NAME, name, last_quote);
        BETWEEN(ODD_NAME, name, last_quote);
    }
}

<ATTRIBUTES>{
"#"{INT}                        |
"- Thread t@"{INT}              |
"tid="{INT}                     COUNT(ID);
"["{INT}"]"                     |
"sysTid="{INT}                  COUNT(OS_ID);
[Ii]"d="{INT}                   THEN(NUMBERED) COUNT(ID);
"id=0x"[0-9a-fA-F]{1,15}        THEN(NUMBERED) HEX(ID);
"id=?"                          THEN(NUMBERED) return T_OTHER;
"virtual"                       return T_VIRTUAL;
{INSTANT}                       TEXT(INSTANT, 0, 0);
    /* IntelliJ IDEA fills these in with zeros. */
"prio=0 tid=0x0 nid=0x0"|"nid=NA"  THEN(NATIVE) return T_OTHER;
    /* Before a `nid`, the `tid` is only an address. */
("tid="{POINTER}" ")?"nid=0x"[0-9a-fA-F]{1,15}  THEN(NATIVE) FIGURE(OS_ID, strtoll(strrchr(yytext, 'x') + 1, NULL, 16));
("tid="{POINTER}" ")?"nid="{INT}  THEN(NATIVE) FIGURE(OS_ID, jl_figure_read(strrchr(yytext, '=') + 1).whole);
"tid="{POINTER}/" nid="         return T_OTHER;
"os_prio=""-"?[0-9]{1,9}        SIGNED(OS_PRIORITY);
"cpu="{NUMBER}" "?"ms"          FIGURE(CPU, jl_nanos(yytext + 4));
"elapsed="{NUMBER}" "?"s"       FIGURE(ELAPSED, jl_nanos(yytext + 8));
"allocated="{INT}[BKMG]         FIGURE(ALLOCATED, jl_bytes(yytext + 10));
"defined_classes="{INT}         COUNT(CLASSES);
    /* SAP JVM also counts from its latest reset. */
"cpu="{NUMBER}" [reset "{NUMBER}"] ms"     FIGURE(CPU, jl_millionths(yytext + 4));
"elapsed="{NUMBER}" [reset "{NUMBER}"] s"  FIGURE(ELAPSED, jl_times(jl_millionths(yytext + 8), 1000));
"allocated="{INT}" B"(" ("[^)\n]*")")?(" ["[^]\n]*"]")?  COUNT(ALLOCATED);
[a-zA-Z_-]+"=\""[^"\n]*\"       return T_OTHER;
    /* ART's states and Dalvik's, as their Thread.getState gives them. */
"Runnable"|"Native"|"Suspended"|"NATIVE"|"SUSPENDED"  SAYS(JAVA_STATUS, "RUNNABLE");
"Blocked"|"MONITOR"             SAYS(JAVA_STATUS, "BLOCKED");
"Waiting"(("For"|"In"|"Performing")[A-Za-z]+)?|"WAIT"|"VMWAIT"  SAYS(JAVA_STATUS, "WAITING");
"Timed"" "?"Waiting"|"Sleeping"|"TIMED_WAIT"|"timed_waiting"  SAYS(JAVA_STATUS, "TIMED_WAITING");
"Starting"|"STARTING"|"INITIALIZING"  SAYS(JAVA_STATUS, "NEW");
"Terminated"|"ZOMBIE"           SAYS(JAVA_STATUS, "TERMINATED");
"(still starting up)"|"JIT"     return T_OTHER;
"(not attached)"                SAYS(STATUS, NULL);
    /* WebLogic names the lock before the state. */
"waiting for lock "             THEN(LOCK) return T_ON;
    /* JRockit's management API. */
"<"/[A-Z]                       THEN(NUMBERED) return T_OTHER;
}
<ATTRIBUTES,NUMBERED>{
"daemon"|", daemon"|", DAEMON"  return T_DAEMON;
("prio="|", priority=")[0-9]{1,9}  COUNT(PRIORITY);
("in "|"state=")?({STATE})      { int head = yytext[0] == 'i' ? 3 : yytext[0] == 's' ? 6 : 0; TEXT(STATE, head, 0); }
}
<ATTRIBUTES,NUMBERED,LOCK,HOLDER>{
"(suspended)"                 return T_SUSPENDED;
"("("running ")?"in native)"|"native"  return T_IN_NATIVE;
}
<LOCK>{STATE}                   TEXT(STATE, 0, 0);
<ATTRIBUTES>[A-Z][a-z][A-Za-z]+  SAYS(STATUS, NULL);

<NUMBERED>{
[tp]"id="{INT}                  COUNT(OS_ID);
[tp]"id=0x"[0-9a-fA-F]{1,15}    HEX(OS_ID);
"Active"                        |
({RUNNING})(", "({RUNNING}))*   SAYS(STATUS, "RUNNABLE");
"Blocked"                       |
(({DOING})", ")*"blocked"(", "({DOING}))*   SAYS(JAVA_STATUS, "BLOCKED");
(({DOING})", ")*"sleeping"(", "({DOING}))*  SAYS(JAVA_STATUS, "TIMED_WAITING");
[A-Z][a-z]+                     |
({DOING})(", "({DOING}))*       SAYS(STATUS, NULL);
">"                             return T_OTHER;
"{"                             return T_OPEN_BRACE;
    /* Jenkins. */
"Group="[^ \n]*                 return T_OTHER;
    /* Tomcat's manager. */
"cpu="{INT}" ns"                COUNT(CPU);
"usr="{INT}" ns"                return T_OTHER;
"blocked "{INT}" for "-?{INT}" ms"  COUNT(BLOCKED_COUNT);
"waited "{INT}" for "-?{INT}" ms"   COUNT(WAITED_COUNT);
}

    /* A thread `in Object.wait()` or `waiting on condition` may have a timeout or not. */
<ATTRIBUTES,NATIVE>{
"runnable"                      SAYS(STATUS, "RUNNABLE");
"waiting for monitor entry"|"blocked"  SAYS(STATUS, "BLOCKED");
"sleeping"                      SAYS(STATUS, "TIMED_WAITING");
"in Object.wait()"|"waiting on "("condition"|"monitor")  SAYS(STATUS, NULL);
"["("0x"?"0"+)([.,]+{POINTER})?"]"  return T_NO_STACK;
"["{POINTER}([.,]+{POINTER})?"]"    return T_STACK;
}
<NATIVE>{
"lwp_id="{INT}                  COUNT(OS_ID);
"/ "{INT}|"[_thread_"[^]\n]*"]"|"stack"  return T_OTHER;
[A-Za-z][A-Za-z.()]*(" "[A-Za-z.()]+)*  SAYS(STATUS, NULL);
}
<ATTRIBUTES,NUMBERED,NATIVE>[a-z_-]+"="[^ \n]+  return T_OTHER;

<AGENT>{
"IN_"("JAVA"|"NATIVE")          SAYS(STATUS, "RUNNABLE");
[A-Z_]+                         SAYS(STATUS, NULL);
")"                             ;
}
<HADOOP>"("[^\n]*"):"           BETWEEN(NAME, yytext + 1, yytext + yyleng - 2);
<HOT>{
{NUMBER}"micros"/" out"         FIGURE(BUSY, jl_figure_times(jl_figure_read(yytext), 1000));
{NUMBER}"nanos"/" out"          COUNT(BUSY);
{NUMBER}"m"?"s"/" out"          FIGURE(BUSY, jl_nanos(yytext));
{NUMBER}"m"/" out"              FIGURE(BUSY, jl_figure_times(jl_figure_read(yytext), 60 * JL_SECOND));
"out of "{NUMBER}"m"?"s)"       FIGURE(INTERVAL, jl_nanos(yytext + 7));
"out of "{NUMBER}"m)"           FIGURE(INTERVAL, jl_figure_times(jl_figure_read(yytext + 7), 60 * JL_SECOND));
[a-z]+" usage by thread"        TEXT(USAGE, 0, 16);
"'"[^\n]*"'"                    BETWEEN(NAME, yytext + 1, yytext + yyleng - 1);
}
