    /* Shenandoah's statistics. */
<BARE,HEADER>{
"All times are wall-clock times"[^\n]*          |
("sum over ")?"all workers. Dividing the "[^\n]*  |
("\"(G)\" "|"\"(N)\" "|"\"a\" is"|"\"lvls\" are"|"and post-safepoint")[^\n]*  |
("Under allocation pressure"|"under stop-the-world"|"tune GC heur"|"to avoid Degenerated"|"enough regions with")[^\n]*  |
("Pacing delays are"|"observed pacing"|"time in the pacing"|"OS takes longer")[^\n]*  |
("Higher delay would"|"from the STW pause"|"invisible to the usual"|"Raise max pacing")[^\n]*  return T_PROSE;
"Allocation pacing accrued:"                    return T_HEADING;
"Actual pacing delays histogram:"               return T_HEADING;
"From -"{_}"To"{_}"Count"{_}"Sum"               return T_HEADING;
"Young regions: Age table:"                     return T_HEADING;
("Workers"|"Mutators")":"                       THEN(COLUMNS) TEXT(SECTION, 0, 1);
[A-Z][a-z]+": Evacuated"                        THEN(COLUMNS) TEXT(EVACUATED, 0, 11);
"Evacuated"/" "[0-9]                            THEN(COLUMNS) TEXT(EVACUATED, 0, 0);
"Total:"                                        THEN(COLUMNS) return T_DELAY_TOTAL;
"Max pacing delay is set for"                   THEN(COLUMNS) return T_MAX_DELAY;
}

<BARE,HEADER,FOREIGN>"GC STATISTICS:"|"ALLOCATION PACING:"  return T_PROSE;

<ROW>[0-9]                                      RETRY(TALLY)
<TALLY>{
{INT}                                           THEN(OUTCOME) FIGURE(TALLY, jl_figure_read(yytext).whole);
{INT}" of"                                      THEN(COLUMNS) FIGURE(DELAY_OF, jl_times(jl_figure_read(yytext).whole, JL_MILLISECOND));
{INT}" ms -"                                    THEN(COLUMNS) FIGURE(BUCKET, jl_nanos(yytext));
}
<OUTCOME>[A-Za-z][A-Za-z.-]*("()"|" "[A-Za-z][A-Za-z.-]*)*  THEN(COLUMNS) TEXT(NAME, 0, 0);

<COLUMNS>{
"="                                             return T_EQUALS;
"(a ="                                          return T_MEAN;
"(n ="                                          return T_SAMPLES;
"(lvls, us ="                                   return T_LEVELS;
", parallelism:"                                return T_PARALLELISM;
"with"                                          return T_WITH;
"parallelism"                                   return T_TIMES_PARALLEL;
", workers (us):"|"total, per worker:"          return T_WORKER_TIMES;
"---"                                           return T_IDLE;
"across"                                        return T_ACROSS;
"objects, abandoned"                            return T_ABANDONED;
"objects."                                      return T_OBJECTS;
"."                                             return T_PERIOD;
"("" "*{NUMBER}"%):"                            THEN(REST) return T_SHARE;
}

<COLUMNS,LABELLED>{NUMBER}"x"                   FIGURE(FACTOR, jl_millionths(yytext));
