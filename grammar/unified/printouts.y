/* Heap printouts. */

%token <number> INVOCATIONS;
%token HEAP "Heap" FULL "(full" INVOCATIONS_END "):" EPSILON_HEAP "Heap:" CACHE "Cache"
       SIZE_CLASSES "size classes";
%nterm <field> epsilon_space;

line:
    "Heap" EOL                  { jl_printout_start(u, JL_SIDE_BOTH); }
    //> [0.207s][debug][gc,heap ] GC(1) Heap before GC invocations=1 (full 0): garbage-first heap   total 131072K, used 51206K [0x00000000f8000000, 0x0000000100000000)
    //> [0.207s][debug][gc,heap ] GC(1)   region size 1024K, 40 young (40960K), 5 survivors (5120K)
    //> [0.207s][info ][gc,start] GC(1) Pause Young (Normal) (G1 Evacuation Pause)
    //> [0.228s][debug][gc,heap ] GC(1) Heap After GC invocations=2 (full 0):
    //> [0.228s][debug][gc,heap ] GC(1)   region size 1024K, 4 young (4096K), 4 survivors (4096K)
    //> [0.228s][info ][gc      ] GC(1) Pause Young (Normal) (G1 Evacuation Pause) 50M->13M(128M) 21.370ms
  | INVOCATIONS[side] INT[all] "(full" INT[full] "):" first_row EOL
                                { SET(GC_INVOCATIONS, $all); SET(GC_FULL_INVOCATIONS, $full); jl_printout_start(u, (jl_side)$side); }
  | printout_row EOL            { jl_printout_row(u); }
    /* ZGC in JDK 25: the free memory that is still mapped, and how many ranges it is in. */
    //> [2.911s][info][gc,exit] Heap
    //> [2.911s][info][gc,exit]  ZHeap           used 14M, capacity 48M, max capacity 48M
    //> [2.911s][info][gc,exit]   Cache          34M (2)
    //> [2.911s][info][gc,exit]    size classes  2M (1), 32M (1)
  | "Cache" SIZE "(" INT ")" EOL  { jl_printout_ranges(draft, JL_LITERAL("Cache"), $SIZE, $INT); jl_printout_row(u); }
  | "size classes" size_classes EOL  { jl_printout_row(u); }
    //> [0.310s][info][gc          ] Heap: 512M reserved, 192M (37.50%) committed, 132M (25.87%) used
    //> [0.310s][info][gc,metaspace] Metaspace: 1088M reserved, 320K (0.03%) committed, 81024B (0.01%) used
  | epsilon_space[space] SIZE[committed] SHARE "committed" "," SIZE[used] SHARE "used" EOL
                                { ROW($space, CAPACITY_BYTES, $committed); ROW($space, AFTER_BYTES, $used); jl_printout_epsilon(u, $space); }
  ;

size_classes: size_class | size_classes "," size_class;
size_class: SIZE "(" INT ")"  { jl_printout_ranges(draft, JL_LITERAL("Cache size class"), $SIZE, $INT); };

first_row: %empty | printout_row;

epsilon_space:
    "Heap:" SIZE "reserved" ","         { ROW($$ = JL_HEAP, RESERVED_BYTES, $SIZE); }
  | "Metaspace:" SIZE "reserved" ","    { ROW($$ = JL_SPACES_METASPACE, RESERVED_BYTES, $SIZE); }
  ;
