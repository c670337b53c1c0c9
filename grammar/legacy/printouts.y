/* Heap printouts. */

%token <number> INVOCATIONS;
%token HEAP "Heap" FULL "(full" PRINTOUT_END "}";

insert:
    //> Heap
    //>  PSPermGen       total 21504K, used 2619K [0x00000000f2e00000, 0x00000000f4300000, 0x00000000f8000000)
    "Heap" EOL                      { jl_heap_start(l, JL_SIDE_BOTH); }
    //> {Heap before GC invocations=1 (full 0):
    //>  PSYoungGen      total 35840K, used 30720K [0x00000000fd800000, 0x0000000100000000, 0x0000000100000000)
    //> 0.220: [GC (Allocation Failure)  30720K->4044K(125952K), 0.0160500 secs]
    //> Heap after GC invocations=1 (full 0):
    //>  PSYoungGen      total 35840K, used 4044K [0x00000000fd800000, 0x0000000100000000, 0x0000000100000000)
    //> }
  | INVOCATIONS[side] INT full EOL  { SET(GC_INVOCATIONS, $INT); jl_heap_start(l, (jl_side)$side); }
  | printout_row EOL                { jl_heap_row(l); }
  | "}"                             { jl_heap_end(l); }
  ;

full: %empty | "(full" INT ")"  { SET(GC_FULL_INVOCATIONS, $INT); };
