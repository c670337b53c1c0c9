/* The CPU time of the process, which JDK 26 prints at exit under -Xlog:cpu. */

line:
    //> [6.120s][info][cpu] === CPU time Statistics =============================================================
    //> [6.120s][info][cpu]                                                                             CPUs
    //> [6.120s][info][cpu]                                                                s       %  utilized
    //> [6.120s][info][cpu]    Process
    //> [6.120s][info][cpu]      Total                                               12.2400  100.00       2.0
    //> [6.120s][info][cpu]      Garbage Collection                                   3.0600   25.00       0.5
    //> [6.120s][info][cpu]        GC Threads                                         3.0477   24.90       0.5
    //> [6.120s][info][cpu]        VM Thread                                          0.0123    0.10       0.0
    ROW_NAME[name] DECIMAL[seconds] DECIMAL[percent] DECIMAL[cpus] EOL
        { MICROSECONDS(STAT_TOTAL_NS, $seconds); SET_REAL(STAT_PERCENT, $percent); SET_REAL(STAT_PARALLELISM, $cpus);
          jl_table_cpu(u, $name); }
  ;
