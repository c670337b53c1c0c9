/* Safepoints, their statistics table and its summary. */

%token <text> SAFEPOINT MAXIMUM_TIME CLEANUP_TASK;
%token SINCE_LAST ", Time since last:" REACHING ", Reaching safepoint:" CLEANUP ", Cleanup:"
       AT ", At safepoint:" LEAVING ", Leaving safepoint:" SAFEPOINT_TOTAL ", Total:"
       THREADS ", Threads:" RUNNABLE "runnable," APPLICATION_TIME "Application time:"
       ENTERING "Entering safepoint region:" LEAVING_REGION "Leaving safepoint region"
       STOPPED "Total time for which application threads were stopped:"
       STOPPING ", Stopping threads took:";
%nterm <number> safepoint_times;

line:
    /* JDK 13 on; 17 and 22; 21; 25 */
    //> [1.647s][info][safepoint] Safepoint "Cleanup", Time since last: 1499772987 ns, Reaching safepoint: 267085 ns, At safepoint: 30371 ns, Total: 297456 ns
    //> [2.099s][info][safepoint] Safepoint "Cleanup", Time since last: 1013526788 ns, Reaching safepoint: 77391 ns, Cleanup: 124662 ns, At safepoint: 5420 ns, Total: 207473 ns
    //> [3.047s][info][safepoint] Safepoint "G1CollectForAllocation", Time since last: 405329 ns, Reaching safepoint: 1132 ns, Cleanup: 1500 ns, At safepoint: 830000 ns, Leaving safepoint: 900 ns, Total: 833532 ns
    //> [6.440s][info][safepoint] Safepoint "JFRSafepointWrite", Time since last: 351599539 ns, Reaching safepoint: 5029 ns, At safepoint: 21000 ns, Leaving safepoint: 1242 ns, Total: 27271 ns, Threads: 0 runnable, 12 total
    SAFEPOINT[operation] ", Time since last:" DURATION[since] ", Reaching safepoint:" DURATION[reaching] cleanup
    ", At safepoint:" DURATION[at] leaving ", Total:" DURATION[total] threads EOL
        { SET_TEXT(SAFEPOINT_OPERATION, $operation); SET(SAFEPOINT_SINCE_LAST_NS, $since);
          SET(SAFEPOINT_REACHING_NS, $reaching); SET(SAFEPOINT_AT_NS, $at); jl_safepoint_line(u, $total); }
    /* JDK 9 to 12 */
    //> [2.320s][info][safepoint] Application time: 1.0006464 seconds
    //> [2.333s][info][safepoint] Entering safepoint region: Cleanup
    //> [2.347s][info][safepoint] Leaving safepoint region
    //> [2.347s][info][safepoint] Total time for which application threads were stopped: 0.0273416 seconds, Stopping threads took: 0.0128273 seconds
  | "Application time:" DURATION EOL        { SET(SAFEPOINT_SINCE_LAST_NS, $DURATION); jl_safepoint_part(u, JL_SAFEPOINT_SINCE_LAST_NS); }
  | "Entering safepoint region:" TEXT EOL   { SET_TEXT(SAFEPOINT_OPERATION, $TEXT); jl_safepoint_part(u, JL_SAFEPOINT_OPERATION); }
  | "Leaving safepoint region" EOL          { jl_safepoint_part(u, JL_SAFEPOINT_LEAVING_NS); }
  | "Total time for which application threads were stopped:" DURATION[total] stopping EOL
                                            { jl_safepoint_stopped(u, $total); }
    //> [1.647s][info][safepoint,stats] VM Operation                 [ threads: total initial_running ][ time:       sync    cleanup       vmop      total ] page_trap_count
    //> [1.647s][info][safepoint,stats] Cleanup                      [             15               1 ][            26541     240544      30371     297456 ]               0
    //> [1.647s][info][safepoint      ] Safepoint "Cleanup", Time since last: 1499772987 ns, Reaching safepoint: 267085 ns, At safepoint: 30371 ns, Total: 297456 ns
  | ROW_NAME[operation] "[" INT[threads] INT[running] "]" "[" safepoint_times[total] "]" INT[traps] EOL
        { SET_TEXT(SAFEPOINT_OPERATION, $operation); SET(SAFEPOINT_THREADS_TOTAL, $threads);
          SET(SAFEPOINT_THREADS_RUNNING, $running); SET(SAFEPOINT_PAGE_TRAPS, $traps); jl_safepoint_row(u, $total); }
    //> [6.685s][info][safepoint,stats] G1CollectForAllocation               5
    //> [6.685s][info][safepoint,stats] Maximum vm operation time (except for Exit VM operation)  235735847 ns
  | ROW_NAME[operation] INT EOL             { jl_safepoint_count(u, $operation, $INT); }
  | MAXIMUM_TIME[name] DURATION EOL         { SET(STAT_MAX_NS, $DURATION); jl_table_row(u, JL_TABLE_SAFEPOINTS, JL_SCOPE_RUN, $name); }
    /* Up to JDK 22 */
    //> [2.333s][info][safepoint,cleanup] updating inline caches, 0.0000012 secs
  | CLEANUP_TASK[task] DURATION EOL         { SET(STAT_TOTAL_NS, $DURATION); jl_table_cleanup(u, $task); }
  ;

cleanup: %empty | ", Cleanup:" DURATION                 { SET(SAFEPOINT_CLEANUP_NS, $DURATION); };
leaving: %empty | ", Leaving safepoint:" DURATION       { SET(SAFEPOINT_LEAVING_NS, $DURATION); };
stopping: %empty | ", Stopping threads took:" DURATION  { SET(SAFEPOINT_SYNC_NS, $DURATION); };

threads:
    %empty
  | ", Threads:" INT[running] "runnable," INT[total] "total"  { SET(SAFEPOINT_THREADS_RUNNING, $running); SET(SAFEPOINT_THREADS_TOTAL, $total); }
  ;

safepoint_times:
    INT[sync] INT[cleanup] INT[operation] INT[total]
        { SET(SAFEPOINT_SYNC_NS, $sync); SET(SAFEPOINT_CLEANUP_NS, $cleanup); SET(SAFEPOINT_AT_NS, $operation); $$ = $total; }
    //> [0.865s][info][safepoint,stats] SetNotifyJvmtiEventsMode     [              8               0 ][             5510      12263      17773 ]               0
  | INT[sync] INT[operation] INT[total]
        { SET(SAFEPOINT_SYNC_NS, $sync); SET(SAFEPOINT_AT_NS, $operation); $$ = $total; }
  ;
