/* HotSpot's report of deadlocks. */
report:
    //> Found one Java-level deadlock:
    //> =============================
    //> "a":
    //>   waiting to lock monitor 0x00007f0f7c0017a0 (object 0x000000069ecd3548, a java.lang.Object)
    //>   in JNI, which is held by "b"
    //> "b":
    //>   waiting for ownable synchronizer 0x000000069ecd3680, (a java.util.concurrent.locks.ReentrantLock$NonfairSync),
    //>   which is held by "a"
    //> Java stack information for the threads listed above:
    //> ===================================================
    //> "a":
    //>     at Stuck.take(Native Method)
    //> "b":
    //>     at jdk.internal.misc.Unsafe.park(java.base@25.0.2/Native Method)
    //>     - parking to wait for  <0x000000069ecd3680> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)
    //> Found 1 deadlock.
    deadlocks total  { jl_dump_finish(t); YYACCEPT; }
  | deadlocks
  ;
total: TOTAL | JOINED_DATE;
deadlocks: found deadlock | deadlocks found_another deadlock;
found: "Found one Java-level deadlock:"          { jl_deadlock_begin(t, JL_DUMP_DEADLOCK); };
found_another: "Found one Java-level deadlock:"  { jl_dump_write(t, true); jl_deadlock_begin(t, JL_DUMP_DEADLOCK); };
deadlock: underline waits | underline waits stack_information underline repeated_stacks;
underline: %empty | RULE  { NOTE(); };

waits: %empty | waits waiter awaited holder;
waiter: WAITER  { jl_deadlock_waiter(t, JL_THREAD_CYCLE, $WAITER); NOTE(); };
awaited:
    %empty
  | "waiting for" ADDRESS CLASS EOL  { jl_deadlock_object(t, $ADDRESS, $CLASS); NOTE(); }
  | RAW_MONITOR                      { NOTE(); }
  ;
holder: %empty | HELD_BY EOL  { jl_deadlock_owner(t, $HELD_BY); NOTE(); } | NO_OWNER  { NOTE(); };

stack_information: "Java stack information for the threads listed above:"  { t->thread.wait.record = NULL; NOTE(); };
repeated_stacks: %empty | repeated_stacks repeated_name repeated_stack;
repeated_name: WAITER  { jl_deadlock_next_stack(t); };
repeated_stack:
    %empty
  | repeated_stack FRAME     { jl_deadlock_frame(t, $FRAME); }
  | repeated_stack REPEATED  { NOTE(); }
  | repeated_stack RULE      { NOTE(); }
  ;

/* JRockit's lock chains. Each line names the thread that holds what the line before waits for. */
chains: chain_list | chains chain_list;
chain_list:
    //> "a" id=11 idx=0x3c tid=4712 prio=5 alive, blocked
    //> Circular (deadlocked) lock chains
    //> =================================
    //> Chain 1:
    //> "a" id=11 idx=0x3c tid=4712 waiting for shop/Till@0x01aa0010 held by:
    //> "b" id=12 idx=0x40 tid=4713 waiting for shop/Cart@0x01aa0020 held by:
    //> "a" id=11 idx=0x3c tid=4712
    circular underline circles
    //> "c" id=13 idx=0x44 tid=4714 prio=5 alive, blocked
    //> Open lock chains
    //> ================
    //> Chain 1:
    //> "c" id=13 idx=0x44 tid=4714 waiting for shop/Door@0x01aa0030 held by:
    //> "d" id=14 idx=0x48 tid=4715 (active)
  | other_chains underline open_chains
  ;
circular: "Circular (deadlocked) lock chains"  { TAKE(jl_record_begun(event)); jl_dump_extend(t, JL_MAY_END); t->reader.mode = JL_DUMP_CHAINS; };
other_chains: OTHER_CHAINS                     { TAKE(jl_record_begun(event)); jl_dump_extend(t, JL_MAY_END); t->reader.mode = JL_DUMP_CHAINS; };
circles: %empty | circles circle | circles circle CHAINED EOL  { jl_deadlock_owner(t, $CHAINED); jl_dump_extend(t, JL_MAY_END); };
circle:
    CHAIN  { jl_deadlock_begin(t, JL_DUMP_CHAINS); }
  | circle CHAINED CLASS ADDRESS EOL
        { jl_deadlock_owner(t, $CHAINED); jl_deadlock_waiter(t, JL_THREAD_CYCLE, $CHAINED); jl_deadlock_object(t, $ADDRESS, $CLASS); NOTE(); }
  ;
open_chains: %empty | open_chains open_chain | open_chains open_chain CHAINED EOL  { jl_deadlock_owner(t, $CHAINED); jl_dump_extend(t, JL_MAY_END); };
open_chain:
    CHAIN  { t->thread.wait.record = NULL; jl_dump_extend(t, JL_CANNOT_END); }
  | open_chain CHAINED CLASS ADDRESS EOL
        { jl_deadlock_owner(t, $CHAINED); jl_deadlock_waiter(t, JL_THREAD_WAITS, $CHAINED); jl_deadlock_object(t, $ADDRESS, $CLASS); NOTE(); }
  ;
