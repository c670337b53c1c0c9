/* The tokens of OpenJ9's verbose GC. */
%include "../common/scanner_head.l"
%option prefix="jl_openj9_"

%top{
#include "openj9.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_openj9_scanner_##function
}

%{
#define ELEMENT(token, head) THEN(INSIDE) VALUE(token, element, ((jl_element){MATCH(head, 0), true}))
#define KEY(token) TEXT(token, 0, 1)
#define QUOTED(token) TEXT(token, 1, 1)
%}

/* The scanner changes between these at each end of a tag.
 *   TAGS    between tags, where a tag's opening and name are one token
 *   INSIDE  the attributes, up to `>`
 */
%x TAGS INSIDE

/* This is only asked whether a line matches (lookahead.l), and gives no tokens.
 *   OPENING  the start of the log, or of an element with an id and a time
 */
%x OPENING

WORD      [A-Za-z_][A-Za-z0-9_:.-]*
PART      [A-Za-z_-]*
CLOCK     [0-9]{2}":"[0-9]{2}":"[0-9]{2}
/* Elements that are logged both before and after a collection. */
LEVEL     "remembered-set"|"rememberedset"|"pending-finalizers"|"continuation-objects"|"offheap-objects"|"arraylet-"("reference"|"primitive"|"unknown")|"refs"|"numa"
/* Other parts of a pause, whose names no application is likely to use. */
STEP      "response-info"|"sys-end"|"allocation-"("stats"|"satisfied"|"unsatisfied")|"allocated-bytes"|"largest-consumer"|"concurrent-halted"|"concurrent-collection-end"
WORK      "memory-"("copied"|"cardclean"|"traced")|("trace"|"cardclean"|"classunload"|"compact")"-info"|"card-cleaning"|"remembered-set-cleared"|"ownableSynchronizers"|"stringconstants"|"object-monitors"|"heap-fixup"|"flipped"|"classloadersunloaded"|"classunloading"
PARENT    "exclusive-start"|"gc-end"|"gc-op"|"mem-info"|"allocation-stats"|"concurrent-"("halted"|"global-final"|"collection-start")
/* Elements that may also stand between pauses. */
REMARK    "heap-resize"|"trigger-end"|"cold-mem-info"|"non-monotonic-time"|"utilization-tracker-overflow"

%%

%{
    BEFORE_TOKEN();
%}

<OPENING>"<?xml version=\"1.0\" ?>"|"<verbosegc "|"<"[a-z-]+" "[^\n]*"id=\""{INT}"\" "[^\n]*"timestamp=\""  return T_JUNK;

<TAGS>{
"<?xml"                                 ELEMENT(PROLOG, 1);
"<verbosegc"                            ELEMENT(VERBOSEGC_TAG, 1);
"<initialized"                          ELEMENT(INITIALIZED_TAG, 1);
"<attribute"                            ELEMENT(ATTRIBUTE_TAG, 1);
"<vmarg"                                ELEMENT(VMARG_TAG, 1);
"<exclusive-start"                      ELEMENT(EXCLUSIVE_START_TAG, 1);
"<exclusive-end"                        ELEMENT(EXCLUSIVE_END_TAG, 1);
"<af-start"                             ELEMENT(AF_START_TAG, 1);
"<af-end"                               ELEMENT(AF_END_TAG, 1);
"<out-of-memory"                        ELEMENT(OUT_OF_MEMORY_TAG, 1);
"<sys-start"                            ELEMENT(SYS_START_TAG, 1);
"<allocation-taxation"                  ELEMENT(ALLOCATION_TAXATION_TAG, 1);
"<"("concurrent-global-final"|"concurrent-collection-start") ELEMENT(CONCURRENT_GLOBAL_FINAL_TAG, 1);
"<concurrent-trace-info"                ELEMENT(CONCURRENT_TRACE_INFO_TAG, 1);
"<halted"                               ELEMENT(HALTED_TAG, 1);
"<"("percolate-collect"|"percolating_collect") ELEMENT(PERCOLATE_COLLECT_TAG, 1);
"<cycle-start"                          ELEMENT(CYCLE_START_TAG, 1);
"<cycle-continue"                       ELEMENT(CYCLE_CONTINUE_TAG, 1);
"<cycle-end"                            ELEMENT(CYCLE_END_TAG, 1);
"<gc-start"                             ELEMENT(GC_START_TAG, 1);
"<gc-end"                               ELEMENT(GC_END_TAG, 1);
"<gc-op"                                ELEMENT(GC_OP_TAG, 1);
"<mem-info"                             ELEMENT(MEM_INFO_TAG, 1);
"<mem"                                  ELEMENT(MEM_TAG, 1);
"<scavenger-info"                       ELEMENT(SCAVENGER_INFO_TAG, 1);
"<"("copy-failed"|"failed")             ELEMENT(COPY_FAILED_TAG, 1);
"<references"                           ELEMENT(REFERENCES_TAG, 1);
"<finalization"                         ELEMENT(FINALIZATION_TAG, 1);
"<warning"                              ELEMENT(WARNING_TAG, 1);
"<concurrent-kickoff"                   ELEMENT(CONCURRENT_KICKOFF_TAG, 1);
"<kickoff"                              ELEMENT(KICKOFF_TAG, 1);
"<concurrent-start"                     ELEMENT(CONCURRENT_START_TAG, 1);
"<concurrent-end"                       ELEMENT(CONCURRENT_END_TAG, 1);
"<concurrent-aborted"                   ELEMENT(CONCURRENT_ABORTED_TAG, 1);
"<trigger-start"                        ELEMENT(TRIGGER_START_TAG, 1);
"<quanta"                               ELEMENT(QUANTA_TAG, 1);
"<syncgc-info"                          ELEMENT(SYNCGC_INFO_TAG, 1);
"<af"                                   ELEMENT(AF_TAG, 1);
"<sys"                                  ELEMENT(SYS_TAG, 1);
"<con"                                  ELEMENT(CON_TAG, 1);
"<gc"                                   ELEMENT(GC_TAG, 1);
"<time"                                 ELEMENT(TIME_TAG, 1);
"<timesms"                              ELEMENT(TIMESMS_TAG, 1);
"<stats"                                ELEMENT(STATS_TAG, 1);
"<nursery"                              ELEMENT(NURSERY_TAG, 1);
"<"("tenured"|"soa"|"loa")              ELEMENT(TENURED_TAG, 1);
"<refs_cleared"                         ELEMENT(REFS_CLEARED_TAG, 1);
"<summary"                              ELEMENT(SUMMARY_TAG, 1);
"<quantum"                              ELEMENT(QUANTUM_TAG, 1);
"<details"                              ELEMENT(DETAILS_TAG, 1);
"<duration"                             ELEMENT(DURATION_TAG, 1);
"<reason"                               ELEMENT(REASON_TAG, 1);
"</verbosegc"                           ELEMENT(VERBOSEGC_CLOSE, 2);
"</gc-start"                            ELEMENT(GC_START_CLOSE, 2);
"</concurrent-end"                      ELEMENT(CONCURRENT_END_CLOSE, 2);
"</af"                                  ELEMENT(AF_CLOSE, 2);
"</sys"                                 ELEMENT(SYS_CLOSE, 2);
"</con"                                 ELEMENT(CON_CLOSE, 2);
"</gc"                                  ELEMENT(GC_CLOSE, 2);
"<"{LEVEL}                              ELEMENT(LEVEL_TAG, 1);
"<"({STEP}|{WORK})                      ELEMENT(DETAIL_TAG, 1);
"</"{PARENT}                            ELEMENT(DETAIL_CLOSE, 2);
"<"{REMARK}                             ELEMENT(REMARK_TAG, 1);
"<"{WORD}                               ELEMENT(OTHER_TAG, 1);
"</"{WORD}                              ELEMENT(OTHER_CLOSE, 2);
}

<INSIDE>{
    /* These attributes are no measurements: ids, addresses, shares, and times that the stamps give. */
({PART}("id"|"Id"|"Address"|"percent")|"timestamp"|"intervalms"|"tenuremask")"="  KEY(LABEL_KEY);
("reason"|"details"|"status"|"state"|"mode"|"terminationReason"|"reasonForTermination")"="  KEY(NOTE_KEY);
({PART}("ms"|"Ms"|"time")|"timetaken"|"mark"|"sweep"|"compact")"="  KEY(TIME_KEY);
({PART}[Bb]"ytes"{PART}|{PART}[Ff]"ree"|{PART}"tlh"|{PART}"fragmented")"="  KEY(SIZE_KEY);
("amount"|"newsize"|"offheap"|"arrayletleaf"|"taxation-threshold"|"scanTarget")"="  KEY(SIZE_KEY);
("traced"{PART}|"tracetarget"|"kickoff"|"mutators"|"helpers")"="  KEY(SIZE_KEY);
"total="                                KEY(TOTAL_KEY);
{WORD}"="                               KEY(COUNT_KEY);

\"{INT}\"                               QUOTED(WHOLE);
\"{DECIMAL}\"                           QUOTED(FRACTION);
\""0x"[0-9a-fA-F]{1,15}\"               QUOTED(HEXADECIMAL);
\"[0-9]{4}"-"[0-9]{2}"-"[0-9]{2}"T"{CLOCK}("."{INT})?\"  QUOTED(STAMP);
\"[A-Z][a-z]{2}{_}[0-9]{1,2}" "{CLOCK}" "[0-9]{4}\"  QUOTED(OLD_STAMP);
\"[A-Z][a-z]{2}" "[A-Z][a-z]{2}{_}[0-9]{1,2}" "{CLOCK}" "[0-9]{4}\"  TEXT(OLD_STAMP, 5, 1);
\"[^"\n]*\"                             QUOTED(STRING);

"?"?">"                                 THEN(TAGS) TEXT(TAG_END, 0, 0);
"/>"                                    THEN(TAGS) TEXT(EMPTY_END, 0, 0);
\n                                      return T_CUT;
    /* A paste that was unescaped can have a quote inside a value. */
[^<\n]                                  return T_STRAY;
}

<TAGS,INITIAL,OPENING>\n                return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {[JL_OPENJ9_TAGS] = TAGS, [JL_OPENJ9_OPENING] = OPENING};

%include "../common/reader_tail.l"
