/* What Android's runtimes log about their heaps: ART from Android 5, and Dalvik before it. Each
 * line stands alone, and is logged when its event has ended. */
%define api.prefix {jl_android_}
%parse-param {jl_android *a}
%include "../common/reader_head.y"

%code requires {
#include "grammar/android/android.h"
}

%code {
#include "grammar/common/measures.h"

#define EMIT(kind) jl_android_emit(a, JL_KIND_##kind)
}

/* Sizes are in bytes, and durations in nanoseconds. A DALVIK_SIZE has decimals, and an ALLOCATION
 * is `4112-byte allocation`. */
%token <number> INT SIZE DALVIK_SIZE ALLOCATION DURATION REQUESTED TOO_LARGE COLLECTOR IN_USE
/* ART has a CAUSE and Dalvik a REASON. Each is in HotSpot's words where those mean the same. */
%token <text> CAUSE REASON YOUNG PARTIAL SAMPLED SPACE BLOCKED DALVIK_BLOCKED FORCING GROW CLAMP MESSAGE
/* It stands before the words of a collection of ART's, and takes up no text. */
%token ART
%token SUSPENDING "Suspending all threads took:" STARTING "Starting a blocking GC" WAITING "Waiting for a blocking GC"
%token THROWING "Throwing OutOfMemoryError" NO_MEMORY "Out of memory on a" USING "Using CollectorType" GC "GC."
%token GC_FREED "GC freed" FREED "freed" PERCENT_FREE "N% free" OBJECTS "objects" EXTERNAL "external"
%token ALLOCATION_WORD "allocation" PAUSED "paused" TOTAL "total" FOR_CAUSE "for cause" FOR "for" IN "in" ON "on" TO "to"
%token OPEN "(" CLOSE ")" SLASH "/" COMMA "," PLUS "+"

%type <number> space freed duration total

%%

start: line  { YYACCEPT; };
line: art_collection | dalvik_collection | stall | suspension | trigger | resizing | no_memory | collector;

art_collection:
    /* Android 5 to 7. */
    //> Background sticky concurrent mark sweep GC freed 30412(1820KB) AllocSpace objects, 2(40KB) LOS objects, 18% free, 9MB/11MB, paused 6.204ms total 48.911ms
    ART cause scope COLLECTOR sampled "GC freed" space[small] "," space[large] "," "N% free" "," heap "," "paused" art_pauses "total" duration EOL
        { jl_android_collection(a, (jl_android_collector)$COLLECTOR, jl_plus($small, $large), $duration); }
  ;

cause: CAUSE                                    { SET_TEXT(GC_CAUSE, $CAUSE); };
sampled: %empty | SAMPLED                       { jl_set_more(draft, JL_GC_QUALIFIERS, $SAMPLED); };

scope:
    %empty
    /* Only what was allocated since the last collection. */
    //> Background young concurrent copying GC freed 91204(5120KB) AllocSpace objects, 14(600KB) LOS objects, 41% free, 8001KB/13MB, paused 5.310ms,41us total 70.002ms
  | YOUNG                                       { jl_set_more(draft, JL_GC_QUALIFIERS, $YOUNG); a->young = true; }
    /* All but what the process shares with the zygote. */
    //> Alloc partial concurrent mark sweep GC freed 12(416B) AllocSpace objects, 0(0B) LOS objects, 2% free, 187MB/192MB, paused 902us total 31.400ms
  | PARTIAL                                     { jl_set_more(draft, JL_GC_QUALIFIERS, $PARTIAL); }
  ;

space:
    INT[objects] "(" SIZE ")" SPACE             { $$ = $SIZE; jl_put(jl_add_size(draft, $SPACE, $SIZE), JL_MEASURE_COUNT, $objects); }
    /* Later releases count only the large objects. */
    //> Explicit concurrent mark compact GC freed 2210KB AllocSpace bytes, 3(96KB) LOS objects, 75% free, 4100KB/16MB, paused 402us,1.950ms total 22.730ms
  | SIZE SPACE                                  { $$ = $SIZE; jl_add_size(draft, $SPACE, $SIZE); }
  ;

/* What is in use afterwards, and the heap's size. */
heap: SIZE[used] "/" SIZE[size]                 { jl_set_change(draft, JL_HEAP, jl_change_of(JL_NONE, $used, $size)); };

art_pauses: %empty | pauses;
pauses: pause | pauses "," pause;
pause: duration                                 { if (!jl_android_list_pause(a, $duration)) YYABORT; };
/* ART gives zero no unit. */
duration: DURATION | INT                        { $$ = 0; if ($INT) YYABORT; };

dalvik_collection:
    /* Up to Android 2.2 the application stands still throughout. The reason came with 2.2. */
    //> GC freed 4210 objects / 260144 bytes in 88ms
    //> GC_FOR_MALLOC freed 9120 objects / 524288 bytes in 61ms
    reason "freed" INT[objects] "objects" "/" SIZE "in" pause EOL
        { jl_put(jl_add_size(draft, JL_LITERAL("freed"), $SIZE), JL_MEASURE_COUNT, $objects); jl_android_dalvik_collection(a, $SIZE, a->pauses.ns[0]); }
    //> GC_FOR_ALLOC freed <1K, 9% free 9120K/9964K, paused 24ms
  | reason freed "," "N% free" heap "," external "paused" dalvik_pauses total EOL
        { jl_android_dalvik_collection(a, $freed, $total); }
  ;

reason: REASON                                  { SET_TEXT(GC_CAUSE, $REASON); };
freed:
    "freed" SIZE                                { $$ = $SIZE; jl_add_size(draft, JL_LITERAL("freed"), $SIZE); }
    /* Some makers' builds add a count. */
    //> GC_EXPLICIT freed 412K (3120), 31% free 6900K/9964K, paused 2ms+4ms, total 36ms
  | "freed" SIZE "(" INT ")"                    { $$ = $SIZE; jl_put(jl_add_size(draft, JL_LITERAL("freed"), $SIZE), JL_MEASURE_COUNT, $INT); }
  ;

external:
    %empty
    /* Android 2.3 keeps bitmaps outside the heap. */
    //> GC_EXTERNAL_ALLOC freed 310K, 48% free 3020K/5767K, external 1625K/2137K, paused 52ms
  | "external" SIZE[used] "/" SIZE[limit] ","   { jl_add_size(draft, JL_LITERAL("external"), $used); jl_add_size(draft, JL_LITERAL("external limit"), $limit); }
  ;

dalvik_pauses: pause | pause "+" pause;

total:
    %empty                                      { $$ = JL_NONE; }
    /* From Android 4.1. */
    //> GC_CONCURRENT freed 2049K, 22% free 8012K/10247K, paused 3ms+5ms, total 41ms
  | "," "total" DURATION                        { $$ = $DURATION; }
  ;

/* A thread has waited for a collection, or for other work that excludes one. */
stall:
    //> WaitForGcToComplete blocked for 14.207ms for cause Alloc
    BLOCKED waited "for cause" cause EOL        { jl_android_stall(a, $BLOCKED); }
    /* From Android 8.1, with what it has waited for. */
    //> WaitForGcToComplete blocked ProfileSaver on Background for 1.204s
  | BLOCKED cause "on" CAUSE[other] waited EOL  { SET_TEXT(GC_NOTES, $other); jl_android_stall(a, $BLOCKED); }
    //> IncrementDisableThreadFlip blocked for 7.110ms
  | BLOCKED waited EOL                          { jl_android_stall(a, $BLOCKED); }
    //> WAIT_FOR_CONCURRENT_GC blocked 17ms
  | DALVIK_BLOCKED[name] DURATION EOL           { SET(DURATION_NS, $DURATION); jl_android_stall(a, $name); }
  ;

waited: "for" DURATION                          { SET(DURATION_NS, $DURATION); };

suspension:
    //> Suspending all threads took: 12.480ms
    "Suspending all threads took:" DURATION EOL { SET(SAFEPOINT_SYNC_NS, $DURATION); EMIT(SAFEPOINT); }
  ;

trigger:
    //> Starting a blocking GC Alloc
    "Starting a blocking GC" cause EOL          { jl_android_trigger(a, JL_NONE); }
    /* The last resort before an OutOfMemoryError. */
    //> Forcing collection of SoftReferences for 31MB allocation
  | forcing SIZE "allocation" EOL               { jl_android_trigger(a, $SIZE); }
    //> Forcing collection of SoftReferences for 8294416-byte allocation
  | forcing ALLOCATION EOL                      { jl_android_trigger(a, $ALLOCATION); }
    /* This one is a `message`. A long wait gets a line of its own when it ends. */
  | "Waiting for a blocking GC" CAUSE EOL       { jl_android_message(a, JL_KIND_MESSAGE); }
  ;

forcing: FORCING                                { SET_TEXT(GC_CAUSE, $FORCING); };

resizing:
    //> Grow heap (frag case) to 14.250MB for 3686416-byte allocation
    GROW DALVIK_SIZE[to] "for" ALLOCATION EOL   { jl_android_resizing(a, $GROW, $to, "allocation", $ALLOCATION); EMIT(GC_STATS); }
    //> Clamp target GC heap from 49.125MB to 48.000MB
  | CLAMP DALVIK_SIZE[from] "to" DALVIK_SIZE[to] EOL  { jl_android_resizing(a, $CLAMP, $to, "from", $from); EMIT(GC_STATS); }
    //> Clamp target GC heap from 207MB to 192MB
  | CLAMP SIZE[from] "to" SIZE[to] EOL          { jl_android_resizing(a, $CLAMP, $to, "from", $from); EMIT(GC_STATS); }
  ;

no_memory:
    //> Throwing OutOfMemoryError "Failed to allocate a 33177612 byte allocation with 4194304 free bytes and 4MB until OOM"
    "Throwing OutOfMemoryError" REQUESTED MESSAGE EOL  { jl_android_no_memory(a, JL_SIGN_THROWN, $MESSAGE, $REQUESTED); }
    //> Throwing OutOfMemoryError "pthread_create (1040KB stack) failed: Try again" (VmSize 4012344 kB)
  | "Throwing OutOfMemoryError" MESSAGE EOL     { jl_android_no_memory(a, JL_SIGN_THROWN, $MESSAGE, JL_NONE); }
    //> Out of memory on a 8294416-byte allocation.
  | "Out of memory on a" ALLOCATION EOL         { jl_android_no_memory(a, JL_SIGN_ALLOCATION, JL_NO_HEAP, $ALLOCATION); }
    /* Such memory counts against the heap's limit. */
    //> 1536000-byte external allocation too large for this process.
  | TOO_LARGE EOL                               { jl_android_no_memory(a, JL_SIGN_ALLOCATION, JL_NO_HEAP, $TOO_LARGE); }
  ;

/* Recent releases log this as a process starts. */
collector:
    //> Using CollectorTypeCMC GC.
    //> Using CollectorTypeCC GC.
    //> Using CollectorTypeCMS GC.
    //> Using CollectorTypeSS GC.
    "Using CollectorType" IN_USE "GC." EOL      { jl_android_announce(a, $IN_USE); }
  ;
