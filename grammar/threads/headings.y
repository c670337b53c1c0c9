/* What stands before a dump's threads. A line that could be anyone's is held until one follows that
 * could not. */
heading:
    %empty
  | date
  | hotspot_heading
  | file_heading
  | agent_heading
  | jrockit_heading
  | android_heading
  | hot_threads_heading
  | hadoop_heading
  ;
date: DATE  { jl_heading_date(t, $DATE); HOLD(); };

hotspot_heading:
    //> Full thread dump  [Tue Mar 04 11:20:05 CET 2008] (Java HotSpot(TM) Server VM 1.5.0.08 PA2.0 (aCC_AP) mixed mode):
    //> "porter" prio=10 tid=0009a410 nid=12 lwp_id=52011 runnable [6a0c1000..6a0c0738]
    //>     at shop.Porter.run(Porter.java:12)
    title
  | date title
    /* SAP JVM. */
    //> Java thread dump : Tue Mar  4 11:20:05 2008
    //> ================================================================================
    //> Full thread dump SAP Java 64-Bit Server VM (5.1.024 Mar  1 2008 04:10:00 - optU - linux amd64 (mixed mode)):
    //> "VM Thread" cpu=40.00 ms prio=10 tid=0x0000000040123400 nid=0x2e01 runnable
  | date rule title
    /* The list of threads' addresses, for safe memory reclamation. */
  | hotspot_heading SMR  { CLAIM(HEADING); }
  ;
rule: RULE  { HOLD(); };
title: "Full thread dump" title_parts EOL  { CLAIM(TITLED); };
title_parts: %empty | title_parts title_part;
title_part: time | vm | MODE;
time: TIME  { jl_heading_date(t, $TIME); };
vm:
    VM_NAME  { SHARE_TEXT(VM_NAME, $VM_NAME); }
  | VERSION  { SHARE_TEXT(VM_VERSION, $VERSION); }
  ;

/* `jcmd PID Thread.dump_to_file`. */
file_heading:
    //> 4711
    //> 2026-03-02T09:14:07.264775114Z
    //> 21.0.5+11-LTS
    //> #1 "main"
    //>       Shop.main(Shop.java:4)
    pid instant_line runtime_version
  | instant_line runtime_version
  ;
pid: PID                          { SHARE(PID, $PID); HOLD(); };
instant_line: INSTANT_LINE        { jl_heading_date(t, $INSTANT_LINE); HOLD(); };
runtime_version: RUNTIME_VERSION  { SHARE_TEXT(VM_VERSION, $RUNTIME_VERSION); CLAIM(TITLED); };

/* The serviceability agent, which is `jstack -F` or `jhsdb jstack`, reports deadlocks first. */
agent_heading:
    //> Attaching to process ID 4711, please wait...
    //> Debugger attached successfully.
    //> Server compiler detected.
    //> JVM version is 25.472-b08
    //> Deadlock Detection:
    //> No deadlocks found.
    //> Thread 4712: (state = IN_NATIVE)
    //>  - Shop.main(java.lang.String[]) @bci=4, line=9 (Interpreted frame)
    detection "No deadlocks found."  { CLAIM(HEADING); }
  | detection deadlocks AGENT_TOTAL  { jl_dump_finish(t); t->reader.mode = JL_DUMP_HEADING; }
  ;
detection: attachment "Deadlock Detection:"  { CLAIM(TITLED); };
attachment:
    %empty
  | attaching
  | attaching agent_remarks AGENT_VERSION  { SHARE_TEXT(VM_VERSION, $AGENT_VERSION); HOLD(); }
  ;
attaching: ATTACHING  { SHARE(PID, $ATTACHING); HOLD(); };
agent_remarks: agent_remark | agent_remark agent_remark;
agent_remark: AGENT_REMARK  { HOLD(); };

jrockit_heading:
    jrockit_title
  | jrockit_date
    //> ===== FULL THREAD DUMP ===============
    //> Tue Mar  4 11:20:05 2014
    //> Oracle JRockit(R) R28.2.7-7-155314-1.6.0_45-20130329-0641-linux-x86_64
    //> "porter" id=14 idx=0x50 tid=4712 prio=5 alive, parked, native_blocked, daemon
    //>     -- Parking to wait for: java/util/concurrent/Semaphore$NonfairSync@0xe0a1b2c8
    //>     at jrockit/vm/Locks.park0(J)V(Native Method)
    //>     ^-- Holding lock: shop/Door@0xe0a1b300[biased lock]
    //>     -- end of trace
    //> ===== END OF THREAD DUMP ===============
  | jrockit_date vm vm EOL  { CLAIM(HEADING); }
  ;
jrockit_title: "===== FULL THREAD DUMP ==============="  { CLAIM(TITLED); };
jrockit_date: jrockit_title TIME EOL  { jl_heading_date(t, $TIME); CLAIM(HEADING); };

/* One process of an ANR trace. The runtime's statistics before its threads are not read. */
android_heading:
    //> ----- pid 4711 at 2026-03-02 09:14:07.264775114+0100 -----
    //> Cmd line: /system/bin/surfaceflinger
    //> "surfaceflinger" sysTid=4711
    //>     #00 pc 00000000000a1b28  /system/lib64/libc.so (__epoll_pwait+8)
    //> ----- end 4711 -----
    process
  | process dalvik_threads
  | dalvik_threads
  ;
process:
    PROCESS time EOL  { SHARE(PID, $PROCESS); jl_heading_hold(t, JL_DUMP_PREFACE); }
  | process COMMAND   { SHARE_TEXT(THREAD_PROCESS, $COMMAND); TAKE(jl_dump_hold(t)); jl_heading_hold(t, JL_DUMP_PREFACE); }
  ;
dalvik_threads:
    "DALVIK THREADS:"     { CLAIM(TITLED); }
  | dalvik_threads SMR  { CLAIM(HEADING); }
  ;

/* One node of Elasticsearch or OpenSearch. */
hot_threads_heading:
    //> ::: {node-1}{hV2mQx0aRkS}{10.0.0.7}{10.0.0.7:9300}
    //>    Hot threads at 2026-03-02T09:14:07.264Z, interval=500ms, busiestThreads=3, ignoreIdleThreads=true:
    //>    61.0% [cpu=58.0%, other=3.0%] (305ms out of 500ms) cpu usage by thread 'elasticsearch[node-1][search][T#2]'
    //>      9/10 snapshots sharing following 2 elements
    //>        app//shop.Scorer.score(Scorer.java:40)
    //>        java.base@21.0.5/java.lang.Thread.run(Thread.java:1583)
    //>      unique snapshot
    //>        java.base@21.0.5/java.lang.Thread.run(Thread.java:1583)
    node sampled
  | node
  | sampled
  ;
node: NODE                           { SHARE_TEXT(THREAD_PROCESS, $NODE); HOLD(); };
sampled: "Hot threads at" time MODE EOL  { HOLD(); };

hadoop_heading:
    //> Process Thread Dump: jsp requested
    //> 1 active threads
    //> Thread 25 (IPC Server handler 3):
    //>   State: BLOCKED
    //>   Blocked count: 4
    //>   Waited count: 9
    //>   Blocked on shop.Till@5e6f7a8b
    //>   Blocked by 26 (IPC Server handler 4)
    //>   Stack:
    //>     shop.Clerk.run(Clerk.java:12)
    hadoop_title ACTIVE_THREADS  { CLAIM(TITLED); }
  ;
hadoop_title: "Process Thread Dump:"  { HOLD(); };
