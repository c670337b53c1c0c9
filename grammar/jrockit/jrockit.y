/* JRockit's -Xverbose:memory, gcpause and gcreport, from 1.4.2 to R28. */
%define api.prefix {jl_jrockit_}
%parse-param {jl_jrockit *j}
%include "../common/reader_head.y"
%include "../common/figures.y"

%code requires {
#include "grammar/hotspot/details.h"
#include "grammar/jrockit/jrockit.h"
}

%token <number> DATE MILLIS COUNTER YOUNG_ID OLD_ID PAUSE_TIME PAUSE COLLECTOR HEADING
%token <text> LEVEL MODULE OWN_MODULE BODY PHASE PART PART_KIND FIRST_SETTING SETTING MODE OWN_MODE TEXT
       ROW MEAN_ROW MAXIMUM_ROW
%token OLD "OC" YOUNG "YC" DASH "-" SUM "sum of pauses" LONGEST "longest pause"
       WHOLE "[---]" CONCURRENT "[con]" PAUSED "[pau]" START_TIME "(start time:"
       INCLUDES "(pause includes" WAITED "Threads waited for memory" STARTING_AT "starting at"
       CHANGING "Changing GC strategy to" STRATEGY "strategy:" HEAP_SIZE "heap size:"
       MAXIMAL "maximal heap size:" LEGEND SIZE_IS "(size" PAUSE_IS "(pause"
%token <text> THROWING
%type <number> generation_id uptime strategy section
%type <text> mode_name

%%

start: prefix line { YYACCEPT; };

prefix: decorations BODY  { jl_jrockit_body(j, $BODY.at); };

    /* In any order. Of the plain numbers, only the one after a date is known to be the pid. */
decorations: undated | dated;
undated: %empty | undated COUNTER | decorations decoration | dated pid;
dated: decorations DATE  { j->line.local_ns = $DATE; j->line.distinctive = true; };
pid: COUNTER             { j->line.pid = $COUNTER; };

decoration:
    LEVEL                { j->line.level = $LEVEL; }
  | MODULE               { j->line.module = $MODULE; }
  | OWN_MODULE           { j->line.module = $OWN_MODULE; j->line.distinctive = true; }
  | MILLIS               { j->line.utc_ns = $MILLIS; }
  ;

line: header | summary | id numbered_summary | pause | id phase | change | id change | no_memory | report;

id: generation_id        { SET(GC_ID, $generation_id); j->line.distinctive = true; };

generation_id:
    YOUNG_ID             { $$ = $YOUNG_ID; SET(GC_GENERATION, JL_GENERATION_YOUNG); }
  | OLD_ID               { $$ = $OLD_ID; SET(GC_GENERATION, JL_GENERATION_OLD); }
  ;

header:
    //> [INFO ][memory ] Running with 64 bit heap and compressed references supporting 32 GB heap.
    //> [INFO ][memory ] GC mode: Garbage collection optimized for throughput, strategy: Generational Parallel Mark & Sweep.
    //> [INFO ][memory ] Heap size: 131072KB, maximal heap size: 786432KB, nursery size: 65536KB.
    FIRST_SETTING[name] TEXT EOL                    { jl_jrockit_addressing(j, $name, $TEXT); }
  | mode strategy EOL                               { jl_jrockit_announce(j, $strategy); }
  | mode EOL                                        { jl_jrockit_announce(j, JL_NONE); }
    //> [memory ] GC strategy: singlecon
    //> [memory ] heap size: 65536K, maximal heap size: 262144K
  | strategy EOL                                    { jl_jrockit_announce(j, $strategy); }
  | sizes nursery EOL                               { jl_jrockit_header_line(j, false); }
  | LEGEND EOL                                      { jl_jrockit_legend(j); }
  ;

mode: mode_name[name] TEXT                          { jl_add_setting(draft, $name, $TEXT); };
mode_name: MODE | OWN_MODE                          { $$ = $OWN_MODE; j->line.distinctive = true; };
strategy: "strategy:" COLLECTOR TEXT                { $$ = $COLLECTOR; jl_add_setting(draft, JL_LITERAL("strategy"), $TEXT); };
sizes: "heap size:" SIZE[initial] "," "maximal heap size:" SIZE[max]  { SET(VM_HEAP_INITIAL_BYTES, $initial); SET(VM_HEAP_MAX_BYTES, $max); };
nursery: %empty | "," SETTING[name] TEXT            { jl_add_setting(draft, $name, $TEXT); };

change: "Changing GC strategy to" COLLECTOR TEXT EOL  { jl_jrockit_strategy(j, $COLLECTOR); };

no_memory:
    //> [ERROR][memory ] Throwing OutOfMemory: getNewTla
    THROWING EOL  { jl_jrockit_out_of_memory(j, $THROWING); }
  ;

    /* "OC" and "YC" are `GC` and `Nursery GC` before R28. */
summary:
    //> [memory ] 14.210: Nursery GC 48211K->20117K (65536K), 9.417 ms
    begin ":" "YC" heap DURATION EOL                { jl_jrockit_young(j, $DURATION); }
    //> [INFO ][memory ] 14.210-14.220: parallel nursery GC 48211K->20117K (65536K), 9.417 ms
  | span ":" "YC" heap DURATION EOL                 { jl_jrockit_young(j, $DURATION); }
    //> [Mon Mar  5 08:30:17 2007][04711][memory ] 16.300-16.342: GC 65536K->18040K (65536K), 41.806 ms
  | span ":" "OC" heap DURATION EOL                 { jl_jrockit_old(j, $DURATION, JL_NONE); }
    //> [memory ] 21.004-21.630: GC 60112K->22380K (65536K), sum of pauses 17.250 ms
  | span ":" "OC" heap "sum of pauses" DURATION EOL { jl_jrockit_concurrent_old(j, $DURATION); }
  ;

numbered_summary:
    //> [INFO ][memory ] [YC#4] 3.118-3.126: YC 70211KB->9120KB (131072KB), 0.008 s, sum of pauses 7.604 ms, longest pause 7.604 ms.
    span ":" "YC" heap DURATION "," "sum of pauses" DURATION[sum] "," "longest pause" DURATION EOL           { jl_jrockit_young(j, $sum); }
    //> [INFO ][memory ] [OC#2] 5.400-5.431: OC 131072KB->40960KB (131072KB), 0.031 s, sum of pauses 29.113 ms, longest pause 29.113 ms.
  | span ":" "OC" heap DURATION "," "sum of pauses" DURATION[sum] "," "longest pause" DURATION[longest] EOL  { jl_jrockit_old(j, $sum, $longest); }
  ;

heap: SIZE[before] "->" SIZE[after] "(" SIZE[capacity] ")" ","  { jl_set_change(draft, JL_HEAP, jl_change_of($before, $after, $capacity)); };
span: begin "-" uptime                              { j->line.end_ns = $uptime; };
begin: uptime                                       { j->line.start_ns = $uptime; };
uptime: DECIMAL                                     { $$ = jl_times($DECIMAL, JL_MICROSECOND); };

    /* gcpause before R28. */
pause:
    //> [gcpause] old collection phase 4 pause time: 12.480113 ms, (start time: 21.410 s)
    //> [gcpause] (pause includes yc: 3.100 ms, compaction: 5.220 ms (internal), update ref: 1.008 ms)
    PAUSE_TIME[which] DURATION start_time EOL       { jl_jrockit_pause_line(j, (jl_jrockit_pause)$which, $DURATION); }
  | "(pause includes" parts ")" EOL                 { jl_jrockit_parts(j); }
    //> [gcpause] Threads waited for memory 44.020 ms starting at 16.298 s
  | "Threads waited for memory" DURATION "starting at" started EOL  { jl_jrockit_stall(j, $DURATION); }
  ;

start_time: %empty | "," "(start time:" started ")" | "(start time:" started ")";
started: DURATION                                   { j->line.start_ns = $DURATION; };
parts: part | parts "," part;

part:
    PART[name] DURATION                             { jl_jrockit_part(j, $name, JL_NO_TEXT, $DURATION); }
  | PART[name] DURATION PART_KIND[kind]             { jl_jrockit_part(j, $name, $kind, $DURATION); }
  ;

    /* gcpause in R28. */
phase:
    //> [INFO ][gcpause] [OC#3] [---]    61.204 ms (8.100000-8.161000)  OC
    //> [INFO ][gcpause] [OC#3] [pau]     2.310 ms (8.100000-8.102000)  OC:Initial
    //> [INFO ][gcpause] [OC#3] [con]    50.007 ms (8.102000-8.152000)  OC:ConcurrentMark
    //> [INFO ][gcpause] [OC#3] [pau]     8.887 ms (8.152000-8.161000)  OC:Main
    "[---]" DURATION "(" span ")" generation EOL    { jl_jrockit_cycle(j, $DURATION); }
  | "[con]" DURATION "(" span ")" PHASE EOL         { jl_jrockit_concurrent(j, $PHASE, $DURATION); }
  | "[pau]" DURATION "(" span ")" PAUSE EOL         { jl_jrockit_pause_line(j, (jl_jrockit_pause)$PAUSE, $DURATION); }
  | "[pau]" DURATION "(" span ")" PHASE EOL         { SET_TEXT(GC_QUALIFIERS, $PHASE); jl_jrockit_pause_line(j, JL_JROCKIT_OTHER, $DURATION); }
  ;

generation: "OC" | "YC";

report:
    //> [memory ] old collections
    //> [memory ]     number of collections = 12
    //> [memory ]     total promoted =        5120 (size 204800)
    //> [memory ]     total GC time =         0.840 s (pause 0.312 s)
    //> [memory ]     mean GC time =          70.000 ms (pause 26.000 ms)
    //> [memory ]     maximum GC Pauses =      30.114 , 31.900, 44.020 ms
    section EOL                                     { jl_jrockit_heading(j, (int)$section); }
  | EOL                                             { jl_jrockit_heading(j, JL_JROCKIT_NO_SECTION); }
  | ROW INT size EOL                                { jl_jrockit_row(j, $ROW, JL_STAT_COUNT, $INT); }
  | ROW DURATION EOL                                { jl_jrockit_row(j, $ROW, JL_STAT_TOTAL_NS, $DURATION); }
  | MEAN_ROW[name] DURATION EOL                     { jl_jrockit_row(j, $name, JL_STAT_AVG_NS, $DURATION); }
  | ROW[name] DURATION[all] "(pause" DURATION[paused] ")" EOL       { jl_jrockit_times(j, $name, JL_STAT_TOTAL_NS, $all, $paused); }
  | MEAN_ROW[name] DURATION[all] "(pause" DURATION[paused] ")" EOL  { jl_jrockit_times(j, $name, JL_STAT_AVG_NS, $all, $paused); }
  | MAXIMUM_ROW[name] DECIMAL[third] "," DECIMAL[second] "," DURATION[first] EOL  { jl_jrockit_longest(j, $name, $third, $second, $first); }
  ;

section: HEADING                                    { $$ = $HEADING; j->line.distinctive = true; };
size: %empty | "(size" INT ")"                      { SET(STAT_SIZE_BYTES, $INT); };
