    /* The flags that have keys of their own, as an option or as a row of the table of flags. In
     * the table, 0 means that the figure does not apply. The scanner that includes this defines
     * AFTER_MEANING, which says how the line goes on. */
"-XX:+Use"("Serial"|"ParNew")"GC"|"Use"("Serial"|"ParNew")"GC"[ :]+"= true"  { AFTER_MEANING() VALUE(COLLECTOR_FLAG, number, JL_SERIAL); }
"-XX:+UseParallel""Old"?"GC"|"UseParallelGC"[ :]+"= true"  { AFTER_MEANING() VALUE(COLLECTOR_FLAG, number, JL_PARALLEL); }
"-XX:+UseConcMarkSweepGC"|"UseConcMarkSweepGC"[ :]+"= true"  { AFTER_MEANING() VALUE(COLLECTOR_FLAG, number, JL_CMS); }
"-XX:+UseG1GC"|"UseG1GC"[ :]+"= true"                  { AFTER_MEANING() VALUE(COLLECTOR_FLAG, number, JL_G1); }
"-XX:+UseZGC"|"UseZGC"[ :]+"= true"                    { AFTER_MEANING() VALUE(COLLECTOR_FLAG, number, JL_ZGC); }
"-XX:+UseShenandoahGC"|"UseShenandoahGC"[ :]+"= true"  { AFTER_MEANING() VALUE(COLLECTOR_FLAG, number, JL_SHENANDOAH); }
"-XX:+UseEpsilonGC"|"UseEpsilonGC"[ :]+"= true"        { AFTER_MEANING() VALUE(COLLECTOR_FLAG, number, JL_EPSILON); }
("-XX:MinHeapSize="|"MinHeapSize"[ :]+"= "[1-9]){INT}              { FIGURE_FLAG(JL_VM_HEAP_MIN_BYTES) }
("-XX:InitialHeapSize="|"InitialHeapSize"[ :]+"= "[1-9]){INT}      { FIGURE_FLAG(JL_VM_HEAP_INITIAL_BYTES) }
("-XX:MaxHeapSize="|"MaxHeapSize"[ :]+"= "[1-9]){INT}              { FIGURE_FLAG(JL_VM_HEAP_MAX_BYTES) }
("-XX:G1HeapRegionSize="|"G1HeapRegionSize"[ :]+"= "[1-9]){INT}    { FIGURE_FLAG(JL_VM_REGION_BYTES) }
"-XX:ParallelGCThreads="{INT}|"ParallelGCThreads"[ :]+"= "[1-9]{INT}?  { FIGURE_FLAG(JL_VM_PARALLEL_WORKERS) }
"-XX:ConcGCThreads="{INT}|"ConcGCThreads"[ :]+"= "[1-9]{INT}?      { FIGURE_FLAG(JL_VM_CONCURRENT_WORKERS) }
