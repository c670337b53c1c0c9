/* Shenandoah's statistics. */

%token <text> SECTION EVACUATED;
%token <number> TALLY DELAY_OF BUCKET FACTOR;
%token PROSE EQUALS "=" MEAN "(a =" SAMPLES "(n =" LEVELS "(lvls, us =" PARALLELISM ", parallelism:"
       WORKER_TIMES ", workers (us):" IDLE "---" ACROSS "across" ABANDONED "objects, abandoned"
       WITH "with" TIMES_PARALLEL "parallelism" OBJECTS "objects." PERIOD "." MAX_DELAY "Max pacing delay is set for" DELAY_TOTAL "Total:";
%nterm <number> timing;

%code {
#define MICROSECONDS(field, count) SET(field, jl_times(count, JL_MICROSECOND))
#define SHENANDOAH_ROW(table, scope, name) jl_unified_collector(u, JL_SHENANDOAH), jl_table_row(u, JL_TABLE_##table, scope, name)
};

line:
    //> [2.761s][info][gc,stats] 
    //> [2.761s][info][gc,stats] All times are wall-clock times, except per-root-class counters, that are sum over
    //> [2.761s][info][gc,stats] all workers. Dividing the <total> over the root stage time estimates parallelism.
    //> [2.761s][info][gc,stats] Concurrent Mark Roots              7060 us, parallelism: 0.86x
    //> [2.761s][info][gc,stats]   CMR: <total>                     6087 us
    //> [2.761s][info][gc,stats]   CMR: Thread Roots                 206 us, workers (us): 120, ---,  86, 
    EOL                                     { jl_table_blank(u); }
  | PROSE EOL                               { jl_table_prose(u); }
  | ROW_NAME timing[scope] EOL              { jl_table_timing(u, $scope, $ROW_NAME, jl_has(draft, JL_STAT_WORKERS)); }
  | GROUP ROW_NAME timing[scope] EOL        { jl_table_timing(u, $scope, jl_text_between($GROUP.at, jl_text_end($ROW_NAME)), true); }
    //> [31.169s][info][gc,stats] Mutators: 
    //> [31.169s][info][gc,stats] Young: Evacuated 845K across 10247 objects, abandoned 803K across 7852 objects.
  | SECTION EOL                             { jl_table_section(u, $SECTION); }
  | EVACUATED[generation] SIZE[copied] "across" INT[copies] "objects, abandoned" SIZE[wasted] "across" INT[wastes] "objects." EOL
        { SET(STAT_EVACUATED_BYTES, $copied); SET(STAT_EVACUATED_OBJECTS, $copies);
          SET(STAT_ABANDONED_BYTES, $wasted); SET(STAT_ABANDONED_OBJECTS, $wastes); jl_table_evacuation(u, $generation); }
    //> [4.315s][info][gc,stats] Allocation pacing accrued:
    //> [4.315s][info][gc,stats]      74 of   266 ms ( 27.8%): main
  | DELAY_OF[delay] DURATION[period] SHARE TEXT[thread] EOL
        { SET(STAT_TOTAL_NS, $delay); SET(STAT_PERIOD_NS, $period); SHENANDOAH_ROW(PACING, JL_SCOPE_CYCLE, $thread); }
    //> [9.120s][info][gc,stats] Max pacing delay is set for 10 ms.
    //> [9.120s][info][gc,stats] Actual pacing delays histogram:
    //> [9.120s][info][gc,stats]       From -         To        Count         Sum
    //> [9.120s][info][gc,stats]       2 ms -       4 ms:           17          17 ms
    //> [9.120s][info][gc,stats]                   Total:           17          17 ms
  | "Max pacing delay is set for" DURATION "." EOL
        { SET(STAT_MAX_NS, $DURATION); SHENANDOAH_ROW(PACING, JL_SCOPE_RUN, JL_LITERAL("Max pacing delay")); }
  | BUCKET[from] DURATION[to] ":" INT DURATION[sum] EOL
        { SET(STAT_FROM_NS, $from); SET(STAT_TO_NS, $to); SET(STAT_COUNT, $INT); SET(STAT_TOTAL_NS, $sum);
          SHENANDOAH_ROW(PACING_HISTOGRAM, JL_SCOPE_RUN, JL_NO_TEXT); }
  | "Total:" INT DURATION[sum] EOL
        { SET(STAT_COUNT, $INT); SET(STAT_TOTAL_NS, $sum); SHENANDOAH_ROW(PACING_HISTOGRAM, JL_SCOPE_RUN, JL_LITERAL("Total")); }
    //> [9.120s][info][gc,stats]     7 Degenerated GCs (53.85%)
    //> [9.120s][info][gc,stats]       7 caused by allocation failure (100.00%)
    //> [9.120s][info][gc,stats]         5 happened at Outside of Cycle
  | TALLY NAME share EOL                    { jl_table_outcome(u, $TALLY, $NAME); }
  ;

timing:
    DURATION worker_detail                  { SET(STAT_TOTAL_NS, $DURATION); $$ = JL_SCOPE_CYCLE; }
    //> [4.358s][info][gc,stats] Pause Init Mark (N)            =    0.001 s (a =       62 us) (n =     9) (lvls, us =       30,       34,       39,       54,      132)
    //> [4.358s][info][gc,stats]   Update Region States         =    0.000 s (a =        5 us) (n =     9) (lvls, us =        3,        4,        5,        5,        9)
  | "=" DURATION[total] "(a =" DURATION[avg] ")" "(n =" INT[count] ")" "(lvls, us =" INT[min] "," INT[p25] "," INT[p50] "," INT[p75] "," INT[max] ")"
        { SET(STAT_TOTAL_NS, $total); SET(STAT_AVG_NS, $avg); SET(STAT_COUNT, $count); MICROSECONDS(STAT_MIN_NS, $min);
          MICROSECONDS(STAT_P25_NS, $p25); MICROSECONDS(STAT_P50_NS, $p50); MICROSECONDS(STAT_P75_NS, $p75);
          MICROSECONDS(STAT_MAX_NS, $max); $$ = JL_SCOPE_RUN; }
  ;

worker_detail:
    %empty
  | ", parallelism:" FACTOR                 { SET_REAL(STAT_PARALLELISM, $FACTOR); }
    /* After JDK 26, where `total, per worker:` stands for `, workers (us):`. */
    //> [2.761s][info][gc,stats]   All times are wall-clock times, except for ones explicitly marked as "total", those are
    //> [2.761s][info][gc,stats]   sum over all workers. Dividing the total over the root stage time estimates parallelism.
    //> [2.761s][info][gc,stats] Concurrent Mark Roots               185 us with 5.34x parallelism
    //> [2.761s][info][gc,stats]   CMR: Threads                      988 us total, per worker: 120, ---, 868, 
  | "with" FACTOR "parallelism"             { SET_REAL(STAT_PARALLELISM, $FACTOR); }
  | worker_times
  | worker_times last_worker
  ;

worker_times: ", workers (us):" { u->table.columns = 0; } | worker_times last_worker ",";
last_worker: INT { jl_table_worker(u, $INT); } | "---" { jl_table_worker(u, JL_NONE); };
