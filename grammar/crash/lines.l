    /* The first token of each line that no other log has. */
<LINE,RESUMED>{
"#"{END}                        return T_HASH;
{FATAL}                         WHOLE(FATAL)
{NO_MEMORY}                     WHOLE(NO_MEMORY)
{H}"INVALID (0xe0000000) at pc="{ADDRESS}  THEN(CAUSE) VALUE(INVALID, text, JL_LITERAL("Internal Error"));
{H}"INVALID (0xe000000"[1-3]") at pc="{ADDRESS}  THEN(CAUSE) VALUE(INVALID, text, JL_LITERAL("Out of Memory Error"));
{H}[A-Z][A-Z0-9_]+" (0x"        { yyless(yyleng - (int)strlen(" (0x")); THEN(CAUSE) TEXT(SIGNAL, 1, 0); }
{H}("Internal"|"Out of Memory")" Error"  THEN(CAUSE) TEXT(FAILURE, 1, 0);
{H}"Native memory allocation ("[a-z]+") failed to "[a-z]+" "{INT}" bytes"[^\n]*  |
{H}"java.lang.OutOfMemoryError: requested "{INT}" bytes"[^\n]*  TEXT(ALLOCATION, 1, 0);
{H}"fatal error: OutOfMemory encountered: "[^\n]+  TEXT(ENCOUNTERED, 1, 0);
{H}"JRE version:"               THEN(JRE) return T_JRE_VERSION;
{H}"Java VM:"                   THEN(VM) return T_JAVA_VM;
{H}"Problematic frame:"         return T_PROBLEMATIC;
"#"{_}[CVvJjA]" "               THEN(REST) TEXT(PROBLEMATIC_TYPE, 1, 0);
{H}"An error report file with more information is saved as"":"?  THEN(REST) return T_SAVED_AS;
{H}"If you would like to submit a bug report"  |
{H}"The crash happened outside the Java Virtual Machine in native code."  |
{H}"See problematic frame for where to report the bug."  |
{H}"This output file may be truncated or incomplete."  WHOLE(BOILERPLATE)
{H}("http"s?"://"|"Possible "|"Core dump "|"No core dump "|"Failed to write core"|"CreateCoredumpOnCrash ")  |
{H}("Compiler replay data "|"The JVMCI shared library "|"JFR recording "|"The JFR repository "|"-XX:OnError=")  WHOLE(REMARK)
{H}?"[thread "-?{INT}" also had an error]"  |
{H}"[error occurred during error reporting"  WHOLE(INTRUSION)

{RULE}"S U M M A R Y"           WHOLE(SUMMARY_HEADING)
"Time:"/{_}{CTIME}              THEN(CLOCK) return T_TIME;

{RULE}"T H R E A D"             WHOLE(THREAD_HEADING)
"Current thread ("{ADDRESS}"):"  THEN(THREAD) return T_CURRENT_THREAD;
"Current thread is native thread"  WHOLE(NATIVE_THREAD)
"Current CompileTask:"          return T_COMPILE_TASK;
("C1"|"C2"|"JVMCI"[-a-z]*|"opto"|"HotSpot Client Compiler")":"{B}{INT}[^\n]*  TEXT(TASK, 0, 0);
"Stack: ["{ADDRESS}","{ADDRESS}[])]","{_}"sp="{ADDRESS}","{_}"free space="{INT}"k"  FIGURE(STACK_FREE, first_figure(strrchr(yytext, '='), 1024));
"siginfo:"                      THEN(SIGINFO) return T_SIGINFO;
"Native frames: (J="|"Native frame:"  WHOLE(NATIVE_FRAMES)
"Java frames: (J="              WHOLE(JAVA_FRAMES)
[CV]{_}("["|"0x")|"v"{_}("~"|"blob")|[JjA]{_}({INT}[% ]|[^ \t\n(]+"(")  { yyless(1); THEN(REST) TEXT(FRAME_TYPE, 0, 0); }
"iar:"{_}{ADDRESS}              THEN(REST) return T_AIX_FRAME;
{ADDRESS}" - "{ADDRESS}" "[^:\n]+"::"  { yyless((int)(strchr(strchr(yytext, '-') + 2, ' ') - yytext)); THEN(REST) return T_AIX_FRAME; }
"...<more frames>..."|"...(stopping after "  WHOLE(MORE_FRAMES)
("Register"|"Stack slot")" to memory mapping:"  WHOLE(MEMORY_MAPPING)
"VM_Operation ("{ADDRESS}"):"   { BEGIN(OPERATION); return yylex(yylval, yyscanner); }

{RULE}"P R O C E S S"           WHOLE(PROCESS_HEADING)
"Java Threads: ("|"Dynamic libraries:"|"VM Arguments:"|"Signal Handlers:"  WHOLE(PROCESS_TITLE)
"OutOfMemoryError java_heap_errors="{INT}  VALUE(EARLIER_ERRORS, text, JL_NO_HEAP);
"OutOfMemoryError "("class_")?"metaspace_errors="{INT}  VALUE(EARLIER_ERRORS, text, JL_NO_METASPACE);
"GC Precious Log:"              return T_PRECIOUS;
"Event: "{DECIMAL}" "           WHOLE(EVENT)
"jvm_args:"                     THEN(ARGUMENTS) return T_JVM_ARGS;
"java_command:"                 THEN(REST) return T_JAVA_COMMAND;

{RULE}"S Y S T E M"             WHOLE(SYSTEM_HEADING)
"/proc/"("mem"|"cpu")"info:"    WHOLE(SYSTEM_FILE)
"container_type: "[a-z0-9]+     TEXT(CONTAINER_TYPE, strlen("container_type:"), 0);
"active_processor_count: "{INT}  MACHINE(CPUS_AVAILABLE, 1)
"cpu_quota: "{INT}              MACHINE(CONTAINER_CPU_QUOTA_NS, 1000)
"cpu_period: "{INT}             MACHINE(CONTAINER_CPU_PERIOD_NS, 1000)
"memory_limit"{LIMIT}           MACHINE(CONTAINER_MEMORY_BYTES, 1)
"memory_and_swap_limit"{LIMIT}  MACHINE(CONTAINER_MEMORY_AND_SWAP_BYTES, 1)
"memory_usage"{LIMIT}           MACHINE(CONTAINER_USED_BYTES, 1)
"Base page size (sysconf _SC_PAGESIZE):"{_}{INT}"K"  MACHINE(PAGE_BYTES, 1024)
"physical total"{_}": "{INT}    MACHINE(MEMORY_BYTES, 1)
"physical free"{_}": "{INT}     MACHINE(MEMORY_FREE_BYTES, 1)
"swap total"{_}": "{INT}        MACHINE(SWAP_BYTES, 1)
"swap free"{_}": "{INT}         MACHINE(SWAP_FREE_BYTES, 1)
"CPU:"" "?"total"/" "[0-9]      THEN(CPU) return T_CPU;
"TotalPageFile size"            THEN(MEMORY) return T_PAGE_FILE;
"vm_info:"                      THEN(BUILD) return T_VM_INFO;
"time:"/{_}{CTIME}              THEN(CLOCK) return T_LOCAL_TIME;

    /* Memory, threads, libraries, regions and signal handlers. */
"=>"?"0x"{HEX8}                 |
"stack at sp + "                |
"|"{B}{INT}"|"                  |
"SIG"[A-Z0-9]+": "("["|"SIG_"|[a-zA-Z_]+" in ")  |
"[error occurred during error reporting"  WHOLE(ROW)
}

    /* The first token of each line that could as well be another log's. */
<LINE>{
"#"{_}[^ \t\n]                  { BEGIN(NOTE); yyless(1); return yylex(yylval, yyscanner); }
"Command Line:"                 THEN(COMMAND_LINE) return T_COMMAND_LINE;
"Host: "[^\n]*" cores"[^\n]*    TEXT(HOST, strlen("Host:"), 0);
("Heap"":"?|"Metaspace:"){END}  { yyless(yyleng - 1); return T_HEAP; }
"{Heap "("before"|"after")" GC"|"Heap after GC"  WHOLE(EVENT_PRINTOUT)
"}"/{END}                       return T_EVENT_PRINTOUT;
%include "../hotspot/printout.l"
"CPUs: "{INT}" total, "{INT}" available"  { jl_figures_read(yytext, 1, yylval->figures, 2); WHOLE(CPU_COUNTS) }
"Heap "?"Min Capacity: "{SIZE}  PRECIOUS(HEAP_MIN_BYTES, jl_bytes(figure))
"Heap "?"Initial Capacity: "{SIZE}  PRECIOUS(HEAP_INITIAL_BYTES, jl_bytes(figure))
"Heap "?"Max Capacity: "{SIZE}  PRECIOUS(HEAP_MAX_BYTES, jl_bytes(figure))
"Soft Max "("Capacity"|"Heap Size")": "{SIZE}  PRECIOUS(HEAP_SOFT_MAX_BYTES, jl_bytes(figure))
"Heap Region Size: "{SIZE}      PRECIOUS(REGION_BYTES, jl_bytes(figure))
"Heap Region Count: "{INT}      PRECIOUS(REGIONS, first_figure(figure, 1))
"Parallel Workers: "{INT}       PRECIOUS(PARALLEL_WORKERS, first_figure(figure, 1))
"Concurrent Workers: "{INT}     PRECIOUS(CONCURRENT_WORKERS, first_figure(figure, 1))
"Usage:"/{END}                  return T_FIGURE;
"[Global flags]"                return T_GLOBAL_FLAGS;
("bool"|"u"?"int""x"?|"uint64_t"|"size_t"|"double"|"ccstr""list"?)" "  THEN(FLAG) return T_FLAG_TYPE;
("Environment Variables"|"Release file"|"Active Locale")":"  WHOLE(VARIABLES)
"Native Memory Tracking:"       WHOLE(NMT)
"Total: reserved="|"malloc: "[0-9]|"mmap:"{_}"reserved="|"-"{_}[A-Z][A-Za-z ]*"(reserved="|"("{B}[A-Za-z]  WHOLE(NMT_ROW)
"OS:"                           WHOLE(OS)
"Memory:"/" "{INT}"k page"      THEN(MEMORY) return T_MEMORY;
"timezone:"                     THEN(ZONE) return T_TIMEZONE;
"END."                          return T_END;

    /* Objects, code, ZGC's pages, exceptions' origins and Windows' processors. */
[[{]"0x"{HEX8}                  |
"- "(([a-z]+" ")*"'"|"klass: "|"---- ")  |
";"[;*]|"; "[-{]                |
("Small"|"Medium"|"Large"){_}"0x"  |
"thrown ["|"No events"|"Max Mhz: "  WHOLE(ROW)
}

    /* Lines that are known by their shape. Beside the words above, these would swell the table. */
<LINE>.                         RETRY(SHAPE);
<RESUMED>.                      RETRY(OWN_SHAPE);
<SHAPE,OWN_SHAPE>{
[A-Z][A-Za-z ]*" ("{INT}" events):"  WHOLE(PROCESS_TITLE)
    /* A mapping, or registers. */
{HEX8}[0-9a-f]*"-"{HEX8}[0-9a-f]*" "[-r][-w]  |
[A-Za-z][A-Za-z0-9]{0,5}("["{INT}"]")?{B}"="{B}"0x"{HEX8}  WHOLE(ROW)
}
<SHAPE>{
[A-Z_][A-Z0-9_]*"="             WHOLE(VARIABLE)
[A-Z][-A-Za-z0-9_ ()]*":"{_}{NUMBER}" "?([kKMG]|"bytes")  |
("- "|"num_")[a-z_]+": "{INT}"."  WHOLE(FIGURE)
[A-Z][-A-Za-z0-9_ ()]*": "[^- \n]  WHOLE(PROPERTY)
[A-Za-z][A-Za-z_ ]*{_}":"       WHOLE(FIELD)
[a-z]+("."[A-Za-z0-9_$]+)+{END}  { yyless(yyleng - 1); return T_CLASS_NAME; }
}

<NOTE>[^\n]+                    TEXT(NOTE, 0, 0);
