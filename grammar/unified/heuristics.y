/* The figures behind Shenandoah's decisions. Each line is a row, with its figures by name. */

%token <text> HEURISTIC PROGRESS OLD_REGIONS OLD_GARBAGE BALANCE DIRECTION DESTINATION SHORT_RESERVE;
%token UNBOUNDED "infx" DURING "during period of" FREE "Free:" REGULAR "regular,"
       HUMONGOUS "humongous, Frag:" EXTERNAL "external," INTERNAL "internal;" USED_IS "Used:"
       MUTATOR_FREE ", Mutator Free:" RESERVE "Collector Reserve:" OLD_RESERVE "Old Collector Reserve:"
       HEADROOM "Free headroom:" FREE_LESS "(free) -" SPIKE_LESS "(spike) -" PENALTIES "(penalties) ="
       NEED ", need" CHOSEN "Chosen CSet evacuates young:" AT_LEAST "(of which at least:"
       PROMOTED "are to be promoted), old:" SEMICOLON ";" CONSOLIDATED "consolidated with free:"
       OVER "over" TRANSFER "Transfer" YOUNG_AVAILABLE ", young_available:"
       MOVING "At start of update refs, moving" FROM_RESERVE "to Mutator free set from Collector Reserve"
       FROM_OLD_RESERVE "and from Old Collector Reserve" PLANNING "Planning to promote in place"
       HUMONGOUS_AND "humongous regions and" SPANNING "regular regions, spanning a total of"
       USED_BYTES "used bytes" WANTED "Wanted";
%nterm <text> heuristic heuristic_name generational label;
%nterm <number> signed_percent;

%code {
#define BYTES(name, size) jl_table_figure(draft, JL_LITERAL(name), JL_FIGURE_SIZE_BYTES, size)
#define PERCENTAGE(name, share) jl_table_figure(draft, JL_LITERAL(name), JL_FIGURE_PERCENT, share)
};

line: heuristic[name] EOL  { SHENANDOAH_ROW(HEURISTICS, JL_NONE, $name); };

heuristic:
    //> [2.913s][info][gc,ergo] GC(0) Pacer for Mark. Expected Live: 13107K, Free: 91392K, Non-Taxable: 9139K, Alloc Tax Rate: 0.2x
    //> [3.001s][info][gc,ergo] GC(0) Collectable Garbage: 26979K (99%), Immediate: 768K (2%), 3 regions, CSet: 26211K (96%), 121 regions
    /* The free set after JDK 26: on one line at first, and then with a line for each partition. */
    //> [0.559s][info][gc,free] Whole heap stats: Total free: 58M, Total used: 5632K, Max free in a single region: 256K, Max humongous: 52M; Frag stats: External: 2.35%, Internal: 1.10%;  Mutator freeset stats: Partition count: 220, Reserved: 55M, Max free available in a single region: 256K; Collector freeset stats: Partition count: 13, Reserved: 3328K, Max free available in a single region: 256K;
    //> [0.559s][info][gc,free] Whole heap stats: Total free: 58M, Total used: 5632K, Max humongous allocatable: 52M; External fragmentation: 2.35%; Mutator freeset filling percentage: 1.10%
    //> [0.559s][info][gc,free]   Mutator partition stats: regions in capacity: 243, regions in freeset: 220. Used size including retired regions: 5632K, used size in freeset: 120K. Free available size: 55M. Max free available in a single region: 256K.
    heuristic_name labelled_figures period
    //> [0.587s][info][gc,ergo] GC(15) At end of Concurrent Young GC: GCU: 14.4%, MU: 24.9% during period of 0.076s
    //> [0.601s][info][gc,ergo] GC(16) At end of OLD marking increment: GCU: 7.2%, MU: 75.9% for duration 0.012s (totals to be subsumed in next gc report)
  | heuristic_name[name] labelled_figures "during period of" DURATION period  { SET(STAT_PERIOD_NS, $DURATION); $$ = $name; }
    /* JDK 17, then 25 */
    //> [0.031s][info][gc,ergo] Free: 45056K, Max: 256K regular, 45056K humongous, Frag: 0% external, 0% internal; Reserve: 3328K, Max: 256K
    //> [0.559s][info][gc,free] Free: 6656K, Max: 256K regular, 4096K humongous, Frag: 39% external, 2% internal; Used: 179K, Mutator Free: 26 Collector Reserve: 3072K, Max: 256K; Used: 0B Old Collector Reserve: 512K, Max: 128K; Used: 64K
  | free_space mutators reserve reserve_used old_reserve    { $$ = JL_LITERAL("Free set"); }
    //> [0.559s][info][gc,ergo] Free headroom: 8448K (free) - 3276K (spike) - 0B (penalties) = 5171K
  | "Free headroom:" SIZE[free] "(free) -" SIZE[spike] "(spike) -" SIZE[penalties] "(penalties) =" SIZE[headroom]
        { BYTES("free", $free); BYTES("spike", $spike); BYTES("penalties", $penalties); SET(STAT_SIZE_BYTES, $headroom);
          $$ = JL_LITERAL("Free headroom"); }
    //> [0.247s][info][gc,ergo] GC(6) Good progress for free space: 34636K, need 655K
  | PROGRESS SIZE[made] ", need" SIZE[need]                 { SET(STAT_SIZE_BYTES, $made); BYTES("need", $need); $$ = $PROGRESS; }
    //> [0.247s][info][gc,ergo] GC(6) Bad progress for external fragmentation: -50.0%, need 1.0%
  | PROGRESS signed_percent[made] ", need" PERCENT[need]    { PERCENTAGE("made", $made); PERCENTAGE("need", $need); $$ = $PROGRESS; }
    //> [0.310s][info][gc,ergo] GC(3) At start of update refs, moving 512K to Mutator free set from Collector Reserve (512K) and from Old Collector Reserve (0B)
  | "At start of update refs, moving" SIZE "to Mutator free set from Collector Reserve" moved_reserves
        { SET(STAT_SIZE_BYTES, $SIZE); $$ = JL_LITERAL("Moving to Mutator free set"); }
    //> [0.322s][info][gc,free] Wanted 256K for young reserve, but only reserved: 128K
  | "Wanted" SIZE[wanted] SHORT_RESERVE[name] SIZE[got]     { SET(STAT_SIZE_BYTES, $got); BYTES("wanted", $wanted); $$ = $name; }
  | generational
    //> [0.081s][info][gc,ergo] GC(4) Chosen CSet evacuates young: 2100K (of which at least: 512K are to be promoted), old: 0B
  | "Chosen CSet evacuates young:" SIZE[young] "(of which at least:" SIZE[promoted] "are to be promoted), old:" SIZE[old]
        { BYTES("young", $young); BYTES("promoted", $promoted); BYTES("old", $old); $$ = JL_LITERAL("Chosen CSet"); }
  ;

/* How generational Shenandoah shares the heap between its generations. */
generational:
    //> [0.412s][info][gc,ergo] GC(5) Forcing transfer of 1 region(s) from Young to Old, yielding increased size: 4096K
    //> [0.412s][info][gc,ergo] GC(5) Transfer 19 region(s) from Old to Young, yielding increased size: 124M
    "Transfer" INT DIRECTION[name] SIZE     { FIGURE("regions", $INT); BYTES("increased size", $SIZE); $$ = $name; }
    //> [0.415s][info][gc,ergo] GC(5) After Concurrent GC, successfully transferred 0 regions to none to prepare for next gc, old available: 1478K, young_available: 0B
  | BALANCE[name] INT DESTINATION SIZE[old] ", young_available:" SIZE[young]
        { jl_table_figure(draft, $DESTINATION, JL_FIGURE_COUNT, $INT); BYTES("old available", $old); BYTES("young available", $young); $$ = $name; }
    //> [0.402s][info][gc,ergo] GC(5) Planning to promote in place 0 humongous regions and 2 regular regions, spanning a total of 524288 used bytes
  | "Planning to promote in place" INT[humongous] "humongous regions and" INT[regular] "regular regions, spanning a total of" INT[used] "used bytes"
        { FIGURE("humongous regions", $humongous); FIGURE("regular regions", $regular); SET(STAT_SIZE_BYTES, $used);
          $$ = JL_LITERAL("Planning to promote in place"); }
    //> [0.620s][info][gc,ergo] GC(9) Old-Gen Collectable Garbage: 47560B consolidated with free: 0B, over 1 regions
    //> [0.620s][info][gc,ergo] GC(9) Old-Gen Immediate Garbage: 0B over 0 regions
  | OLD_GARBAGE[name] SIZE consolidated "over" INT "regions"  { SET(STAT_SIZE_BYTES, $SIZE); FIGURE("regions", $INT); $$ = $name; }
    //> [0.620s][info][gc,ergo] GC(9) Old regions not selected: 4
  | OLD_REGIONS[name] INT                   { FIGURE("regions", $INT); $$ = $name; }
  ;

consolidated: %empty | "consolidated with free:" SIZE  { BYTES("free", $SIZE); };

moved_reserves:
    %empty
  | "(" SIZE[young] ")" "and from Old Collector Reserve" "(" SIZE[old] ")"
        { BYTES("Collector Reserve", $young); BYTES("Old Collector Reserve", $old); }
  ;

heuristic_name: HEURISTIC  { u->table.group = JL_NO_TEXT; $$ = $HEURISTIC; };

labelled_figures:
    labelled_figure
  | labelled_figures "," labelled_figure
  | labelled_figures ";" labelled_figure
  | labelled_figures "." labelled_figure
    /* JDK 12 and 13 */
    //> [0.120s][info][gc,ergo] GC(0) Collectable Garbage: 6M (9% of total), 1M CSet, 4 CSet regions
  | labelled_figures "," SIZE NAME          { jl_table_figure(draft, $NAME, JL_FIGURE_SIZE_BYTES, $SIZE); }
  | labelled_figures "," INT NAME           { jl_table_figure(draft, $NAME, JL_FIGURE_COUNT, $INT); }
  | labelled_figures "," INT "regions"      { FIGURE("regions", $INT); }
    /* The free set, as JDK 12 words it. */
    //> [0.031s][info][gc,ergo] Free: 44M (176 regions), Max regular: 256K, Max humongous: 40960K, External frag: 10%, Internal frag: 1%
  | labelled_figures "(" INT "regions" ")"  { FIGURE("regions", $INT); }
  ;

labelled_figure:
    label SIZE share        { jl_table_figure(draft, $label, JL_FIGURE_SIZE_BYTES, $SIZE); }
    //> [0.233s][info][gc,ergo] GC(2) After choosing global collection set, mixed candidates: 1, coalescing candidates: 5
  | label INT               { jl_table_figure(draft, $label, JL_FIGURE_COUNT, $INT); }
  | label FACTOR            { jl_table_figure(draft, $label, JL_FIGURE_RATIO, $FACTOR); }
    //> [0.508s][info][gc,ergo] GC(14) At end of Concurrent Global GC: GCU: 5.0%, MU: -2.4% during period of 0.137s
  | label signed_percent    { jl_table_figure(draft, $label, JL_FIGURE_PERCENT, $signed_percent); }
    /* With nothing free, the rate is no number. */
    //> [0.277s][info][gc,ergo] GC(7) Pacer for Mark. Expected Live: 10009K, Free: 0B, Non-Taxable: 0B, Alloc Tax Rate: infx
  | label "infx"
  ;

/* A group's name goes before those of all the figures up to the next group. */
label:
    LABEL                   { $$ = jl_table_label(u, $LABEL); }
  | GROUP LABEL             { u->table.group = $GROUP; $$ = jl_table_label(u, $LABEL); }
  ;

signed_percent: PERCENT | "-" PERCENT  { $$ = -$PERCENT; };
period: %empty | "." | ";";

free_space:
    "Free:" SIZE[free] ", Max:" SIZE[regular] "regular," SIZE[humongous] "humongous, Frag:" PERCENT[external] "external," PERCENT[internal] "internal;"
        { BYTES("Free", $free); BYTES("Max regular", $regular); BYTES("Max humongous", $humongous);
          PERCENTAGE("External frag", $external); PERCENTAGE("Internal frag", $internal); }
  ;

mutators: %empty | "Used:" SIZE ", Mutator Free:" INT       { BYTES("Used", $SIZE); FIGURE("Mutator Free", $INT); };
reserve: "Collector Reserve:" SIZE[free] ", Max:" SIZE[max] { BYTES("Reserve", $free); BYTES("Reserve Max", $max); };
reserve_used: %empty | "Used:" SIZE                         { BYTES("Reserve Used", $SIZE); };

old_reserve:
    %empty
  | "Old Collector Reserve:" SIZE[free] ", Max:" SIZE[max] "Used:" SIZE[used]
        { BYTES("Old Reserve", $free); BYTES("Old Reserve Max", $max); BYTES("Old Reserve Used", $used); }
  ;
