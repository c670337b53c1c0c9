/* The lines with which a JVM starts. */

%token <number> USING_COLLECTOR;
%token <field> SIZE_SETTING COUNT_SETTING;
%token <text> VERSION BUILD_TYPE SETTING FIRST_SETTING;
%token INITIALIZING_ZGC "Initializing The Z Garbage Collector" FIRST_REGION_SIZE "Heap region size:"
       SETS_FLAG "Heuristics ergonomically sets" NO_UNCOMMIT "disabling ShenandoahUncommit"
       CPUS "CPUs:" AVAILABLE "available" WORKER_COUNTS "Workers:" PARALLEL "parallel"
       CONCURRENT_THREADS "concurrent" REGION_COUNT "Regions:" HEAP_ADDRESS "Heap address: size:"
       SHENANDOAH_HEAP "Initialize Shenandoah heap:" INITIAL "initial," MINIMUM "min,"
       RESIZEABLE "Resizeable heap; starting at" UP_TO ", max:" FIXED_HEAP "Non-resizeable heap; start/max:"
       SINGLE_GENERATION "Using legacy single-generation mode";

line:
    //> [0.011s][info][gc] Using Concurrent Mark Sweep
    USING_COLLECTOR[collector] EOL              { SET(VM_COLLECTOR, $collector); jl_header_opener(u, JL_VM_COLLECTOR); }
    //> [0.004s][info][gc,init] Initializing The Z Garbage Collector
    //> [0.004s][info][gc,init] Version: 25.0.3+9-LTS (release)
  | "Initializing The Z Garbage Collector" EOL  { SET(VM_COLLECTOR, JL_ZGC); jl_header_opener(u, JL_NOWHERE); }
  | VERSION BUILD_TYPE EOL                      { SET_TEXT(VM_VERSION, $VERSION); SET_TEXT(VM_BUILD_TYPE, $BUILD_TYPE); jl_header_opener(u, JL_VM_VERSION); }
    /* As `--to unified` writes a legacy JVM's. */
    //> [info][gc,init] Version: 1.8.0_472-b08
  | VERSION EOL                                 { SET_TEXT(VM_VERSION, $VERSION); jl_header_line(u); }
    //> [0.003s][info][gc,init] CardTable entry size: 512
  | FIRST_SETTING[name] TEXT EOL                { jl_add_setting(draft, $name, $TEXT); jl_header_opener(u, JL_NOWHERE); }
    //> [0.005s][info][gc,heap] Heap region size: 1M
  | "Heap region size:" SIZE EOL                { SET(VM_REGION_BYTES, $SIZE); jl_header_opener(u, JL_VM_REGION_BYTES); }
    //> [0.003s][info][gc] Min heap equals to max heap, disabling ShenandoahUncommit
    //> [0.004s][info][gc] Heuristics ergonomically sets -XX:+ExplicitGCInvokesConcurrent
  | "disabling ShenandoahUncommit" EOL          { SET_TEXT(VM_FLAGS, JL_LITERAL("-XX:-ShenandoahUncommit")); jl_header_opener(u, JL_NOWHERE); }
  | "Heuristics ergonomically sets" TEXT EOL    { SET_TEXT(VM_FLAGS, $TEXT); jl_header_opener(u, JL_NOWHERE); }
  | setting EOL                                 { jl_header_line(u); }
  ;

setting:
    //> [0.006s][info][gc,init] CPUs: 8 total, 2 available
    "CPUs:" INT[all] "total" "," INT[usable] "available"  { SET(VM_CPUS, $all); SET(VM_CPUS_AVAILABLE, $usable); }
    //> [0.006s][info][gc,init] Memory: 24102M
    //> [0.006s][info][gc,init] Heap Max Capacity: 512M
  | SIZE_SETTING[field] SIZE                    { jl_set(draft, $field, $SIZE); }
    //> [0.006s][info][gc,init] Parallel Workers: 2
  | COUNT_SETTING[field] INT                    { jl_set(draft, $field, $INT); }
    //> [0.006s][info][gc,init] Workers: 2 parallel, 1 concurrent
  | "Workers:" INT[parallel] "parallel" "," INT[concurrent] "concurrent"
                                                { SET(VM_PARALLEL_WORKERS, $parallel); SET(VM_CONCURRENT_WORKERS, $concurrent); }
    //> [0.006s][info][gc,init] Regions: 512 x 256K
    //> [0.006s][info][gc,init] Initialize Shenandoah heap: 64M initial, 8M min, 128M max
  | "Regions:" INT "x" SIZE                     { SET(VM_REGIONS, $INT); SET(VM_REGION_BYTES, $SIZE); }
  | "Initialize Shenandoah heap:" SIZE[initial] "initial," SIZE[min] "min," SIZE[max] "max"
                                                { SET(VM_HEAP_INITIAL_BYTES, $initial); SET(VM_HEAP_MIN_BYTES, $min); SET(VM_HEAP_MAX_BYTES, $max); }
    //> [0.009s][info][gc,heap,coops] Heap address: 0x00000000f8000000, size: 128 MB, Compressed Oops mode: 32-bit
  | "Heap address: size:" SIZE SETTING TEXT     { SET(VM_HEAP_MAX_BYTES, $SIZE); jl_add_setting(draft, $SETTING, $TEXT); }
    /* Epsilon in JDK 11 to 14 */
    //> [0.004s][info][gc] Resizeable heap; starting at 64M, max: 512M, step: 128M
    //> [0.004s][info][gc] Elastic TLABs enabled; elasticity: 1.10x
  | "Resizeable heap; starting at" SIZE[initial] ", max:" SIZE[max] SETTING TEXT
                                                { SET(VM_HEAP_INITIAL_BYTES, $initial); SET(VM_HEAP_MAX_BYTES, $max); jl_add_setting(draft, $SETTING, $TEXT); }
    //> [0.004s][info][gc] Non-resizeable heap; start/max: 32M
  | "Non-resizeable heap; start/max:" SIZE      { SET(VM_HEAP_INITIAL_BYTES, $SIZE); SET(VM_HEAP_MAX_BYTES, $SIZE); }
    //> [0.006s][info][gc,init] Using legacy single-generation mode
  | "Using legacy single-generation mode"       { jl_add_setting(draft, JL_LITERAL("Mode"), JL_LITERAL("legacy single-generation")); }
    //> [0.006s][info][gc,init] Compressed Oops: Enabled (32-bit)
    //> [0.006s][info][gc,init] Mode: Snapshot-At-The-Beginning (SATB)
  | SETTING TEXT                                { jl_add_setting(draft, $SETTING, $TEXT); }
  ;
