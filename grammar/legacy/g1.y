/* G1's pauses. With details, the bracket closes first, and rows of phases and sizes follow it. */

%token <number> G1_KIND MILLISECONDS;
/* `Min: 7.1, Avg: 7.2, Max: 7.3, Diff: 0.3, Sum: 14.4]`, in any JDK's order. */
%token <workers> SUMMARY;
%token <text> ROW TIMES_ROW;
%token <change> SHRINK;
%token GC_PAUSE "[GC pause" GC_REMARK "[GC remark" GC_CLEANUP "[GC cleanup"
       GC_WORKERS ", GC Workers:" EDEN_ROW "[Eden:" SURVIVORS_ARE "Survivors:" HEAP_IS "Heap:";
%nterm <node> named times_named values time_values;

pause:
    //> 0.807: [GC pause (G1 Evacuation Pause) (young) (initial-mark)-- 107M->111M(128M), 0.0352167 secs]
    g1_opening g1_notes heap SECS               { jl_bracket_close(l, $SECS); }
    //> 8.537: [GC pause (G1 Evacuation Pause) (mixed) (to-space exhausted), 0.1517711 secs]
    //>    [Parallel Time: 151.0 ms, GC Workers: 2]
    //>       [GC Worker Start (ms): Min: 8537.0, Avg: 8537.1, Max: 8537.2, Diff: 0.2]
    //>       [Update RS (ms): Min: 7.1, Avg: 7.2, Max: 7.3, Diff: 0.3, Sum: 14.4]
    //>          [Processed Buffers: Min: 46, Avg: 58.5, Max: 71, Diff: 25, Sum: 117]
    //>       [GC Worker Other (ms): Min: -0.0, Avg: 0.0, Max: 0.1, Diff: 0.1, Sum: 0.1]
    //>    [Other: -0.1 ms]
    //>       [Humongous Total: 4]
    //>    [Eden: 35840.0K(35840.0K)->0.0B(36864.0K) Survivors: 5120.0K->4096.0K Heap: 44076.5K(128.0M)->10752.0K(128.0M)]
    //>  [Times: user=0.30 sys=0.00, real=0.15 secs] 
  | g1_opening g1_notes SECS                    { jl_bracket_close(l, $SECS); l->pause.awaits_heap = true; }
    //> 2.019: [GC remark 2.019: [Finalize Marking, 0.0003118 secs] 2.019: [GC ref-proc, 0.0011204 secs] 2.020: [Unloading, 0.0081455 secs], 0.0101204 secs]
  | "[GC remark"    { jl_bracket_open(l); jl_bracket_collector(l, JL_G1); jl_bracket_name(l, JL_REMARK); } steps SECS
                                                { jl_bracket_close(l, $SECS); }
    //> 2.031: [GC cleanup 66M->61M(128M), 0.0006111 secs]
  | "[GC cleanup"   { jl_bracket_open(l); jl_bracket_name(l, JL_G1_CLEANUP); } cleaned SECS
                                                { jl_bracket_close(l, $SECS); }
  ;

cleaned: %empty | heap;

g1_opening: "[GC pause" { jl_bracket_open(l); jl_bracket_name(l, JL_G1_NORMAL); } cause g1_kind;
g1_kind: G1_KIND[name]  { jl_bracket_name(l, (jl_pause)$name); };

g1_notes:
    %empty
  | g1_notes g1_kind
  | g1_notes references
  | g1_notes FAILURE    { FAIL($FAILURE); }
  | g1_notes "--"       { FAIL(JL_FAILURE_EVACUATION); }
  ;

row:
    named MILLISECONDS                              { jl_put($named, JL_PHASE_DURATION_NS, $MILLISECONDS); }
  | named DURATION ", GC Workers:" INT "]"          { jl_put($named, JL_PHASE_DURATION_NS, $DURATION); jl_row_workers(l, $named, $INT); }
  | times_named[phase] SUMMARY                      { jl_row_summary($phase, true, $SUMMARY); }
  | named[phase] SUMMARY                            { jl_row_summary($phase, false, $SUMMARY); }
    /* JDK 6 and early 7 list each worker's figure, and so does JDK 8 with one worker or at its finest level. */
    //> 0.807: [GC pause (young), 0.00290200 secs]
    //>    [Parallel Time:   2.7 ms]
    //>       [GC Worker Start Time (ms):  807.5  807.8]
    //>       [Update RS (ms):  0.1  0.3
    //>        Avg:   0.2, Min:   0.1, Max:   0.3]
    //>          [Processed Buffers : 3 1
    //>           Sum: 4, Avg: 2, Min: 1, Max: 3]
    //>       [Object Copy (ms):  1.9]
    //>    [ 29M->2589K(59M)]
  | time_values[phase] SUMMARY                      { jl_row_summary($phase, true, $SUMMARY); }
  | values[phase] SUMMARY                           { jl_row_summary($phase, false, $SUMMARY); }
  | time_values[phase] "]"                          { jl_row_end($phase); }
  | values[phase] "]"                               { jl_row_end($phase); }
  | "[" CHANGE "]"                                  { jl_row_heap(l, $CHANGE); }
  | "[Eden:" RESIZE[eden] "Survivors:" SHRINK[survivors] "Heap:" RESIZE[all] "]"
        { jl_row_heap(l, $all); SPACE(SPACES_EDEN, $eden); SPACE(SPACES_SURVIVOR, $survivors); }
    //> 3.120: [Full GC (System.gc())  22M->8193K(128M), 0.0759430 secs]
    //>    [Eden: 14336.0K(40960.0K)->0.0B(40960.0K) Survivors: 3072.0K->0.0B Heap: 22.4M(128.0M)->8193.5K(128.0M)], [Metaspace: 2962K->2962K(1056768K)]
  | metadata_space
  ;

named: ROW[name]                { $$ = jl_row_begin(l, $name); };
times_named: TIMES_ROW[name]    { $$ = jl_row_begin(l, $name); };

values: named INT { jl_row_value($$ = $named, false, $INT); } | values[phase] INT { jl_row_value($$ = $phase, false, $INT); };

time_values:
    times_named[phase] DECIMAL  { jl_row_value($$ = $phase, true, $DECIMAL); }
  | named[phase] DECIMAL        { jl_row_value($$ = $phase, true, $DECIMAL); }
  | time_values[phase] DECIMAL  { jl_row_value($$ = $phase, true, $DECIMAL); }
  ;
