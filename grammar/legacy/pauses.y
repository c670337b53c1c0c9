/* The pauses of Serial, Parallel and CMS, and any collector's full one. */

%token <text> TIMED_YOUNG TIMED_OLD KNOWN_STEP STEP;
%token <number> FAILURE CMS_PAUSE DUTY_CYCLE REFS;
%token <figures> CPU_TIMES DESIRED_SURVIVOR AGE;
%token <field> METADATA REFERENCES;
%token GC "[GC" BARE_PARNEW FULL_GC "[Full GC" PS_YOUNG "[PSYoungGen:" PS_OLD "[ParOldGen:" TRAIN "[Train:"
       YG_OCCUPANCY "[YG occupancy:" DASHES "--" INTERRUPTED "(concurrent mode interrupted)";
/* An INNER_GC is a `[GC` inside a pause, where CMS collects the young generation before a remark. */
%token INNER_GC;
%nterm <node> step_start young_start old_start inner_start;
%nterm <number> refs;

%code {
#define SPACE(space, change) jl_set_change(PAUSE, JL_##space, change)
#define FAIL(failure) jl_set_choice(PAUSE, JL_GC_FAILURES, failure)
};

pause:
    //> [GC (Allocation Failure)  32768K->4434K(126976K), 0.0783249 secs]
    /* With details, a `[GC` that holds the old generation is a full collection. */
    //> 8.012: [GC (Allocation Failure) 8.012: [ParNew: 32768K->4095K(36864K), 0.0782084 secs] 32768K->4434K(126976K), 0.0783249 secs] [Times: user=0.01 sys=0.01, real=0.08 secs] 
    //> 9.936: [GC (Allocation Failure) 9.936: [ParNew (promotion failed): 36864K->36864K(36864K), 0.0100000 secs]9.946: [CMS (concurrent mode failure): 90110K->5673K(90112K), 0.1122320 secs] 126974K->5673K(126976K), [Metaspace: 2962K->2962K(1056768K)], 0.1224000 secs] [Times: user=0.12 sys=0.00, real=0.12 secs] 
    opening notes young old heap metadata notes duty_cycle SECS     { jl_bracket_close(l, $SECS); }
    //> 8.912: [GC (CMS Initial Mark) [1 CMS-initial-mark: 80000K(90112K)] 84000K(126976K), 0.0025063 secs] [Times: user=0.01 sys=0.00, real=0.00 secs] 
    //> 9.010: [GC (CMS Final Remark) [YG occupancy: 4000 K (36864 K)]9.010: [Rescan (parallel) , 0.0021000 secs]9.012: [weak refs processing, 0.0000200 secs][1 CMS-remark: 80000K(90112K)] 84000K(126976K), 0.0031063 secs] [Times: user=0.01 sys=0.00, real=0.00 secs] 
  | opening notes cms_old OCCUPANCY[heap] SECS                      { jl_bracket_occupancy(l, $heap); jl_bracket_close(l, $SECS); }
    //> [GC (CMS Final Remark)  84000K(126976K), 0.0031063 secs]
    //> [GC 84000K(126976K), 0.0025063 secs]
    /* The scavenge before a remark, with no details. */
    //> 0.110: [GC0.110: [GC 3188K->3187K(31552K), 0.0043830 secs]
    //>  3187K(31552K), 0.0050510 secs]
  | opening notes OCCUPANCY[heap] SECS                              { jl_bracket_occupancy(l, $heap); jl_bracket_name_by_cause(l); jl_bracket_close(l, $SECS); }
    /* With no details, DefNew prints no sizes if promotion fails. */
    //> [GC (Allocation Failure) , 0.0085716 secs]
  | young_opening SECS                                              { FAIL(JL_FAILURE_PROMOTION); jl_bracket_close(l, $SECS); }
    /* JDK 1.4 and 5, with no details. */
    //> 10.100: [ParNew 600K->520K(3000K), 0.0210000 secs]
  | BARE_PARNEW { jl_bracket_open(l); jl_bracket_name(l, JL_YOUNG); } heap SECS  { jl_bracket_close(l, $SECS); }
  ;

opening:
    young_opening
    //> 2.750: [Full GC (Ergonomics) [PSYoungGen: 5104K->0K(35840K)] [ParOldGen: 80000K->41000K(90112K)] 85104K->41000K(125952K), [Metaspace: 2962K->2962K(1056768K)], 0.3000000 secs] [Times: user=0.55 sys=0.00, real=0.30 secs] 
  | "[Full GC"  { jl_bracket_open(l); jl_bracket_name(l, JL_FULL); } cause
  ;

young_opening: "[GC"  { jl_bracket_open(l); jl_bracket_name(l, JL_YOUNG); } cause  { jl_bracket_not_g1(l); };
cause: %empty | PARENS  { jl_bracket_cause(l, $PARENS); };
heap: CHANGE            { SPACE(HEAP, $CHANGE); };

cms_old: CMS_PAUSE[name] OCCUPANCY[old] "]"  { jl_bracket_collector(l, JL_CMS); jl_bracket_name(l, (jl_pause)$name); SPACE(SPACES_OLD, $old); };

young:
    %empty
  | timed_young notes
    //> 1.500: [GC (Allocation Failure) --[PSYoungGen: 35824K->35824K(35840K)] 120000K->125930K(125952K), 0.0210000 secs] [Times: user=0.03 sys=0.01, real=0.02 secs] 
  | "[PSYoungGen:" CHANGE "]"   { jl_bracket_collector(l, JL_PARALLEL); SPACE(SPACES_YOUNG, $CHANGE); }
  ;

timed_young: young_start[step] notes CHANGE SECS  { SPACE(SPACES_YOUNG, $CHANGE); jl_bracket_step_end(l, $step, $SECS); };
young_start: TIMED_YOUNG[name]  { jl_bracket_young(l, jl_text_is($name, "DefNew") ? JL_SERIAL : JL_CMS); $$ = jl_bracket_step(l, $name); };

old:
    %empty
    //> 1.912: [Full GC1.912: [Tenured: 8377K->10824K(90112K), 0.0534620 secs] 32042K->10824K(126976K), [Perm : 2611K->2611K(21248K)], 0.0535340 secs] [Times: user=0.02 sys=0.00, real=0.05 secs] 
  | old_start[step] notes CHANGE SECS   { SPACE(SPACES_OLD, $CHANGE); jl_bracket_step_end(l, $step, $SECS); } notes
    /* JDK 1.4's incremental collector takes a little of the old generation each time. */
    //> [Inc GC [DefNew: 576K->64K(576K), 0.0031000 secs][Train: 900K->800K(1472K), 0.0020000 secs] 1476K->864K(2048K), 0.0052000 secs]
  | "[Train:" CHANGE SECS               { SPACE(SPACES_OLD, $CHANGE); jl_set(PAUSE, JL_GC_TYPE, JL_PAUSE_MIXED); jl_bracket_step_end(l, jl_bracket_step(l, JL_LITERAL("Train")), $SECS); }
  | "[ParOldGen:" CHANGE "]"            { SPACE(SPACES_OLD, $CHANGE); }
  ;

old_start: TIMED_OLD[name]  { $$ = jl_bracket_old(l, $name, jl_text_ends($name, "CMS") ? JL_CMS : JL_SERIAL); };

metadata: %empty | metadata_space;
metadata_space: METADATA[space] CHANGE "]"  { jl_put_metadata(jl_part(jl_bracket_claim(l), $space), $space, $CHANGE); };

duty_cycle:
    %empty
    //> 0.712: [GC (Allocation Failure) 0.712: [ParNew: 32768K->4095K(36864K), 0.0182084 secs] 32768K->4434K(126976K) icms_dc=5 , 0.0183249 secs] [Times: user=0.01 sys=0.01, real=0.02 secs] 
  | DUTY_CYCLE  { jl_set(PAUSE, JL_GC_DUTY_CYCLE, $DUTY_CYCLE); }
  ;

/* What a collector says on the way. */
notes: %empty | notes note;

note:
    step
  | references
  | FAILURE                     { FAIL($FAILURE); }
  | "--"                        { FAIL(JL_FAILURE_PROMOTION); }
  | "[YG occupancy:" SIZE[used] "(" SIZE[capacity] ")" "]"  { SPACE(SPACES_YOUNG, jl_change_of($used, $used, $capacity)); l->pause.may_nest = true; }
    //> 9.010: [GC (CMS Final Remark) [YG occupancy: 4000 K (36864 K)]9.010: [GC (CMS Final Remark) 9.010: [ParNew: 4000K->458K(36864K), 0.0011000 secs] 84000K->80458K(126976K), 0.0011760 secs] [Times: user=0.01 sys=0.00, real=0.00 secs] 
    //> 9.012: [Rescan (parallel) , 0.0011000 secs][1 CMS-remark: 80000K(90112K)] 80458K(126976K), 0.0031063 secs] [Times: user=0.02 sys=0.00, real=0.01 secs] 
  | inner_start[inner] notes timed_young CHANGE duty_cycle SECS
        { jl_bracket_inner_end(l, $inner, $CHANGE, $SECS); }
  | inner_start[inner] notes CHANGE SECS    { jl_bracket_inner_end(l, $inner, $CHANGE, $SECS); }
  | "(concurrent mode interrupted)"  { jl_set_more(PAUSE, JL_GC_QUALIFIERS, JL_LITERAL("concurrent mode interrupted")); }
  ;

inner_start:
    INNER_GC                    { jl_bracket_claim(l); $$ = jl_bracket_step(l, JL_LITERAL("Pause Young")); jl_put($$, JL_PHASE_ID, l->stamp.gc_id); }
  | inner_start[inner] PARENS   { jl_put_text($$ = $inner, JL_PHASE_CAUSE, $PARENS); }
  ;

step: step_start[step_node] steps SECS  { jl_bracket_step_end(l, $step_node, $SECS); };
steps: %empty | steps step | steps references;
step_start: KNOWN_STEP[name] { $$ = jl_bracket_step(l, $name); } | STEP[name] { $$ = jl_bracket_step(l, $name); };

references:
    //> 0.507: [GC (Allocation Failure) 0.507: [DefNew0.533: [SoftReference, 0 refs, 0.0000310 secs]0.533: [PhantomReference, 2 refs, 1 refs, 0.0000060 secs]0.533: [JNI Weak Reference, 0.0000090 secs]: 32768K->4095K(36864K), 0.0261084 secs] 32768K->4434K(126976K), 0.0262249 secs] [Times: user=0.01 sys=0.01, real=0.03 secs] 
    REFERENCES[strength] refs SECS              { jl_bracket_references(l, $strength, $refs, JL_NONE, $SECS); }
  | REFERENCES[strength] REFS[count] REFS[cleaners] SECS  { jl_bracket_references(l, $strength, $count, $cleaners, $SECS); }
  ;

refs: %empty { $$ = JL_NONE; } | REFS;

insert:
    CPU_TIMES[cpu]              { jl_bracket_times(l, $cpu[0], $cpu[1], $cpu[2]); }
    //> 8.012: [GC (Allocation Failure) 8.012: [ParNew
    //> Desired survivor size 2097152 bytes, new threshold 1 (max 6)
    //> - age   1:    4123832 bytes,    4123832 total
    //> : 32768K->4095K(36864K), 0.0782084 secs] 32768K->4434K(126976K), 0.0783249 secs] [Times: user=0.01 sys=0.01, real=0.08 secs] 
  | DESIRED_SURVIVOR[desired]   { jl_bracket_tenuring(l, $desired[0], $desired[1], $desired[2]); }
  | AGE                         { jl_add_age(jl_bracket_detail(l), $AGE[0], $AGE[1], JL_NONE); }
  ;
