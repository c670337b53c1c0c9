/* The lines of a fatal error report that make up its summary. */
%define api.prefix {jl_crash_}
%parse-param {jl_crash *c}
%include "../common/reader_head.y"

%code requires {
#include "grammar/crash/crash.h"
}

%code {
#include "grammar/hotspot/details.h"

#define SETTING(name, value) jl_add_setting(draft, JL_LITERAL(name), value)
}

%token <text> SIGNAL FAILURE ALLOCATION ENCOUNTERED EARLIER_ERRORS DETAIL PATH FRAME_TYPE TEXT PARENS PC PRODUCT VERSION PLATFORM FLAG
              THREAD_TYPE THREAD_NAME THREAD_STATE ACCESS ADDRESS ZONE
%token <number> PID TID SENDER_PID SENDER_UID COLLECTOR THREAD_ID DATE OFFSET ELAPSED KILOBYTES
%token BOILERPLATE REMARK WORD SI_CODE EXCEPTION_CODE
       FATAL "# A fatal error has been detected" NO_MEMORY "# There is insufficient memory"
       INVALID "# INVALID" JRE_VERSION "# JRE version:" BUILD "(build" JAVA_VM "# Java VM:" PROBLEMATIC "# Problematic frame:"
       SAVED_AS "# An error report file is saved as:" COMMAND_LINE "Command Line:" JVM_ARGS "jvm_args:"
       JAVA_COMMAND "java_command:" UNKNOWN "<unknown>" HOST "Host:" CURRENT_THREAD "Current thread:"
       SIGINFO "siginfo:" AT_ADDRESS "address" TIME "Time:" TIMEZONE "timezone:" MEMORY "Memory:"
       PHYSICAL "page, physical" SWAP ", swap" FREE "free)" END "END." OPEN "(" CLOSE ")"

%%

start: line { YYACCEPT; };

line:
    //> #
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> #
    //> #  SIGSEGV (0xb) at pc=0x00007f5c324f2132, pid=8601, tid=8602
    //> #
    //> # JRE version: OpenJDK Runtime Environment Temurin-21.0.5+11 (21.0.5+11) (build 21.0.5+11-LTS)
    //> # Java VM: OpenJDK 64-Bit Server VM Temurin-21.0.5+11 (21.0.5+11-LTS, mixed mode, tiered, g1 gc, linux-amd64)
    //> # Problematic frame:
    //> # V  [libjvm.so+0x10f2132]  Unsafe_PutLong+0xb2
    //> #
    //> # An error report file with more information is saved as:
    //> # /tmp/hs_err_pid8601.log
    "# A fatal error has been detected" EOL    { jl_crash_begin(c, JL_CRASH_NO_SEQUEL); }
  | "# Problematic frame:" EOL                 { jl_crash_more(c, JL_CRASH_FRAME_LINE); }
  | "# An error report file is saved as:" EOL  { jl_crash_more(c, JL_CRASH_FILE_LINE); }
    //> # There is insufficient memory for the Java Runtime Environment to continue.
    //> # Native memory allocation (mmap) failed to map 65536 bytes for committing reserved memory.
    //> # An error report file with more information is saved as:
    //> # /tmp/hs_err_pid77.log
  | no_memory EOL                              { jl_crash_begin(c, JL_CRASH_DETAIL_LINE); }
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> #  Internal Error (debug.cpp:308), pid=52, tid=0x00007f77dadff6c0
    //> #  fatal error: OutOfMemory encountered: Java heap space
  | cause process EOL                          { jl_crash_more(c, JL_CRASH_DETAIL_LINE); }
  | fact EOL                                   { jl_crash_more(c, JL_CRASH_NO_SEQUEL); }
  | EARLIER_ERRORS EOL                         { jl_crash_earlier_errors(c, $EARLIER_ERRORS); }
  | REMARK EOL                                 { jl_crash_message(c); }
  | last EOL                                   { jl_crash_last(c); }
  ;

/* Up to JDK 8 the time comes last, and from 9 there is an end marker. */
last: elapsed | "END.";

fact:
    DETAIL                      { SET_TEXT(CRASH_DETAIL, $DETAIL); }
  | ALLOCATION                  { jl_crash_allocation(c, $ALLOCATION); }
  | ENCOUNTERED                 { jl_crash_out_of_memory(c, $ENCOUNTERED); }
  | "# JRE version:" jre
  | "# Java VM:" PRODUCT "(" VERSION traits ")"  { SET_TEXT(VM_NAME, $PRODUCT); SETTING("HotSpot", $VERSION); }
  | FRAME_TYPE TEXT             { SET_TEXT(CRASH_FRAME_TYPE, $FRAME_TYPE); SET_TEXT(CRASH_FRAME, $TEXT); }
  | PATH                        { SET_TEXT(CRASH_REPORT_FILE, $PATH); }
  | BOILERPLATE
    /* The body follows a heading, which is a message, so these lines are no samples. */
    /* Command Line: -Xmx32m -XX:+UseG1GC Crash segv */
  | "Command Line:" flags command
  | "jvm_args:" flags
  | "java_command:" command
  | "Host:" TEXT                { SET_TEXT(CRASH_HOST, $TEXT); }
    /* Current thread (0x00007fc63c017800):  JavaThread "main" [_thread_in_vm, id=8735, stack(0x7f…,0x7f…)] */
  | "Current thread:" thread
    /* siginfo: si_signo: 11 (SIGSEGV), si_code: 1 (SEGV_MAPERR), si_addr: 0x0000000000000000 */
    /* siginfo: EXCEPTION_ACCESS_VIOLATION (0xc0000005), reading address 0x0000000000000010 */
  | "siginfo:" signal_code "address" ADDRESS  { SET_TEXT(CRASH_FAULT_ADDRESS, $ADDRESS); }
    /* siginfo: si_signo: 11 (SIGSEGV), si_code: 0 (SI_USER), si_pid: 20767, si_uid: 1000 */
  | "siginfo:" signal_code SENDER_PID[pid] SENDER_UID[uid]  { SET(CRASH_SENDER_PID, $pid); SET(CRASH_SENDER_UID, $uid); }
    /* Time: Fri Dec 25 16:27:49 2026 UTC elapsed time: 0.237342 seconds (0d 0h 0m 0s) */
  | "Time:" DATE zone           { c->local_ns = $DATE; }
  | "Time:" DATE zone elapsed   { c->local_ns = $DATE; }
  | "timezone:" zone
    /* Memory: 4k page, physical 8388608k(524288k free), swap 0k(0k free) */
  | "Memory:" KILOBYTES[page] "page, physical" KILOBYTES[all] "(" KILOBYTES[free] "free)" swap
        { SET(VM_PAGE_BYTES, $page); SET(VM_MEMORY_BYTES, $all); SET(VM_MEMORY_FREE_BYTES, $free); }
  ;

no_memory:
    "# There is insufficient memory"
        { SET_TEXT(CRASH_ERROR, JL_LITERAL("Out of Memory Error")); jl_set_out_of_memory(draft, JL_SIGN_CRASH, JL_NO_NATIVE_MEMORY); }
  ;
cause: signal sender | failure;
failure:
    FAILURE PARENS  { SET_TEXT(CRASH_ERROR, $FAILURE); SET_TEXT(CRASH_ERROR_SITE, $PARENS); }
  | "# INVALID"     { SET_TEXT(CRASH_ERROR, JL_LITERAL("Internal Error")); }
  ;
signal: SIGNAL PARENS PC  { SET_TEXT(CRASH_SIGNAL, $SIGNAL); SET_TEXT(CRASH_PC, $PC); };
sender: %empty | PARENS   { SET_TEXT(CRASH_DETAIL, $PARENS); };
process: PID TID          { SET(PID, $PID); SET(TID, $TID); };

jre:
    PRODUCT             { SET_TEXT(VM_VERSION, $PRODUCT); }
  | runtime versions
  | runtime versions "(build" ")"
  | runtime versions "(build" VERSION traits ")"  { SET_TEXT(VM_VERSION, $VERSION); }
  ;
runtime: %empty | PRODUCT  { SETTING("JRE", $PRODUCT); };
versions: version | versions version;
version: VERSION  { SET_TEXT(VM_VERSION, $VERSION); };
traits:
    %empty
  | traits WORD
  | traits COLLECTOR  { SET(VM_COLLECTOR, $COLLECTOR); }
  | traits PLATFORM   { SETTING("Platform", $PLATFORM); }
  ;

flags: %empty | flags FLAG  { jl_set_more(draft, JL_VM_FLAGS, $FLAG); };
command: %empty | "<unknown>" | TEXT  { SET_TEXT(CRASH_COMMAND, $TEXT); };

thread:
    THREAD_TYPE          { SET_TEXT(CRASH_THREAD, $THREAD_TYPE); }
  | thread THREAD_NAME   { SET_TEXT(CRASH_THREAD, $THREAD_NAME); }
  | thread THREAD_STATE  { SET_TEXT(CRASH_THREAD_STATE, $THREAD_STATE); }
  | thread THREAD_ID     { SET(CRASH_THREAD_OS_ID, $THREAD_ID); }
  | thread WORD
  ;

signal_code:
    SI_CODE PARENS         { SET_TEXT(CRASH_SIGNAL_CODE, $PARENS); }
  | EXCEPTION_CODE ACCESS  { SET_TEXT(CRASH_SIGNAL_CODE, $ACCESS); }
  ;

zone:
    %empty
  | OFFSET  { c->offset_ns = $OFFSET; }
  | ZONE    { SETTING("Time zone", $ZONE); }
  ;
elapsed: ELAPSED  { SET(UPTIME_NS, $ELAPSED); };
swap: %empty | ", swap" KILOBYTES[all] "(" KILOBYTES[free] "free)"  { SET(VM_SWAP_BYTES, $all); SET(VM_SWAP_FREE_BYTES, $free); };
