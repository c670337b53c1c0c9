/* The SUMMARY section, from JDK 9 on, and the PROCESS section: the heap, recent events and options. */

%token <text> FLAG ZONE EARLIER_ERRORS HOST;
%token <number> DATE OFFSET ELAPSED;
%token <figures> CPU_COUNTS PRECIOUS_FIGURE;
%token PROCESS_TITLE EVENT EVENT_PRINTOUT FIGURE PROPERTY VARIABLES VARIABLE NMT_ROW FLAG_TYPE
       SUMMARY_HEADING "S U M M A R Y" COMMAND_LINE "Command Line:" TIME "Time:"
       PROCESS_HEADING "P R O C E S S" HEAP "Heap:" PRECIOUS "GC Precious Log:" JVM_ARGS "jvm_args:"
       JAVA_COMMAND "java_command:" UNKNOWN "<unknown>" NMT "Native Memory Tracking:" GLOBAL_FLAGS "[Global flags]";

summary_entry:
    "S U M M A R Y" kept
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> ---------------  S U M M A R Y ------------
    //> Command Line: -Xmx32m -XX:+UseG1GC Crash segv
    //> Host: AMD EPYC, 2 cores, 8G, Debian GNU/Linux 12 (bookworm)
    //> Time: Fri Dec 25 16:27:49 2026 UTC elapsed time: 0.237342 seconds (0d 0h 0m 0s)
  | "Command Line:" flags command kept_if_crashed
  | host kept_if_crashed
  | "Time:" date zone kept
  | "Time:" date zone elapsed kept
  ;

flags: %empty | flags FLAG  { jl_set_more(draft, JL_VM_FLAGS, $FLAG); };
command: %empty | "<unknown>" | TEXT  { SET_TEXT(CRASH_COMMAND, $TEXT); };
host: HOST        { SET_TEXT(CRASH_HOST, $HOST); };
date: DATE        { c->local_ns = $DATE; };
elapsed: ELAPSED  { SET(UPTIME_NS, $ELAPSED); };
zone:
    %empty
  | OFFSET  { c->offset_ns = $OFFSET; }
  | ZONE    { SETTING("Time zone", $ZONE); }
    /* Where Windows cannot convert the zone's name, the JVM prints that of the system again. */
  | WORD
  ;

process_entry:
    "P R O C E S S" kept
  | PROCESS_TITLE title
  | EARLIER_ERRORS[reason] { jl_crash_earlier_errors(c, $reason); } message
  | precious_log
  | heap %prec COMPLETE
  | event %prec COMPLETE
    /* These repeat the options of `Command Line`, without the doubt about where they end. */
  | "jvm_args:" { jl_crash_forget(c, JL_VM_FLAGS); } flags kept
  | "java_command:" command kept_if_crashed
  | flag_table
  | variables
  | native_memory
  ;

/* The collector's own header. */
precious_log:
    //> ---------------  P R O C E S S  ---------------
    //> GC Precious Log:
    //>  CPUs: 8 total, 2 available
    //>  Heap Max Capacity: 64M
    //>  Parallel Workers: 2
    "GC Precious Log:" EOL  { jl_crash_keep_title(c); }
  | precious_log precious_fact kept
  | precious_log FIGURE message
  | precious_log PROPERTY doubtful
  ;
precious_fact:
    CPU_COUNTS[cpus]         { SET(VM_CPUS, $cpus[0]); SET(VM_CPUS_AVAILABLE, $cpus[1]); }
  | PRECIOUS_FIGURE[figure]  { jl_set(draft, (jl_field)$figure[0], $figure[1]); }
  ;

/* The heap as it was at the end. From JDK 25 on, the metaspace has a title of its own. */
heap:
    //> ---------------  P R O C E S S  ---------------
    //> Heap:
    //>  garbage-first heap   total 8192K, used 528K [0x00000000fe000000, 0x0000000100000000)
    //>   region size 1024K, 1 young (1024K), 0 survivors (0K)
    //>  Metaspace       used 2756K, capacity 4486K, committed 4864K, reserved 1056768K
    "Heap:" EOL  { jl_crash_keep_title(c); }
  | heap printout_row { jl_crash_heap_row(c); } kept
  | heap FIGURE message
  | heap other
  ;

/* One of the latest collections, compilations and so on. They are past, and count for nothing. */
event:
    /* Event: 1.066 GC heap before
       {Heap before GC invocations=1 (full 0): */
    EVENT title
  | event EVENT_PRINTOUT message
  | event printout_row message
  | event other
  ;

/* The flags that are not at their defaults. */
flag_table:
    //> ---------------  P R O C E S S  ---------------
    //> [Global flags]
    //>    size_t MaxHeapSize                              = 33554432                                  {product} {command line}
    "[Global flags]" EOL  { jl_crash_keep_title(c); }
  | flag_table FLAG_TYPE flag_meaning kept
  | flag_table FLAG_TYPE message
  ;

/* The environment, the locale or the JDK's release file. */
variables: VARIABLES title | variables VARIABLE doubtful;
native_memory: "Native Memory Tracking:" title | native_memory NMT_ROW message;
