/* One row of a heap printout. Addresses are not kept. */

%token <number> YOUNG_TOTAL OLD_TOTAL HEAP_OF;
%token <field> SPACE METADATA_USED VIRTUAL_SPACE;
%token G1_TOTAL "garbage-first heap total" REGION_SIZE "region size" ZHEAP_USED "ZHeap used"
       METASPACE_TOTAL PERM_TOTAL FIGURES_FIRST INNER_SPACE PRINTOUT_TITLE ADDRESSES TOTAL "total" USED "used" CAPACITY "capacity"
       COMMITTED "committed" RESERVED "reserved" MAX "max" SOFT_MAX "soft max" YOUNG "young"
       SURVIVORS "survivors" REGIONS "regions" ACTIVE "active" TIMES "x";
%nterm <change> total_and_used;
%nterm <number> assigned;

%code {
#define ROW(space, figure, value) jl_printout_draft(draft, space, JL_##figure, value)
#define OCCUPIED(space, sizes) ROW(space, AFTER_BYTES, (sizes).after), ROW(space, CAPACITY_BYTES, (sizes).capacity)
#define COLLECTOR(collector) jl_set(draft, JL_GC_COLLECTOR, collector)
};

printout_row:
    //> [4.100s] Heap
    //> [4.100s]  PSYoungGen      total 27648K, used 6462K [0x00000000fd800000, 0x0000000100000000, 0x0000000100000000)
    YOUNG_TOTAL[collector] total_and_used[sizes]  { OCCUPIED(JL_SPACES_YOUNG, $sizes); COLLECTOR($collector); }
    //> [4.100s] Heap
    //> [4.100s]  concurrent mark-sweep generation total 90112K, used 26661K [0x00000000fa800000, 0x0000000100000000, 0x0000000100000000)
  | OLD_TOTAL[collector] total_and_used[sizes]    { OCCUPIED(JL_SPACES_OLD, $sizes); COLLECTOR($collector); }
    //> [4.100s] Heap
    //> [4.100s]  compacting perm gen  total 21248K, used 2611K [7fae00000, 7fc2c0000, 800000000)
  | PERM_TOTAL total_and_used[sizes]              { OCCUPIED(JL_SPACES_PERM, $sizes); }
    //> [4.100s] Heap
    //> [4.100s]  garbage-first heap   total 131072K, used 9807K [0x00000000f8000000, 0x0000000100000000)
  | "garbage-first heap total" total_and_used[sizes]  { OCCUPIED(JL_HEAP, $sizes); COLLECTOR(JL_G1); }
    //> [4.100s] Heap
    //> [4.100s]  garbage-first heap   total reserved 614400K, committed 614400K, used 1725K [0x00000000da800000, 0x0000000100000000)
  | "garbage-first heap total" "reserved" SIZE[reserved] "," "committed" total_and_used[sizes]
        { OCCUPIED(JL_HEAP, $sizes); ROW(JL_HEAP, RESERVED_BYTES, $reserved); COLLECTOR(JL_G1); }
    //> [4.100s] Heap
    //> [4.100s]   region size 1024K, 40 young (40960K), 5 survivors (5120K)
  | "region size" SIZE[region] "," INT[young] "young" "(" SIZE[young_size] ")" "," INT[survivors] "survivors" "(" SIZE[survivor_size] ")"
        { jl_set(draft, JL_VM_REGION_BYTES, $region);
          ROW(JL_SPACES_YOUNG, AFTER_REGIONS, $young); ROW(JL_SPACES_YOUNG, AFTER_BYTES, $young_size);
          ROW(JL_SPACES_SURVIVOR, AFTER_REGIONS, $survivors); ROW(JL_SPACES_SURVIVOR, AFTER_BYTES, $survivor_size); }
    //> [4.100s] Heap
    //> [4.100s]   eden space 32768K,  40% used [0x00000000f8000000, 0x00000000f8cdc6f0, 0x00000000fa000000)
  | SPACE SIZE "," PERCENT "used" ADDRESSES
        { ROW($SPACE, CAPACITY_BYTES, $SIZE); jl_put_real(jl_part(draft, $SPACE), JL_AFTER_PERCENT, jl_real($PERCENT)); }
    /* These repeat their generation's row. */
    //> [4.100s] Heap
    //> [4.100s]  ParOldGen       total 79872K, used 16054K [0x00000000f8000000, 0x00000000fce00000, 0x00000000fd800000)
    //> [4.100s]   object space 79872K, 20% used [0x00000000f8000000,0x00000000f8fad8e0,0x00000000fce00000)
  | INNER_SPACE SIZE "," PERCENT "used" ADDRESSES
    //> [4.100s] Heap
    //> [4.100s]  Metaspace       used 11268K, capacity 11577K, committed 11776K, reserved 1060864K
    //> [4.100s]   class space    used 215K, committed 704K, reserved 1048576K
  | METADATA_USED[space] SIZE[used] "," assigned "committed" SIZE[committed] "," "reserved" SIZE[reserved]
        { ROW($space, AFTER_BYTES, $used); ROW($space, ASSIGNED_BYTES, $assigned);
          ROW($space, CAPACITY_BYTES, $committed); ROW($space, RESERVED_BYTES, $reserved); }
    /* Early builds of JDK 8 */
    //> [4.100s] Heap
    //> [4.100s]  Metaspace total 4486K, used 2950K, reserved 110592K
  | METASPACE_TOTAL SIZE[total] "," "used" SIZE[used] "," "reserved" SIZE[reserved]
        { OCCUPIED(JL_SPACES_METASPACE, jl_change_of($used, $used, $total)); ROW(JL_SPACES_METASPACE, RESERVED_BYTES, $reserved); }
    //> [4.100s] Heap
    //> [4.100s]  ZHeap           used 56M, capacity 512M, max capacity 512M
  | "ZHeap used" SIZE[used] "," "capacity" SIZE[capacity] "," "max" SIZE[max]
        { ROW(JL_HEAP, AFTER_BYTES, $used); ROW(JL_HEAP, CAPACITY_BYTES, $capacity); ROW(JL_HEAP, MAX_BYTES, $max); COLLECTOR(JL_ZGC); }
    //> [4.100s] Heap
    //> [4.100s] Shenandoah Heap
    //> [4.100s]  128M max, 128M soft max, 128M committed, 9197K used
    //> [4.100s]  512 x 256K regions
    //> [4.100s] Status: cancelled
    //> [4.100s] Reserved region:
    //> [4.100s]  - [0x00000000f8000000, 0x0000000100000000) 
  | HEAP_OF[collector]                            { COLLECTOR($collector); }
  | heap_limits SIZE[committed] "committed" "," SIZE[used] "used"
        { ROW(JL_HEAP, CAPACITY_BYTES, $committed); ROW(JL_HEAP, AFTER_BYTES, $used); }
  | FIGURES_FIRST INT "x" SIZE "regions"          { jl_set(draft, JL_VM_REGIONS, $INT); jl_set(draft, JL_VM_REGION_BYTES, $SIZE); }
  | PRINTOUT_TITLE
    /* Shenandoah before it was merged. */
    //> [4.100s] Heap
    //> [4.100s] Shenandoah Heap
    //> [4.100s]  262144K total, 65536K used
    //> [4.100s]  1024K regions, 64 active, 256 total
    //> [4.100s]  - committed: 67108864
  | heap_limits SIZE[used] "used"                 { ROW(JL_HEAP, AFTER_BYTES, $used); }
  | FIGURES_FIRST SIZE "regions" "," INT[active] "active" "," INT[total] "total"
        { jl_set(draft, JL_VM_REGION_BYTES, $SIZE); jl_set(draft, JL_VM_REGIONS, $total); ROW(JL_HEAP, AFTER_REGIONS, $active); }
  | VIRTUAL_SPACE[figure] INT                     { jl_printout_draft(draft, JL_HEAP, $figure, $INT); }
  ;

total_and_used: SIZE[total] "," "used" SIZE[used] ADDRESSES  { $$ = jl_change_of($used, $used, $total); };
assigned: %empty { $$ = JL_NONE; } | "capacity" SIZE "," { $$ = $SIZE; };

heap_limits:
    FIGURES_FIRST SIZE max_or_total "," { ROW(JL_HEAP, MAX_BYTES, $SIZE); }
  | heap_limits SIZE "soft max" ","     { ROW(JL_HEAP, SOFT_MAX_BYTES, $SIZE); }
  ;

max_or_total: "max" | "total";
