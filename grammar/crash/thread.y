/* The THREAD section: the thread that crashed, and its stack. */

%token <text> THREAD_TYPE THREAD_NAME THREAD_STATE ACCESS ADDRESS FRAME_TYPE TASK OPERATION;
%token <number> THREAD_ID SENDER_PID SENDER_UID STACK_FREE;
%token SI_CODE EXCEPTION_CODE AIX_FRAME CLASS_NAME MEMORY_MAPPING
       THREAD_HEADING "T H R E A D" CURRENT_THREAD "Current thread:" NATIVE_THREAD "Current thread is native thread"
       SIGINFO "siginfo:" AT_ADDRESS "address" COMPILE_TASK "Current CompileTask:"
       NATIVE_FRAMES "Native frames:" JAVA_FRAMES "Java frames:" MORE_FRAMES "...<more frames>...";

thread_entry:
    "T H R E A D" certain kept
  | "Current thread is native thread" certain kept
  | thread_fact certain kept
    //> ---------------  T H R E A D  ---------------
    //> Current CompileTask:
    //> C2:  41377 5120       4       shop.Cart::total (212 bytes)
  | "Current CompileTask:" kept
  | "Current CompileTask:" kept task certain kept
  | native_stack
  | java_stack
  | memory_mapping %prec COMPLETE
  ;

thread_fact:
    //> Current thread (0x00007fc63c017800):  JavaThread "main" [_thread_in_vm, id=8735, stack(0x00007fc643100000,0x00007fc643200000)]
    "Current thread:" current_thread
    //> ---------------  T H R E A D  ---------------
    //> Stack: [0x00007f165b700000,0x00007f165b800000],  sp=0x00007f165b7fe390,  free space=1016k
  | STACK_FREE  { SET(CRASH_STACK_FREE_BYTES, $STACK_FREE); }
    //> ---------------  T H R E A D  ---------------
    //> siginfo: EXCEPTION_ACCESS_VIOLATION (0xc0000005), reading address 0x0000000000000010
  | "siginfo:" signal_code "address" ADDRESS  { SET_TEXT(CRASH_FAULT_ADDRESS, $ADDRESS); }
    //> ---------------  T H R E A D  ---------------
    //> siginfo: si_signo: 11 (SIGSEGV), si_code: 0 (SI_USER), si_pid: 20767, si_uid: 1000
  | "siginfo:" signal_code SENDER_PID[pid] SENDER_UID[uid]  { SET(CRASH_SENDER_PID, $pid); SET(CRASH_SENDER_UID, $uid); }
  | "siginfo:" signal_code
    //> ---------------  T H R E A D  ---------------
    //> VM_Operation (0x00007f2b4c1fd4a0): G1CollectForAllocation, mode: safepoint, requested by thread 0x00007f2b44016000
  | OPERATION  { SET_TEXT(CRASH_OPERATION, $OPERATION); }
  ;

current_thread:
    THREAD_TYPE                  { SET_TEXT(CRASH_THREAD, $THREAD_TYPE); }
  | current_thread THREAD_NAME   { SET_TEXT(CRASH_THREAD, $THREAD_NAME); }
  | current_thread THREAD_STATE  { SET_TEXT(CRASH_THREAD_STATE, $THREAD_STATE); }
  | current_thread THREAD_ID     { SET(CRASH_THREAD_OS_ID, $THREAD_ID); }
  | current_thread WORD
  ;
signal_code:
    SI_CODE PARENS         { SET_TEXT(CRASH_SIGNAL_CODE, $PARENS); }
  | EXCEPTION_CODE ACCESS  { SET_TEXT(CRASH_SIGNAL_CODE, $ACCESS); }
  ;
task: TASK  { SET_TEXT(CRASH_COMPILING, $TASK); };

native_stack:
    /* If walking the stack crashes too, the JVM tries again under a second title. */
    //> Native frames: (J=compiled Java code, j=interpreted, Vv=VM code, C=native code)
    //> C  [libzip.so+0x12ab0]  newEntry+0x60
    //> J 412  java.util.zip.ZipFile.getEntry(J[BZ)J (0 bytes) @ 0x00007f3a5d1b2c58 [0x00007f3a5d1b2b80+0xd8]
    //> j  shop.App.main([Ljava/lang/String;)V+12
    //> v  ~StubRoutines::call_stub
    //> ...<more frames>...
    "Native frames:" certain { jl_crash_forget(c, JL_CRASH_NATIVE_FRAMES); } stack_title
  | native_stack native_frame kept
  | native_stack more_frames kept
  ;
native_frame:
    FRAME_TYPE TEXT  { jl_crash_frame(c, JL_CRASH_NATIVE_FRAMES, $FRAME_TYPE, $TEXT); }
    //> ---------------  T H R E A D  ---------------
    //> Native frame:
    //> iar:  0x090000000a1b2c40 libjvm.so::Unsafe_PutLong+0xb0  (C++ saves_lr stores_bc gpr_saved:4 fixedparms:5 )
    //> 0x0000000110a3f0d0 - 0x090000000a0c11f8 libjvm.so::JavaCalls::call_helper+0x2d8  (C++ saves_lr stores_bc gpr_saved:9 )
  | AIX_FRAME TEXT   { jl_crash_frame(c, JL_CRASH_NATIVE_FRAMES, JL_NO_TEXT, $TEXT); }
  ;

java_stack:
    //> Java frames: (J=compiled Java code, j=interpreted, Vv=VM code)
    //> j  shop.App.main([Ljava/lang/String;)V+12
    "Java frames:" certain stack_title
  | java_stack java_frame kept
  | java_stack more_frames kept
  ;
java_frame: FRAME_TYPE TEXT  { jl_crash_frame(c, JL_CRASH_JAVA_FRAMES, $FRAME_TYPE, $TEXT); };

stack_title: EOL  { jl_crash_keep_title(c); };
more_frames: "...<more frames>..."  { SET(CRASH_MORE_FRAMES, true); };

/* What the registers and the top of the stack point to. An object's class is no exception. */
memory_mapping:
    MEMORY_MAPPING title
  | memory_mapping ROW message
  | memory_mapping CLASS_NAME message
  ;
