    /* The figures behind Shenandoah's decisions. */
<EVENT,BARE,HEADER>{
"Pacer for "[A-Za-z -]+"."                      THEN(LABELLED) TEXT(HEURISTIC, 0, 1);
"Adaptive "?"CSet Selection"(" for "[A-Z]+)?"." THEN(LABELLED) TEXT(HEURISTIC, 0, 1);
("Evacuation Targets"|"FullGC done")":"         THEN(LABELLED) TEXT(HEURISTIC, 0, 1);
"At end of "[A-Za-z ]+":"                       THEN(LABELLED) TEXT(HEURISTIC, 0, 1);
"After choosing global collection set,"|"No regions selected for mixed collection."  THEN(LABELLED) TEXT(HEURISTIC, 0, 1);
("Whole heap"|("Mutator"|"Collector"|"Old"" "?"Collector")" "("partition"|"freeset"))" stats:"  THEN(LABELLED) TEXT(HEURISTIC, 0, 1);
"Old regions "("not selected"|"selected for defragmentation")":"  THEN(SENTENCE) TEXT(OLD_REGIONS, 0, 1);
"Old-Gen "("Collectable"|"Immediate")" Garbage:"  THEN(SENTENCE) TEXT(OLD_GARBAGE, 0, 1);
("Transfer"|"Forcing transfer of")/" "[0-9]     THEN(SENTENCE) return T_TRANSFER;
"After "("Concurrent GC"|"Degenerated GC"|"Full GC"|"Old Mark"|"Old Marking"|"Old Preparation")", "("successfully transferred"|"failed to transfer")  THEN(SENTENCE) TEXT(BALANCE, 0, 0);
"At start of update refs, moving"               THEN(SENTENCE) return T_MOVING;
"Planning to promote in place"                  THEN(SENTENCE) return T_PLANNING;
"Wanted"/" "[0-9]                               THEN(SENTENCE) return T_WANTED;
("Collectable"|"Immediate")" Garbage"/":"       { yyless(0); THEN(LABELLED) VALUE(HEURISTIC, text, JL_LITERAL("Garbage")); }
    /* ZGC's heap table has a `Free:` too. */
("Free"|"Evacuation Reserve")": "{SIZE}" ("{INT}" regions)"  { yyless(0); THEN(LABELLED) VALUE(HEURISTIC, text, JL_LITERAL("Free set")); }
"Free:"/" "{SIZE}", Max:"                       THEN(COLUMNS) return T_FREE;
"Free headroom:"                                THEN(COLUMNS) return T_HEADROOM;
("Good"|"Bad")" progress for "[a-z ]+":"        THEN(COLUMNS) TEXT(PROGRESS, 0, 1);
"Chosen CSet evacuates young:"                  THEN(COLUMNS) return T_CHOSEN;
}

<LABELLED>{
[A-Za-z][A-Za-z -]*" stats:"                    TEXT(GROUP, 0, 7);
[A-Za-z][A-Za-z -]*":"                          TEXT(LABEL, 0, 1);
";"                                             return T_SEMICOLON;
"("{INT}"% of total)"                           return T_SHARE;
"CSet"|"CSet regions"                           TEXT(NAME, 0, 0);
"(totals to be subsumed in next gc report)"     return T_PERIOD;
"."                                             return T_PERIOD;
"regions"                                       return T_REGIONS;
"infx"                                          return T_UNBOUNDED;
"during period of"|"for duration"               return T_DURING;
}

<COLUMNS>{
", Max:"                                        return T_MAXIMUM;
"regular,"                                      return T_REGULAR;
"humongous, Frag:"                              return T_HUMONGOUS;
"external,"                                     return T_EXTERNAL;
"internal;"                                     return T_INTERNAL;
"; "?"Used:"                                    return T_USED_IS;
", Mutator Free:"                               return T_MUTATOR_FREE;
"Collector "?"Reserve:"                         return T_RESERVE;
"Old Collector Reserve:"                        return T_OLD_RESERVE;
"(free) -"                                      return T_FREE_LESS;
"(spike) -"                                     return T_SPIKE_LESS;
"(penalties) ="                                 return T_PENALTIES;
", need"                                        return T_NEED;
"(of which at least:"                           return T_AT_LEAST;
"are to be promoted), old:"                     return T_PROMOTED;
}

<SENTENCE>{
"consolidated with free:"                       return T_CONSOLIDATED;
(", ")?"over"                                   return T_OVER;
"regions"                                       return T_REGIONS;
"region(s) from Young to Old, yielding increased size:"  VALUE(DIRECTION, text, JL_LITERAL("Transfer from Young to Old"));
"region(s) from Old to Young, yielding increased size:"  VALUE(DIRECTION, text, JL_LITERAL("Transfer from Old to Young"));
"regions to "("none"|"old"|"young")" to prepare for next gc, old available:"  TEXT(DESTINATION, 0, 39);
", young_available:"                            return T_YOUNG_AVAILABLE;
"to Mutator free set from Collector Reserve"    return T_FROM_RESERVE;
"and from Old Collector Reserve"                return T_FROM_OLD_RESERVE;
"humongous regions and"                         return T_HUMONGOUS_AND;
"regular regions, spanning a total of"          return T_SPANNING;
"used bytes"                                    return T_USED_BYTES;
"for young reserve, but only reserved:"         VALUE(SHORT_RESERVE, text, JL_LITERAL("Young reserve"));
"for old reserve, but only reserved:"           VALUE(SHORT_RESERVE, text, JL_LITERAL("Old reserve"));
}
