/* What -Xlog:os+container prints. While the JVM starts, these lines are part of its header. It reads
 * its limits again all through its run, and then each figure is a row of the table `container`. */

%token <text> CGROUPS MEMORY_LIMIT SWAP_LIMIT SIZE_READING COUNT_READING CPUSET;
%token CONTAINER_INIT "Initializing Container Support" SEARCH "Path to" QUOTA "CPU Quota is:"
       QUOTA_PERIOD "CPU Period is:" MEMORY_USAGE "Memory Usage is:" PROCESSORS "active_processor_count:"
       HOST_MEMORY "container memory limit, using host value" CONTAINERIZED "is_containerized() ="
       UNLIMITED "Unlimited";
%nterm <number> limit;

%code {
#define READING(name, key, figure, value) jl_container_reading(u, name, JL_##key, JL_##figure, value)
};

line:
    /* cgroup v2, at trace level */
    //> [0.001s][trace][os,container] OSContainer::init: Initializing Container Support
    //> [0.001s][debug][os,container] Detected cgroups v2 unified hierarchy
    //> [0.001s][trace][os,container] Path to /cpu.max is /sys/fs/cgroup/cpu.max
    //> [0.001s][trace][os,container] Raw value for CPU quota is: 150000
    //> [0.001s][trace][os,container] CPU Quota is: 150000
    //> [0.001s][trace][os,container] CPU Period is: 100000
    //> [0.001s][trace][os,container] CPU Quota count based on quota/period: 2
    //> [0.001s][trace][os,container] OSContainer::active_processor_count: 2
    //> [0.001s][trace][os,container] total physical memory: 8589934592
    //> [0.001s][trace][os,container] Memory Limit is: 536870912
    //> [0.001s][debug][os,container] OSContainer::init: is_containerized() = true because all controllers are mounted read-only (container case)
    //> [0.004s][info ][gc          ] Using Serial
    //> [0.310s][trace][os,container] Path to /memory.current is /sys/fs/cgroup/memory.current
    //> [0.310s][trace][os,container] Memory Usage is: 41992192
    "Initializing Container Support" EOL    { jl_container_opener(u, JL_NOWHERE); }
  | CGROUPS[type] EOL                       { SET_TEXT(VM_CONTAINER_TYPE, $type); jl_container_opener(u, JL_VM_CONTAINER_TYPE); }
  | "is_containerized() =" TEXT EOL         { jl_add_setting(draft, JL_LITERAL("is_containerized"), $TEXT); jl_container_opener(u, JL_NOWHERE); }
    /* Where the JVM looks for a limit. The figures of its search are logged as readings too. */
  | "Path to" TEXT EOL                      { jl_container_prose(u); }
  | "CPU Quota is:" limit EOL               { READING(JL_LITERAL("CPU Quota"), VM_CONTAINER_CPU_QUOTA_NS, STAT_TOTAL_NS, jl_times($limit, JL_MICROSECOND)); }
  | "CPU Period is:" limit EOL              { READING(JL_LITERAL("CPU Period"), VM_CONTAINER_CPU_PERIOD_NS, STAT_PERIOD_NS, jl_times($limit, JL_MICROSECOND)); }
  | "active_processor_count:" INT EOL       { READING(JL_LITERAL("Active processor count"), VM_CPUS_AVAILABLE, STAT_COUNT, $INT); }
  | "Memory Usage is:" INT EOL              { READING(JL_LITERAL("Memory Usage"), VM_CONTAINER_USED_BYTES, STAT_SIZE_BYTES, $INT); }
    /* JDK 11 logs this one line at info level. */
    //> [0.002s][info][os,container] Memory Limit is: 268435456
  | MEMORY_LIMIT[name] limit EOL            { READING($name, VM_CONTAINER_MEMORY_BYTES, STAT_SIZE_BYTES, $limit); }
    /* cgroup v1 */
    //> [0.001s][debug][os,container] Detected cgroups hybrid or legacy hierarchy, using cgroups v1 controllers
    //> [0.001s][trace][os,container] Memory Limit is: 9223372036854771712
    //> [0.001s][debug][os,container] container memory limit ignored: 9223372036854771712, using host value 8589934592
    //> [0.001s][trace][os,container] Memory and Swap Limit is: 1073741824
    //> [0.001s][trace][os,container] CPU Shares is: 512
  | SWAP_LIMIT[name] limit EOL              { READING($name, VM_CONTAINER_MEMORY_AND_SWAP_BYTES, STAT_SIZE_BYTES, $limit); }
  | "container memory limit, using host value" INT EOL  { READING(JL_LITERAL("Host memory"), NOWHERE, STAT_SIZE_BYTES, $INT); }
  | SIZE_READING[name] limit EOL            { READING($name, NOWHERE, STAT_SIZE_BYTES, $limit); }
  | COUNT_READING[name] limit EOL           { READING($name, NOWHERE, STAT_COUNT, $limit); }
    //> [7.310s][trace][os,container] cpuset.cpus is: 0-3
  | CPUSET[name] TEXT EOL                   { jl_add_setting(draft, $name, $TEXT); jl_table_row(u, JL_TABLE_CONTAINER, JL_NONE, $name); }
  ;

limit: INT | "Unlimited"  { $$ = JL_NONE; };
