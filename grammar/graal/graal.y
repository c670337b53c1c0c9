/* The GC log of a GraalVM native image, as its GCImpl.java prints it. */
%define api.prefix {jl_graal_}
%parse-param {jl_graal *g}
%include "../common/reader_head.y"
%include "../common/figures.y"

%code requires {
#include "grammar/hotspot/details.h"
#include "grammar/graal/graal.h"
}

%token <number> COLLECTION TYPE MSEC UPTIME LOAD REST
%token <field> SPACE SIZE_SETTING GENERATION
%token <text> CAUSE SETTING TEXT TIMER ROW BYTES_ROW NANOS_ROW PERCENT_ROW SPACE_NAME ALIGNMENT
              EPILOGUE STEP
%token USING "Using Serial GC" UNKNOWN "unknown" FREE "Free:" TENURING_AGE "Tenuring age:" REMARK
       PARAMETERS "[Heap policy parameters:" BEFORE "GC: before" AFTER "GC: after" EPOCH "epoch:"
       CAUSE_IS "cause:" COLLECTION_TIME "collection time:" NANOSECONDS "nanoSeconds"
       TIMERS "[GC nanoseconds:" HEADING "GC summary" SUMMARY "PrintGCSummary:" HEAP "Heap:"
       NO_LIMIT SUMMARY_NO_LIMIT BOUNDARY CHUNK_LIST CHUNK
%type <change> change
%type <text> row older_row

%%

start: line { YYACCEPT; };

line: header | pause | older_pause | timers | heap_layout | summary;

header:
    //> [0.031s] GC(0) Using Serial GC
    //> [0.031s] GC(0)   Memory: 15872M
    //> [0.031s] GC(0)   GC policy: adaptive
    //> [0.031s] GC(0)   Maximum heap size: 512M
    //> [0.031s] GC(0)   Large array threshold: 128K
    "Using Serial GC" EOL           { jl_graal_header_begin(g); }
    //> [Heap policy parameters:
    //>   YoungGenerationSize: 268435456
    //>       MaximumHeapSize: 1073741824
    //>   LargeArrayThreshold: 131072]
    //> [Native image heap boundaries:
    //>   Writable References: 0x2472138 .. 0x2552408]
  | "[Heap policy parameters:" EOL  { jl_graal_header_begin(g); }
  | setting closing EOL             { jl_graal_header_line(g); }
  ;

setting:
    SIZE_SETTING[field] SIZE        { jl_set(draft, $field, $SIZE); }
  | SIZE_SETTING[field] INT         { jl_set(draft, $field, $INT); }
  | SIZE_SETTING "unknown"          {}
  | SETTING[name] TEXT              { jl_add_setting(draft, $name, $TEXT); }
  | NO_LIMIT
  | BOUNDARY
  ;

pause:
    //> [0.412s] GC(3) Pause Incremental GC (Collect on allocation) 33.50M->9.00M 4.118ms
    //> [0.907s] GC(4) Full GC (java.lang.System.gc()) 21.00M->6.50M 11.730ms
    collection DURATION EOL         { jl_graal_pause_summary(g, $DURATION); }
    //> [1.100s] GC(2) Hinted GC
    //>   [GC nanoseconds:
    //>     collection: 10465631
    //>     GCLoad: 21%][1.111s] GC(2) Pause Full GC (Hinted GC) 8.43M->1.93M 10.465ms
  | prefix collection DURATION EOL  { jl_graal_pause_summary(g, $DURATION); }
    //> [1.200s] GC(5) Collect on allocation
    //> [1.204s] GC(5)   Eden: 24.00M->0.00M
    //> [1.204s] GC(5)   Survivor: 0.00M->1.50M
    //> [1.204s] GC(5)   Old: 6.50M->7.00M
    //> [1.204s] GC(5)   Free: 2.00M->24.00M
    //> [1.204s] GC(5)   Tenuring age: 2
    //> [1.204s] GC(5) Pause Incremental GC (Collect on allocation) 30.50M->8.50M 3.902ms
  | cause EOL                       { jl_graal_pause_begin(g); }
  | detail EOL                      { jl_graal_pause_detail(g); }
  | "Free:" change EOL              { jl_graal_pause_unused(g, $change); }
  | REMARK EOL                      { jl_graal_message(g); }
  ;

detail:
    SPACE[space] change             { jl_set_change(draft, $space, $change); }
  | "Tenuring age:" INT             { SET(TENURING_THRESHOLD, $INT); }
  ;

older_pause:
    //> [Incremental GC (CollectOnAllocation) 262144K->3072K, 0.0061842 secs]
    //> [1520 msec: Full GC (java.lang.System.gc()) 9216K->2048K, 0.0120031 secs]
    "[" collection "," DURATION "]" EOL             { jl_graal_pause_summary(g, $DURATION); }
  | "[" stamp collection "," DURATION "]" EOL       { jl_graal_pause_summary(g, $DURATION); }
    //> [[5123000400100 GC: before  epoch: 7  cause: CollectOnAllocation]
    //>  [5123004900300 GC: after   epoch: 7  cause: CollectOnAllocation  policy: adaptive  type: incremental
    //>   collection time: 4471209 nanoSeconds]]
  | "[" "[" stamp "GC: before" epoch closing EOL    { jl_graal_pause_begin(g); }
  | "[" "[" stamp "GC: before" epoch "Heap:" EOL    { jl_graal_pause_begin(g); }
  | "[" stamp "GC: after" epoch type EOL            { jl_graal_pause_after(g); }
  | "[" stamp "GC: after" epoch type "Heap:" EOL    { jl_graal_pause_after(g); }
  | "collection time:" INT "nanoSeconds" closing EOL  { jl_graal_pause_end(g, $INT); }
  ;

timers:
    //> [[830 msec:  GC: before  epoch: 2  cause: java.lang.System.gc()]
    //>  [839 msec:  GC: after   epoch: 2  cause: java.lang.System.gc()  policy: adaptive  type: complete
    //>   [GC nanoseconds:
    //>     collection: 9100200
    //>       rootScan: 8800100
    //>         cheneyScanFromRoots: 8700050
    //>     GCLoad: 2%]]]
    "[GC nanoseconds:" EOL          { jl_graal_timers_begin(g); }
  | TIMER[name] INT EOL             { jl_graal_timer(g, $name, $INT); }
  | LOAD rest                       { jl_graal_timers_end(g, $LOAD); }
    //> [GC epilogue reference processing: Enqueuing pending references and invoking internal cleaners: 5079]
  | EPILOGUE STEP INT rest          { jl_graal_epilogue(g, $EPILOGUE, $STEP, $INT); }
  ;

rest: EOL | REST EOL                { g->rest = (size_t)$REST; };

heap_layout:
    //> [[374050410062 GC: before  epoch: 1  cause: CollectOnAllocationHeap:
    //>   Young generation:
    //>     Eden:
    //>       edenSpace:
    //>         aligned: 1048576/1 unaligned: 131216/1
    //>         aligned chunks:
    //>           0x7f1f91a00000 (0x7f1f91a01028-0x7f1f91a0f2b0)
    //>   Unused:
    //>     aligned: 8388608/8
    //> ]
    "Heap:" EOL                     { jl_graal_pause_extend(g); }
  | GENERATION[space] EOL           { jl_graal_generation(g, $space); }
  | SPACE_NAME[name] EOL            { jl_graal_space(g, $name); }
  | sizes closing EOL               { jl_graal_space_sizes(g); }
  | CHUNK_LIST EOL                  { jl_graal_pause_extend(g); }
  | CHUNK closing EOL               { jl_graal_chunk(g); }
  | "]" closing EOL                 { jl_graal_pause_extend(g); }
  ;

sizes: chunks | chunks chunks;
chunks: ALIGNMENT INT[bytes] "/" INT[count]     { jl_graal_chunks(g, $ALIGNMENT, $bytes, $count); };
prefix: UPTIME INT[id] ")"                      { g->stamp.uptime_ns = $UPTIME; g->id = $id; };

collection: COLLECTION[pause] cause ")" change  { jl_graal_name(g, (jl_pause)$pause); jl_set_change(draft, JL_HEAP, $change); };
change: SIZE[before] "->" SIZE[after]           { $$ = jl_change_of($before, $after, JL_NONE); };
cause: CAUSE                                    { SET_TEXT(GC_CAUSE, $CAUSE); };
epoch: "epoch:" INT "cause:" cause              { SET(GC_ID, $INT); };
type: TYPE[pause]                               { jl_graal_name(g, (jl_pause)$pause); };
closing: %empty | closing "]";

stamp:
    MSEC                            { g->stamp.uptime_ns = $MSEC; }
  | INT[nano_time]                  { g->stamp.clock_ns = $nano_time; }
  ;

summary:
    "GC summary" EOL                { jl_graal_heading(g); }
    //>   Collected chunk bytes: 96.50M
    //>   Incremental GC count: 4
    //>   Incremental GC time: 0.017s
    //>   GC load: 3%
  | row EOL                         { jl_graal_row(g, $row); }
    //> PrintGCSummary: CollectedTotalChunkBytes: 101187584
    //> PrintGCSummary: IncrementalGCCount: 4
    //> PrintGCSummary: IncrementalGCNanos: 17204113
    //> PrintGCSummary: GCLoadPercent: 3
  | "PrintGCSummary:" older_row EOL { jl_graal_row(g, $older_row); }
  | SUMMARY_NO_LIMIT EOL            { jl_graal_summary_remark(g); }
  ;

row:
    ROW SIZE                        { $$ = $ROW; SET(STAT_SIZE_BYTES, $SIZE); }
  | ROW INT                         { $$ = $ROW; SET(STAT_COUNT, $INT); }
  | ROW DURATION                    { $$ = $ROW; SET(STAT_TOTAL_NS, $DURATION); }
  | ROW PERCENT                     { $$ = $ROW; jl_set_real(draft, JL_STAT_PERCENT, jl_real($PERCENT)); }
  ;

older_row:
    BYTES_ROW[name] INT             { $$ = $name; SET(STAT_SIZE_BYTES, $INT); }
  | ROW[name] INT                   { $$ = $name; SET(STAT_COUNT, $INT); }
  | NANOS_ROW[name] INT             { $$ = $name; SET(STAT_TOTAL_NS, $INT); }
  | PERCENT_ROW[name] INT           { $$ = $name; jl_set_real(draft, JL_STAT_PERCENT, (double)$INT); }
  ;
