/* Stopped and running time, and PrintSafepointStatistics. */

%token <text> OPERATION COUNTED_OPERATION MAXIMUM_TIME;
%token <number> COALESCED;
%token APPLICATION_TIME "Application time:" STOPPED "Total time for which application threads were stopped:"
       STOPPING ", Stopping threads took:" NO_STOPPING STOP_HEADING POLLING "Polling page always armed";

%code {
#define WHOLE_MS(field, count) SET(SAFEPOINT_##field, jl_times(count, JL_MILLISECOND))
};

insert:
    //> 0.194: Application time: 0.0075820 seconds
    //>          vmop                    [threads: total initially_running wait_to_block]    [time: spin block sync cleanup vmop] page_trap_count
    //> 0.194: GenCollectForAllocation          [       8          2              1    ]      [     3     1     4     0    21    ]  2   
    //> 0.220: Total time for which application threads were stopped: 0.0257030 seconds, Stopping threads took: 0.0040530 seconds
    "Application time:" DURATION    { jl_stop_running(l, $DURATION); }
  | "Total time for which application threads were stopped:" DURATION[total] ", Stopping threads took:" DURATION[sync]
                                    { jl_stop_total(l, $total, $sync); }
    //> Total time for which application threads were stopped: 0.0257030 seconds
  | "Total time for which application threads were stopped:" DURATION[total] no_stopping
                                    { jl_stop_total(l, $total, JL_NONE); }
  | STOP_HEADING                    { jl_stop_heading(l); }
    //> 1.305: no vm operation                  [       9          0              0    ]      [     0     0     0     0     0    ]  0   
  | OPERATION "[" INT[threads] INT[running] INT[waiting] "]" "[" INT[spin] INT[block] INT[sync] INT[cleanup] INT[vmop] "]" INT[traps]
        { SET_TEXT(SAFEPOINT_OPERATION, $OPERATION); SET_TEXT(STAT_NAME, $OPERATION); SET(SAFEPOINT_THREADS_TOTAL, $threads);
          SET(SAFEPOINT_THREADS_RUNNING, $running); SET(SAFEPOINT_THREADS_WAITING, $waiting); WHOLE_MS(SPIN_NS, $spin);
          WHOLE_MS(BLOCK_NS, $block); WHOLE_MS(SYNC_NS, $sync); WHOLE_MS(CLEANUP_NS, $cleanup);
          WHOLE_MS(AT_NS, $vmop); SET(SAFEPOINT_PAGE_TRAPS, $traps); jl_stop_row(l); }
    //> Polling page always armed
    //> GenCollectForAllocation            6
    //>     0 VM operations coalesced during safepoint
    //> Maximum vm operation time (except for Exit VM operation)     89 ms
  | "Polling page always armed"     { jl_stop_heading(l); l->in_summary = true; }
  | COUNTED_OPERATION[name] INT EOL { jl_stop_summary(l, $name, JL_STAT_COUNT, $INT); }
  | COALESCED[count]                { l->in_summary = true; jl_stop_summary(l, JL_LITERAL("VM operations coalesced"), JL_STAT_COUNT, $count); }
  | MAXIMUM_TIME[name] DURATION     { jl_stop_summary(l, $name, JL_STAT_MAX_NS, $DURATION); }
  ;

no_stopping: EOL | NO_STOPPING;
