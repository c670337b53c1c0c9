    /* Cycles, concurrent phases, triggers and stalls. */
<EVENT>{
"Concurrent Cycle"|"Concurrent Mark Cycle"  THEN(FIGURES) VALUE(G1_CYCLE, text, JL_LITERAL("Concurrent Mark Cycle"));
"Concurrent Undo Cycle"                 THEN(FIGURES) TEXT(G1_CYCLE, 0, 0);
"Concurrent Mark Abort"                 THEN(FIGURES) return T_MARK_ABORT;
"Concurrent "{TITLE}|"Coalescing "{TITLE}  THEN(TITLED) TEXT(CONCURRENT, 0, 0);
("Garbage"|"Major"|"Minor")" Collection"  THEN(TITLED) TEXT(ZGC_CYCLE, 0, 0);
("Young"|"Old")" Generation"            THEN(TITLED) TEXT(ZGC_GENERATION, 0, 0);
}

<EVENT,BARE,HEADER>{
("Allocation"|"Relocation"|"JNI Critical")" Stall"/" ("  THEN(THREAD) TEXT(STALL, 0, 0);
"Trigger:"                              THEN(REST) VALUE(TRIGGER, text, JL_NO_TEXT);
"Trigger ("[A-Za-z]+"):"                THEN(REST) TEXT(TRIGGER, 9, 2);
}

<BARE,HEADER>{
"Concurrent uncommit"                   THEN(TITLED) TEXT(CONCURRENT, 0, 0);
"Concurrent String Deduplication"       THEN(FIGURES) TEXT(DEDUPLICATION, 0, 0);
}

    /* A thread's name can hold anything. */
<THREAD>"("[^\n]*")"                    THEN(FIGURES) TEXT(PARENS, 1, 1);

<FIGURES>{
"Aborted"                               return T_ABORTED;
"(new),"                                return T_NEW;
"(deduped),"                            return T_DEDUPED;
"avg"                                   return T_AVERAGE;
}
