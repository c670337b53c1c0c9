/* The banner: the lines at the top, which begin with `#`. */

%token <text> SIGNAL FAILURE INVALID ALLOCATION ENCOUNTERED NOTE PC PRODUCT VERSION SHORT_VERSION BUILD_TYPE PLATFORM
              PROBLEMATIC_TYPE;
%token <number> PID TID COLLECTOR;
%token BOILERPLATE REMARK INTRUSION WORD HASH "#"
       FATAL "# A fatal error has been detected" NO_MEMORY "# There is insufficient memory"
       JRE_VERSION "# JRE version:" BUILD "(build" JAVA_VM "# Java VM:" PROBLEMATIC "# Problematic frame:"
       SAVED_AS "# An error report file is saved as:";

banner:
    //> #
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> #
    //> #  SIGSEGV (0xb) at pc=0x00007f5c324f2132, pid=8601, tid=8602
    //> #
    //> # JRE version: OpenJDK Runtime Environment Temurin-21.0.5+11 (21.0.5+11) (build 21.0.5+11-LTS)
    //> # Java VM: OpenJDK 64-Bit Server VM Temurin-21.0.5+11 (21.0.5+11-LTS, mixed mode, tiered, g1 gc, linux-amd64)
    //> # Problematic frame:
    //> # V  [libjvm.so+0x10f2132]  Unsafe_PutLong+0xb2
    "# A fatal error has been detected" top kept
    //> # There is insufficient memory for the Java Runtime Environment to continue.
    //> # Native memory allocation (mmap) failed to map 65536 bytes for committing reserved memory.
  | no_memory top kept %prec COMPLETE
  | no_memory top kept detail kept
    /* VM.info, or a report that has lost its first lines. */
  | %empty
  | banner banner_entry
  | banner "# An error report file is saved as:" certain kept %prec COMPLETE
  | banner damaged
  ;
top: %empty  { c->crashed = c->from_top = true; };
certain: %empty  { jl_crash_is_certain(c); };

no_memory:
    "# There is insufficient memory"
        { SET_TEXT(CRASH_ERROR, JL_LITERAL("Out of Memory Error")); jl_set_out_of_memory(draft, JL_SIGN_CRASH, JL_NO_NATIVE_MEMORY); }
  ;

banner_entry:
    "#"
  | cause certain kept %prec COMPLETE
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> #  Internal Error (safepoint.cpp:310), pid=52, tid=53
    //> #  guarantee(PageArmed == 0) failed: invariant
  | cause certain kept detail kept
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> #  Internal Error (debug.cpp:308), pid=52, tid=0x00007f77dadff6c0
    //> #  fatal error: OutOfMemory encountered: Java heap space
  | shortage certain kept
  | jre kept
  | vm kept
  | problematic_frame %prec COMPLETE
  | BOILERPLATE kept
  | REMARK message
  | NOTE message
  | INTRUSION message
  ;

/* On standard output the banner ends by naming the file. Only the JVM's last remarks come after that. */
short_form:
    //> # There is insufficient memory for the Java Runtime Environment to continue.
    //> # Native memory allocation (mmap) failed to map 65536 bytes for committing reserved memory.
    //> # An error report file with more information is saved as:
    //> # /tmp/hs_err_pid77.log
    banner "# An error report file is saved as:" certain kept report_file kept
    /* JDK 5 has the name on the same line. */
  | banner "# An error report file is saved as:" TEXT[file] certain { SET_TEXT(CRASH_REPORT_FILE, $file); } kept
  | short_form "#"
  | short_form last_remark %prec COMPLETE
  | short_form INTRUSION message
  ;
last_remark:
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> # An error report file with more information is saved as:
    //> # /tmp/hs_err_pid8601.log
    //> #
    //> # If you would like to submit a bug report, please visit:
    BOILERPLATE kept
  | REMARK title
  | last_remark NOTE message
  ;

detail: NOTE       { SET_TEXT(CRASH_DETAIL, $NOTE); };
report_file: NOTE  { SET_TEXT(CRASH_REPORT_FILE, $NOTE); };
shortage:
    ALLOCATION   { jl_crash_allocation(c, $ALLOCATION); }
  | ENCOUNTERED  { jl_crash_out_of_memory(c, $ENCOUNTERED); }
  ;

cause: reason PID TID  { SET(PID, $PID); SET(TID, $TID); };
reason:
    SIGNAL PARENS PC sender  { SET_TEXT(CRASH_SIGNAL, $SIGNAL); SET_TEXT(CRASH_PC, $PC); }
  | FAILURE PARENS           { SET_TEXT(CRASH_ERROR, $FAILURE); SET_TEXT(CRASH_ERROR_SITE, $PARENS); }
    /* JDK 8 can take the code of an error for a signal that it does not know. */
    //> # There is insufficient memory for the Java Runtime Environment to continue.
    //> #  INVALID (0xe0000002) at pc=0x0000000000000000, pid=4100, tid=0x00007f0000001700
  | INVALID                  { SET_TEXT(CRASH_ERROR, $INVALID); }
  ;
sender: %empty | PARENS      { SET_TEXT(CRASH_DETAIL, $PARENS); };

/* VM.info begins with this line. */
jre: "# JRE version:" runtime versions build  { c->from_top |= !c->crashed; };
runtime: %empty | PRODUCT  { SETTING("JRE", $PRODUCT); };
versions: version | versions version;
version:
    VERSION        { SET_TEXT(VM_VERSION, $VERSION); }
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> # JRE version: 6.0_45-b06
  | SHORT_VERSION  { jl_crash_short_version(c, $SHORT_VERSION); }
  ;
build:
    %empty
  | "(build" ")"
  | "(build" VERSION traits ")"  { SET_TEXT(VM_VERSION, $VERSION); }
  ;

vm: "# Java VM:" PRODUCT "(" build_type VERSION traits ")"
        { SET_TEXT(VM_NAME, $PRODUCT); SETTING("HotSpot", $VERSION); jl_crash_vm_release(c, $VERSION); };
build_type: %empty | BUILD_TYPE  { SET_TEXT(VM_BUILD_TYPE, $BUILD_TYPE); };
traits:
    %empty
  | traits WORD
  | traits COLLECTOR  { SET(VM_COLLECTOR, $COLLECTOR); }
  | traits PLATFORM   { SETTING("Platform", $PLATFORM); }
  ;

problematic_frame:
    "# Problematic frame:" certain kept
  | problematic_frame top_frame kept
    /* Another thread's line can come between the `#` and the frame. */
    //> # A fatal error has been detected by the Java Runtime Environment:
    //> # Problematic frame:
    //> # [thread 8611 also had an error]
    //> C  [libzip.so+0x12ab0]  newEntry+0x60
  | problematic_frame INTRUSION kept
  ;
top_frame:
    PROBLEMATIC_TYPE[type] TEXT  { SET_TEXT(CRASH_FRAME_TYPE, $type); SET_TEXT(CRASH_FRAME, $TEXT); }
  | FRAME_TYPE[type] TEXT        { SET_TEXT(CRASH_FRAME_TYPE, $type); SET_TEXT(CRASH_FRAME, $TEXT); }
  ;
