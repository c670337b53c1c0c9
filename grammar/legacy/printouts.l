    /* Heap printouts. */
<MAIN>{
"Heap"{END}                                 { yyless(4); return T_HEAP; }
"{"?" "?"Heap before "("GC"|"gc")" invocations="  THEN(PRINTOUT) VALUE(INVOCATIONS, number, JL_SIDE_BEFORE);
"Heap after "("GC"|"gc")" invocations="     THEN(PRINTOUT) VALUE(INVOCATIONS, number, JL_SIDE_AFTER);
"}"                                         return T_PRINTOUT_END;
}

<MAIN>{
%include "../hotspot/printout.l"
}

%include "../hotspot/printout_words.l"

<PRINTOUT>"(full"                           return T_FULL;
