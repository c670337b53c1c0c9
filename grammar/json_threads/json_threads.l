/* The tokens of a JSON thread dump: JSON's own, and the keys that a dump has. */
%include "../common/scanner_head.l"
%option prefix="jl_json_threads_"

%top{
#include "json_threads.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_json_threads_scanner_##function
}

%include "../common/json_head.l"

B         [ \t]*
IS        \"{B}":"
/* A ThreadInfo's first key, as Jackson orders them or by the alphabet. */
FIRST     \"("threadName"|"blockedCount"){IS}
THREADS   \"threads{IS}{B}
ACTUATOR  ("{"{B}{THREADS})?"["{B}"{"{B}{FIRST}
JCMD      ("{"{B})?\"threadDump{IS}{B}"{"

/* These are only asked whether a line matches (lookahead.l), and give no tokens. */
%x MAY_OPEN OPENS GOES_ON

%%

%{
    BEFORE_TOKEN();
%}

<MAY_OPEN,OPENS>{JCMD}                  |
<MAY_OPEN>{ACTUATOR}                    |
<OPENS>{ACTUATOR}({B}\"[^"\n]*\"",\"threadId\":"{INT}",\"blocked"|{B}{INT}",\"blockedTime")  |
<MAY_OPEN>"{"{END}                      |
<MAY_OPEN>("{"{B}{THREADS})?"["{B}"{"?{END}  |
    /* Another writer's line can begin with a bracket too. */
<GOES_ON>[][{},]+{B}([][{},]+{B})*\n    |
<GOES_ON>([]},][][{}, \t]*)?\"[^\n]     |
<GOES_ON>"{"{B}\"("tid"|"container"|"methodName"|"className"|"classLoaderName"|"depth"){IS}  |
<GOES_ON>"{"{B}{FIRST}|{JCMD}|{ACTUATOR}  |
<GOES_ON>"null"","?{END}                return T_JUNK;

\"threadDump{IS}                        return T_THREAD_DUMP;
\"processId{IS}                         return T_PROCESS_ID;
\"time{IS}                              return T_TIME;
\"runtimeVersion{IS}                    return T_RUNTIME_VERSION;
\"threadContainers{IS}                  return T_THREAD_CONTAINERS;
\"container{IS}                         return T_CONTAINER;
\"parent{IS}                            return T_PARENT;
\"owner{IS}                             return T_OWNER;
\"threads{IS}                           return T_THREADS;
\"tid{IS}                               return T_TID;
\"name{IS}                              return T_NAME;
\"virtual{IS}                           return T_VIRTUAL;
\"state{IS}                             return T_STATE;
\"stack{IS}                             return T_STACK;
\"carrier{IS}                           return T_CARRIER;
\"parkBlocker{IS}                       return T_PARK_BLOCKER;
\"object{IS}                            return T_OBJECT;
\"blockedOn{IS}                         return T_BLOCKED_ON;
\"waitingOn{IS}                         return T_WAITING_ON;
\"monitorsOwned{IS}                     return T_MONITORS_OWNED;
\"depth{IS}                             return T_DEPTH;
\"locks{IS}                             return T_LOCKS;
\"threadName{IS}                        return T_THREAD_NAME;
\"threadId{IS}                          return T_THREAD_ID;
\"threadState{IS}                       return T_THREAD_STATE;
\"daemon{IS}                            return T_DAEMON;
\"priority{IS}                          return T_PRIORITY;
\"inNative{IS}                          return T_IN_NATIVE;
\"suspended{IS}                         return T_SUSPENDED;
\"blockedCount{IS}                      return T_BLOCKED_COUNT;
\"blockedTime{IS}                       return T_BLOCKED_TIME;
\"waitedCount{IS}                       return T_WAITED_COUNT;
\"waitedTime{IS}                        return T_WAITED_TIME;
\"lockName{IS}                          return T_LOCK_NAME;
\"lockOwnerId{IS}                       return T_LOCK_OWNER_ID;
\"lockOwnerName{IS}                     return T_LOCK_OWNER_NAME;
\"lockInfo{IS}                          return T_LOCK_INFO;
\"stackTrace{IS}                        return T_STACK_TRACE;
\"lockedMonitors{IS}                    return T_LOCKED_MONITORS;
\"lockedSynchronizers{IS}               return T_LOCKED_SYNCHRONIZERS;
\"lockedStackDepth{IS}                  return T_LOCKED_STACK_DEPTH;
\"identityHashCode{IS}                  return T_IDENTITY_HASH_CODE;
\"classLoaderName{IS}                   return T_CLASS_LOADER_NAME;
\"moduleName{IS}                        return T_MODULE_NAME;
\"moduleVersion{IS}                     return T_MODULE_VERSION;
\"className{IS}                         return T_CLASS_NAME;
\"methodName{IS}                        return T_METHOD_NAME;
\"fileName{IS}                          return T_FILE_NAME;
\"lineNumber{IS}                        return T_LINE_NUMBER;
\"nativeMethod{IS}                      return T_NATIVE_METHOD;
<INITIAL>{
%include "../common/json.l"
}
<*>\n                                   return T_EOL;
<*>.                                    return T_JUNK;

%%

static const int conditions[] = {
    [JL_JSON_TOKENS] = INITIAL, [JL_JSON_MAY_OPEN] = MAY_OPEN, [JL_JSON_OPENS] = OPENS, [JL_JSON_GOES_ON] = GOES_ON};

%include "../common/scanner_tail.l"

bool SCANNER(matches)(jl_text text, int condition) {
    return rule_matches(text, conditions[condition]);
}

/* A line can be longer than the copy that the other scanners share. A NUL or a newline, which only
 * an opaque one can have, becomes a character that is as wrong in JSON. */
jl_text SCANNER(start)(void *scanner, jl_buffer *room, jl_text first, jl_text rest, bool opaque) {
    size_t length = first.length + rest.length;
    forget_line(scanner, room->bytes ? room->bytes : jl_buffer_reserve(room, JL_SLACK));
    jl_buffer_assign(room, first);
    jl_buffer_add(room, rest);
    memset(jl_buffer_reserve(room, JL_SLACK), '\n', JL_LINE_PADDING);
    for (size_t i = 0; opaque && i < length; i++)
        room->bytes[i] = room->bytes[i] && room->bytes[i] != '\n' ? room->bytes[i] : '\1';
    enter_line(scanner, room->bytes, room->bytes + length + JL_LINE_PADDING, INITIAL);
    return (jl_text){room->bytes, length};
}

/* This takes the NUL that Flex leaves after a token out of the copy, so that its text can be kept. */
int SCANNER(next)(void *scanner, jl_semantic *value, const char **start) {
    char *at = position(scanner);
    move_to(scanner, at, INITIAL);
    while (jl_is_blank(*at) || *at == ',')
        at++;
    *start = at;
    if (*at == '\n')
        return T_EOL;
    move_to(scanner, at, INITIAL);
    int token = yylex(value, scanner);
    move_to(scanner, position(scanner), INITIAL);
    return token;
}
