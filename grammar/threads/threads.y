/* A thread dump, over all its lines. The parser is given one line after another. The first that does
 * not fit ends the dump, and is read again as the start of something else. */
%define api.prefix {jl_threads_}
%define api.push-pull push
%parse-param {jl_threads *t} {jl_record *event}
%include "../common/parser_head.y"

%code requires {
#include "grammar/threads/threads.h"
}

%code provides {
/* These go by the order in which the tokens are declared. */
static inline bool jl_token_is_of_stack(int kind) {
    return kind >= T_THREAD_STATE && kind <= T_END_OF_STACK;
}

/* Whether such a line is a thread's even where no header has come. */
static inline bool jl_token_shows_thread(int kind) {
    return (kind >= T_THREAD_STATE && kind <= T_BLOCKED_TRYING) || kind == T_FRAME || kind == T_NATIVE_FRAME;
}

static inline bool jl_token_is_line(int kind) {
    return kind >= T_FRAME && kind <= T_CHAIN;
}
}

%code {
static void yyerror(jl_threads *t, jl_record *event, const char *message) {}

#define SET(field, value) jl_set(event, JL_##field, value)
#define SET_TEXT(field, text) jl_set_text(event, JL_##field, text)
#define SHARE(field, value) jl_set(&t->dump, JL_##field, value)
#define SHARE_TEXT(field, text) jl_set_text(&t->dump, JL_##field, text)
#define HOLD() jl_heading_hold(t, JL_DUMP_HEADING)
#define CLAIM(mode) jl_heading_claim(t, JL_DUMP_##mode)
#define BEGIN_THREAD(surely) jl_dump_begin_record(t, JL_KIND_THREAD, surely)
#define HEADER(mode, ending) jl_thread_header(t, JL_DUMP_##mode, ending)
#define NOTE() jl_dump_note(t)
#define TAKE(fits) if (!(fits)) YYABORT
}

/* The first tokens of the lines under a header. From FRAME on, a token is a whole line. */
%token THREAD_STATE "java.lang.Thread.State:" BAR "|"
%token <text> HOLDING AWAITING RELEASER
%token BLOCKED_TRYING "-- Blocked trying to get lock:" ON "on" OWNED_BY "owned by" OWNS "-"
%token <number> BLOCKED_COUNT WAITED_COUNT
%token <text> FRAME NATIVE_FRAME TASK
%token <number> CARRIED MOUNTED SNAPSHOTS
%token REMARK NO_STACK_REMARK NONE "- None" ELLIPSIS "..." END_OF_STACK
/* Other whole lines. UNKNOWN stands for any that may have been a thread's header.
 *
 * Three lines begin with a quote and have no known attributes. An ONLY_NAME ends with another quote,
 * an ODD_NAME has more text after that, and a NAME_START has no other quote. A NAME_PART is a line
 * in the middle of a name that has line breaks. */
%token UNKNOWN SYNCHRONIZERS "Locked ownable synchronizers:" NO_SYNCHRONIZERS
%token <text> DATE JOINED_DATE INSTANT_LINE RUNTIME_VERSION AGENT_VERSION COMMAND NODE
%token <text> ONLY_NAME ODD_NAME NAME_START NAME_PART CONSOLE_NAME WAITER
%token <number> PID ATTACHING
%token RULE SMR JROCKIT_TITLE "===== FULL THREAD DUMP ===============" DALVIK_THREADS "DALVIK THREADS:"
%token AGENT_REMARK DETECTION "Deadlock Detection:" NO_DEADLOCKS "No deadlocks found."
%token HADOOP_TITLE "Process Thread Dump:" ACTIVE_THREADS END_OF_DUMP
%token FOUND_DEADLOCK "Found one Java-level deadlock:" RAW_MONITOR NO_OWNER REPEATED TOTAL AGENT_TOTAL
%token STACKS "Java stack information for the threads listed above:"
%token CIRCULAR "Circular (deadlocked) lock chains" OTHER_CHAINS CHAIN
/* The parts of other lines. A NAME_END is the last line of a name with line breaks, up to its closing
 * quote. A NAME_TAIL is the same text in a header whose start is missing. WRAPPED has no text, and
 * begins a line that goes on with a header. */
%token FULL_DUMP "Full thread dump" HOT_THREADS "Hot threads at" MODE DAEMON "daemon" VIRTUAL "virtual"
%token WRAPPED SUSPENDED "(suspended)" IN_NATIVE "(in native)" OTHER NO_STACK STACK NO_OBJECT OPEN_BRACE "{" WAITING_FOR "waiting for"
%token <text> VM_NAME VERSION TIME NAME NAME_END NAME_TAIL STATE REASON INSTANT ADDRESS CLASS OWNER HELD_BY
%token <text> USAGE CHAINED
%token <pair> STATUS JAVA_STATUS STATUS_END
%token <number> PROCESS ID LISTED_ID HADOOP_ID AGENT_ID JROCKIT_ID OS_ID PRIORITY OS_PRIORITY CPU ELAPSED
%token <number> ALLOCATED CLASSES MEMORY BUSY INTERVAL OWNER_ID GLOBAL_REFS WEAK_REFS

%%

dump:
    listing
  | listing report
    //> 4711:
    //> 2026-03-02 09:14:07
    //> Full thread dump OpenJDK 64-Bit Server VM (17.0.15+6 mixed mode, sharing):
    //> Threads class SMR info:
    //> _java_thread_list=0x00007f20e0003480, length=1, elements={
    //> 0x00007f212402c350
    //> }
    //> "VM Thread" os_prio=0 cpu=12.96ms elapsed=2.08s tid=0x00007f21240b02b0 nid=0x1268 runnable
    //> JNI global refs: 4, weak refs: 0
  | listing references
  | listing references report
  | listing chains
  | listing chains end
  | listing end
  ;
listing: heading threads;

references:
    GLOBAL_REFS EOL            { jl_dump_references(t, $GLOBAL_REFS, JL_NONE); }
  | GLOBAL_REFS WEAK_REFS EOL  { jl_dump_references(t, $GLOBAL_REFS, $WEAK_REFS); }
  ;
end: END_OF_DUMP  { jl_dump_finish(t); YYACCEPT; };

%include "headings.y"

%include "headers.y"

%include "stacks.y"

%include "deadlocks.y"
