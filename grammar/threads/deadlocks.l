    /* Reports of deadlocks. Those in capitals are from JDK 1.4.1. */
<OUTSIDE,HEADING,THREAD,DEADLOCK>("Found one Java-level deadlock:"|"FOUND A JAVA LEVEL DEADLOCK:")\n  return T_FOUND_DEADLOCK;
<OUTSIDE,DEADLOCK>"Found "{INT}" deadlock"s?"."{DAY}" "{CLOCK}/\n  AFTER(JOINED_DATE, '.', 0);
<DEADLOCK>{
("Java Stack for ")?{QUOTED}":"\n  QUOTES(WAITER);
"Found "{INT}" deadlock"s?"."   return T_TOTAL;
"Found a total of "{INT}" deadlock"s?"."  return T_AGENT_TOTAL;
"waiting to lock monitor "{POINTER}" (object "  |
"waiting to lock Monitor@"{POINTER}" (Object@"  |
"waiting for ownable synchronizer "  THEN(AWAITED) return T_WAITING_FOR;
"waiting to lock "("JVM TI raw monitor "|"monitor "{POINTER}" ("[^o\n])  return T_RAW_MONITOR;
"in JNI, "?"which is "("held"|"locked")" by "{QUOTED}  QUOTES(HELD_BY);
"in JNI, "?"which is held by "("UNKNOWN_owner_addr="|"non-Java thread=")  |
"which has now been released"   return T_NO_OWNER;
"Java stack information for the threads listed above:"  |
"JAVA STACK INFORMATION FOR THREADS LISTED ABOVE:"  return T_STACKS;
"- "[a-z]|"Mounted virtual thread"  return T_REPEATED;
}
<AWAITED>{
{POINTER}","                    TEXT(ADDRESS, 0, 1);
"("?"a "[^\n]+")"","?           { int head = yytext[0] == '(' ? 3 : 2; TEXT(CLASS, head, yytext[yyleng - 1] == ',' ? 2 : 1); }
}

<THREAD,BARE,CHAINS>{
"Circular (deadlocked) lock chains"\n  return T_CIRCULAR;
("Blocked"|"Open")" lock chains"\n  return T_OTHER_CHAINS;
}
<CHAINS>{
"Chain "{INT}":"\n              return T_CHAIN;
{QUOTED}" "("(id: "{POINTER}")"|"id="[0-9?]+" idx="{POINTER}" tid="{INT})  THEN(LINK) QUOTES(CHAINED);
}
<LINK>{
"waiting for "{OBJECT}          TEXT(CLASS, 12, 1);
{POINTER}" held by:"            TEXT(ADDRESS, 0, 9);
"in chain "{INT}|"("[a-z ]+")"  ;
}
