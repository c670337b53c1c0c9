/* Shenandoah's JDK 8 backport. Its statistics and heuristics read as they do in unified logs, and
 * that grammar takes them. */

%token <number> SHENANDOAH_PAUSE;
%token <text> OTHER_PAUSE SHENANDOAH_PHASE;
%token STARTS ", start]" USING "Using" OF "of" WORKERS_FOR "workers for" TRIGGER "Trigger:"
       UPGRADE "upgrading to Full GC";
/* A CYCLE_METASPACE is a `[Metaspace:` that stands in no pause, after one of Shenandoah's cycles. */
%token CYCLE_METASPACE;

shenandoah_event:
    //> 83.224: [Pause Init Mark (process weakrefs), start]
    //>     Using 4 of 6 workers for init marking
    //> 83.227: [Pause Init Mark (process weakrefs), 2.361 ms]
    shenandoah_title ", start]"     { jl_shenandoah_start(l); }
  | shenandoah_title SECS           { jl_shenandoah_end(l, JL_NO_CHANGE, $SECS); }
    //> 83.227: [Concurrent marking 1502M->1611M(2048M), 176.441 ms]
    //> 83.463: [Pause Degenerated GC (Evacuation) 2040M->733M(2048M), 180.011 ms]
  | shenandoah_title CHANGE SECS    { jl_shenandoah_end(l, $CHANGE, $SECS); }
  ;

shenandoah_title:
    SHENANDOAH_PAUSE[name]      { jl_shenandoah_pause(l, (jl_pause)$name); }
  | OTHER_PAUSE[name]           { jl_shenandoah_open(l, $name, JL_PAUSE_OTHER); }
  | SHENANDOAH_PHASE[name]      { jl_shenandoah_open(l, $name, JL_NONE); }
  | shenandoah_title PARENS     { jl_set_more(PAUSE, JL_GC_QUALIFIERS, $PARENS); }
  ;

insert:
    "Using" INT[used] "of" INT[all] "workers for"   { jl_shenandoah_workers(l, $used, $all); }
    //> 84.001: [Pause Degenerated GC (Mark), start]
    //>     Cancelling GC: Upgrade To Full GC
    //> 84.181: [Pause Degenerated GC (Mark) 2040M->733M(2048M), 180.011 ms]
  | "upgrading to Full GC"                          { jl_shenandoah_upgrade(l); }
    //> 83.100: [Concurrent reset, 0.918 ms]
    //> Trigger: Learning 1 of 5. Free (90880K) is below initial threshold (91750K)
  | "Trigger:" TEXT                                 { jl_shenandoah_trigger(l, $TEXT); }
    //> 83.500: [Concurrent cleanup 60M->29M(128M), 0.055 ms]
    //> , [Metaspace: 2962K->2970K(1056768K)]
  | CYCLE_METASPACE CHANGE "]"                      { jl_shenandoah_metaspace(l, $CHANGE); }
  ;
