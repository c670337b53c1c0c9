/* The lines under a header. */
body: state_line details stack synchronizers | details stack synchronizers;

state_line:
    "java.lang.Thread.State:" state_parts EOL        { NOTE(); }
  | "java.lang.Thread.State:" state_parts error EOL  { yyerrok; jl_dump_damage(t); NOTE(); }
  ;
state_parts:
    %empty
  | state_parts state
  | state_parts REASON  { SET_TEXT(THREAD_STATE_REASON, $REASON); }
  | state_parts announcement
  | state_parts count
  ;
/* The lock that a thread waits for, as ThreadMXBean gives it, and who holds that. */
announcement: on CLASS ADDRESS  { jl_thread_class(t, t->thread.lock, JL_LOCK_CLASS, $CLASS); jl_put_text(t->thread.lock, JL_LOCK_ADDRESS, $ADDRESS); } | owner;
on: "on"  { jl_thread_announce(t); };
owner:
    "owned by" OWNER           { jl_thread_owner(t, $OWNER, JL_NONE); }
  | "owned by" OWNER_ID        { jl_thread_owner(t, JL_NO_TEXT, $OWNER_ID); }
  | "owned by" OWNER OWNER_ID  { jl_thread_owner(t, $OWNER, $OWNER_ID); }
  | "owned by" OWNER_ID OWNER  { jl_thread_owner(t, $OWNER, $OWNER_ID); }
  ;

details: %empty | details detail;
detail:
    /* ART and Dalvik. */
    //> "main" prio=5 tid=1 Blocked
    //>   | group="main" sCount=1 dsCount=0 flags=1 obj=0x72a1b2c8 self=0x7a00001000
    //>   | sysTid=4711 nice=-10 cgrp=top-app sched=0/0 handle=0x7a00002000
    //>   | state=S schedstat=( 310200400 18100200 97 ) utm=23 stm=8 core=3 HZ=100
    //>   | held mutexes=
    //>   at shop.App.main(App.java:9)
    //>   - waiting to lock <0x0a1b2c3d> (a shop.Till) held by thread 7
    "|" figures EOL        { jl_dump_extend(t, JL_CANNOT_END); }
  | count figures EOL      { NOTE(); }
  | count error EOL        { yyerrok; jl_dump_damage(t); NOTE(); }
    //> "C2 CompilerThread0" #6 daemon prio=9 os_prio=2 tid=0x000001f2c5a3e800 nid=0x2a4c runnable  [0x0000000000000000]
    //>    java.lang.Thread.State: RUNNABLE
    //>    Compiling:  412       4       java.lang.String::hashCode (49 bytes)
  | TASK                   { SET_TEXT(THREAD_COMPILING, $TASK); NOTE(); }
    //> "ForkJoinPool-1-worker-1" #23 [9477] daemon prio=5 os_prio=0 tid=0x00007f0fcc0d5760  [0x00007f0fad8c8000]
    //>    Carrying virtual thread #22
    //>     at java.util.concurrent.ForkJoinWorkerThread.run(java.base@25.0.2/ForkJoinWorkerThread.java:187)
    //>    Mounted virtual thread #22
    //>     at Spin.run(Spin.java:4)
  | CARRIED                { SET(THREAD_CARRIED_ID, $CARRIED); NOTE(); }
  ;
figures: %empty | figures figure;

stack: %empty | stack stack_line;
stack_line:
    /* WebLogic prints its frames without `at`. */
    //> "porter" waiting for lock shop.Door@1a2b3c4d BLOCKED
    //>     shop.Porter.run(Porter.java:12)
    FRAME            { jl_thread_frame(t, $FRAME); }
  | NATIVE_FRAME     { jl_set_more(event, JL_THREAD_NATIVE_FRAMES, $NATIVE_FRAME); jl_dump_extend(t, JL_MAY_END); }
  | lock_line
  | synchronizer
    /* IntelliJ IDEA. */
    //> "indexer" prio=0 tid=0x0 nid=0x0 blocked
    //>      java.lang.Thread.State: BLOCKED
    //>  on shop.Index@1a2b3c4d owned by "AWT-EventQueue-0" Id=32
    //>     at shop.Indexer.run(Indexer.java:12)
  | announcements EOL        { NOTE(); }
  | announcements error EOL  { yyerrok; jl_dump_damage(t); NOTE(); }
  | MOUNTED          { SET(THREAD_CARRIED_ID, $MOUNTED); SET(THREAD_CARRIED_DEPTH, t->thread.depth); jl_dump_extend(t, JL_CANNOT_END); }
  | SNAPSHOTS        { jl_thread_sample(t, $SNAPSHOTS); }
  | "..."            { SET(THREAD_TRUNCATED, true); jl_dump_extend(t, JL_MAY_END); }
  | REMARK           { NOTE(); }
  | NO_STACK_REMARK  { jl_dump_extend(t, JL_MAY_END); }
  | END_OF_STACK     { jl_dump_extend(t, JL_MAY_END); }
  ;
announcements: announcement | announcements announcement;

lock_line:
    //> #27 "stuck b" WAITING 2026-03-02T09:14:07.264775114Z
    //>     at Stuck.run(Stuck.java:31)
    //>     - parking to wait for <java.util.concurrent.locks.ReentrantLock$NonfairSync@1b2c3d4e>, owner #26
    relation object EOL        { NOTE(); }
  | relation object error EOL  { yyerrok; jl_dump_damage(t); NOTE(); }
  ;
relation:
    HOLDING   { jl_thread_lock(t, $HOLDING); }
  | AWAITING  { jl_thread_awaited(t, $AWAITING); }
    /* IntelliJ IDEA's debugger. */
    //> "main@1" prio=5 tid=0x1 nid=NA waiting for monitor entry
    //>   java.lang.Thread.State: BLOCKED
    //>      blocks porter@704
    //>      waiting for clerk@703 to release lock on <0x2c1> (a shop.Till)
    //>       at shop.App.main(App.java:9)
  | RELEASER  { jl_thread_announce(t); jl_thread_owner(t, $RELEASER, JL_NONE); }
    /* A thread that spins for a thin lock is `active` to JRockit. */
  | "-- Blocked trying to get lock:"
        { jl_thread_lock(t, JL_LITERAL("waiting to lock")); if (t->thread.implied_state) t->thread.implied_state = "BLOCKED"; }
  ;
object:
    %empty
  | object ADDRESS  { jl_put_text(t->thread.lock, JL_LOCK_ADDRESS, $ADDRESS); }
  | object CLASS    { jl_thread_class(t, t->thread.lock, JL_LOCK_CLASS, $CLASS); }
  | object NO_OBJECT
  | object owner
  ;

synchronizers:
    %empty
  | NO_SYNCHRONIZERS  { jl_dump_extend(t, JL_MAY_END); }
  | synchronizer_list
  ;
synchronizer_list:
    "Locked ownable synchronizers:"  { jl_dump_extend(t, JL_CANNOT_END); }
  | synchronizer_list synchronizer
    /* VisualVM words them as it does monitors. */
    //> "porter" - Thread t@12
    //>    java.lang.Thread.State: RUNNABLE
    //>     at java.lang.Thread.run(Thread.java:748)
    //>    Locked ownable synchronizers:
    //>     - locked <3c4d5e6f> (a java.util.concurrent.ThreadPoolExecutor$Worker)
  | synchronizer_list locked object EOL        { jl_dump_extend(t, JL_MAY_END); }
  | synchronizer_list locked object error EOL  { yyerrok; jl_dump_damage(t); NOTE(); }
  ;
locked: HOLDING  { jl_thread_synchronizer(t); };
synchronizer:
    "- None"               { jl_dump_extend(t, JL_MAY_END); }
  | owns object EOL        { jl_dump_extend(t, JL_MAY_END); }
  | owns object error EOL  { yyerrok; jl_dump_damage(t); NOTE(); }
  ;
owns: "-"  { jl_thread_synchronizer(t); };
