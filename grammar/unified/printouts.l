    /* Heap printouts. */
<EVENT,BARE,HEADER,INNER_ROW>{
%include "../hotspot/printout.l"
}

<EVENT,BARE,HEADER>{
"Heap"{END}                                     { yyless(4); THEN(FIGURES) return T_HEAP; }
("Heap"|"Metaspace")" "[Bb]"efore GC invocations="  THEN(PRINTOUT) VALUE(INVOCATIONS, number, JL_SIDE_BEFORE);
("Heap"|"Metaspace")" "[Aa]"fter GC invocations="   THEN(PRINTOUT) VALUE(INVOCATIONS, number, JL_SIDE_AFTER);
"Cache"/"  "                                    THEN(SENTENCE) return T_CACHE;
"size classes"                                  THEN(SENTENCE) return T_SIZE_CLASSES;
"Heap:"                                         THEN(FIGURES) return T_EPSILON_HEAP;
}

%include "../hotspot/printout_words.l"

<PRINTOUT>{
"(full"                                         return T_FULL;
    /* JDK 11 puts the first row on the same line. */
"):"                                            THEN(INNER_ROW) return T_INVOCATIONS_END;
}
