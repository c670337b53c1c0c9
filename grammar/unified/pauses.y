/* The first and last lines of a pause, and its phases. */

%token <number> PAUSE PAUSE_WITH_CAUSE;
%token <text> OTHER_PAUSE EVACUATION_FAILURE NUMBERED_PHASE TIMES_LABEL;
%token PAUSE_YOUNG "Pause Young" PAUSE_INITIAL_MARK "Pause Initial Mark" USER "User=" SYS "Sys="
       REAL "Real=" MIN "Min:" AVG ", Avg:" MAXIMUM ", Max:" DIFF ", Diff:" SUM ", Sum:"
       WORKERS ", Workers:" SKIPPED "skipped" UPGRADE "upgrading to Full GC";
%nterm <text> cause worker_label;
%nterm <number> time_sum workers;

line:
    //> [4.818s][info][gc,start    ] GC(0) Pause Young (Normal) (G1 Evacuation Pause)
    pause EOL                           { jl_pause_start(u); }
    //> [4.875s][info][gc          ] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 41M->6M(128M) 57.156ms
  | pause CHANGE DURATION EOL           { jl_pause_end(u, $CHANGE, $DURATION); }
    //> [3.853s][info][gc,phases   ] GC(0) Y: Pause Mark Start (Major) 0.041ms
  | pause DURATION EOL                  { jl_pause_end(u, JL_NO_CHANGE, $DURATION); }
    //> [4.875s][info][gc          ] GC(0) Pause Young (Allocation Failure) 32M->4M(124M) 53.200ms
    //> [4.875s][info][gc,cpu      ] GC(0) User=0.01s Sys=0.02s Real=0.06s
  | "User=" DURATION[user] "Sys=" DURATION[sys] "Real=" DURATION[real] EOL
                                        { jl_pause_cpu(u, $user, $sys, $real); }
    //> [4.231s][info][gc] GC(13) Degenerated GC upgrading to Full GC
    //> [4.268s][info][gc] GC(13) Pause Degenerated GC (Outside of Cycle) 29M->7M(32M) 51.904ms
  | "upgrading to Full GC" EOL          { jl_pause_upgrade(u); }
  ;

pause:
    //> [2.578s][info][gc] GC(20) Pause Full (G1 Compaction Pause) 126M->111M(128M) 195.366ms
    //> [2.978s][info][gc] GC(21) Pause Mixed (G1 Evacuation Pause) 91M->56M(128M) 49.299ms
    PAUSE_WITH_CAUSE[name] cause        { jl_title_pause(u, (jl_pause)$name, $cause); } failure
    //> [1.204s][info][gc] GC(8) Pause Young (System.gc()) 19M->21M(124M) 20.301ms
  | "Pause Young" cause                 { jl_title_pause(u, JL_YOUNG, $cause); } failure
    /* A kind of young pause that no JDK has today. */
    //> [1.204s][info][gc] GC(8) Pause Young (Concurrent End) (G1 Evacuation Pause) 19M->11M(124M) 2.301ms
  | "Pause Young" PARENS[kind] PARENS[why]  { jl_title_pause(u, JL_YOUNG, $why); jl_title_qualify(u, $kind); } failure
    /* G1's in JDK 9, and CMS's. */
    //> [3.044s][info][gc] GC(2) Pause Initial Mark (G1 Evacuation Pause) 107M->108M(128M) 76.089ms
  | "Pause Initial Mark" PARENS[why]    { jl_title_pause(u, JL_G1_CONCURRENT_START, $why); }
    //> [3.044s][info][gc] GC(7) Pause Initial Mark 18M->18M(124M) 7.336ms
  | "Pause Initial Mark"                { jl_title_pause(u, JL_INITIAL_MARK, JL_NO_TEXT); }
    //> [2.907s][info][gc] GC(7) Pause Remark 37M->37M(124M) 29.832ms
    /* Shenandoah */
    //> [3.730s][info][gc] GC(8) Pause Degenerated GC (Young) (Outside of Cycle) 122M->116M(128M) 116.323ms
  | PAUSE[name]                         { jl_title_pause(u, (jl_pause)$name, JL_NO_TEXT); } qualifiers
    //> [0.437s][info][gc] GC(0) Pause Init Traversal (process weakrefs) 0.227ms
  | OTHER_PAUSE[name]                   { jl_title_begin(u, $name, JL_NONE); } qualifiers
  ;

cause: %empty { $$ = JL_NO_TEXT; } | PARENS;

failure:
    %empty
    //> [2.578s][info][gc] GC(16) Pause Young (Mixed) (G1 Humongous Allocation) (Evacuation Failure: Allocation) 122M->110M(128M) 44.652ms
  | EVACUATION_FAILURE[reason]          { jl_title_fail(u, $reason); }
  ;

line:
    //> [4.875s][info][gc,phases   ] GC(0)   Evacuate Collection Set: 55.48ms
    LABEL DURATION EOL                  { jl_phase(u, $LABEL, JL_PHASE_DURATION_NS, $DURATION); }
    /* The time that the other phases leave over can be negative. */
    //> [4.875s][info][gc,phases   ] GC(0)   Other: -0.1ms
  | LABEL "-" DURATION EOL              { jl_phase(u, $LABEL, JL_PHASE_DURATION_NS, -$DURATION); }
    //> [0.207s][trace][gc,phases   ] GC(0)       Humongous Total: 4
  | LABEL INT EOL                       { jl_phase(u, $LABEL, JL_PHASE_SUM, $INT); }
    //> [2.578s][debug][gc,phases   ] GC(2)     AOT Root Scanning (ms):   skipped
  | worker_label[name] "skipped" EOL    { jl_phase(u, $name, JL_PHASE_SKIPPED, true); }
    //> [1.306s][trace][gc,phases   ] GC(0)       GC Worker Start (ms):          Min: 1089.77, Avg: 1089.77, Max: 1089.78, Diff: 0.00, Workers: 2
    //> [1.306s][debug][gc,phases   ] GC(0)     Ext Root Scanning (ms):        Min: 0.25, Avg: 0.32, Max: 0.38, Diff: 0.13, Sum: 0.63, Workers: 2
    //> [1.306s][debug][gc,phases   ] GC(0)       StringTable Weak               Min: 0.01, Avg: 0.02, Max: 0.03, Diff: 0.02, Sum: 0.04, Workers: 2
  | worker_label[name] "Min:" DECIMAL[min] ", Avg:" DECIMAL[avg] ", Max:" DECIMAL[max] ", Diff:" DECIMAL time_sum workers EOL
                                        { jl_phase_workers(u, $name, true, (jl_worker_figures){$min, $avg, $max, $time_sum}, $workers); }
    //> [1.306s][debug][gc,phases   ] GC(0)       Scanned Cards:                 Min: 147, Avg: 206.5, Max: 266, Diff: 119, Sum: 413, Workers: 2
  | worker_label[name] "Min:" INT[min] ", Avg:" DECIMAL[avg] ", Max:" INT[max] ", Diff:" INT ", Sum:" INT[sum] workers EOL
                                        { jl_phase_workers(u, $name, false, (jl_worker_figures){$min, $avg, $max, $sum}, $workers); }
    //> [3.744s][info][gc,phases,start] GC(5) Phase 1: Mark live objects
    //> [3.757s][info][gc,phases      ] GC(5) Phase 1: Mark live objects 12.881ms
  | NUMBERED_PHASE[name] EOL            { jl_phase_start(u, $name, true); }
  | NUMBERED_PHASE[name] DURATION EOL   { jl_phase_end(u, $name, $DURATION); }
    //> [0.410s][info ][gc,start       ] GC(33) Pause Full (System.gc())
    //> [0.410s][info ][gc,phases,start] GC(33) Marking Phase
    //> [0.410s][debug][gc,phases,start] GC(33) Par Mark
    //> [0.412s][debug][gc,phases      ] GC(33) Par Mark 2.369ms
    //> [0.413s][info ][gc,phases      ] GC(33) Marking Phase 2.925ms
  | NAME EOL                            { jl_phase_start(u, $NAME, false); }
  | NAME DURATION EOL                   { jl_phase_end(u, $NAME, $DURATION); }
  ;

worker_label: TIMES_LABEL | LABEL | NAME;
time_sum: %empty { $$ = JL_NONE; } | ", Sum:" DECIMAL { $$ = $DECIMAL; };
workers: %empty { $$ = JL_NONE; } | ", Workers:" INT { $$ = $INT; };
