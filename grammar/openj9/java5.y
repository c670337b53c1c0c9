/* The form of Java 5 and 6, in which a pause is one element. It gives the sizes before its
 * collections, in each of them, and again once the allocation has been made. Its time comes last. */

old_pause:
    //> <sys id="1" timestamp="Mon Mar  2 09:17:00 2026" intervalms="0.000">
    //>   <tenured freebytes="1024" totalbytes="8192" percent="12" />
    //>   <gc type="global" id="1" totalid="4" intervalms="0.000">
    //>     <refs_cleared soft="0" weak="7" phantom="1" />
    //>     <timesms mark="3.100" sweep="0.400" compact="0.000" total="3.600" />
    //>     <tenured freebytes="6144" totalbytes="8192" percent="75" />
    //>   </gc>
    //>   <time totalms="3.750" />
    //> </sys>
    in_af_or_sys OLD_PAUSE_END  { jl_j9_end(j); }
  | in_af_or_sys incomplete
    //> <con event="collection" id="1" timestamp="Mar 02 09:18:02 2026" intervalms="0.000">
    //>   <con event="final card cleaning">
    //>     <stats cardscleaned="210" traced="340000" durationms="1.900" />
    //>   </con>
    //>   <gc type="global" id="2" totalid="9" intervalms="0.000">
    //>     <timesms mark="6.400" sweep="1.100" compact="0.000" total="7.650" />
    //>   </gc>
    //>   <time totalms="9.800" />
    //> </con>
  | in_con_collection "</con>"  { jl_j9_end(j); }
  | in_con_collection incomplete
  ;

in_af_or_sys:
    "<af>"   { jl_j9_pause_start(j); jl_j9_cause(j, JL_LITERAL("Allocation Failure")); }
  | "<sys>"  { jl_j9_pause_start(j); jl_j9_cause(j, JL_LITERAL("System.gc()")); }
  | in_af_or_sys old_content
    /* A step's start is missing. */
  | in_af_or_sys "</con>"
  ;

/* The pause that ends concurrent marking. */
in_con_collection:
    "<con event=collection>"  { jl_j9_pause_start(j); j->span.ends_marking = true; }
  | in_con_collection old_content
  ;

old_content: old_step | old_concurrent | other | stray;

old_step:
    old_space
  | old_collection    { jl_j9_old_collection_end(j); }
  | old_preparation
  | "<time totalms>"  { SET(DURATION_NS, NUMBER_OF("totalms")); }
  | old_orphan
  ;

/* These come before a collection, or at its start. */
old_preparation:
    in_con_step "</con>"
  | in_con_step cut
  | in_con_halted "</con>"
  | in_con_halted cut
  | "<percolating_collect>"  { jl_j9_percolate(j, PEEK("reason")); }
  ;

old_collection:
    in_old_scavenge "</gc>"
  | in_old_scavenge scavenge_time "</gc>"
  | in_old_scavenge scavenge_time cut
  | in_old_scavenge cut
  | in_old_global "</gc>"
  | in_old_global cut
  ;

in_old_scavenge:
    "<gc type=scavenger>"  { jl_j9_old_collection_start(j, TEXT_OF("type"), NUMBER_OF("totalid")); }
  | in_old_scavenge old_detail
  ;

scavenge_time: "<time totalms>"  { jl_j9_scavenge_time(j, NUMBER_OF("totalms")); } | scavenge_time other;

in_old_global:
    "<gc>"  { jl_j9_old_collection_start(j, TEXT_OF("type"), NUMBER_OF("totalid")); }
  | in_old_global global_times
  | in_old_global old_detail
  ;

global_times: "<timesms>"  { jl_j9_global_times(j); };

old_detail: work | old_space | level | old_preparation | old_concurrent | other;

old_space:
    "<nursery>"  { jl_j9_nursery(j, "freebytes", "totalbytes"); }
  | in_tenured "</tenured>"
  | in_tenured cut
    /* The start of `<tenured>` is missing. */
  | soa
  | "</tenured>"
  ;

in_tenured:
    "<tenured>"  { jl_j9_space(j, JL_J9_TENURE, "freebytes", "totalbytes"); }
  | in_tenured soa
  | in_tenured level
  | in_tenured other
  ;

/* The small object area is the rest of the tenured space, so its sizes are not kept. */
soa: "<soa>"  { jl_j9_level(j); NUMBER_OF("freebytes"); NUMBER_OF("totalbytes"); };

/* What was left of the concurrent work, such as `final card cleaning`, is a phase of the pause. */
in_con_step:
    "<con>"                      { $$ = jl_j9_phase(j, TEXT_OF("event"), JL_NONE); }
  | in_con_step[step] "<stats>"  { jl_put($$ = $step, JL_PHASE_DURATION_NS, jl_j9_first_time(j)); }
  | in_con_step other
  ;

in_con_halted:
    "<con event=halted>"  { jl_j9_marking_halted(j, PEEK("state")); }
  | in_con_halted other
  ;

old_concurrent:
    //> <con event="kickoff" timestamp="Mar 02 09:18:00 2026">
    //>   <stats tenurefreebytes="4096" tracetarget="9000" kickoff="4200" />
    //> </con>
    in_con_kickoff "</con>"  { jl_j9_end(j); }
  | in_con_kickoff incomplete
  | in_con_aborted "</con>"  { jl_j9_end(j); }
  | in_con_aborted incomplete
  | in_con_sweep "</con>"    { jl_j9_end(j); }
  | in_con_sweep incomplete
  ;

in_con_kickoff:
    "<con event=kickoff>"  { jl_j9_open(j, &j->notice, JL_KIND_GC_TRIGGER); }
  | in_con_kickoff kickoff
  | in_con_kickoff other
  ;

in_con_aborted:
    //> <con event="aborted" reason="insufficient progress made" />
    "<con event=aborted>"  { jl_j9_concurrent_aborted(j); }
  | in_con_aborted other
  ;

in_con_sweep:
    //> <con event="completed sweep" timestamp="Mar 02 09:18:04 2026">
    //>   <stats bytes="4096" time="120.500" />
    //> </con>
    "<con event=completed sweep>"  { jl_j9_sweep(j); }
  | in_con_sweep "<stats>"         { jl_j9_sweep_time(j, jl_j9_first_time(j)); }
  | in_con_sweep other
  ;
