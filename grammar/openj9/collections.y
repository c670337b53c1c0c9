/* One collection in a pause, or one increment of a concurrent cycle: the heap before it, its
 * operations, and the heap after it. */

collection:
    //> <exclusive-start id="13" timestamp="2026-03-02T09:14:07.250" intervalms="812.400" />
    //> <cycle-start id="14" type="scavenge" contextid="0" timestamp="2026-03-02T09:14:07.250" intervalms="812.420" />
    //> <gc-start id="15" type="scavenge" contextid="14" timestamp="2026-03-02T09:14:07.250">
    //>   <mem-info id="16" free="3000" total="8192" percent="36">
    //>     <mem type="nursery" free="0" total="2048" percent="0" />
    //>   </mem-info>
    //> </gc-start>
    //> <gc-op id="17" type="scavenge" timems="1.200" contextid="14" timestamp="2026-03-02T09:14:07.251">
    //>   <scavenger-info tenureage="6" tenuremask="ffc0" tiltratio="80" />
    //>   <copy-failed type="tenure" objects="3" bytes="96" />
    //>   <references type="weak" candidates="40" cleared="9" enqueued="2" />
    //> </gc-op>
    //> <gc-end id="18" type="scavenge" contextid="14" durationms="1.300" timestamp="2026-03-02T09:14:07.251">
    //>   <mem-info id="19" free="4500" total="8192" percent="54">
    //>     <mem type="nursery" free="1500" total="2048" percent="73" />
    //>   </mem-info>
    //> </gc-end>
    //> <cycle-end id="20" type="scavenge" contextid="14" timestamp="2026-03-02T09:14:07.251" />
    //> <exclusive-end id="21" timestamp="2026-03-02T09:14:07.251" durationms="1.450" />
    in_collection gc_end
  | in_collection cut
  ;

in_collection:
    in_gc_start "</gc-start>"
  | in_gc_start cut
  | in_collection activity
  | in_collection halt
  | in_collection aside
  ;

in_gc_start:
    "<gc-start>"  { jl_j9_collection_start(j, TEXT_OF("type"), NUMBER_OF("contextid")); }
  | in_gc_start heap
  | in_gc_start other
  ;

gc_end: in_gc_end "</gc-end>" | in_gc_end cut;

in_gc_end:
    "<gc-end>"  { jl_j9_collection_end(j, TEXT_OF("type"), NUMBER_OF("contextid")); }
  | in_gc_end heap
  | in_gc_end other
  ;

activity:
    in_allocation_stats "</allocation-stats>"
  | in_allocation_stats cut
  | in_operation "</gc-op>"
  | in_operation cut
    /* The heap is also logged before a compaction. */
  | heap
  ;

in_allocation_stats: "<allocation-stats>" | in_allocation_stats ALLOCATED | in_allocation_stats other;

in_operation:
    "<gc-op>"  { jl_j9_sizes_were_before(j); jl_j9_phase(j, TEXT_OF("type"), NUMBER_OF("timems")); }
  | in_operation work
  | in_operation other
  ;

/* What an operation did. */
work:
    "<scavenger-info>"           { SET(TENURING_THRESHOLD, NUMBER_OF("tenureage")); }
    /* What does not fit in the survivor space is tenured, so only this copy's failure counts. */
  | "<copy-failed type=tenure>"  { FAILURE(PROMOTION); }
  | "<references type=soft>"     { jl_j9_references(j, JL_REFERENCES_SOFT); }
  | "<references type=weak>"     { jl_j9_references(j, JL_REFERENCES_WEAK); }
  | "<references type=phantom>"  { jl_j9_references(j, JL_REFERENCES_PHANTOM); }
  | "<finalization>"             { jl_j9_references(j, JL_REFERENCES_FINAL); }
  | "<refs_cleared>"             { jl_j9_references_cleared(j); }
  | WORK
  ;

heap: in_mem_info "</mem-info>" | in_mem_info cut;

in_mem_info:
    "<mem-info>"  { jl_j9_measure(j, JL_J9_HEAP, NUMBER_OF("free"), NUMBER_OF("total")); }
  | in_mem_info space
  | in_mem_info level
  | in_mem_info other
  ;

/* Balanced has only an eden, which is in no nursery. */
space: in_generation "</mem>" | in_generation cut | area;

in_generation:
    "<mem type=nursery>"  { jl_j9_nursery(j, "free", "total"); }
  | "<mem type=tenure>"   { jl_j9_space(j, JL_J9_TENURE, "free", "total"); }
  | in_generation area
  | in_generation level
  | in_generation other
  ;

area:
    "<mem type=allocate>"  { jl_j9_space(j, JL_J9_EDEN, "free", "total"); }
  | "<mem type=survivor>"  { jl_j9_space(j, JL_J9_SURVIVOR, "free", "total"); }
    /* The small object area is the rest of the tenure space, so its sizes are not kept. */
  | "<mem type=soa>"       { jl_j9_level(j); NUMBER_OF("free"); NUMBER_OF("total"); }
  ;

level: LEVEL  { jl_j9_level(j); };
