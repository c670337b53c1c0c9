/* What a logging layout puts before an application's message: its time, level, thread and logger.
 *
 * Nothing marks the end of this prefix, so it is the longest start of the line that fits. A part
 * that could as well begin the message counts only if a separator follows it. */
/* ENDS notes each place where the prefix could end, and the last such note stands. */
%define api.prefix {jl_layouts_}
%param {jl_prefix *p}
%include "../common/parser_head.y"

%code requires {
#include "grammar/layouts/prefix.h"
}

%code {
/* A token's value is the index of its part. */
static int yylex(jl_semantic *value, jl_prefix *p) {
    if (p->count == JL_MAX_PREFIX_PARTS)
        return T_JUNK;
    value->number = p->count++;
    return jl_layouts_scanner_next(p, &p->parts[value->number]);
}

static void yyerror(jl_prefix *p, const char *message) {}

#define ENDS(part, gap) jl_prefix_reaches(p, part, JL_##gap)
#define IS(part, what) (p->parts[part].role = JL_AS_##what)
}

%token <number> TIME SHORT_TIME PACKED_TIME SPHERE_TIME ANGLED_TIME TIME_LEVEL
%token <number> LEVEL BOXED_LEVEL TIGHT_LEVEL JETTY_LEVEL THREAD_LEVEL CONSOLE_LEVEL SECOND_LINE LETTER
%token <number> BOX WORD_BOX THREAD_BOX NUMBERED_BOX NAME_BOX CLASS_BOX PLACE_BOX THREAD_PLACE PARENS ANGLED MESSAGE_ID PRINTER
%token <number> CLASS CALLER DOMAIN NAME THROWN WORD CAPITALS THREAD_WORD TABBED_THREAD NUMBER
%token <number> PLACE FILE_PLACE SOURCE PROCESS SETTINGS PAIRS ROW
%token <number> CELL TIME_CELL LEVEL_CELL IDS_CELL BUNDLE_CELL CLASS_CELL NAME_CELL THREAD_CELL WORD_CELL
%token <number> DASH "-" DASHES "---" COLON ":" SEMICOLON ";" PIPE "|" OPENING "[[" HASHES "####" RECORD "[#|"
%type <number> level box logger_box dash mark separator plain_name any_name host nested_word boot_boxes logger_cell any_cell

%%

start: prefix { YYACCEPT; };

prefix: usual | undated | special;

level: LEVEL | BOXED_LEVEL;
logger_box: CLASS_BOX | NAME_BOX;
box: BOX | WORD_BOX | THREAD_BOX | NUMBERED_BOX | PLACE_BOX | logger_box;
aside: box | PARENS | SETTINGS;
place: PLACE | FILE_PLACE;
    /* Logback puts an event's key-value pairs between two dashes, which meet if it has none. */
dash: "-" | PAIRS;
mark: ":" | "|";
separator: dash | mark;
    /* A colon does not show these to be loggers, since `Note: ` and `IOException: ` begin messages. */
plain_name: WORD | CAPITALS | THROWN;
any_name: CLASS | CALLER | DOMAIN | NAME | plain_name;

%include "usual.y"

%include "undated.y"

%include "special.y"
