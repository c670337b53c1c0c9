/* The SYSTEM section: the machine, the container, and the JVM's build. */

%token <text> CONTAINER_TYPE;
%token <figures> MACHINE_FIGURE;
%token FIELD SYSTEM_FILE SYSTEM_HEADING "S Y S T E M" OS "OS:" CPU "CPU: total" ACTIVE_CPUS "initial active"
       MEMORY "Memory:" PHYSICAL "page, physical" SWAP ", swap" FREE "free" PAGE_FILE "TotalPageFile size"
       PAGE_FILE_FREE "AvailPageFile size" VM_INFO "vm_info:" JRE "JRE" BUILT ", built on"
       LOCAL_TIME "time:" TIMEZONE "timezone:" END "END.";

system_entry:
    "S Y S T E M" kept
  | os_release
  | system_file
  | system_fact kept
    /* Up to JDK 8 the time comes last, and from 9 there is an end marker. */
  | elapsed kept  { YYACCEPT; }
  | "END." kept   { YYACCEPT; }
  ;

os_release: "OS:" title | os_release VARIABLE doubtful;
/* /proc/meminfo or /proc/cpuinfo */
system_file: SYSTEM_FILE title | system_file FIGURE message | system_file FIELD message;

system_fact:
    //> ---------------  S Y S T E M  ---------------
    //> container_type: cgroupv2
    //> active_processor_count: 2
    //> cpu_quota: 150000
    //> cpu_period: 100000
    //> memory_limit_in_bytes: 524288 k
    //> memory_and_swap_limit_in_bytes: 1048576 k
    //> memory_usage_in_bytes: 285768 k
    CONTAINER_TYPE          { SET_TEXT(VM_CONTAINER_TYPE, $CONTAINER_TYPE); }
    /* AIX gives its memory in the same way. */
    //> ---------------  S Y S T E M  ---------------
    //> physical total : 34359738368
    //> physical free  : 8589934592
  | MACHINE_FIGURE[figure]  { jl_set(draft, (jl_field)$figure[0], $figure[1]); }
    //> ---------------  S Y S T E M  ---------------
    //> CPU: total 8 (initial active 2) (4 cores per cpu, 2 threads per core) family 25 model 1 stepping 1
  | "CPU: total" INT[all] active_cpus  { SET(VM_CPUS, $all); }
    //> ---------------  S Y S T E M  ---------------
    //> Memory: 4k page, physical 8388608k(524288k free), swap 0k(0k free)
  | "Memory:" SIZE[page] "page, physical" SIZE[all] "(" SIZE[free] "free" ")" swap
        { SET(VM_PAGE_BYTES, $page); SET(VM_MEMORY_BYTES, $all); SET(VM_MEMORY_FREE_BYTES, $free); }
    /* JDK 8 prints the same two figures of Windows as `swap`. */
    //> ---------------  S Y S T E M  ---------------
    //> Memory: 4k page, system-wide physical 8000M (500M free)
    //> TotalPageFile size 20000M (AvailPageFile size 12M)
  | "TotalPageFile size" SIZE[all] "(" "AvailPageFile size" SIZE[free] ")"  { SET(VM_SWAP_BYTES, $all); SET(VM_SWAP_FREE_BYTES, $free); }
    //> ---------------  S Y S T E M  ---------------
    //> vm_info: OpenJDK 64-Bit Server VM (25.302-b08) for linux-amd64 JRE (1.8.0_302-b08), built on Jul  1 2021 10:00:00 by "b" with gcc 7.5.0
  | "vm_info:" PRODUCT PARENS[release] WORD "JRE" jre_version ", built on" TEXT[built]
        { SET_TEXT(VM_NAME, $PRODUCT); SETTING("Built on", $built); jl_crash_vm_release(c, $release); }
  | "time:" date zone
  | "timezone:" zone
  ;

active_cpus: %empty | "initial active" INT  { SET(VM_CPUS_AVAILABLE, $INT); };
swap: %empty | ", swap" SIZE[all] "(" SIZE[free] "free" ")"  { SET(VM_SWAP_BYTES, $all); SET(VM_SWAP_FREE_BYTES, $free); };
/* A vendor can name itself before the version. */
jre_version: PARENS[version]  { SET_TEXT(VM_VERSION, $version); } | PARENS jre_version;
