/* The tokens of a JSON line: JSON's own, and the keys of logging frameworks. */
%include "../common/scanner_head.l"
%option prefix="jl_json_logs_"

%top{
#include "json_logs.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_json_logs_scanner_##function
}

%include "../common/json_head.l"
%include "../common/frames.l"
%include "../common/streams.l"

%{
/* `scope` is that of the key's value, if it is an object or a list. */
#define HOLDS(role, rank, scope) \
    return scan_pair(yyscanner, YY_START, yytext, JL_MEANING(JL_KEY_##role, JL_RANK_##rank, JL_SCOPE_##scope), &yylval->pair)
#define MEANS(role, rank) HOLDS(role, rank, OTHER)
#define OPENS(scope) HOLDS(OTHER, USUAL, scope)

/* After a key and its colon. Most values are plain strings with a comma after them, and one token
 * for all three spares the parser most of its work. */
JL_INLINE int scan_value(yyscan_t yyscanner, int condition, jl_text name, uint32_t meaning, jl_pair *pair) {
    char *at = position(yyscanner);
    *pair = (jl_pair){.name = name.at, .name_length = name.length, .meaning = meaning};
    at += *at == ' ';
    if (*at != '"')
        return T_KEY;
    jl_text rest = {at + 1, PTRDIFF_MAX};
    pair->value = jl_json_take_unescaped(&rest);
    if (!jl_text_skip(&rest, "\""))
        return T_KEY;
    bool has_comma = jl_text_skip(&rest, ",");
    move_to(yyscanner, (char *)rest.at, condition);
    return has_comma ? T_PAIR_AND_COMMA : T_PAIR;
}

static int scan_pair(yyscan_t yyscanner, int condition, const char *key, uint32_t meaning, jl_pair *pair) {
    move_to(yyscanner, position(yyscanner), condition);
    const char *quote = position(yyscanner) - strlen("\":");
    while (*quote != '"')
        quote--;
    return scan_value(yyscanner, condition, jl_text_between(key + 1, quote), meaning, pair);
}
%}

IS     \"[ \t]*":"
/* Between the words of a key, which frameworks join in every way. */
J      [_.]?
STACK  (?i:"stack"{J}"trace")
WORD   [A-Za-z_$\x80-\xff][A-Za-z0-9_$\x80-\xff]*

/* The kinds of object: see jl_json_scope. */
%x IN_OTHER IN_EVENT IN_LOG IN_SOURCE IN_SOURCE_FILE IN_PROCESS IN_THREAD IN_INSTANT IN_THROWN IN_FRAME
/* These are only asked whether text matches (lookahead.l), and give no tokens. */
%x IS_LEVEL IS_STREAM IS_THROWABLE IS_FRAME IS_BARE_FRAME IS_INDENTED IS_CAUSE IS_HASHED

%%

%{
    BEFORE_TOKEN();
%}

%include "keys.l"

<IN_OTHER,IN_EVENT,IN_LOG,IN_SOURCE,IN_SOURCE_FILE,IN_PROCESS,IN_THREAD,IN_INSTANT,IN_THROWN,IN_FRAME>{
\"[A-Za-z0-9_.@-]+{IS}  MEANS(OTHER, USUAL);
%include "../common/json.l"
}

<IS_LEVEL>(?i:"trace"|"debug"|"info"|"warn"|"warning"|"error"|"fatal"|"severe"|"config"|"fine"|"finer"|"finest"){END}  |
<IS_LEVEL>("NOTICE"|"CRITICAL"|"ALERT"|"EMERGENCY"|"AUDIT"){END}  |
<IS_LEVEL,IS_STREAM>{STREAM}\n  |
<IS_THROWABLE>({WORD}".")+{WORD}?("Exception"|"Error"|"Throwable")("$"{WORD})?[:\n]  |
<IS_FRAME>"at "{FRAME}{END}  |
<IS_BARE_FRAME>{FRAME}\n  |
<IS_INDENTED>"... "[0-9]|"Suppressed: "  |
<IS_HASHED>(("Caused by"|"Suppressed"|"Wrapped by")": ")?"<#"[0-9a-f]{8}"> "  |
<IS_CAUSE>"Caused by: "  return T_JUNK;

<*>\n  return T_EOL;
<*>.   return T_JUNK;

%%

%include "../common/scanner_tail.l"

%include "key_cache.l"

bool SCANNER(says)(jl_json_question question, jl_text text) {
    static const int conditions[] = {
        [JL_IS_LEVEL] = IS_LEVEL,
        [JL_IS_STREAM] = IS_STREAM,
        [JL_IS_THROWABLE] = IS_THROWABLE,
        [JL_IS_FRAME] = IS_FRAME,
        [JL_IS_BARE_FRAME] = IS_BARE_FRAME,
        [JL_IS_INDENTED] = IS_INDENTED,
        [JL_IS_CAUSE] = IS_CAUSE,
        [JL_IS_HASHED] = IS_HASHED,
    };
    return !jl_text_is_blank(text) && rule_matches(text, conditions[question]);
}

/* Unlike start_line, this takes a line of any length. */
void SCANNER(start)(void *scanner, jl_text line, char *copy) {
    copy_line(scanner, copy, line, IN_OTHER);
}

void SCANNER(enter)(void *scanner, jl_json_scope scope) {
    static const int conditions[] = {
        [JL_SCOPE_OTHER] = IN_OTHER,
        [JL_SCOPE_EVENT] = IN_EVENT,
        [JL_SCOPE_LOG] = IN_LOG,
        [JL_SCOPE_SOURCE] = IN_SOURCE,
        [JL_SCOPE_SOURCE_FILE] = IN_SOURCE_FILE,
        [JL_SCOPE_PROCESS] = IN_PROCESS,
        [JL_SCOPE_THREAD] = IN_THREAD,
        [JL_SCOPE_INSTANT] = IN_INSTANT,
        [JL_SCOPE_ITEMS] = IN_OTHER,
        [JL_SCOPE_THROWN] = IN_THROWN,
        [JL_SCOPE_FRAME] = IN_FRAME,
    };
    move_to(scanner, position(scanner), conditions[scope]);
}
