/* A thread dump as JSON, over all its lines or on one. A known key is one token with its colon, and
 * commas are left out. An object's keys can come in any order, and unknown ones are passed over.
 * The first token that does not fit ends the dump, and makes its last thread `incomplete`. */
%define api.prefix {jl_json_threads_}
%define api.push-pull push
%parse-param {jl_json_threads *t}
%include "../common/parser_head.y"
%include "../common/json.y"

%code requires {
#include "grammar/json_threads/json_threads.h"
}

%code {
static void yyerror(jl_json_threads *t, const char *message) {}

#define SET(field, value) jl_set(jl_json_thread(t), JL_##field, value)
#define SET_TEXT(field, text) jl_set_text(jl_json_thread(t), JL_##field, text)
#define SET_FLAG(field, flag) if (flag) SET(field, true)
/* A virtual thread's name is empty unless the application gave it one. */
#define SET_NAME(text) jl_put_text(jl_home(jl_json_thread(t), JL_THREAD_NAME), JL_THREAD_NAME, text)
#define PART(part, text) jl_json_thread_part(t, JL_PART_##part, text)
#define LOCK(relation, object, depth) jl_json_thread_lock(t, JL_LITERAL(relation), object, depth)
#define AWAITED jl_json_thread_awaited(t)
#define HELD jl_json_thread_held(t)
#define SURE() jl_json_dump_confirm(t)
/* Other JSON can begin as a dump does, but has keys of its own. */
#define ONLY_IF_SURE() if (t->reader.mode != JL_JSON_DUMP) YYABORT
}

%token THREAD_DUMP "threadDump:" PROCESS_ID "processId:" TIME "time:" RUNTIME_VERSION "runtimeVersion:"
%token THREAD_CONTAINERS "threadContainers:" CONTAINER "container:" PARENT "parent:" OWNER "owner:"
%token THREADS "threads:" TID "tid:" NAME "name:" VIRTUAL "virtual:" STATE "state:" STACK "stack:"
%token CARRIER "carrier:" PARK_BLOCKER "parkBlocker:" OBJECT "object:" BLOCKED_ON "blockedOn:"
%token WAITING_ON "waitingOn:" MONITORS_OWNED "monitorsOwned:" DEPTH "depth:" LOCKS "locks:"
%token THREAD_NAME "threadName:" THREAD_ID "threadId:" THREAD_STATE "threadState:" DAEMON "daemon:"
%token PRIORITY "priority:" IN_NATIVE "inNative:" SUSPENDED "suspended:" BLOCKED_COUNT "blockedCount:"
%token BLOCKED_TIME "blockedTime:" WAITED_COUNT "waitedCount:" WAITED_TIME "waitedTime:"
%token LOCK_NAME "lockName:" LOCK_OWNER_ID "lockOwnerId:" LOCK_OWNER_NAME "lockOwnerName:"
%token LOCK_INFO "lockInfo:" STACK_TRACE "stackTrace:" LOCKED_MONITORS "lockedMonitors:"
%token LOCKED_SYNCHRONIZERS "lockedSynchronizers:" LOCKED_STACK_DEPTH "lockedStackDepth:"
%token IDENTITY_HASH_CODE "identityHashCode:" CLASS_LOADER_NAME "classLoaderName:" MODULE_NAME "moduleName:"
%token MODULE_VERSION "moduleVersion:" CLASS_NAME "className:" METHOD_NAME "methodName:"
%token FILE_NAME "fileName:" LINE_NUMBER "lineNumber:" NATIVE_METHOD "nativeMethod:"

%type <text> string text
%type <number> count flag

%%

start: dump  { ONLY_IF_SURE(); YYACCEPT; };

dump:
    /* jcmd's Thread.dump_to_file, in JDK 21 and in JDK 25. */
    //> {
    //>   "threadDump": {
    //>     "processId": "4711",
    //>     "time": "2026-03-02T09:14:07.264775114Z",
    //>     "runtimeVersion": "21.0.9+10-LTS",
    //>     "threadContainers": [
    //>       {
    //>         "container": "<root>",
    //>         "parent": null,
    //>         "owner": null,
    //>         "threads": [
    //>          {
    //>            "tid": "1",
    //>            "name": "main",
    //>            "stack": [
    //>               "java.base\/java.lang.Thread.sleep0(Native Method)",
    //>               "Parked.main(Parked.java:42)"
    //>            ]
    //>          }
    //>         ],
    //>         "threadCount": "1"
    //>       }
    //>     ]
    //>   }
    //> }
    "{" thread_dump "}"
    /* A logger has taken the first line for its own. */
  | thread_dump "}"
    /* The actuator of Spring Boot 2 and later. */
    //> {"threads":[{"threadName":"main","threadId":1,"blockedTime":-1,"blockedCount":0,"threadState":"RUNNABLE","stackTrace":[]}]}
  | "{" "threads:" list_start thread_infos "]" "}"
    /* That of Spring Boot 1. */
    //> [{"threadName":"main","threadId":1,"blockedTime":12,"blockedCount":3,"waitedTime":40,"waitedCount":2,"inNative":true,"suspended":true,"threadState":"RUNNABLE","stackTrace":[]}]
  | list_start thread_infos "]"
  ;

thread_dump: "threadDump:" "{" facts "}";
facts: %empty | facts fact;
fact:
    "processId:" count      { SURE(); jl_set(&t->dump, JL_PID, $count); }
  | "time:" text            { jl_json_thread_date(&t->dump, $text); }
  | "runtimeVersion:" text  { SURE(); jl_set_text(&t->dump, JL_VM_VERSION, $text); }
  | containers_start containers "]"
  | unknown
  ;
containers_start: "threadContainers:" "["  { SURE(); };
containers: %empty | containers "{" container "}";
container: %empty | container container_member;
container_member:
    "container:" text  { jl_set_text(&t->container, JL_THREAD_CONTAINER, $text); }
  | "parent:" text     { jl_set_text(&t->container, JL_THREAD_CONTAINER_PARENT, $text); }
    //> {"threadDump":{"threadContainers":[{"container":"jdk.internal.misc.ThreadFlock$ThreadContainerImpl@3024551","parent":"<root>","owner":"3","threads":[{"tid":"31","virtual":true,"name":"","carrier":"23"}]}]}}
  | "owner:" count     { jl_set(&t->container, JL_THREAD_CONTAINER_OWNER_ID, $count); }
  | "threads:" list_start threads "]"  { jl_json_dump_list(t, false); }
  | unknown
  ;
list_start: "["    { jl_json_dump_list(t, true); };
thread_start: "{"  { jl_json_thread_begin(t); };

threads: %empty | threads thread_start thread "}"  { jl_json_thread_end(t); };
thread: %empty | thread thread_member;
thread_member:
    "tid:" count       { SET(THREAD_ID, $count); }
  | "time:" text       { jl_json_thread_date(jl_json_thread(t), $text); }
  | "name:" text       { SET_NAME($text); }
  | "virtual:" flag    { SET_FLAG(THREAD_VIRTUAL, $flag); }
  | "state:" text      { SET_TEXT(THREAD_STATE, $text); }
  | "carrier:" count   { SET(THREAD_CARRIER_ID, $count); }
  | "stack:" "[" frames "]"
  | "blockedOn:" text  { LOCK("waiting to lock", $text, 0); }
  | "waitingOn:" text  { LOCK("waiting on", $text, 0); }
    //> {"threadDump":{"threadContainers":[{"threads":[{"tid":"26","name":"locker","state":"WAITING","parkBlocker":{"object":"java.util.concurrent.locks.ReentrantLock$NonfairSync@46d8c8c5","owner":"3"},"stack":["Parked.lock(Parked.java:9)"],"monitorsOwned":[{"depth":0,"locks":["java.lang.Object@17fd7cf",null]}]}]}]}}
  | blocker_start blocker "}"
  | "monitorsOwned:" "[" monitors_by_frame "]"
  | unknown
  ;
frames: %empty | frames string  { jl_set_more(jl_json_thread(t), JL_THREAD_FRAMES, $string); };
blocker_start: "parkBlocker:" "{"  { t->place.awaited = LOCK("parking to wait for", JL_NO_TEXT, 0); };
blocker:
    %empty
  | blocker "object:" text  { jl_json_thread_object(AWAITED, $text); }
  | blocker "owner:" count  { jl_put(AWAITED, JL_LOCK_OWNER_ID, $count); }
  | blocker unknown
  ;
monitors_by_frame: %empty | monitors_by_frame "{" frame_monitors "}";
frame_monitors:
    %empty                         { t->place.depth = JL_NONE; }
  | frame_monitors "depth:" count  { t->place.depth = $count; }
  | frame_monitors "locks:" "[" monitors "]"
  | frame_monitors unknown
  ;
monitors:
    %empty
  | monitors string  { LOCK("locked", $string, t->place.depth); }
  | monitors "null"  { LOCK("eliminated", JL_NO_TEXT, t->place.depth); }
  ;

/* The actuator lists the properties of java.lang.management.ThreadInfo. A figure that it lacks is -1. */
thread_infos: %empty | thread_infos thread_start thread_info "}"  { ONLY_IF_SURE(); jl_json_thread_relate(t); jl_json_thread_end(t); };
thread_info: %empty | thread_info info;
info:
    "threadName:" text     { SET_NAME($text); }
  | "threadId:" count      { SET(THREAD_ID, $count); }
  | "threadState:" text    { SET_TEXT(THREAD_STATE, $text); }
  | "daemon:" flag         { SET_FLAG(THREAD_DAEMON, $flag); }
  | "priority:" count      { SET(THREAD_PRIORITY, $count); }
  | "inNative:" flag       { SURE(); SET_FLAG(THREAD_IN_NATIVE, $flag); }
  | "suspended:" flag      { SET_FLAG(THREAD_SUSPENDED, $flag); }
  | "blockedCount:" count  { SURE(); SET(THREAD_BLOCKED_COUNT, $count); }
  | "blockedTime:" count   { SURE(); SET(THREAD_BLOCKED_NS, jl_times($count, JL_MILLISECOND)); }
  | "waitedCount:" count   { SURE(); SET(THREAD_WAITED_COUNT, $count); }
  | "waitedTime:" count    { SURE(); SET(THREAD_WAITED_NS, jl_times($count, JL_MILLISECOND)); }
    //> {"threads":[{"threadName":"clerk","blockedCount":1,"lockName":"java.lang.Object@17fd7cf","lockOwnerId":1,"lockOwnerName":"main","threadState":"BLOCKED","stackTrace":[{"classLoaderName":"app","methodName":"enter","fileName":"Parked.java","lineNumber":13,"nativeMethod":false,"className":"Parked"}]}]}
  | "lockName:" text       { if ($text.length) jl_json_thread_object(AWAITED, $text); }
  | "lockOwnerId:" count   { if ($count != JL_NONE) jl_put(AWAITED, JL_LOCK_OWNER_ID, $count); }
  | "lockOwnerName:" text  { if ($text.length) jl_put_text(AWAITED, JL_LOCK_OWNER, $text); }
    /* It repeats `lockName`. */
  | "lockInfo:" value
  | "stackTrace:" "[" elements "]"
  | "lockedMonitors:" "[" locked_monitors "]"
  | "lockedSynchronizers:" "[" synchronizers "]"
  | unknown
  ;
elements: %empty | elements "{" element "}"  { jl_json_thread_frame(t); };
element:
    %empty
  | element "classLoaderName:" text  { PART(LOADER, $text); }
  | element "moduleName:" text       { PART(MODULE, $text); }
  | element "moduleVersion:" text    { PART(MODULE_VERSION, $text); }
  | element "className:" text        { PART(CLASS, $text); }
  | element "methodName:" text       { PART(METHOD, $text); }
  | element "fileName:" text         { PART(FILE, $text); }
  | element "lineNumber:" NUMBER     { PART(LINE, $NUMBER); }
  | element "nativeMethod:" flag     { t->place.frame.native = $flag; }
  | element unknown
  ;
locked_monitors: %empty | locked_monitors monitor_start lock "}";
synchronizers: %empty | synchronizers synchronizer_start lock "}";
monitor_start: "{"       { t->place.held = LOCK("locked", JL_NO_TEXT, JL_NONE); };
synchronizer_start: "{"  { t->place.held = LOCK("owns", JL_NO_TEXT, JL_NONE); };
lock:
    %empty
  | lock "className:" text          { jl_json_thread_object(HELD, $text); }
  | lock "identityHashCode:" count  { jl_json_thread_hash(t, $count); }
  | lock "lockedStackDepth:" count  { jl_put(HELD, JL_LOCK_DEPTH, $count); }
  | lock unknown
  ;

string: STRING | ESCAPED  { $$ = jl_json_thread_unescape(t, $ESCAPED); };
text: string | "null"     { $$ = JL_NO_TEXT; };
flag: BOOLEAN             { $$ = jl_text_is($BOOLEAN, "true"); };
/* jcmd writes its numbers as strings. */
count: NUMBER  { $$ = jl_json_thread_count($NUMBER); } | text  { $$ = jl_json_thread_count($text); };

unknown: unknown_key value;
unknown_key: STRING ":"  { if (t->place.has_listed) ONLY_IF_SURE(); };
value: STRING | ESCAPED | NUMBER | BOOLEAN | "null" | "[" values "]" | "{" members "}";
values: %empty | values value;
members: %empty | members key value;
key:
    STRING ":" | ESCAPED ":"
  | "threadDump:" | "processId:" | "time:" | "runtimeVersion:" | "threadContainers:" | "container:"
  | "parent:" | "owner:" | "threads:" | "tid:" | "name:" | "virtual:" | "state:" | "stack:" | "carrier:"
  | "parkBlocker:" | "object:" | "blockedOn:" | "waitingOn:" | "monitorsOwned:" | "depth:" | "locks:"
  | "threadName:" | "threadId:" | "threadState:" | "daemon:" | "priority:" | "inNative:" | "suspended:"
  | "blockedCount:" | "blockedTime:" | "waitedCount:" | "waitedTime:" | "lockName:" | "lockOwnerId:"
  | "lockOwnerName:" | "lockInfo:" | "stackTrace:" | "lockedMonitors:" | "lockedSynchronizers:"
  | "lockedStackDepth:" | "identityHashCode:" | "classLoaderName:" | "moduleName:" | "moduleVersion:"
  | "className:" | "methodName:" | "fileName:" | "lineNumber:" | "nativeMethod:"
  ;
