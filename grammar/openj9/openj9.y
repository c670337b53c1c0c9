/* OpenJ9's verbose GC, which is XML, a stanza at a time.
 *
 * A whole tag is one token, and `<a/>` counts as `<a>` and `</a>`. Attributes come in any order.
 * The samples show those that have keys of their own; the figures and reasons in the others are
 * kept too. A rule named `in_...` is an element's start tag and its children. */
/* A rule asks for the attributes that it knows by name, and jl_j9_keep_rest keeps the others. Each
 * tag is reduced as soon as it comes, so a record is written at its last line. */
%define api.prefix {jl_openj9_}
%define api.push-pull push
/* A tag that can begin no stanza must be refused before `start_missing` has begun one. */
%define lr.default-reduction consistent
%parse-param {jl_j9 *j}
%include "../common/parser_head.y"

%code requires {
#include "grammar/openj9/openj9.h"

enum { JL_OPENJ9_TAGS, JL_OPENJ9_ANY_NAME, JL_OPENJ9_OPENING };
}

%code {
static void yyerror(jl_j9 *j, const char *message) {}

#define NUMBER_OF(name) jl_j9_number(j, name)
#define TEXT_OF(name) jl_j9_text(j, name)
#define PEEK(name) jl_j9_peek(j, name)
#define SET(field, value) jl_set(j->open, JL_##field, value)
#define FAILURE(failure) jl_set_choice(j->open, JL_GC_FAILURES, JL_FAILURE_##failure)
}

/* The parts of a tag after its name. They do not reach the parser. */
%token IN_TAG TAG_END
/* Nor does a tag that has one of the JVM's names without its attributes. */
%token LOOKALIKE

%token PROLOG "<?xml?>" OUT_OF_MEMORY "<out-of-memory>"
%token EXCESSIVE_GC SCAVENGE_ABORTED COPY_ABORTED REMARK UNKNOWN

%token VERBOSEGC "<verbosegc>" VERBOSEGC_END "</verbosegc>"
%token INITIALIZED "<initialized>" UNDATED_INITIALIZED INITIALIZED_END "</initialized>"
%token GROUP GROUP_END POLICY "<attribute name=gcPolicy>" ATTRIBUTE "<attribute>" VMARG "<vmarg>"

%token EXCLUSIVE_START "<exclusive-start>" EXCLUSIVE_START_END "</exclusive-start>"
%token RESPONSE_INFO "<response-info>" EXCLUSIVE_END "<exclusive-end>"
%token AF_START "<af-start>" AF_END "<af-end>" SYS_START "<sys-start>" SYS_END "<sys-end>"
%token ALLOCATION_TAXATION "<allocation-taxation>" PERCOLATE_COLLECT "<percolate-collect>"
%token FINAL "<concurrent-global-final>" FINAL_END "</concurrent-global-final>"
%token CONCURRENT_TRACE_INFO "<concurrent-trace-info>" HALTED "<halted>"
%token CONCURRENT_HALTED "<concurrent-halted>" CONCURRENT_HALTED_END "</concurrent-halted>"
%token CYCLE_START "<cycle-start>" CYCLE_CONTINUE "<cycle-continue>" CYCLE_END "<cycle-end>" OUTCOME

%token GC_START "<gc-start>" GC_START_END "</gc-start>" GC_END "<gc-end>" GC_END_END "</gc-end>"
%token MEM_INFO "<mem-info>" MEM_INFO_END "</mem-info>" MEM_END "</mem>" LEVEL
%token MEM_NURSERY "<mem type=nursery>" MEM_TENURE "<mem type=tenure>" MEM_EDEN "<mem type=allocate>"
%token MEM_SURVIVOR "<mem type=survivor>" MEM_SOA "<mem type=soa>"
%token ALLOCATION_STATS "<allocation-stats>" ALLOCATION_STATS_END "</allocation-stats>" ALLOCATED
%token GC_OP "<gc-op>" GC_OP_END "</gc-op>" SCAVENGER_INFO "<scavenger-info>" WORK
%token TENURING_FAILED "<copy-failed type=tenure>" FINALIZATION "<finalization>"
%token SOFT "<references type=soft>" WEAK "<references type=weak>" PHANTOM "<references type=phantom>"

%token CONCURRENT_KICKOFF "<concurrent-kickoff>" CONCURRENT_KICKOFF_END "</concurrent-kickoff>"
%token CONCURRENT_START "<concurrent-start>" CONCURRENT_START_END "</concurrent-start>"
%token CONCURRENT_END "<concurrent-end>" CONCURRENT_END_END "</concurrent-end>"
%token CONCURRENT_ABORTED "<concurrent-aborted>" CONCURRENT_ABORTED_END "</concurrent-aborted>"
%token KICKOFF "<kickoff>" REASON "<reason>"
/* A `<gc-op>` between the pauses of a run. */
%token LONE_GC_OP

%token TRIGGER_START "<trigger-start>" HEARTBEAT "<gc-op type=heartbeat>" QUANTA "<quanta>"
%token SYNCGC "<gc-op type=syncgc>" SYNCGC_INFO "<syncgc-info>"
%token OLD_HEARTBEAT "<gc type=heartbeat>" SUMMARY "<summary>" SUMMARY_END "</summary>" QUANTUM "<quantum>"
%token SYNCHGC "<gc type=synchgc>" DETAILS "<details>" DURATION "<duration>"
/* These are also `<cycle-start>` and `<cycle-end>` outside a pause, if the policy may be metronome. */
%token METRONOME_CYCLE_START METRONOME_CYCLE_END

%token AF "<af>" SYS "<sys>" OLD_PAUSE_END TOTAL_TIME "<time totalms>"
%token CON_COLLECTION "<con event=collection>" CON_KICKOFF "<con event=kickoff>"
%token CON_ABORTED "<con event=aborted>" CON_SWEEP "<con event=completed sweep>"
%token CON_HALTED "<con event=halted>" CON_STEP "<con>" CON_END "</con>" TIMED_STATS "<stats>"
%token OLD_SCAVENGE "<gc type=scavenger>" OLD_GC "<gc>" OLD_GC_END "</gc>"
%token NURSERY "<nursery>" TENURED "<tenured>" TENURED_END "</tenured>" SOA "<soa>"
%token PERCOLATING_COLLECT "<percolating_collect>" REFS_CLEARED "<refs_cleared>" TIMESMS "<timesms>"

%type <node> in_con_step

%%

start: stanza  { YYACCEPT; };

stanza:
    header
  | pause | concurrent | lone_operation
  | metronome
  | old_pause | old_concurrent
  | remark
  | fragment
  ;

/* These belong to the stanza that they stand in. Between stanzas they are messages. */
remark:
    REMARK             { jl_j9_remark(j); }
  | SCAVENGE_ABORTED   { if (jl_j9_remark(j)) FAILURE(PROMOTION); }
  | COPY_ABORTED       { if (jl_j9_remark(j)) FAILURE(EVACUATION); }
  | EXCESSIVE_GC       { jl_j9_out_of_memory(j, JL_OVERHEAD_LIMIT); }
    //> <out-of-memory id="33" timestamp="2026-03-02T09:16:05.040" memorySpaceName="Metronome" memorySpaceAddress="00007F2C" />
  | "<out-of-memory>"  { jl_j9_out_of_memory(j, JL_NO_HEAP); }
    /* An element of a newer release, or of another writer. */
  | UNKNOWN            { jl_j9_unknown(j); }
    /* This is the JVM's only if `<verbosegc>` follows. */
  | "<?xml?>"          { j->tag.owner = &j->held; }
  ;

%include "header.y"

%include "pauses.y"

%include "collections.y"

%include "concurrent.y"

%include "metronome.y"

%include "java5.y"

%include "damage.y"
