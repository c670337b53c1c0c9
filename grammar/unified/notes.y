/* What a collector remarks on between its events. Most are rows of the table `notes`. */

%token <text> LAST_RESORT NO_ROOM NOTE MARK_RESTART IGNORED;
%token CANCELLING "Cancelling GC:" FOR_EVACUATION "for evacuation" UNPROMOTED "Promotion failed, size"
       PLAB_REMAINING ", has plab? PLAB remaining:" PROMOTION_RESERVE ", promotion reserve:"
       EXPENDED ", promotion expended:" OLD_CAPACITY ", old capacity:" OLD_USED ", old_used:"
       UNAFFILIATED ", old unaffiliated regions:" ITERATION "(iteration #" MMU_VIOLATED "MMU target violated:"
       CLEANED "Cleaned string and symbol table, strings:" WERE_PROCESSED "processed," REMOVED "removed"
       SYMBOLS ", symbols:" FLUSHED "Page Cache Flushed:" REQUESTED "requested," WAS_FLUSHED "flushed"
       UNCOMMITTED "Uncommitted:" IN "in"
       CAPACITY_WAS "Capacity:" SOFT_MAX_WAS "Soft Max Heap Size:";
%nterm <text> note shenandoah_note zgc_note;

line:
    /* G1, before a full collection. */
    //> [2.383s][info][gc,ergo] Attempting full compaction
    //> [2.590s][info][gc,ergo] Attempting maximal full compaction clearing soft references
    LAST_RESORT EOL                 { jl_span_last_resort(u, $LAST_RESORT); }
  | note EOL                        { jl_table_note(u, JL_NONE, $note); }
  | shenandoah_note[name] EOL       { jl_table_note(u, JL_SHENANDOAH, $name); }
  | zgc_note[name] EOL              { jl_table_note(u, JL_ZGC, $name); }
    /* ZGC in JDK 13 and 14; 15 to 24; 25 */
    //> [302.004s][info][gc,heap] Capacity: 96M(75%)->32M(25%), Uncommitted: 64M
    //> [302.182s][info][gc,heap] Uncommitted: 120M(94%)
    //> [302.307s][info][gc,heap] Uncommitter (0) Uncommitted: 56M(44%) in 13.154ms
  | "Capacity:" SIZE[before] SHARE "->" SIZE[after] SHARE uncommitted EOL
        { ROW(JL_HEAP, BEFORE_CAPACITY_BYTES, $before); ROW(JL_HEAP, CAPACITY_BYTES, $after); jl_span_uncommit(u, JL_NONE); }
  | uncommitted EOL                 { jl_span_uncommit(u, JL_NONE); }
  | uncommitted "in" DURATION EOL   { jl_span_uncommit(u, $DURATION); }
  ;

uncommitted: "Uncommitted:" SIZE share  { SET(GC_UNCOMMITTED_BYTES, $SIZE); };

note:
    //> [0.512s][info][gc,ref] GC(4) Clearing All SoftReferences
    //> [0.530s][info][gc,marking] GC(5) Concurrent Mark reset for overflow
    NOTE
    //> [0.531s][info][gc,marking] GC(5) Concurrent Mark Restart for Mark Stack Overflow (iteration #1)
  | MARK_RESTART "(iteration #" INT ")"  { FIGURE("iteration", $INT); $$ = $MARK_RESTART; }
    /* The soft limit on the heap can be set while the JVM runs. */
    //> [8.100s][info][gc] Soft Max Heap Size: 512M -> 256M
  | "Soft Max Heap Size:" SIZE[before] "->" SIZE[after]
        { SET(STAT_SIZE_BYTES, $after); BYTES("before", $before); $$ = JL_LITERAL("Soft Max Heap Size"); }
    /* Epsilon */
    //> [0.210s][info][gc] GC request for "System.gc()" is ignored
  | IGNORED[cause]                  { SET_TEXT(GC_CAUSE, $cause); $$ = JL_LITERAL("GC request ignored"); }
    /* G1: the pause time in the latest time slice, then the most that is allowed and the slice's length. */
    //> [4.102s][info][gc,mmu] GC(7) MMU target violated: 201.0ms (200.0ms/201.0ms)
  | "MMU target violated:" DURATION[paused] "(" DURATION[allowed] "/" DURATION[slice] ")"
        { SET(STAT_TOTAL_NS, $paused); SET(STAT_MAX_NS, $allowed); SET(STAT_PERIOD_NS, $slice); $$ = JL_LITERAL("MMU target violated"); }
    /* G1 in JDK 9 to 11 */
    //> [0.801s][info][gc,stringtable] GC(3) Cleaned string and symbol table, strings: 1793 processed, 2 removed, symbols: 20868 processed, 14 removed
  | "Cleaned string and symbol table, strings:" INT[strings] "processed," INT[dead_strings] "removed" ", symbols:" INT[symbols] "processed," INT[dead_symbols] "removed"
        { FIGURE("strings processed", $strings); FIGURE("strings removed", $dead_strings); FIGURE("symbols processed", $symbols);
          FIGURE("symbols removed", $dead_symbols); $$ = JL_LITERAL("Cleaned string and symbol table"); }
  ;

shenandoah_note:
    //> [0.246s][info][gc] Failed to allocate TLAB, 330K
    //> [0.246s][info][gc] Cancelling GC: Allocation Failure
    NO_ROOM[name] SIZE              { SET(STAT_SIZE_BYTES, $SIZE); $$ = $name; }
  | "Cancelling GC:" TEXT[cause]    { SET_TEXT(GC_CAUSE, $cause); $$ = JL_LITERAL("Cancelling GC"); }
    //> [0.301s][info][gc] GC(8) Failed to allocate 16016B for evacuation
  | NO_ROOM SIZE "for evacuation"   { SET(STAT_SIZE_BYTES, $SIZE); $$ = JL_LITERAL("Failed to allocate for evacuation"); }
    //> [0.733s][info][gc,ergo] GC(9) Promotion failed, size 16016, has plab? yes, PLAB remaining: 4448, plab promotions enabled, promotion reserve: 1102048, promotion expended: 276736, old capacity: 49283072, old_used: 48196064, old unaffiliated regions: 2
  | "Promotion failed, size" INT[size] ", has plab? PLAB remaining:" INT[remaining] ", promotion reserve:" INT[reserve] ", promotion expended:" INT[expended]
    ", old capacity:" INT[capacity] ", old_used:" INT[used] ", old unaffiliated regions:" INT[regions]
        { SET(STAT_SIZE_BYTES, $size); BYTES("PLAB remaining", $remaining); BYTES("promotion reserve", $reserve);
          BYTES("promotion expended", $expended); BYTES("old capacity", $capacity); BYTES("old used", $used);
          FIGURE("old unaffiliated regions", $regions); $$ = JL_LITERAL("Promotion failed"); }
  ;

zgc_note:
    /* JDK 11 to 14, then 15 to 24 */
    //> [1.204s][info][gc,heap] GC(2) Page Cache Flushed: 4M requested, 16M(24M->8M) flushed
    //> [1.204s][info][gc,heap] Page Cache Flushed: 16M
    "Page Cache Flushed:" flushed   { $$ = JL_LITERAL("Page Cache Flushed"); }
  ;

flushed:
    SIZE                            { SET(STAT_SIZE_BYTES, $SIZE); }
  | SIZE[requested] "requested," SIZE[freed] "(" SIZE[before] "->" SIZE[after] ")" "flushed"
        { SET(STAT_SIZE_BYTES, $freed); BYTES("requested", $requested); BYTES("before", $before); BYTES("after", $after); }
  ;
