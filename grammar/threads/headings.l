    /* The first and last lines of a dump. */
<OUTSIDE,HEADING,PREFACE,THREAD,BARE,LISTED,DEADLOCK,CHAINS>{
{DAY}" "{CLOCK}/\n              TEXT(DATE, 0, 0);
"Java thread dump : "{CTIME}/\n  AFTER(DATE, ':', 0);
"Full thread dump"|"Full Java thread dump"  THEN(TITLE) return T_FULL_DUMP;
"===== FULL THREAD DUMP ""="+\n   return T_JROCKIT_TITLE;
"----- pid "{INT}" at "         THEN(TITLE) COUNT(PROCESS);
"DALVIK THREADS"(" ("{INT}")")?":"\n  return T_DALVIK_THREADS;
"::: "[[{][^]}\n]*[]}]          TEXT(NODE, 5, 1);
"Hot threads at "               THEN(TITLE) return T_HOT_THREADS;
"Process Thread Dump:"          return T_HADOOP_TITLE;
"Attaching to process ID "{INT}  COUNT(ATTACHING);
"Attaching to core "            VALUE(ATTACHING, number, JL_NONE);
"Deadlock Detection:"\n         return T_DETECTION;
}
<OUTSIDE,LISTED>[0-9]{1,9}/\n   COUNT(PID);
<OUTSIDE,HEADING,LISTED>{INSTANT}/\n  TEXT(INSTANT_LINE, 0, 0);

<HEADING>{
[0-9]{2}([-+.][-+._A-Za-z0-9]+)/\n  TEXT(RUNTIME_VERSION, 0, 0);
"Threads class SMR info:"       |
("next-> "|"Skipping "|"The ")?"_"("java_thread_list"|"to_delete_list"|"tlh_"|"deleted_thread"|"delete_lock")  |
"next-> "?{ADDRESS}[0-9a-fx, ]*(\n|", length=")  |
"}"\n                           |
"(mutexes: tll="                return T_SMR;
"Debugger attached successfully."|("Server"|"Client")" compiler detected."  return T_AGENT_REMARK;
"JVM version is "[^ \n]+        TEXT(AGENT_VERSION, 15, 0);
"No deadlocks found."|"Can't print deadlocks:"  return T_NO_DEADLOCKS;
{CTIME}/\n                      TEXT(TIME, 0, 0);
("BEA "|"Oracle ")("WebLogic ")?"JRockit("("R"|"TM")")"  THEN(TITLE) TEXT(VM_NAME, 0, 0);
{INT}" active threads"\n        return T_ACTIVE_THREADS;
}
<HEADING,DEADLOCK,CHAINS>("="{5,}|"-"{5,})\n  return T_RULE;
<PREFACE>"Cmd line: "[^\n]*     AFTER(COMMAND, ':', 0);

<TITLE>{
"["{CTIME}"]"                   TEXT(TIME, 1, 1);
{DAY}[ T]{CLOCK}("."{INT})?("Z"|[-+][0-9:]{4,5})?  TEXT(TIME, 0, 0);
"-----"                         ;
"("?[A-Z]([-A-Za-z0-9 ]|"(TM)"|"(R)")*"VM"  TEXT(VM_NAME, yytext[0] == '(', 0);
"("?"R"?[0-9][^ ,)\n]*          THEN(BUILD) TEXT(VERSION, yytext[0] == '(', 0);
" "                             ;
.                               RETRY(BUILD)
}
<BUILD>.+                       return T_MODE;

<HEADING,THREAD>{
"JNI global "("references"|"refs")": "{INT}  THEN(ATTRIBUTES) COUNT(GLOBAL_REFS);
}
<ATTRIBUTES>", weak refs: "{INT}  COUNT(WEAK_REFS);
<HEADING,PREFACE,THREAD,BARE,CHAINS>("===== END OF THREAD DUMP ""="+|"----- end "{INT}" -----"|"<EndOfDump>")\n  |
<BARE>"="{38}\n                 return T_END_OF_DUMP;
