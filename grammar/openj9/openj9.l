/* The tags of OpenJ9's verbose GC. A whole tag is one token, which is known by its name and by any
 * attribute that tells it from its namesakes. Attributes come in any order, and new ones keep
 * coming, so they are gathered for the rules to ask for by name. */
%include "../common/scanner_head.l"
%option prefix="jl_openj9_"

%top{
#include "openj9.parser.h"
#define YYSTYPE jl_j9_tag
#define SCANNER(function) jl_openj9_scanner_##function
}

%{
#include <stdlib.h>

#include "base/calendar.h"
#include "grammar/common/ctime.h"

#define TAG(token, origin) { THEN(INSIDE) jl_j9_open_tag(yylval, MATCH(1 + (yytext[1] == '/'), 0), JL_J9_##origin); return T_##token; }
/* An element whose children the grammar describes. If it is empty, its end tag is implied. */
#define PARENT(token, end, origin) { yylval->end_token = T_##end; TAG(token, origin) }
#define SETTING(key) { yylval->field = JL_##key; TAG(ATTRIBUTE, JVM) }
#define KEY(role, condition) { THEN(condition) jl_j9_add(yylval, JL_J9_##role, MATCH(0, 1)); return T_IN_TAG; }
#define QUOTED(number) { THEN(INSIDE) jl_j9_assign(yylval, MATCH(1, 1), number); return T_IN_TAG; }

static int64_t stamp_of(jl_text text) {
    jl_date date;
    return jl_date_read(text, &date) ? date.local_ns : JL_NONE;
}
%}

/* The scanner goes through these in each tag.
 *   TAGS          between tags
 *   ANY_NAME      at a tag that TAGS does not know. In one condition they would double the table.
 *   INSIDE        before an attribute, or the `>`
 *   CONTENT       after an attribute's `=`
 *   MILLISECONDS  the same, where its name says that it is a time
 */
%x TAGS ANY_NAME INSIDE CONTENT MILLISECONDS

/* This is only asked whether a line matches (lookahead.l), and gives no tokens.
 *   OPENING  the start of the log, or of an element with an id and a time
 */
%x OPENING

WORD      [A-Za-z_][A-Za-z0-9_:.-]*
PART      [A-Za-z_-]*
CLOCK     [0-9]{2}":"[0-9]{2}":"[0-9]{2}
/* What follows an element's name. */
STOP      [ \t/>\n]
/* From an element's name to any of its attributes. */
WITH      [ \t]([^>\n]*[ \t])?
/* The same where only an id can come between. */
ID        {_}("id=\""{INT}\"{_})?
/* Figures that are logged both before and after a collection. */
LEVEL     "remembered-set"|"rememberedset"|"pending-finalizers"|"continuation-objects"|"offheap-objects"|"arraylet-"("reference"|"primitive"|"unknown")|"refs"|"numa"
/* Figures of an operation. */
WORK      "memory-"("copied"|"cardclean"|"traced")|("trace"|"cardclean"|"classunload"|"compact")"-info"|"card-cleaning"|"remembered-set-cleared"|"ownableSynchronizers"|"stringconstants"|"object-monitors"|"flipped"|"classloadersunloaded"|"classunloading"
/* What follows a collection in its pause. */
OUTCOME   "allocation-"("satisfied"|"unsatisfied")|"concurrent-collection-end"|"heap-fixup"
/* Elements that may stand inside a pause or between two. */
REMARK    "heap-resize"|"trigger-end"|"cold-mem-info"|"non-monotonic-time"|"utilization-tracker-overflow"
FINAL     "concurrent-global-final"|"concurrent-collection-start"
GROUP     "system"|"vmargs"|"region"|"metronome"

%%

%{
    BEFORE_TOKEN();
%}

<OPENING>"<?xml version=\"1.0\" ?>"|"<verbosegc "|"<"[a-z-]+" "[^\n]*"id=\""{INT}"\" "[^\n]*"timestamp=\""  return T_JUNK;

<TAGS>{
    /* The header. */
"<?xml"/{STOP}                                      TAG(PROLOG, ANYONE)
"<verbosegc"/{STOP}                                 TAG(VERBOSEGC, JVM)
"</verbosegc"/{STOP}                                TAG(VERBOSEGC_END, JVM)
"<initialized"/{ID}"timestamp="                     PARENT(INITIALIZED, INITIALIZED_END, JVM)
"<initialized"/{STOP}                               PARENT(UNDATED_INITIALIZED, INITIALIZED_END, JVM)
"</initialized"/{STOP}                              TAG(INITIALIZED_END, JVM)
"<"{GROUP}/{STOP}                                   PARENT(GROUP, GROUP_END, ANYONE)
"</"{GROUP}/{STOP}                                  TAG(GROUP_END, ANYONE)
"<attribute"/{_}"name=\"gcPolicy\""                 TAG(POLICY, JVM)
"<attribute"/{_}"name=\"maxHeapSize\""              SETTING(VM_HEAP_MAX_BYTES)
"<attribute"/{_}"name=\"softMx\""                   SETTING(VM_HEAP_SOFT_MAX_BYTES)
"<attribute"/{_}"name=\"initialHeapSize\""          SETTING(VM_HEAP_INITIAL_BYTES)
"<attribute"/{_}"name=\"pageSize\""                 SETTING(VM_PAGE_BYTES)
"<attribute"/{_}"name=\"gcthreads\""                SETTING(VM_PARALLEL_WORKERS)
"<attribute"/{_}"name=\"gcthreads Concurrent Mark\""  SETTING(VM_CONCURRENT_WORKERS)
"<attribute"/{_}"name=\"physicalMemory\""           SETTING(VM_MEMORY_BYTES)
"<attribute"/{_}"name=\"numCPUs\""                  SETTING(VM_CPUS)
"<attribute"/{_}"name=\"numCPUs active\""           SETTING(VM_CPUS_AVAILABLE)
"<attribute"/{_}"name=\"regionSize\""               SETTING(VM_REGION_BYTES)
"<attribute"/{_}"name=\"regionCount\""              SETTING(VM_REGIONS)
"<attribute"/{STOP}                                 SETTING(NOWHERE)
"<vmarg"/{_}"name=\""[^"\n]                         TAG(VMARG, JVM)

    /* An exclusive span. */
"<exclusive-start"/{STOP}                           PARENT(EXCLUSIVE_START, EXCLUSIVE_START_END, JVM)
"</exclusive-start"/{STOP}                          TAG(EXCLUSIVE_START_END, DETAIL)
"<response-info"/{STOP}                             TAG(RESPONSE_INFO, DETAIL)
"<exclusive-end"/{STOP}                             TAG(EXCLUSIVE_END, JVM)
"<af-start"/{STOP}                                  TAG(AF_START, JVM)
"<af-end"/{STOP}                                    TAG(AF_END, DETAIL)
"<sys-start"/{STOP}                                 TAG(SYS_START, JVM)
"<sys-end"/{STOP}                                   TAG(SYS_END, DETAIL)
"<allocation-taxation"/{STOP}                       TAG(ALLOCATION_TAXATION, JVM)
"<"{FINAL}/{STOP}                                   PARENT(FINAL, FINAL_END, JVM)
"</"{FINAL}/{STOP}                                  TAG(FINAL_END, DETAIL)
"<concurrent-trace-info"/{STOP}                     TAG(CONCURRENT_TRACE_INFO, JVM)
"<concurrent-halted"/{STOP}                         PARENT(CONCURRENT_HALTED, CONCURRENT_HALTED_END, DETAIL)
"</concurrent-halted"/{STOP}                        TAG(CONCURRENT_HALTED_END, DETAIL)
"<halted"/{STOP}                                    TAG(HALTED, DETAIL)
"<percolate-collect"/{STOP}                         TAG(PERCOLATE_COLLECT, JVM)
"<cycle-start"/{STOP}                               TAG(CYCLE_START, JVM)
"<cycle-continue"/{STOP}                            TAG(CYCLE_CONTINUE, JVM)
"<cycle-end"/{STOP}                                 TAG(CYCLE_END, JVM)
"<"{OUTCOME}/{STOP}                                 TAG(OUTCOME, DETAIL)

    /* A collection. */
"<gc-start"/{STOP}                                  PARENT(GC_START, GC_START_END, JVM)
"</gc-start"/{STOP}                                 TAG(GC_START_END, DETAIL)
"<gc-end"/{STOP}                                    PARENT(GC_END, GC_END_END, JVM)
"</gc-end"/{STOP}                                   TAG(GC_END_END, DETAIL)
"<mem-info"/{STOP}                                  PARENT(MEM_INFO, MEM_INFO_END, DETAIL)
"</mem-info"/{STOP}                                 TAG(MEM_INFO_END, DETAIL)
"<mem"/{_}"type=\"nursery\""                        PARENT(MEM_NURSERY, MEM_END, DETAIL)
"<mem"/{_}"type=\"tenure\""                         PARENT(MEM_TENURE, MEM_END, DETAIL)
"<mem"/{_}"type=\""("allocate"|"eden")\"            TAG(MEM_EDEN, DETAIL)
"<mem"/{_}"type=\"survivor\""                       TAG(MEM_SURVIVOR, DETAIL)
"<mem"/{_}"type=\"soa\""                            TAG(MEM_SOA, DETAIL)
"<mem"/{_}"type=\""                                 TAG(LEVEL, DETAIL)
"</mem"/{STOP}                                      TAG(MEM_END, DETAIL)
"<"{LEVEL}/{STOP}                                   TAG(LEVEL, DETAIL)
"<allocation-stats"/{STOP}                          PARENT(ALLOCATION_STATS, ALLOCATION_STATS_END, DETAIL)
"</allocation-stats"/{STOP}                         TAG(ALLOCATION_STATS_END, DETAIL)
"<"("allocated-bytes"|"largest-consumer")/{STOP}    TAG(ALLOCATED, DETAIL)
"<gc-op"/{ID}"type=\""                              PARENT(GC_OP, GC_OP_END, JVM)
"</gc-op"/{STOP}                                    TAG(GC_OP_END, DETAIL)
"<scavenger-info"/{STOP}                            TAG(SCAVENGER_INFO, DETAIL)
"<copy-failed"/{_}"type=\"tenure"                   TAG(TENURING_FAILED, DETAIL)
"<failed"/{_}"type=\"tenure"                        TAG(TENURING_FAILED, DETAIL)
"<references"/{_}"type=\"soft\""                    TAG(SOFT, DETAIL)
"<references"/{_}"type=\"weak\""                    TAG(WEAK, DETAIL)
"<references"/{_}"type=\"phantom\""                 TAG(PHANTOM, DETAIL)
"<finalization"/{STOP}                              TAG(FINALIZATION, DETAIL)
"<failed"/{_}"type=\"flipped"                       TAG(WORK, DETAIL)
"<"({WORK}|"copy-failed")/{STOP}                    TAG(WORK, DETAIL)

    /* Concurrent work. */
"<concurrent-kickoff"/{STOP}                        PARENT(CONCURRENT_KICKOFF, CONCURRENT_KICKOFF_END, JVM)
"</concurrent-kickoff"/{STOP}                       TAG(CONCURRENT_KICKOFF_END, JVM)
"<kickoff"/{STOP}                                   TAG(KICKOFF, JVM)
"<concurrent-start"/{STOP}                          PARENT(CONCURRENT_START, CONCURRENT_START_END, JVM)
"</concurrent-start"/{STOP}                         TAG(CONCURRENT_START_END, JVM)
"<concurrent-end"/{STOP}                            PARENT(CONCURRENT_END, CONCURRENT_END_END, JVM)
"</concurrent-end"/{STOP}                           TAG(CONCURRENT_END_END, JVM)
"<concurrent-aborted"/{STOP}                        PARENT(CONCURRENT_ABORTED, CONCURRENT_ABORTED_END, JVM)
"</concurrent-aborted"/{STOP}                       TAG(CONCURRENT_ABORTED_END, JVM)
"<reason"/{_}"value="                               TAG(REASON, JVM)

    /* Metronome, in both forms. */
"<trigger-start"/{STOP}                             TAG(TRIGGER_START, JVM)
"<gc-op"/{ID}"type=\"heartbeat\""                   PARENT(HEARTBEAT, GC_OP_END, JVM)
"<quanta"/{_}"quantumCount="                        TAG(QUANTA, JVM)
"<gc-op"/{ID}"type=\"syncgc\""                      PARENT(SYNCGC, GC_OP_END, JVM)
"<syncgc-info"/{STOP}                               TAG(SYNCGC_INFO, JVM)
"<gc"/{_}"type=\"trigger start\""                   TAG(TRIGGER_START, JVM)
"<gc"/{_}"type=\"cycle start\""                     TAG(METRONOME_CYCLE_START, JVM)
"<gc"/{_}"type=\"cycle end\""                       TAG(METRONOME_CYCLE_END, JVM)
"<gc"/{_}"type=\"trigger end\""                     TAG(REMARK, JVM)
"<gc"/{_}"type=\"heartbeat\""                       PARENT(OLD_HEARTBEAT, OLD_GC_END, JVM)
"<summary"/{_}"quantumcount="                       PARENT(SUMMARY, SUMMARY_END, JVM)
"</summary"/{STOP}                                  TAG(SUMMARY_END, ANYONE)
"<quantum"/{_}"minms="                              TAG(QUANTUM, JVM)
"<gc"/{_}"type=\"synchgc\""                         PARENT(SYNCHGC, OLD_GC_END, JVM)
"<details"/{_}"reason="                             TAG(DETAILS, JVM)
"<duration"/{_}"timems="                            TAG(DURATION, JVM)

    /* Java 5 and 6. These names are short enough to be an application's, so each must show one of
     * the JVM's attributes too. */
"<af"/{WITH}"intervalms="                           TAG(AF, JVM)
"<sys"/{WITH}"intervalms="                          TAG(SYS, JVM)
"</"("af"|"sys")/{STOP}                             TAG(OLD_PAUSE_END, JVM)
"<con"/{_}"event=\"collection\""                    PARENT(CON_COLLECTION, CON_END, JVM)
"<con"/{_}"event=\"kickoff\""                       PARENT(CON_KICKOFF, CON_END, JVM)
"<con"/{_}"event=\"aborted\""                       PARENT(CON_ABORTED, CON_END, JVM)
"<con"/{_}"event=\"completed sweep\""               PARENT(CON_SWEEP, CON_END, JVM)
"<con"/{_}"event=\"halted\""                        PARENT(CON_HALTED, CON_END, DETAIL)
"<con"/{_}"event=\""                                PARENT(CON_STEP, CON_END, DETAIL)
"</con"/{STOP}                                      TAG(CON_END, JVM)
"<stats"/{WITH}("durationms"|"timetakenms"|"sweeptime"|"time")"="  TAG(TIMED_STATS, JVM)
"<gc"/{_}"type=\"scavenger\""{ID}"totalid="         PARENT(OLD_SCAVENGE, OLD_GC_END, JVM)
"<gc"/{_}"type=\""[A-Za-z ]+\"{ID}"totalid="        PARENT(OLD_GC, OLD_GC_END, JVM)
"</gc"/{STOP}                                       TAG(OLD_GC_END, DETAIL)
"<percolating_collect"/{STOP}                       TAG(PERCOLATING_COLLECT, JVM)
"<nursery"/{_}"freebytes="                          TAG(NURSERY, DETAIL)
"<tenured"/{_}"freebytes="                          PARENT(TENURED, TENURED_END, DETAIL)
"</tenured"/{STOP}                                  TAG(TENURED_END, DETAIL)
"<soa"/{_}"freebytes="                              TAG(SOA, DETAIL)
"<loa"/{_}"freebytes="                              TAG(LEVEL, DETAIL)
"<refs_cleared"/{STOP}                              TAG(REFS_CLEARED, DETAIL)
"<timesms"/{STOP}                                   TAG(TIMESMS, DETAIL)
"<time"/{_}"totalms="                               TAG(TOTAL_TIME, DETAIL)
"<"("af"|"sys"|"con"|"summary"|"quantum")/{STOP}    TAG(LOOKALIKE, ANYONE)

    /* What can stand anywhere. */
"<warning"/{_}"details=\"excessive gc activity detected, will fail on allocate\""  TAG(EXCESSIVE_GC, JVM)
"<warning"/{_}"details=\"aborted collection"        TAG(SCAVENGE_ABORTED, JVM)
"<warning"/{_}"details=\"operation aborted"         TAG(COPY_ABORTED, JVM)
"<warning"/{_}"details=\""[^"\n]                    TAG(REMARK, JVM)
"<"{REMARK}/{STOP}                                  TAG(REMARK, JVM)
"<out-of-memory"/{STOP}                             TAG(OUT_OF_MEMORY, JVM)
"<"                                                 RETRY(ANY_NAME)
}

<ANY_NAME>"<""/"?{WORD}|"<?xml"                     TAG(UNKNOWN, ANYONE)

<INSIDE>{
    /* These attributes are no measurements: ids, addresses, shares, and times that the stamps give. */
({PART}("id"|"Id"|"Address"|"percent")|"timestamp"|"intervalms"|"tenuremask")"="  KEY(LABEL, CONTENT)
("reason"|"details"|"status"|"state"|"mode"|"terminationReason"|"reasonForTermination")"="  KEY(NOTE, CONTENT)
({PART}("ms"|"Ms"|"time")|"timetaken"|"mark"|"sweep"|"compact")"="  KEY(TIME, MILLISECONDS)
({PART}[Bb]"ytes"{PART}|{PART}[Ff]"ree"|{PART}"tlh"|{PART}"fragmented"|"total")"="  KEY(SIZE, CONTENT)
("amount"|"newsize"|"offheap"|"arrayletleaf"|"taxation-threshold"|"scanTarget")"="  KEY(SIZE, CONTENT)
("traced"{PART}|"tracetarget"|"kickoff"|"mutators"|"helpers")"="  KEY(SIZE, CONTENT)
{WORD}"="                               KEY(COUNT, CONTENT)

"?"?">"|"/>"                            THEN(TAGS) yylval->end = MATCH(0, 0); return T_TAG_END;
    /* A paste that was unescaped can have a quote inside a value. */
\"[^"\n]*\"|[^<\n]                      return T_IN_TAG;
}

<CONTENT>{
\"{INT}\"                               QUOTED(jl_figure_read(yytext + 1).whole)
\"{DECIMAL}\"                           jl_j9_note_fraction(yylval); QUOTED(jl_millionths(yytext + 1))
\""0x"[0-9a-fA-F]{1,15}\"               QUOTED(strtoll(yytext + 1, NULL, 16))
\"[0-9]{4}"-"[0-9]{2}"-"[0-9]{2}"T"{CLOCK}("."{INT})?\"  QUOTED(stamp_of(MATCH(1, 1)))
\"[A-Z][a-z]{2}{_}[0-9]{1,2}" "{CLOCK}" "[0-9]{4}\"  QUOTED(jl_ctime_read(yytext + 1))
\"[A-Z][a-z]{2}" "[A-Z][a-z]{2}{_}[0-9]{1,2}" "{CLOCK}" "[0-9]{4}\"  QUOTED(jl_ctime_read(yytext + 5))
}

<MILLISECONDS>\"{NUMBER}\"              QUOTED(jl_millionths(yytext + 1))

<CONTENT,MILLISECONDS>{
\"[^"\n]*\"                             QUOTED(JL_NONE)
[^<>\n]                                 THEN(INSIDE) return T_IN_TAG;
}

<*>\n                                   return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {[JL_OPENJ9_TAGS] = TAGS, [JL_OPENJ9_ANY_NAME] = ANY_NAME, [JL_OPENJ9_OPENING] = OPENING};

%include "../common/reader_tail.l"
