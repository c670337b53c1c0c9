/* Lines in which a JVM says that it has run out of memory, that a safepoint has timed out, or that it
 * has left some of its log out. */
%define api.prefix {jl_warnings_}
%define api.push-pull both
%parse-param {jl_reader *r}
%include "../common/reader_head.y"

%code requires {
#include "grammar/warnings/warnings.h"
}

%code {
#define SAYS(sign, reason) jl_set_out_of_memory(draft, JL_SIGN_##sign, reason)
}

%token <text> TEXT QUOTED STARVED NO_RESULT UNSTARTED
%token <number> COMMIT RESERVE_SIZE NO_ROOM DROPPED
%token TERMINATING "Terminating due to java.lang.OutOfMemoryError:"
       ABORTING "Aborting due to java.lang.OutOfMemoryError:"
       REPORTING "Fatal error: reporting due to java.lang.OutOfMemoryError"
       COMMAND_FOR "# java.lang.OutOfMemoryError:" OVERHEAD "GC is exceeding overhead limit"
       METASPACE "Metaspace allocation failed" RESERVE "Could not reserve enough space"
       IN_SIGNAL "Exception java.lang.OutOfMemoryError occurred dispatching signal"
       THREAD_FAILED "Failed to start thread" DUMP_EVENT "Processing dump event" DUMP_STEP STEP
%token <text> LATE_THREAD THREAD_STATE STATUS
%token <number> ID OS_ID PRIORITY OS_PRIORITY CPU ELAPSED ALLOCATED CLASSES
%token TIMEOUT "Timeout detected:" TIMEOUT_HEADING END_OF_LIST "(End of list)" DAEMON "daemon" ADDRESS
%type <text> rest

%%

start: line { YYACCEPT; } | timeout { YYACCEPT; };

line:
    out_of_memory EOL  { jl_warning_emit(r, JL_KIND_OUT_OF_MEMORY); }
  | remark EOL         { jl_warning_emit(r, JL_KIND_MESSAGE); }
  ;

/* What -XX:+SafepointTimeout prints, over all its lines. They have no decorators up to JDK 12. */
timeout:
    //> [0.988s][warning][safepoint] # SafepointSynchronize::begin: Timeout detected:
    //> [0.988s][warning][safepoint] # SafepointSynchronize::begin: Timed out while spinning to reach a safepoint.
    //> [0.988s][warning][safepoint] # SafepointSynchronize::begin: Threads which did not reach the safepoint:
    //> [0.988s][warning][safepoint] # "pricing-1" #15 [27199] daemon prio=5 os_prio=0 cpu=30.41ms elapsed=0.18s tid=0x00007f5c10082fc0 nid=27199 runnable  [0x0000000000000000]
    //> [0.988s][warning][safepoint]    java.lang.Thread.State: RUNNABLE
    //> [0.988s][warning][safepoint] 
    //> [0.989s][warning][safepoint] # SafepointSynchronize::begin: (End of list)
    //> [2.339s][info   ][safepoint] Safepoint "SerialGCCollect", Time since last: 835925882 ns, Reaching safepoint: 1392245424 ns, At safepoint: 9738581 ns, Leaving safepoint: 285876 ns, Total: 1402269881 ns
    headings late_threads end_of_list
    /* The last thread can arrive while the headings are printed. */
  | headings end_of_list
    /* A log can begin in the middle of the list. */
  | late_threads end_of_list
  | "(End of list)" EOL                 { jl_timeout_begin(r, false); }
  ;

headings:
    "Timeout detected:" EOL             { jl_timeout_begin(r, true); }
  | TIMEOUT_HEADING EOL                 { jl_timeout_begin(r, false); }
  | headings TIMEOUT_HEADING EOL        { jl_reader_extend(r); }
  ;

late_threads: late_thread | late_threads late_thread;

/* The blank line after a thread is seen only if it has decorators. */
late_thread: thread_line | thread_line state_line | late_thread EOL  { jl_reader_extend(r); };

thread_line: LATE_THREAD[name] attributes EOL  { jl_timeout_thread(r, $name); };
state_line: THREAD_STATE[state] EOL            { SET_TEXT(THREAD_STATE, $state); jl_reader_extend(r); };
end_of_list: "(End of list)" EOL               { jl_timeout_end(r); };

attributes: identity | attributes attribute;

identity: ID { SET(THREAD_ID, $ID); } | daemon | priority;
daemon: "daemon"    { SET(THREAD_DAEMON, true); };
priority: PRIORITY  { SET(THREAD_PRIORITY, $PRIORITY); };

attribute:
    daemon
  | priority
  | OS_ID           { SET(THREAD_OS_ID, $OS_ID); }
  | OS_PRIORITY     { SET(THREAD_OS_PRIORITY, $OS_PRIORITY); }
  | CPU             { SET(THREAD_CPU_NS, $CPU); }
  | ELAPSED         { SET(THREAD_ELAPSED_NS, $ELAPSED); }
  | ALLOCATED       { SET(THREAD_ALLOCATED_BYTES, $ALLOCATED); }
  | CLASSES         { SET(THREAD_DEFINED_CLASSES, $CLASSES); }
  | STATUS          { SET_TEXT(THREAD_STATUS, $STATUS); }
  | ADDRESS
  ;

out_of_memory: option | signal | collector | system | openj9;

    /* What the -XX:...OnOutOfMemoryError options print. The heap dump's reason is a bare exception. */
option:
    //> Terminating due to java.lang.OutOfMemoryError: Java heap space
    "Terminating due to java.lang.OutOfMemoryError:" rest       { SAYS(EXIT, $rest); }
    //> Aborting due to java.lang.OutOfMemoryError: Metaspace
  | "Aborting due to java.lang.OutOfMemoryError:" rest          { SAYS(CRASH, $rest); }
    /* GraalVM */
    //> Fatal error: reporting due to java.lang.OutOfMemoryError
  | "Fatal error: reporting due to java.lang.OutOfMemoryError"  { SAYS(CRASH, JL_NO_TEXT); }
    //> # java.lang.OutOfMemoryError: Java heap space
  | "# java.lang.OutOfMemoryError:" rest                        { SAYS(COMMAND, $rest); }
  ;

signal:
    //> OpenJDK 64-Bit Server VM warning: Exception java.lang.OutOfMemoryError occurred dispatching signal SIGTERM to handler- the VM may need to be forcibly terminated
    "Exception java.lang.OutOfMemoryError occurred dispatching signal" TEXT  { SAYS(THROWN, JL_NO_TEXT); }
  ;

collector:
    /* ZGC */
    //> [0.250s][info][gc] Out Of Memory (main)
    STARVED                           { SAYS(ALLOCATION, JL_NO_HEAP); SET_TEXT(OOM_THREAD, $STARVED); }
    /* Shenandoah. Its "Failed to allocate" only starts a collection, after which it tries again. */
    //> [0.269s][debug][gc,alloc] Thread: main, Result: 0x0000000000000000, Request: Shared, Size: 25002, Original: 1, Latest: 2
  | NO_RESULT TEXT                    { SAYS(ALLOCATION, JL_NO_HEAP); SET_TEXT(OOM_THREAD, $NO_RESULT); }
    //> [0.454s][trace][gc,ergo] GC(10) GC is exceeding overhead limit of 98%
    //> [9.120s][info][gc] GC Overhead Limit exceeded too often (5).
  | "GC is exceeding overhead limit"  { SAYS(ALLOCATION, JL_OVERHEAD_LIMIT); }
    /* The size is in words, and the log does not say how long a word is. */
    //> [0.379s][info][gc,metaspace,freelist,oom] Metaspace (class) allocation failed for size 65
  | "Metaspace allocation failed"     { SAYS(ALLOCATION, JL_NO_METASPACE); }
  ;

system:
    //> OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x00007ef5a0600000, 322122547200, 0) failed; error='Not enough space' (errno=12)
    COMMIT TEXT                       { SAYS(ALLOCATION, JL_NO_NATIVE_MEMORY); SET(OOM_REQUESTED_BYTES, $COMMIT); }
    //> Could not reserve enough space for 943718400000KB object heap
  | RESERVE_SIZE                      { SAYS(ALLOCATION, JL_NO_NATIVE_MEMORY); SET(OOM_REQUESTED_BYTES, $RESERVE_SIZE); }
    //> Could not reserve enough space for object heap
    //> [0.020s][error][gc] Failed to commit memory (Not enough space)
  | "Could not reserve enough space"  { SAYS(ALLOCATION, JL_NO_NATIVE_MEMORY); }
    //> [0.098s][warning][os,thread] Failed to start thread "Unknown thread" - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k, guardsize: 0k, detached.
  | "Failed to start thread" TEXT     { SAYS(ALLOCATION, JL_NO_THREAD); }
    //> [0.099s][warning][os,thread] Failed to start the native thread for java.lang.Thread "worker-9"
  | UNSTARTED                         { SAYS(ALLOCATION, JL_NO_THREAD); SET_TEXT(OOM_THREAD, $UNSTARTED); }
  ;

openj9:
    //> JVMDUMP039I Processing dump event "systhrow", detail "java/lang/OutOfMemoryError" at 2026/03/02 09:14:07 - please wait.
    dump TEXT         { SAYS(DUMP, JL_NO_TEXT); }
    //> JVMDUMP055I Processing dump event "systhrow", detail "java/lang/OutOfMemoryError", exception "Java heap space" at 2026/03/02 09:14:07 - please wait.
  | dump QUOTED TEXT  { SAYS(DUMP, $QUOTED); }
    //> JVMJ9VM015W Initialization error for library j9gc29(2): Failed to instantiate heap; 4G requested
  | NO_ROOM           { SAYS(ALLOCATION, JL_NO_NATIVE_MEMORY); SET(OOM_REQUESTED_BYTES, $NO_ROOM); SET(DIALECT, JL_DIALECT_OPENJ9); }
  ;
dump: "Processing dump event"  { SET(DIALECT, JL_DIALECT_OPENJ9); };

    /* These stay messages, so their lines are no samples. */
remark:
    /* [2.002s][warning][            ]    156 messages dropped due to async logging */
    DROPPED         { SET(DROPPED_MESSAGES, $DROPPED); }
    /* Heap dump file created [10375909 bytes in 0.029 secs] */
  | STEP
    /* JVMDUMP010I Heap dump written to /app/heapdump.20260302.091407.7.0002.phd */
  | DUMP_STEP TEXT  { SET(DIALECT, JL_DIALECT_OPENJ9); }
  ;

rest: %empty { $$ = JL_NO_TEXT; } | TEXT;
