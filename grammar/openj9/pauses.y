/* A pause is one span of exclusive access, with its cause and whatever collections run in it. */

pause:
    //> <exclusive-start id="40" timestamp="2026-03-02T09:14:07.250" intervalms="812.400">
    //>   <response-info timems="0.041" idlems="0.022" threads="1" lastid="00B4200" lastname="main" />
    //> </exclusive-start>
    //> <exclusive-end id="41" timestamp="2026-03-02T09:14:07.251" durationms="0.912" />
    in_span exclusive_end
    //> <exclusive-start id="40" timestamp="2026-03-02T09:14:07.250" intervalms="812.400" />
    //> <af-start id="41" totalBytesRequested="32" timestamp="2026-03-02T09:14:07.250" intervalms="9.1" />
  | in_span incomplete
  ;

in_span:
    in_exclusive_start "</exclusive-start>"
  | in_exclusive_start cut
  | in_span step
  | in_span aside
  | in_span stray
  | in_span stray_end
  ;

in_exclusive_start:
    "<exclusive-start>"  { jl_j9_pause_start(j); }
  | in_exclusive_start "<response-info>"
  | in_exclusive_start other
  ;

exclusive_end: "<exclusive-end>"  { jl_j9_pause_end(j, NUMBER_OF("durationms")); };

step:
    //> <exclusive-start id="40" timestamp="2026-03-02T09:14:07.250" intervalms="812.400" />
    //> <af-start id="41" totalBytesRequested="32" timestamp="2026-03-02T09:14:07.250" intervalms="9.1" />
    //> <allocation-satisfied id="42" threadId="00B4B80" bytesRequested="32" />
    //> <af-end id="43" timestamp="2026-03-02T09:14:07.251" threadId="00B4B80" success="true" />
    //> <exclusive-end id="44" timestamp="2026-03-02T09:14:07.251" durationms="0.912" />
    allocation_failure af_end
  | allocation_failure cut
    //> <exclusive-start id="40" timestamp="2026-03-02T09:14:07.250" intervalms="812.400" />
    //> <sys-start reason="vm idle" id="41" timestamp="2026-03-02T09:14:07.250" intervalms="9.1" />
    //> <sys-end id="42" timestamp="2026-03-02T09:14:07.251" />
    //> <exclusive-end id="43" timestamp="2026-03-02T09:14:07.251" durationms="0.912" />
  | system_collection "<sys-end>"
  | system_collection cut
    /* Balanced collects when enough has been allocated. */
  | "<allocation-taxation>"  { jl_j9_cause(j, JL_LITERAL("Allocation Taxation")); }
  | collecting
  | orphan
  ;

allocation_failure:
    "<af-start>"  { jl_j9_cause(j, JL_LITERAL("Allocation Failure")); }
  | allocation_failure collecting
  | allocation_failure aside
  ;

af_end: "<af-end>"  { jl_j9_allocation_end(j, PEEK("success")); };

system_collection:
    "<sys-start>"  { jl_j9_requested(j, TEXT_OF("reason")); }
  | system_collection collecting
  | system_collection aside
  ;

collecting:
    cycle
  | collection
    /* A scavenge gives way to a global collection. */
  | "<percolate-collect>"  { jl_j9_percolate(j, PEEK("reason")); }
  | in_final "</concurrent-global-final>"
  | in_final cut
  | halt
  | OUTCOME
  ;

/* Cycles do not nest in pauses: a concurrent one begins in one pause and ends in a later one, and
 * others run in between. Each tag names its cycle by `contextid`. */
cycle:
    "<cycle-start>"     { jl_j9_cycle_starts(j, TEXT_OF("type"), NUMBER_OF("id")); }
    /* A global collection takes over from balanced's marking. */
  | "<cycle-continue>"  { jl_j9_marking_halted(j, JL_NO_TEXT); }
  | "<cycle-end>"       { jl_j9_cycle_ends(j, TEXT_OF("type")); }
  ;

/* Concurrent marking has finished, and the next global collection completes its cycle. */
in_final:
    "<concurrent-global-final>"  { j->span.ends_marking = true; }
  | in_final trace_info
  | in_final other
  ;

trace_info: "<concurrent-trace-info>"  { jl_j9_cause(j, TEXT_OF("reason")); };

/* A collection has come before concurrent marking could finish. */
halt: in_halted "</concurrent-halted>" | in_halted cut;

in_halted: "<concurrent-halted>" | in_halted halted | in_halted other;

halted: "<halted>"  { jl_j9_marking_halted(j, PEEK("state")); };

/* Concurrent work is also reported in the middle of a pause, and has records of its own. */
aside: concurrent | other;
