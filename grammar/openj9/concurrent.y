/* What runs beside the application. A phase's start and end are separate stanzas, which may have
 * pauses between them, and are joined by their `type`. */

concurrent:
    //> <concurrent-kickoff id="70" timestamp="2026-03-02T09:15:00.120">
    //>   <kickoff reason="threshold reached" targetBytes="9000" thresholdFreeBytes="1200" />
    //> </concurrent-kickoff>
    in_kickoff "</concurrent-kickoff>"  { jl_j9_end(j); }
  | in_kickoff incomplete
    //> <concurrent-start id="80" type="scavenge" contextid="74" timestamp="2026-03-02T09:15:01.000">
    //> </concurrent-start>
    //> <concurrent-end id="82" type="scavenge" contextid="74" timestamp="2026-03-02T09:15:01.031">
    //> <gc-op id="83" type="scavenge" timems="30.406" contextid="74" timestamp="2026-03-02T09:15:01.031" />
    //> </concurrent-end>
  | in_concurrent_start "</concurrent-start>"  { j->tag.owner = jl_j9_leave(j); }
  | in_concurrent_start cut                    { jl_j9_leave(j); }
  | in_concurrent_end "</concurrent-end>"      { jl_j9_end(j); }
  | in_concurrent_end incomplete
    //> <concurrent-aborted id="90" timestamp="2026-03-02T09:15:02.000">
    //>   <reason value="remembered set overflow" />
    //> </concurrent-aborted>
  | in_aborted "</concurrent-aborted>"  { jl_j9_end(j); }
  | in_aborted incomplete
  ;

in_kickoff:
    "<concurrent-kickoff>"  { jl_j9_open(j, &j->notice, JL_KIND_GC_TRIGGER); }
  | in_kickoff kickoff
  | in_kickoff other
  ;

kickoff: "<kickoff>"  { jl_set_text(j->open, JL_GC_CAUSE, jl_j9_decoded(j, TEXT_OF("reason"))); };

in_concurrent_start:
    "<concurrent-start>"  { jl_j9_concurrent_start(j, TEXT_OF("type")); }
  | in_concurrent_start other
  ;

in_concurrent_end:
    "<concurrent-end>"  { jl_j9_concurrent_end(j, TEXT_OF("type")); }
  | in_concurrent_end in_concurrent_operation "</gc-op>"
  | in_concurrent_end in_concurrent_operation cut
  | in_concurrent_end other
    /* The operation's start is missing. */
  | in_concurrent_end work
  | in_concurrent_end "</gc-op>"
  ;

in_concurrent_operation:
    "<gc-op>"  { jl_j9_concurrent_operation(j, TEXT_OF("type"), NUMBER_OF("timems")); }
  | in_concurrent_operation work
  | in_concurrent_operation other
  ;

in_aborted:
    "<concurrent-aborted>"  { jl_j9_concurrent_aborted(j); }
  | in_aborted "<reason>"   { jl_j9_keep_note(j, j->open, TEXT_OF("value")); }
  | in_aborted other
  ;

/* An operation that no pause surrounds is a concurrent phase. */
lone_operation: in_lone_operation "</gc-op>"  { jl_j9_end(j); } | in_lone_operation incomplete;

in_lone_operation:
    LONE_GC_OP  { jl_j9_concurrent_end(j, TEXT_OF("type"));
                  jl_j9_concurrent_operation(j, TEXT_OF("type"), NUMBER_OF("timems")); }
  | in_lone_operation work
  | in_lone_operation other
  ;
