    /* What a collector remarks on between its events. */
<EVENT,BARE,HEADER>{
"Attempting "(("maximal "|"maximum ")?"full compaction"" clearing soft references"?|"maximally compacting collection")  THEN(SENTENCE) TEXT(LAST_RESORT, 0, 0);
"Cancelling "("concurrent ")?"GC:"              THEN(REST) return T_CANCELLING;
"Failed to allocate"(" Shared"|" Shared GC"|" TLAB"|" GCLAB"|" PLAB")","  THEN(SENTENCE) TEXT(NO_ROOM, 0, 1);
"Failed to allocate"/" "[0-9]                   THEN(SENTENCE) TEXT(NO_ROOM, 0, 0);
"Promotion failed, size"                        THEN(SENTENCE) return T_UNPROMOTED;
"Clearing All Soft"" "?"References"             THEN(SENTENCE) VALUE(NOTE, text, JL_LITERAL("Clearing All SoftReferences"));
"Concurrent Mark reset for overflow"            |
"Concurrent mode interrupted"                   |
"Start GC cycle ("[A-Za-z]+")"                  |
"Cancel marking:"(" "[A-Za-z]+)?                |
"Cancelled"                                     |
"Terminating old gc cycle."                     |
"Bootstrap cycle for old generation was cancelled"  |
"Stopping ZGC"                                  THEN(SENTENCE) TEXT(NOTE, 0, 0);
"Concurrent Mark Restart for Mark Stack Overflow"  THEN(SENTENCE) TEXT(MARK_RESTART, 0, 0);
"GC request for \""[^"\n]+"\" is ignored"       THEN(SENTENCE) TEXT(IGNORED, 16, 12);
"MMU target violated:"                          THEN(SENTENCE) return T_MMU_VIOLATED;
"Cleaned string and symbol table, strings:"     THEN(SENTENCE) return T_CLEANED;
"Page Cache Flushed:"                           THEN(SENTENCE) return T_FLUSHED;
}

<BARE,HEADER>{
"Soft Max Heap Size:"/" "{SIZE}" ->"            THEN(SENTENCE) return T_SOFT_MAX_WAS;
("Uncommitter ("{INT}") ")?"Uncommitted:"       THEN(SENTENCE) return T_UNCOMMITTED;
"Capacity:"/" "[0-9]                            THEN(SENTENCE) return T_CAPACITY_WAS;
}

<SENTENCE>{
"for evacuation"                                return T_FOR_EVACUATION;
", has plab? "("yes"|"no")", PLAB remaining:"   return T_PLAB_REMAINING;
", plab promotions "("enabled"|"disabled")", promotion reserve:"  return T_PROMOTION_RESERVE;
", promotion expended:"                         return T_EXPENDED;
", old capacity:"                               return T_OLD_CAPACITY;
", old_used:"                                   return T_OLD_USED;
", old unaffiliated regions:"                   return T_UNAFFILIATED;
"(iteration #"                                  return T_ITERATION;
"processed,"                                    return T_WERE_PROCESSED;
"removed"                                       return T_REMOVED;
", symbols:"                                    return T_SYMBOLS;
"requested,"                                    return T_REQUESTED;
"flushed"                                       return T_WAS_FLUSHED;
"in"                                            return T_IN;
", Uncommitted:"                                return T_UNCOMMITTED;
}
