/* A log can be cut anywhere, lose lines, or have another writer's between its own. */

/* A tag that does not fit ends the innermost element, and is tried in the one around that. If it
 * ends them all, it is read again as the start of a stanza. The end of the input ends them too. */
cut: error  { yyerrok; };

/* The same for the element that makes a record. */
incomplete: cut  { jl_j9_write(j, jl_j9_leave(j), false); };

/* What almost any element may have among its children. These names are common enough to be an
 * application's, so they end no stanza. */
other: remark | "</initialized>" | GROUP | GROUP_END | "<attribute>" | "</summary>";

/* A part of a pause whose parent's start is missing. It still counts for the pause. */
orphan:
    af_end
  | gc_end
  | activity
  | space
  | trace_info
  | halted
  | "</gc-start>"  { jl_j9_sizes_were_before(j); }
  | "<response-info>" | "</exclusive-start>" | "<sys-end>" | "</concurrent-global-final>"
  | "</concurrent-halted>" | ALLOCATED | "</allocation-stats>" | "</gc-op>" | "</mem>"
  | "</mem-info>" | "</gc-end>"
  ;

old_orphan:
    global_times
    /* A `<time>` before this was the collection's, and not the pause's. */
  | "</gc>"  { jl_remove(jl_root(j->open), JL_DURATION_NS); jl_j9_old_collection_end(j); }
  ;

/* The same for a pause in either form, which also keeps what is left of a stanza inside it. */
stray:
    work | level
  | "<kickoff>" | "</concurrent-kickoff>" | "</concurrent-start>" | "<reason>"
  | "</concurrent-aborted>" | "<stats>" | "<details>" | "<duration>"
  ;

/* These end no exclusive span. */
stray_end: "</concurrent-end>" | "</con>" | "</gc>";

/* The rest of a stanza whose start is missing. */
fragment:
    //> </gc-end>
    //> <cycle-end id="20" type="scavenge" contextid="14" timestamp="2026-03-02T09:14:07.251" />
    //> <exclusive-end id="21" timestamp="2026-03-02T09:14:07.251" durationms="1.450" />
    in_fragment exclusive_end
  | start_missing exclusive_end
  | in_fragment OLD_PAUSE_END  { jl_j9_end(j); }
    //> <gc-op id="83" type="scavenge" timems="30.406" contextid="74" timestamp="2026-03-02T09:15:01.031" />
    //> </concurrent-end>
  | in_fragment "</concurrent-end>"  { jl_j9_was_concurrent(j); jl_j9_end(j); }
  | in_fragment incomplete
    /* Too little is left for a record. */
  | remnant  { jl_j9_remark(j); }
  ;

in_fragment:
    start_missing part_of_pause
  | in_fragment step
  | in_fragment concurrent
  | in_fragment old_content
    /* This ends a step, or else the pause if its time has been given. */
  | in_fragment "</con>"  { if (jl_has(j->open, JL_DURATION_NS)) { jl_j9_end(j); YYACCEPT; } }
  ;

start_missing: %empty  { jl_j9_pause_without_start(j); };

part_of_pause: step | old_step | work | level;

remnant: "</concurrent-end>" | OLD_PAUSE_END | "</con>" | "<quanta>" | "<summary>" | "<quantum>";
