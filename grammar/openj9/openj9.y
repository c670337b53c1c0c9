/* OpenJ9's verbose GC, a tag at a time. Attributes come in any order, and new ones keep coming, so
 * a rule asks for those that it knows by name. The rest are kept: see jl_j9_keep_rest. */
%define api.prefix {jl_openj9_}
%parse-param {jl_j9 *j}
%include "../common/reader_head.y"

%code requires {
#include "grammar/openj9/openj9.h"

enum { JL_OPENJ9_TAGS, JL_OPENJ9_OPENING };
}

%code {
#include <stdlib.h>

#include "base/calendar.h"
#include "grammar/common/ctime.h"

#define NUMBER_OF(name) jl_j9_number(j, name)
#define TEXT_OF(name) jl_j9_text(j, name)
#define PEEK(name) jl_j9_peek(j, name)

static int64_t stamp_of(jl_text text) {
    jl_date date;
    return jl_date_read(text, &date) ? date.local_ns : JL_NONE;
}

/* Every token that opens a tag has the element's name, which any rule may need. */
static int next_token(jl_semantic *value, void *scanner, jl_j9 *j) {
    value->element.opens_tag = false;
    int token = yylex(value, scanner);
    if (value->element.opens_tag)
        jl_j9_open_tag(&j->tag, value->element.name);
    return token;
}

#undef yylex
#define yylex(value, scanner) next_token(value, scanner, j)
}

/* The tokens that open a tag. */
%token <text> PROLOG "<?xml"
%token <text> VERBOSEGC_TAG "<verbosegc" INITIALIZED_TAG "<initialized" ATTRIBUTE_TAG "<attribute"
%token <text> VMARG_TAG "<vmarg" EXCLUSIVE_START_TAG "<exclusive-start"
%token <text> EXCLUSIVE_END_TAG "<exclusive-end" AF_START_TAG "<af-start"
%token <text> AF_END_TAG "<af-end" OUT_OF_MEMORY_TAG "<out-of-memory"
%token <text> SYS_START_TAG "<sys-start" ALLOCATION_TAXATION_TAG "<allocation-taxation"
%token <text> CONCURRENT_GLOBAL_FINAL_TAG "<concurrent-global-final"
%token <text> CONCURRENT_TRACE_INFO_TAG "<concurrent-trace-info" HALTED_TAG "<halted"
%token <text> PERCOLATE_COLLECT_TAG "<percolate-collect" CYCLE_START_TAG "<cycle-start"
%token <text> CYCLE_CONTINUE_TAG "<cycle-continue" CYCLE_END_TAG "<cycle-end"
%token <text> GC_START_TAG "<gc-start" GC_END_TAG "<gc-end" GC_OP_TAG "<gc-op"
%token <text> MEM_INFO_TAG "<mem-info" MEM_TAG "<mem" SCAVENGER_INFO_TAG "<scavenger-info"
%token <text> COPY_FAILED_TAG "<copy-failed" REFERENCES_TAG "<references"
%token <text> FINALIZATION_TAG "<finalization" WARNING_TAG "<warning"
%token <text> CONCURRENT_KICKOFF_TAG "<concurrent-kickoff" KICKOFF_TAG "<kickoff"
%token <text> CONCURRENT_START_TAG "<concurrent-start" CONCURRENT_END_TAG "<concurrent-end"
%token <text> CONCURRENT_ABORTED_TAG "<concurrent-aborted" TRIGGER_START_TAG "<trigger-start"
%token <text> QUANTA_TAG "<quanta" SYNCGC_INFO_TAG "<syncgc-info" AF_TAG "<af" SYS_TAG "<sys"
%token <text> CON_TAG "<con" GC_TAG "<gc" TIME_TAG "<time" TIMESMS_TAG "<timesms"
%token <text> STATS_TAG "<stats" NURSERY_TAG "<nursery" TENURED_TAG "<tenured"
%token <text> REFS_CLEARED_TAG "<refs_cleared" SUMMARY_TAG "<summary" QUANTUM_TAG "<quantum"
%token <text> DETAILS_TAG "<details" DURATION_TAG "<duration" REASON_TAG "<reason"
%token <text> VERBOSEGC_CLOSE "</verbosegc" GC_START_CLOSE "</gc-start"
%token <text> CONCURRENT_END_CLOSE "</concurrent-end" AF_CLOSE "</af" SYS_CLOSE "</sys"
%token <text> CON_CLOSE "</con" GC_CLOSE "</gc"
%token <text> LEVEL_TAG DETAIL_TAG DETAIL_CLOSE REMARK_TAG OTHER_TAG OTHER_CLOSE

/* Those inside one. */
%token <text> LABEL_KEY NOTE_KEY TIME_KEY SIZE_KEY TOTAL_KEY COUNT_KEY
%token <text> WHOLE FRACTION HEXADECIMAL STAMP OLD_STAMP STRING
%token <text> TAG_END ">" EMPTY_END "/>"
%token STRAY CUT

%%

start: tags EOL { YYACCEPT; };

tags: settled | tags settled;
settled: tag  { if (!jl_j9_settle(j)) YYABORT; };

tag:
    header | pause | collection | concurrent | metronome | java5
  | LEVEL_TAG rest     { jl_j9_level(j); }
  | DETAIL_TAG rest    { jl_j9_detail(j); }
  | DETAIL_CLOSE rest  { jl_j9_detail_close(j); }
  | REMARK_TAG rest    { jl_j9_remark(j); }
  | OTHER_TAG rest     { jl_j9_unknown(j); }
  | OTHER_CLOSE rest   { jl_j9_unknown_close(j); }
  ;

header:
    //> <?xml version="1.0" ?>
    //> <verbosegc xmlns="http://www.ibm.com/j9/verbosegc" version="4f1c2d9_CMPRSS">
    //> <initialized id="1" timestamp="2026-03-02T09:14:01.102">
    //>   <attribute name="gcPolicy" value="-Xgcpolicy:gencon" />
    //>   <attribute name="maxHeapSize" value="0x20000000" />
    //>   <vmarg name="-Dgreeting=&quot;a&amp;b&quot;" />
    //> </initialized>
    "<?xml" rest         { jl_j9_prolog(j); }
  | "<verbosegc" rest    { jl_j9_file_start(j, TEXT_OF("version")); }
  | "<initialized" rest  { jl_j9_initialized(j); }
  | "<attribute" rest    { jl_j9_setting(j, TEXT_OF("name"), TEXT_OF("value"), NUMBER_OF("value")); }
  | "<vmarg" rest        { jl_j9_flag(j, TEXT_OF("name")); }
  | "</verbosegc" rest   { jl_j9_file_end(j); }
  ;

pause:
    //> <exclusive-start id="40" timestamp="2026-03-02T09:14:07.250" intervalms="812.400">
    //> </exclusive-start>
    //> <sys-start reason="vm idle" id="41" timestamp="2026-03-02T09:14:07.250" intervalms="9.1" />
    //> <exclusive-end id="42" timestamp="2026-03-02T09:14:07.251" durationms="0.912" />
    "<exclusive-start" rest          { jl_j9_pause_start(j); }
  | "<exclusive-end" rest            { jl_j9_pause_end(j, NUMBER_OF("durationms")); }
  | "<af-start" rest                 { jl_j9_cause(j, JL_LITERAL("Allocation Failure")); }
  | "<af-end" rest                   { jl_j9_allocation_end(j, PEEK("success")); }
  | "<allocation-taxation" rest      { jl_j9_cause(j, JL_LITERAL("Allocation Taxation")); }
  | "<sys-start" rest                { jl_j9_requested(j, TEXT_OF("reason")); }
  | "<concurrent-global-final" rest  { jl_j9_marking_ends(j); }
  | "<concurrent-trace-info" rest    { jl_j9_cause(j, TEXT_OF("reason")); }
  | "<halted" rest                   { jl_j9_halted(j, PEEK("state")); }
  | "<cycle-continue" rest           { jl_j9_marking_halted(j, JL_NO_TEXT); }
  | "<percolate-collect" rest        { jl_j9_percolate(j, PEEK("reason")); }
  | "<warning" rest                  { jl_j9_warning(j, PEEK("details")); }
  ;

collection:
    //> <gc-start id="15" type="scavenge" contextid="14" timestamp="2026-03-02T09:14:07.250">
    //>   <mem-info id="16" free="3000" total="8192" percent="36">
    //>     <mem type="nursery" free="0" total="2048" percent="0" />
    //>   </mem-info>
    //> </gc-start>
    //> <gc-op id="17" type="scavenge" timems="1.200" contextid="14" timestamp="2026-03-02T09:14:07.251">
    //>   <scavenger-info tenureage="6" tenuremask="ffc0" tiltratio="80" />
    //>   <copy-failed type="tenure" objects="3" bytes="96" />
    //>   <references type="weak" candidates="40" cleared="9" enqueued="2" />
    //> </gc-op>
    "<cycle-start" rest     { jl_j9_cycle_start(j, TEXT_OF("type")); }
  | "<cycle-end" rest       { jl_j9_cycle_end(j, TEXT_OF("type")); }
  | "<gc-start" rest        { jl_j9_collection_start(j, TEXT_OF("type"), NUMBER_OF("contextid")); }
  | "</gc-start" rest       { jl_j9_collection_begun(j); }
  | "<gc-end" rest          { jl_j9_collection_end(j, TEXT_OF("type"), NUMBER_OF("contextid")); }
  | "<gc-op" rest           { jl_j9_operation(j, TEXT_OF("type")); }
  | "<mem-info" rest        { jl_j9_heap(j); }
  | "<mem" rest             { jl_j9_memory(j, PEEK("type"), "free", "total"); }
  | "<scavenger-info" rest  { jl_j9_tenure_age(j); }
  | "<copy-failed" rest     { jl_j9_copy_failed(j, PEEK("type")); }
  | "<references" rest      { jl_j9_references(j, PEEK("type")); }
  | "<finalization" rest    { jl_j9_references(j, j->tag.name); }
  ;

concurrent:
    //> <concurrent-kickoff id="70" timestamp="2026-03-02T09:15:00.120">
    //>   <kickoff reason="threshold reached" targetBytes="9000" thresholdFreeBytes="1200" />
    //> </concurrent-kickoff>
    "<concurrent-kickoff" rest  { jl_j9_trigger(j); }
  | "<kickoff" rest             { jl_j9_reason(j, TEXT_OF("reason")); }
    //> <concurrent-start id="80" type="scavenge" contextid="74" timestamp="2026-03-02T09:15:01.000">
    //> </concurrent-start>
    //> <concurrent-end id="82" type="scavenge" contextid="74" timestamp="2026-03-02T09:15:01.031">
    //> <gc-op id="83" type="scavenge" timems="30.406" contextid="74" timestamp="2026-03-02T09:15:01.031" />
    //> </concurrent-end>
  | "<concurrent-start" rest    { jl_j9_concurrent_start(j, TEXT_OF("type")); }
  | "<concurrent-end" rest      { jl_j9_concurrent_end(j, TEXT_OF("type")); }
  | "</concurrent-end" rest     { jl_j9_concurrent_close(j); }
    //> <concurrent-aborted id="90" timestamp="2026-03-02T09:15:02.000">
    //>   <reason value="remembered set overflow" />
    //> </concurrent-aborted>
  | "<concurrent-aborted" rest  { jl_j9_concurrent_aborted(j); }
  | "<reason" rest              { jl_j9_abort_reason(j, TEXT_OF("value")); }
  ;

metronome:
    //> <trigger-start id="25" timestamp="2026-03-02T09:16:00.500" />
    "<trigger-start" rest  { jl_j9_trigger(j); }
    //> <gc-op id="27" type="heartbeat" contextid="26" timestamp="2026-03-02T09:16:01.500">
    //>   <quanta quantumCount="30" quantumType="mark" minTimeMs="2.100" meanTimeMs="3.010" maxTimeMs="3.200" />
    //> </gc-op>
  | "<quanta" rest         { jl_j9_quanta(j, NUMBER_OF("quantumCount"), NUMBER_OF("minTimeMs"),
                                          NUMBER_OF("meanTimeMs"), NUMBER_OF("maxTimeMs")); }
    //> <gc-op id="31" type="syncgc" timems="12.920" contextid="30" timestamp="2026-03-02T09:16:05.020">
    //>   <syncgc-info reason="system GC" exclusiveaccessTimeMs="0.020" threadPriority="11" />
    //> </gc-op>
  | "<syncgc-info" rest    { jl_j9_requested(j, TEXT_OF("reason")); }
    //> <out-of-memory id="33" timestamp="2026-03-02T09:16:05.040" memorySpaceName="Metronome" memorySpaceAddress="00007F2C" />
  | "<out-of-memory" rest  { jl_j9_out_of_memory(j, JL_NO_HEAP); }
    //> <gc type="heartbeat" id="1" timestamp="Mar 02 09:16:01 2026" intervalms="1003.413">
    //>   <summary quantumcount="171">
    //>     <quantum minms="0.061" meanms="0.494" maxms="0.622" />
    //>   </summary>
    //> </gc>
  | "<summary" rest        { jl_j9_quanta(j, NUMBER_OF("quantumcount"), JL_NONE, JL_NONE, JL_NONE); }
  | "<quantum" rest        { jl_j9_quanta(j, JL_NONE, NUMBER_OF("minms"), NUMBER_OF("meanms"), NUMBER_OF("maxms")); }
    //> <gc type="synchgc" id="1" timestamp="Mar 02 09:16:05 2026" intervalms="10.251">
    //>   <details reason="out of memory" requested_bytes="64" />
    //>   <duration timems="71.400" />
    //> </gc>
  | "<details" rest        { jl_j9_synchronous_reason(j); }
  | "<duration" rest       { jl_j9_synchronous_time(j); }
  ;

java5:
    //> <sys id="1" timestamp="Mon Mar  2 09:17:00 2026" intervalms="0.000">
    //>   <tenured freebytes="1024" totalbytes="8192" percent="12" />
    //>   <gc type="global" id="1" totalid="4" intervalms="0.000">
    //>     <refs_cleared soft="0" weak="7" phantom="1" />
    //>     <timesms mark="3.100" sweep="0.400" compact="0.000" total="3.600" />
    //>     <tenured freebytes="6144" totalbytes="8192" percent="75" />
    //>   </gc>
    //>   <time totalms="3.750" />
    //> </sys>
    "<af" rest            { jl_j9_old_pause(j, JL_LITERAL("Allocation Failure")); }
  | "<sys" rest           { jl_j9_old_pause(j, JL_LITERAL("System.gc()")); }
  | "</af" rest           { jl_j9_old_pause_close(j); }
  | "</sys" rest          { jl_j9_old_pause_close(j); }
  | "<gc" rest            { jl_j9_gc(j, TEXT_OF("type")); }
  | "</gc" rest           { jl_j9_gc_close(j); }
  | "<nursery" rest       { jl_j9_memory(j, j->tag.name, "freebytes", "totalbytes"); }
  | "<tenured" rest       { jl_j9_memory(j, j->tag.name, "freebytes", "totalbytes"); }
  | "<refs_cleared" rest  { jl_j9_references_cleared(j); }
  | "<timesms" rest       { jl_j9_gc_times(j); }
  | "<time" rest          { jl_j9_total_time(j, NUMBER_OF("totalms")); }
    //> <con event="kickoff" timestamp="Mar 02 09:18:00 2026">
    //>   <stats tenurefreebytes="4096" tracetarget="9000" kickoff="4200" />
    //> </con>
  | "<con" rest           { jl_j9_con(j, TEXT_OF("event")); }
  | "<stats" rest         { jl_j9_con_stats(j); }
  | "</con" rest          { jl_j9_con_close(j); }
  ;

rest:
    attributes ">"[end]   { j->tag.end = $end; }
  | attributes "/>"[end]  { j->tag.end = $end; j->tag.empty = true; }
  | attributes CUT        { j->unfinished = true; YYABORT; }
  ;

attributes: %empty | attributes attribute | attributes STRAY | attributes STRING;

attribute:
    key value
  | key STRAY
  | time WHOLE          { jl_j9_assign(&j->tag, $WHOLE, jl_millionths($WHOLE.at)); }
  | time FRACTION       { jl_j9_assign(&j->tag, $FRACTION, jl_millionths($FRACTION.at)); }
  | time STRING
  | time STRAY
    /* `total` is a size, except in `<timesms>`. */
  | TOTAL_KEY[name] WHOLE     { jl_j9_add_total(&j->tag, $name, $WHOLE); }
  | TOTAL_KEY[name] FRACTION  { jl_j9_add_total_time(&j->tag, $name, $FRACTION); }
  | TOTAL_KEY STRING
  ;

time: TIME_KEY  { jl_j9_add(&j->tag, JL_J9_TIME, $TIME_KEY); };

key:
    LABEL_KEY  { jl_j9_add(&j->tag, JL_J9_LABEL, $LABEL_KEY); }
  | NOTE_KEY   { jl_j9_add(&j->tag, JL_J9_NOTE, $NOTE_KEY); }
  | SIZE_KEY   { jl_j9_add(&j->tag, JL_J9_SIZE, $SIZE_KEY); }
  | COUNT_KEY  { jl_j9_add(&j->tag, JL_J9_COUNT, $COUNT_KEY); }
  ;

value:
    WHOLE        { jl_j9_assign(&j->tag, $WHOLE, jl_figure_read($WHOLE.at).whole); }
  | FRACTION     { jl_j9_assign_fraction(&j->tag, $FRACTION); }
  | HEXADECIMAL  { jl_j9_assign(&j->tag, $HEXADECIMAL, strtoll($HEXADECIMAL.at, NULL, 16)); }
  | STAMP        { jl_j9_assign(&j->tag, $STAMP, stamp_of($STAMP)); }
  | OLD_STAMP    { jl_j9_assign(&j->tag, $OLD_STAMP, jl_ctime_read($OLD_STAMP.at)); }
  | STRING       { jl_j9_assign(&j->tag, $STRING, JL_NONE); }
  ;
