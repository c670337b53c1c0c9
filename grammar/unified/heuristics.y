/* The figures behind Shenandoah's decisions. Each line is a row, with its figures by name. */

%token <text> HEURISTIC PROGRESS;
%token UNBOUNDED "infx" DURING "during period of" FREE "Free:" REGULAR "regular,"
       HUMONGOUS "humongous, Frag:" EXTERNAL "external," INTERNAL "internal;" USED_IS "Used:"
       MUTATOR_FREE ", Mutator Free:" RESERVE "Collector Reserve:" OLD_RESERVE "Old Collector Reserve:"
       HEADROOM "Free headroom:" FREE_LESS "(free) -" SPIKE_LESS "(spike) -" PENALTIES "(penalties) ="
       NEED ", need" CHOSEN "Chosen CSet evacuates young:" AT_LEAST "(of which at least:"
       PROMOTED "are to be promoted), old:";
%nterm <text> heuristic;

%code {
#define BYTES(name, size) jl_table_figure(draft, JL_LITERAL(name), JL_FIGURE_SIZE_BYTES, size)
#define PERCENTAGE(name, share) jl_table_figure(draft, JL_LITERAL(name), JL_FIGURE_PERCENT, share)
};

line: heuristic[name] EOL  { SHENANDOAH_ROW(HEURISTICS, JL_NONE, $name); };

heuristic:
    //> [2.913s][info][gc,ergo] GC(0) Pacer for Mark. Expected Live: 13107K, Free: 91392K, Non-Taxable: 9139K, Alloc Tax Rate: 0.2x
    //> [3.001s][info][gc,ergo] GC(0) Collectable Garbage: 26979K (99%), Immediate: 768K (2%), 3 regions, CSet: 26211K (96%), 121 regions
    HEURISTIC labelled_figures period
    //> [0.587s][info][gc,ergo] GC(15) At end of Concurrent Young GC: GCU: 14.4%, MU: 24.9% during period of 0.076s
  | HEURISTIC labelled_figures "during period of" DURATION  { SET(STAT_PERIOD_NS, $DURATION); $$ = $HEURISTIC; }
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
    //> [0.081s][info][gc,ergo] GC(4) Chosen CSet evacuates young: 2100K (of which at least: 512K are to be promoted), old: 0B
  | "Chosen CSet evacuates young:" SIZE[young] "(of which at least:" SIZE[promoted] "are to be promoted), old:" SIZE[old]
        { BYTES("young", $young); BYTES("promoted", $promoted); BYTES("old", $old); $$ = JL_LITERAL("Chosen CSet"); }
  ;

labelled_figures:
    labelled_figure
  | labelled_figures "," labelled_figure
  | labelled_figures "," INT "regions"      { FIGURE("regions", $INT); }
    /* The free set, as JDK 12 words it. */
    //> [0.031s][info][gc,ergo] Free: 44M (176 regions), Max regular: 256K, Max humongous: 40960K, External frag: 10%, Internal frag: 1%
  | labelled_figures "(" INT "regions" ")"  { FIGURE("regions", $INT); }
  ;

labelled_figure:
    LABEL SIZE share        { jl_table_figure(draft, $LABEL, JL_FIGURE_SIZE_BYTES, $SIZE); }
  | LABEL FACTOR            { jl_table_figure(draft, $LABEL, JL_FIGURE_RATIO, $FACTOR); }
  | LABEL PERCENT           { jl_table_figure(draft, $LABEL, JL_FIGURE_PERCENT, $PERCENT); }
    //> [0.508s][info][gc,ergo] GC(14) At end of Concurrent Global GC: GCU: 5.0%, MU: -2.4% during period of 0.137s
  | LABEL "-" PERCENT       { jl_table_figure(draft, $LABEL, JL_FIGURE_PERCENT, -$PERCENT); }
    /* With nothing free, the rate is no number. */
    //> [0.277s][info][gc,ergo] GC(7) Pacer for Mark. Expected Live: 10009K, Free: 0B, Non-Taxable: 0B, Alloc Tax Rate: infx
  | LABEL "infx"
  ;

period: %empty | ".";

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
