    /* The lines with which a JVM starts. */
<BARE,HEADER,FOREIGN>{
"Using Serial"                          THEN(FIGURES) VALUE(USING_COLLECTOR, number, JL_SERIAL);
"Using Parallel"                        THEN(FIGURES) VALUE(USING_COLLECTOR, number, JL_PARALLEL);
"Using Concurrent Mark Sweep"           THEN(FIGURES) VALUE(USING_COLLECTOR, number, JL_CMS);
"Using G1"                              THEN(FIGURES) VALUE(USING_COLLECTOR, number, JL_G1);
"Using The Z Garbage Collector"         THEN(FIGURES) VALUE(USING_COLLECTOR, number, JL_ZGC);
"Using Shenandoah"                      THEN(FIGURES) VALUE(USING_COLLECTOR, number, JL_SHENANDOAH);
"Using Epsilon"                         THEN(FIGURES) VALUE(USING_COLLECTOR, number, JL_EPSILON);
"Initializing The Z Garbage Collector"  THEN(FIGURES) return T_INITIALIZING_ZGC;
"CardTable entry size:"                 THEN(REST) TEXT(FIRST_SETTING, 0, 1);
"Heap region size:"                     THEN(FIGURES) return T_FIRST_REGION_SIZE;
}

<BARE,HEADER>{
"Version: "[0-9][^ \n]*                 THEN(FIGURES) TEXT(VERSION, 9, 0);
"Heuristics ergonomically sets"         THEN(REST) return T_SETS_FLAG;
"Min heap equals to max heap, disabling ShenandoahUncommit"  THEN(FIGURES) return T_NO_UNCOMMIT;
"CPUs:"                                 THEN(FIGURES) return T_CPUS;
"Memory:"/" "[0-9]                      THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_MEMORY_BYTES);
"Heap "?"Min Capacity:"                 THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MIN_BYTES);
"Heap "?"Initial Capacity:"             THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_INITIAL_BYTES);
"Heap "?"Max Capacity:"                 THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_MAX_BYTES);
"Soft Max "("Capacity"|"Heap Size")":"  THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_HEAP_SOFT_MAX_BYTES);
"Heap Region Size:"                     THEN(FIGURES) VALUE(SIZE_SETTING, field, JL_VM_REGION_BYTES);
"Heap Region Count:"                    THEN(FIGURES) VALUE(COUNT_SETTING, field, JL_VM_REGIONS);
"Parallel "("Workers"|"GC threads")":"  THEN(FIGURES) VALUE(COUNT_SETTING, field, JL_VM_PARALLEL_WORKERS);
"Concurrent "("Workers"|"GC threads")":"  THEN(FIGURES) VALUE(COUNT_SETTING, field, JL_VM_CONCURRENT_WORKERS);
("Workers"|"GC threads")":"/" "[0-9]    THEN(FIGURES) return T_WORKER_COUNTS;
"Regions:"                              THEN(FIGURES) return T_REGION_COUNT;
"Heap address: "{ADDRESS}", size:"      THEN(FIGURES) return T_HEAP_ADDRESS;
"Initialize Shenandoah heap:"           THEN(FIGURES) return T_SHENANDOAH_HEAP;
"Using legacy single-generation mode"   THEN(FIGURES) return T_SINGLE_GENERATION;
"Resizeable heap; starting at"          THEN(SENTENCE) return T_RESIZEABLE;
"Non-resizeable heap; start/max:"       THEN(SENTENCE) return T_FIXED_HEAP;
("Using TLAB allocation; max"|"Elastic TLABs enabled; elasticity"|"Elastic TLABs decay enabled; decay time")":"  THEN(REST) TEXT(SETTING, 0, 1);
"Periodic GC"/" "[de]                   THEN(REST) TEXT(SETTING, 0, 0);
"UseCompressedClassPointers"|"Narrow klass pointer bits"  THEN(REST) TEXT(SETTING, 0, 0);
    /* Where lines have no decorators, only these are sure to be the JVM's. */
(("Address"|"Reserved")" Space "|"Alignments"|"Available space"|"Compressed "|"GC Workers"|"Heap Back"|"Heuristics"|"Large Page"|"Medium Page"|"NUMA "|"Page Size"|"Periodic GC"|"Pre-touch"|"Runtime Workers"|"TLAB Size"|"Uncommit"|"Concurrent Refinement"|"CDS archive"|"Narrow klass"|"Klass "|"Encoding Range"|"Protection zone")[A-Za-z() ]*":"  THEN(REST) TEXT(SETTING, 0, 1);
}

<SETTING>[A-Za-z][A-Za-z0-9() -]*":"    THEN(REST) TEXT(SETTING, 0, 1);

<FIGURES>{
"("("release"|"fastdebug"|"slowdebug"|"optimized")")"  TEXT(BUILD_TYPE, 1, 1);
"available"                             return T_AVAILABLE;
"parallel"                              return T_PARALLEL;
"concurrent"                            return T_CONCURRENT_THREADS;
"x"                                     return T_TIMES;
"initial,"                              return T_INITIAL;
"min,"                                  return T_MINIMUM;
"max"                                   return T_MAX;
", Compressed Oops mode:"               THEN(REST) TEXT(SETTING, 2, 1);
}

<SENTENCE>{
", max:"                                return T_UP_TO;
", step:"                               THEN(REST) TEXT(SETTING, 2, 1);
}
