/* Heap printouts. */

%token <number> INVOCATIONS;
%token HEAP "Heap" FULL "(full" INVOCATIONS_END "):" EPSILON_HEAP "Heap:";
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
    //> [0.310s][info][gc          ] Heap: 512M reserved, 192M (37.50%) committed, 132M (25.87%) used
    //> [0.310s][info][gc,metaspace] Metaspace: 1088M reserved, 320K (0.03%) committed, 81024B (0.01%) used
  | epsilon_space[space] SIZE[committed] SHARE "committed" "," SIZE[used] SHARE "used" EOL
                                { ROW($space, CAPACITY_BYTES, $committed); ROW($space, AFTER_BYTES, $used); jl_printout_epsilon(u, $space); }
  ;

first_row: %empty | printout_row;

epsilon_space:
    "Heap:" SIZE "reserved" ","         { ROW($$ = JL_HEAP, RESERVED_BYTES, $SIZE); }
  | "Metaspace:" SIZE "reserved" ","    { ROW($$ = JL_SPACES_METASPACE, RESERVED_BYTES, $SIZE); }
  ;
