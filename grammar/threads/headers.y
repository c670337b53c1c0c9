/* Under a header that is missing or of no known form, a stack is an incomplete thread of its own. */
threads: %empty | threads header body | threads name_lines | threads listed_lines | threads lost_header body;
lost_header:
    UNKNOWN  { jl_thread_nameless(t); }
    //>    java.lang.Thread.State: RUNNABLE
    //>     at shop.Clerk.run(Clerk.java:12)
  | error    { TAKE(jl_token_is_of_stack(yychar) || yychar == T_SYNCHRONIZERS || yychar == T_NO_SYNCHRONIZERS); yyerrok; jl_thread_nameless(t); }
  ;

header:
    /* HotSpot. */
    //> "a "b" #1" #30 [9483] daemon prio=5 os_prio=0 cpu=0.21ms elapsed=1.02s allocated=12K defined_classes=0 tid=0x00007f0fcc0ddde0 nid=9483 in Object.wait()  [0x00007f0fad2c9000]
    //>    java.lang.Thread.State: WAITING (on object monitor)
    //>     at java.lang.Object.wait0(java.base@25.0.2/Native Method)
    //>     - waiting on <0x000000069ecd2ea0> (a java.lang.Class for Stuck)
    //>     at Stuck.run(Stuck.java:39)
    //>    Locked ownable synchronizers:
    //>     - <0x000000069ecd3680> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)
    name attributes EOL        { HEADER(THREAD, t->thread.stack_follows ? JL_CANNOT_END : JL_MAY_END); }
  | name attributes error EOL  { yyerrok; jl_dump_damage(t); HEADER(THREAD, JL_CANNOT_END); }
    /* Mail and terminals wrap a long line. */
    //> "clerk-1" #31 prio=5 os_prio=0 tid=0x00007f0fcc0ddde0 nid=0x250b waiting for monitor
    //> entry [0x00007f0fad2c9000]
    //>     at java.lang.Thread.run(Thread.java:748)
  | header wrap attributes EOL        { HEADER(THREAD, t->thread.stack_follows ? JL_CANNOT_END : JL_MAY_END); }
  | header wrap attributes error EOL  { yyerrok; jl_dump_damage(t); HEADER(THREAD, JL_CANNOT_END); }
    /* Maven Surefire prints only the name. */
    //> "main"
    //>    java.lang.Thread.State: RUNNABLE
    //>         at shop.App.main(App.java:9)
  | ONLY_NAME  { BEGIN_THREAD(false); jl_thread_name(t, $ONLY_NAME); HEADER(THREAD, JL_MAY_END); }
  | ODD_NAME   { BEGIN_THREAD(false); jl_thread_name(t, $ODD_NAME); jl_dump_damage(t); HEADER(THREAD, JL_MAY_END); }
    /* Thread.dump_to_file, in JDK 21 and 25. */
    //> #18 "spinner" virtual
    //>       Spin.run(Spin.java:4)
  | listed_id later_name attributes EOL  { HEADER(LISTED, JL_MAY_END); }
    //> #31 "two
    //> lines" RUNNABLE 2026-03-02T09:14:07.264775114Z
    //>     at java.base/java.lang.Thread.run(Thread.java:1474)
  | listed_lines name_end attributes EOL  { HEADER(LISTED, JL_MAY_END); }
  | listed_id error EOL                  { yyerrok; jl_dump_damage(t); HEADER(LISTED, JL_MAY_END); }
    /* The serviceability agent until JDK 8. Its state is the JVM's own, and no Thread.State. */
    //> Thread 4712: (state = BLOCKED)
    //>  - java.lang.Thread.run() @bci=11, line=750 (Interpreted frame)
  | agent_id status EOL  { HEADER(THREAD, JL_MAY_END); }
    /* JRockit's management API. */
    //> Thread-0x80 "porter" <Active, priority=5, DAEMON> {
    //>     shop/Porter.run()V(Porter.java:12)
    //> }
  | jrockit_id later_name attributes "{" EOL  { HEADER(BARE, JL_CANNOT_END); }
    /* JConsole. */
    //> Name: clerk-1
    //> State: BLOCKED on shop.Till@5e6f7a8b owned by: clerk-2
    //> Total blocked: 3  Total waited: 1
    //> Stack trace:
    //> shop.Clerk.run(Clerk.java:12)
    //>    - locked shop.Cart@1a2b3c4d
  | CONSOLE_NAME  { BEGIN_THREAD(false); jl_thread_name(t, $CONSOLE_NAME); HEADER(BARE, JL_CANNOT_END); }
  | hadoop_id later_name EOL  { HEADER(BARE, JL_CANNOT_END); }
  | busy USAGE later_name EOL  { SET_TEXT(THREAD_USAGE, $USAGE); HEADER(BARE, JL_MAY_END); }
    /* Elasticsearch's hot threads of the type `mem`. */
    //> 12.5mb memory allocated by thread 'elasticsearch[node-1][write][T#1]'
    //>   unique snapshot
    //>     java.base@21.0.5/java.lang.Thread.run(Thread.java:1583)
  | memory later_name EOL      { SET_TEXT(THREAD_USAGE, JL_LITERAL("mem")); HEADER(BARE, JL_MAY_END); }
  ;
wrap: WRAPPED | STATUS_END  { jl_thread_status(t, $STATUS_END.value, $STATUS_END.name); };

name:
    NAME                 { BEGIN_THREAD(true); jl_thread_name(t, $NAME); }
    //> Full thread dump:
    //> "two
    //> lines" prio=5 tid=0x0809a410 nid=0x2e01 runnable
  | name_lines name_end
    /* The start of the line is lost, or another writer's. */
  | NAME_TAIL            { BEGIN_THREAD(false); jl_dump_damage(t); jl_thread_name(t, $NAME_TAIL); }
  ;
name_lines:
    NAME_START            { BEGIN_THREAD(false); t->reader.mode = JL_DUMP_NAMING; jl_thread_name(t, $NAME_START); jl_dump_hold(t); }
  | name_lines name_part
  ;
listed_lines:
    listed_id NAME_START EOL  { t->reader.mode = JL_DUMP_NAMING; t->thread.listed = true; jl_thread_name(t, $NAME_START); jl_dump_hold(t); }
  | listed_lines name_part
  ;
name_part: NAME_PART    { jl_thread_name(t, $NAME_PART); if (!jl_dump_hold(t)) t->reader.mode = JL_DUMP_THREAD; };
name_end: NAME_END      { jl_thread_name(t, $NAME_END); };
memory: MEMORY          { BEGIN_THREAD(true); SET(THREAD_ALLOCATED_BYTES, $MEMORY); };
later_name: NAME        { jl_thread_name(t, $NAME); };
listed_id: LISTED_ID    { BEGIN_THREAD(t->reader.mode == JL_DUMP_LISTED); SET(THREAD_ID, $LISTED_ID); };
agent_id: AGENT_ID      { BEGIN_THREAD(true); SET(THREAD_OS_ID, $AGENT_ID); };
jrockit_id: JROCKIT_ID  { BEGIN_THREAD(true); SET(THREAD_ID, $JROCKIT_ID); };
hadoop_id: HADOOP_ID    { BEGIN_THREAD(true); SET(THREAD_ID, $HADOOP_ID); };
busy: BUSY INTERVAL     { BEGIN_THREAD(true); SET(THREAD_BUSY_NS, $BUSY); SET(THREAD_INTERVAL_NS, $INTERVAL); };

/* They come in any order, and some show that a stack must follow. */
attributes:
    %empty
  | attributes figure
    /* SAP JVM. */
    //> "porter" daemon cpu=120.00 [reset 20.00] ms elapsed=9.50 [reset 1.50] s allocated=2048 B (2.00 KB) [reset 1024 B (1.00 KB)] defined_classes=2 prio=5 tid=0x0000000001a1b200 nid=0x3a10 runnable [0x0000000040a0b000]
    //>     at shop.Porter.run()V(Porter.java:12)
  | attributes status
    /* VisualVM and Spring Boot's actuator. */
    //> "clerk-1" - Thread t@31
    //>    java.lang.Thread.State: BLOCKED
    //>     at shop.Clerk.run(Clerk.java:12)
    //>     - waiting to lock <1a2b3c4d> (a shop.Till) owned by "clerk-2" t@32
  | attributes ID        { SET(THREAD_ID, $ID); }
    /* Dropwizard. */
    //> "clerk-1" id=31 state=BLOCKED
    //>     - waiting to lock <0x1a2b3c4d> (a shop.Till)
    //>      owned by clerk-2 id=32
    //>     at shop.Clerk.run(Clerk.java:12)
  | attributes state
    /* ThreadInfo.toString. */
    //> "clerk-1" daemon prio=5 Id=31 BLOCKED on shop.Till@1a2b3c4d owned by "clerk-2" Id=32
    //>     at shop.Cart.pay(Cart.java:31)
    //>     -  blocked on shop.Till@1a2b3c4d
    //>     ...
    //>     Number of locked synchronizers = 1
    //>     - java.util.concurrent.locks.ReentrantLock$NonfairSync@6ff3c5b5
  | attributes announcement
    //> #26 "stuck a" BLOCKED 2026-03-02T09:14:07.264775114Z
    //>     at Stuck.run(Stuck.java:23)
    //>     - waiting to lock <java.lang.Object@32756e61>
  | attributes INSTANT   { jl_thread_date(t, $INSTANT); }
  | attributes NO_STACK
  | attributes STACK     { t->thread.stack_follows = true; }
  ;
figure:
    OS_ID        { SET(THREAD_OS_ID, $OS_ID); }
  | "daemon"     { SET(THREAD_DAEMON, true); }
  | "virtual"    { SET(THREAD_VIRTUAL, true); }
  | "(suspended)"  { SET(THREAD_SUSPENDED, true); }
  | "(in native)"  { SET(THREAD_IN_NATIVE, true); }
  | PRIORITY     { SET(THREAD_PRIORITY, $PRIORITY); }
  | OS_PRIORITY  { SET(THREAD_OS_PRIORITY, $OS_PRIORITY); }
  | CPU          { SET(THREAD_CPU_NS, $CPU); }
  | ELAPSED      { SET(THREAD_ELAPSED_NS, $ELAPSED); }
  | ALLOCATED    { SET(THREAD_ALLOCATED_BYTES, $ALLOCATED); }
  | CLASSES      { SET(THREAD_DEFINED_CLASSES, $CLASSES); }
  | count
  | OTHER
  ;
count:
    BLOCKED_COUNT  { SET(THREAD_BLOCKED_COUNT, $BLOCKED_COUNT); }
  | WAITED_COUNT   { SET(THREAD_WAITED_COUNT, $WAITED_COUNT); }
  ;
state: STATE  { jl_thread_state(t, $STATE); };
/* The scanner says which Thread.State a status settles, if any. The JVM's own threads can have a
 * STATUS too, but not a JAVA_STATUS. */
status:
    STATUS       { jl_thread_status(t, $STATUS.value, $STATUS.name); }
  | JAVA_STATUS  { jl_thread_status(t, $JAVA_STATUS.value, NULL); SET_TEXT(THREAD_STATE, jl_text_of($JAVA_STATUS.name)); }
  ;
