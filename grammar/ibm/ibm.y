/* The verbose GC of IBM Java 1.2.2 to 1.4.2. A pause is one rule over its lines, each without its
 * tag. The parser is given one line after another. The first that does not fit ends the pause, and
 * is read again as the start of the next. */
%define api.prefix {jl_ibm_}
%define api.push-pull push
%parse-param {jl_ibm *i} {jl_record *pause}
%include "../common/parser_head.y"

%code requires {
#include "grammar/ibm/ibm.h"
}

%code {
#include "grammar/common/measures.h"

static void yyerror(jl_ibm *i, jl_record *pause, const char *message) {}

#define COUNT(name, figure) jl_add_measure(pause, JL_LITERAL(name), JL_MEASURE_COUNT, figure)
#define SIZE(name, figure) jl_add_size(pause, JL_LITERAL(name), figure)
#define TIME(name, figure) jl_add_measure(pause, JL_LITERAL(name), JL_MEASURE_DURATION_NS, figure)
#define PHASE(name, figure) jl_ibm_phase(pause, JL_LITERAL(name), 1, figure)
}

/* The tags: `<AF[7]:` or `<CON[7]:`, `<GC(9):`, and `<GC[9]:`. They, and the lines that are records
 * of their own, are not given to the parser. */
%token <number> PAUSE_TAG GC_TAG REMARK_TAG
%token <text> CLASS
/* It comes before a line whose tag has another number than the pause's latest collection. */
%token NEXT_GC
/* A wording stands for all the words of its line, and the line's figures follow it. */
%token FAILURE "Allocation Failure" CONCURRENT "Concurrent collection" ACTION "action=" COMPLETED "completed in"
%token UNLOADED "unloaded and freed" TRACED "Bytes Traced" WAITED "wait for concurrent tracers"
%token FREED "freed" MARK "mark:" REFS "refs:" MOVED "moved" RESIZED "expanded or shrunk heap"
%token <number> INT DURATION STARTED
%token <figures> AREA
/* Any other words, after the tag of a pause or of a collection. */
%token <text> EXHAUSTED ATTEMPT_NOTE NOTE

%%

pause:
    //> <AF[3]: Allocation Failure. need 528 bytes, 4120 ms since last AF>
    //> <AF[3]: managing allocation failure, action=1 (0/63753216) (3355648/3355648)>
    //>   <GC(3): GC cycle started Tue Mar  4 09:15:42 2003
    //>   <GC(3): freed 41943040 bytes, 67% free (45298688/67108864), in 84 ms>
    //>   <GC(3): mark: 71 ms, sweep: 13 ms, compact: 0 ms>
    //>   <GC(3): refs: soft 0 (age >= 32), weak 4, final 120, phantom 0>
    //> <AF[3]: completed in 86 ms>
    heading work completed                      { jl_ibm_write(i, true); YYACCEPT; }
    /* System.gc() has no lines around its collection, so whatever comes next ends it. */
    //> <GC(4): GC cycle started Tue Mar  4 09:16:00 2003
    //> <GC(4): freed 8388608 bytes, 70% free (46976204/67108864), in 190 ms>
    //> <GC(4): mark: 60 ms, sweep: 10 ms, compact: 120 ms>
    //> <GC(4): moved 20410 objects, 1150200 bytes, reason=7, used 48 more bytes>
  | collection error                            { jl_ibm_write_explicit(i); YYABORT; }
    /* The beginning is missing, or the end. */
  | work completed                              { jl_ibm_write(i, false); YYACCEPT; }
  | error                                       { jl_ibm_write(i, false); YYABORT; }
  ;

heading:
    "Allocation Failure" INT[need] DURATION[since] EOL  { jl_ibm_failure(i, $need); TIME("since last", $since); }
    /* With -Xgcpolicy:optavgpause, the pause that ends concurrent marking. */
    //> <CON[1]: Concurrent collection, (1048576/63753216) (3355648/3355648), 9200 ms since last CON or AF>
    //> <GC(5): Bytes Traced =20971520 (Foreground: 4194304+ Background: 16777216) State = 2 >
    //>   <GC(5): freed 39845888 bytes, 65% free (44250112/67108864), in 21 ms>
    //> <CON[1]: completed in 23 ms>
  | "Concurrent collection" areas DURATION[since] EOL   { jl_ibm_concurrent(i); TIME("since last", $since); }
  ;

/* The JVM tries one thing after another, and each may take a collection. */
work: stage | work attempt stage;
stage: preparation | collection;

attempt:
    "action=" action areas EOL
  | EXHAUSTED EOL                               { jl_ibm_exhausted(i, $EXHAUSTED); }
  | ATTEMPT_NOTE EOL                            { jl_set_more(pause, JL_GC_NOTES, $ATTEMPT_NOTE); }
  ;

action: INT                                     { COUNT("action", $INT); };
/* The second is the part of the heap that is kept for large objects. */
areas: main_area | main_area AREA               { SIZE("large area free", $AREA[0]); SIZE("large area", $AREA[1]); };
main_area: AREA                                 { SIZE("main area free", $AREA[0]); SIZE("main area", $AREA[1]); };
completed: "completed in" DURATION EOL          { jl_set(pause, JL_DURATION_NS, $DURATION); };

collection: preparation freed results;
preparation: %empty | preparation NEXT_GC | preparation before EOL | preparation remark EOL;
results: %empty | results result EOL | results remark EOL;

before:
    STARTED                                     { jl_ibm_started(i, $STARTED); }
  | "unloaded and freed" INT[classes]           { COUNT("unloaded classes", $classes); }
  | "Bytes Traced" INT INT[foreground] INT[background] INT[state]
        { i->reader.jvm->run.collector = JL_OPTAVGPAUSE; SIZE("traced foreground", $foreground); SIZE("traced background", $background); COUNT("state", $state); }
  | "wait for concurrent tracers" DURATION      { TIME("wait for concurrent tracers", $DURATION); }
  ;

freed:
    "freed" INT[bytes] AREA DURATION EOL        { jl_ibm_freed(i, $bytes, $AREA[0], $AREA[1], $DURATION); }
    /* Up to 1.3.0. */
    //> <AF: Allocation Failure. need 64 bytes, 7000 ms since last AF>
    //> <GC: Wed Jun  6 14:02:11 2001
    //> <GC(2): freed 6291456 bytes in 45 ms, 75% free (6291456/8388608)>
    //> <AF: completed in 47 ms>
  | "freed" INT[bytes] DURATION AREA EOL        { jl_ibm_freed(i, $bytes, $AREA[0], $AREA[1], $DURATION); }
  ;

result:
    "mark:" DURATION[mark] DURATION[sweep] DURATION[compact]  { PHASE("mark", $mark); PHASE("sweep", $sweep); PHASE("compact", $compact); }
  | "refs:" INT[soft] INT[age] INT[weak] INT[final] INT[phantom]  { jl_ibm_references(pause, $soft, $weak, $final, $phantom); COUNT("soft reference age", $age); }
  | moved
  | moved INT[more]                             { SIZE("used more", $more); }
  ;

moved: "moved" INT[objects] INT[bytes] INT[reason]  { jl_put(SIZE("moved", $bytes), JL_MEASURE_COUNT, $objects); COUNT("compaction reason", $reason); };

remark:
    "expanded or shrunk heap" INT[by] INT[to]   { SIZE("resized by", $by); jl_put(jl_part(pause, JL_HEAP), JL_CAPACITY_BYTES, $to); }
  | NOTE                                        { jl_set_more(pause, JL_GC_NOTES, $NOTE); }
  ;
