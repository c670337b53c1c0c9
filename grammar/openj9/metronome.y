/* Metronome logs no exclusive spans. It collects in short quanta, which a heartbeat sums up, and
 * stops the application for long only in a synchronous collection. */

metronome:
    //> <trigger-start id="25" timestamp="2026-03-02T09:16:00.500" />
    "<trigger-start>"  { jl_j9_open(j, &j->notice, JL_KIND_GC_TRIGGER); jl_j9_end(j); }
    //> <cycle-start id="26" type="global" contextid="0" timestamp="2026-03-02T09:16:00.500" intervalms="812.420" />
    //> <gc-op id="27" type="heartbeat" contextid="26" timestamp="2026-03-02T09:16:01.500">
    //>   <quanta quantumCount="30" quantumType="mark" minTimeMs="2.100" meanTimeMs="3.010" maxTimeMs="3.200" />
    //> </gc-op>
    //> <cycle-end id="28" type="global" contextid="26" timestamp="2026-03-02T09:16:01.620" />
  | METRONOME_CYCLE_START    { jl_j9_metronome_start(j, NUMBER_OF("id")); }
  | METRONOME_CYCLE_END      { jl_j9_metronome_end(j); }
  | in_heartbeat "</gc-op>"  { jl_j9_end(j); }
  | in_heartbeat incomplete
    //> <gc-op id="31" type="syncgc" timems="12.920" contextid="30" timestamp="2026-03-02T09:16:05.020">
    //>   <syncgc-info reason="system GC" exclusiveaccessTimeMs="0.020" threadPriority="11" />
    //> </gc-op>
  | in_syncgc "</gc-op>"  { jl_j9_end(j); }
  | in_syncgc incomplete
    //> <gc type="heartbeat" id="1" timestamp="Mar 02 09:16:01 2026" intervalms="1003.413">
    //>   <summary quantumcount="171">
    //>     <quantum minms="0.061" meanms="0.494" maxms="0.622" />
    //>   </summary>
    //> </gc>
  | in_old_heartbeat "</gc>"  { jl_j9_end(j); }
  | in_old_heartbeat incomplete
    //> <gc type="synchgc" id="1" timestamp="Mar 02 09:16:05 2026" intervalms="10.251">
    //>   <details reason="out of memory" requested_bytes="64" />
    //>   <duration timems="71.400" />
    //> </gc>
  | in_synchgc "</gc>"  { jl_j9_end(j); }
  | in_synchgc incomplete
  ;

/* A heartbeat says neither when its quanta were nor how long each took, so they are no pauses. */
in_heartbeat:
    "<gc-op type=heartbeat>"  { jl_j9_heartbeat(j, NUMBER_OF("contextid")); }
  | in_heartbeat "<quanta>"   { SET(STAT_COUNT, NUMBER_OF("quantumCount"));
                                jl_j9_quanta(j, "minTimeMs", "meanTimeMs", "maxTimeMs"); }
  | in_heartbeat work
  | in_heartbeat other
  ;

in_syncgc:
    "<gc-op type=syncgc>"  { jl_j9_synchronous(j, NUMBER_OF("contextid"), NUMBER_OF("timems")); }
  | start_missing syncgc_info
  | in_syncgc syncgc_info
  | in_syncgc work
  | in_syncgc other
  ;

syncgc_info: "<syncgc-info>"  { jl_j9_run(j)->collector = JL_METRONOME; jl_j9_requested(j, TEXT_OF("reason")); };

in_old_heartbeat:
    "<gc type=heartbeat>"  { jl_j9_heartbeat(j, JL_NONE); }
  | in_old_heartbeat in_summary "</summary>"
  | in_old_heartbeat in_summary cut
  | in_old_heartbeat other
    /* The summary's start is missing. */
  | in_old_heartbeat summed_up
  ;

in_summary:
    "<summary>"  { SET(STAT_COUNT, NUMBER_OF("quantumcount")); }
  | in_summary summed_up
  | in_summary remark
  ;

summed_up: "<quantum>"  { jl_j9_quanta(j, "minms", "meanms", "maxms"); } | work;

in_synchgc:
    "<gc type=synchgc>"      { jl_j9_synchronous(j, JL_NONE, JL_NONE); }
  | in_synchgc "<details>"   { jl_j9_requested(j, TEXT_OF("reason")); }
  | in_synchgc "<duration>"  { SET(DURATION_NS, NUMBER_OF("timems")); }
  | in_synchgc work
  | in_synchgc other
  ;
