/* The prefixes that containers, syslog, build tools and logcat put before a JVM's lines.
 *
 * A pattern matches a whole prefix, and has the name that a record gives it in `origin.envelope`.
 * One that could be an application's own text counts only if the lines around bear it out. */
/* A rule takes the prefix's parts (parts.h), and says how sure it is (prefixes.h). The longest match
 * wins, and then the first. No rule may tell one digit from another: see common/refusals.h. */
%include "../common/scanner_head.l"
%option prefix="jl_prefixes_"

%top{
#include "grammar/engine.h"
#include "grammar/prefixes/parts.h"
#include "text/utf8.h"

typedef struct jl_semantic {
    int condition;
    uint64_t previous;
    jl_text text;
    jl_enveloped *before;
    jl_parts parts;
    jl_prefix prefix;
} jl_semantic;

#define YYSTYPE jl_semantic
#define SCANNER(function) jl_prefixes_scanner_##function
}

%{
/* An action begins with this. What follows may use `p` for the parts, and `o` for the origin. */
#define PREFIX(name, sureness, flags) \
    jl_parts *p = begin_prefix(yylval, yyleng, JL_##sureness##_PREFIX); \
    __attribute__((unused)) jl_origin *o = &p->line->origin; \
    yylval->prefix = (jl_prefix){JL_ENVELOPE_##name, JL_##sureness##_PREFIX, flags, 0};
#define HANGING(blanks) yylval->prefix.hanging = (blanks);
/* The match is no prefix, but a line of that program's own. */
#define WHOLE_LINE() p->line->text = yylval->text;
#define AFTER(name) (yylval->previous & jl_envelope_bit(JL_ENVELOPE_##name))
#define YY_BREAK return 1;

#define WORD() jl_take_word(p)
#define UNTIL(separator) jl_take_until(p, separator)
#define STAMP(words) jl_take_stamp(p, words)

static jl_parts *begin_prefix(jl_semantic *value, size_t length, jl_certainty certainty) {
    jl_text text = value->text;
    length = length < text.length ? length : text.length;
    if (certainty != JL_SURE_PREFIX)
        *value->before = *value->parts.line;
    value->parts.line->text = jl_text_after(text, length);
    value->parts.rest = (jl_text){text.at, length};
    return &value->parts;
}
%}

/* The rules with no condition hold in INITIAL, which is within a process's output, and in these.
 *   OUTSIDE  outside that output, but perhaps within another envelope
 *   FIRST    at the very start of the line
 */
%s OUTSIDE FIRST
/* Only a whole line shows these, so they are tried on few: see jl_may_end_heading. */
%x WHOLE
/* These are only asked whether text matches: see jl_layout_part. */
%x OWN_TIME OWN_LEVEL AFTER_LEVEL TOOLS_LEVEL

/* Editors strip the blank after a prefix when nothing follows it. */
GAP       [ \n]
BOM       \xEF\xBB\xBF
D         [0-9]
CLOCK     {D}{2}":"{D}{2}":"{D}{2}
FRACTION  [.,]{D}+
DAY       {D}{4}"-"{D}{2}"-"{D}{2}
ZONE      "Z"|[+-]{D}{2}":"?{D}{2}
ISO       {DAY}"T"{CLOCK}{FRACTION}?{ZONE}?
ISO_NANO  {DAY}"T"{CLOCK}"."{D}{7}{D}*{ZONE}?
ISO_MICRO {DAY}"T"{CLOCK}([.,]{D}{1,6})?{ZONE}?

LEVEL     "TRACE"|"DEBUG"|"INFO"|"NOTICE"|"WARN"|"WARNING"|"ERROR"|"SEVERE"|"FATAL"|"FINE"[RST]*|"CONFIG"
MAVENS    "["("DEBUG"|"INFO"|"WARN"|"WARNING"|"ERROR")"]"{GAP}
THREAD    "["[^]\n]*"]"
LOGGER    [a-z][a-z0-9_]*("."[A-Za-z_$][A-Za-z0-9_$]*)+

/* In syslog. With no pid, a capitalised word after an ISO date is seldom a host. */
PRIORITY  "<"{D}+">"
NAME      [^][ :\n]+
PROCESS   ({NAME}" ")?{NAME}"["{D}+"]:"{GAP}
PROGRAM   {NAME}" "{NAME}":"{GAP}
FIELD     [^ \n]+
DATA      "-"|("["([^]"\\\n]|\\.|\"([^"\\\n]|\\.)*\")*"]")+
SERVICE   [A-Za-z_][A-Za-z0-9_./-]*

/* Ant pads a task's name to end in the twelfth column. */
T         [a-z0-9:_-]
TASK      " "{7}"["[a-z]{T}|" "{6}"["[a-z]{T}{2}|" "{5}"["[a-z]{T}{3}|" "{4}"["[a-z]{T}{4}|"   ["[a-z]{T}{5}|"  ["[a-z]{T}{6}|" ["[a-z]{T}{7}|"[junitlauncher"

/* In logcat. A tag ends at the first colon that a blank follows, and `I/O error` has none. */
MOMENT    ({D}{4}"-")?{D}{2}"-"{D}{2}" "{CLOCK}"."{D}{3}{D}*(" "[+-]{D}{4})?
SECONDS   " "*{D}+"."{D}{3}{D}*
LETTER    [VDIWEFA]
UID       [a-z0-9_]+
TAG       ([^:\n]|":"+[^ :\n])*":"*
SLASHED   [VDWEFA]"/"{TAG}|"I/"([^O:\n]|"O"[^ :\n]|"O  "){TAG}
BRIEF     {SLASHED}"("(" "*{UID}":")?" "*{D}+"):"{GAP}

%%

%{
    BEGIN_QUESTION() BEGIN(yylval->condition);
%}

    /* These are the start of an application's layout, or of some other line that has no prefix. */
{ISO_MICRO}" "+({THREAD}" "+)?{LEVEL}" "  |
{CLOCK}" "({THREAD}" "+)?{LEVEL}" "       |
{LEVEL}" "*"|"{GAP}                       |
"> Task :"                                return 0;

<OUTSIDE,FIRST>{
    /* 2026-03-11T09:04:08.033093873Z stdout F */
{ISO}" std"("out"|"err")" "[PF]{GAP} {
    PREFIX(CRI, SURE, 0) STAMP(1); o->stream = WORD();
    p->line->partial = jl_text_is(WORD(), "P"); p->line->captured = true;
}
    /* [pod/shop-6d4f8b7c9-k2x7p/app] */
"[pod/"[^] \n]*"]"{GAP} {
    PREFIX(KUBECTL, SURE, 0) UNTIL('/'); p->rest = UNTIL(']'); o->pod = UNTIL('/'); o->container = p->rest;
}
    /* shop-1  | */
{SERVICE}{D}" "*"|"{GAP}  { PREFIX(COMPOSE, LIKELY, 0) o->container = UNTIL('|'); }
{SERVICE}" "*"|"{GAP}     { PREFIX(COMPOSE, MAYBE, 0) o->container = UNTIL('|'); }

    /* 2023-08-14T11:20:05.410220+00:00 app[web.1]: */
({ISO}" ")?("app"|"heroku")"["[a-z][A-Za-z0-9_.-]*"]:"{GAP} {
    PREFIX(HEROKU, SURE, 0) if (jl_is_digit(*yytext)) STAMP(1);
    o->unit = UNTIL('['); o->instance = UNTIL(']');
}
    /*    2022-06-20T15:02:31.17+0200 [APP/PROC/WEB/0] OUT */
" "{0,3}{ISO}" ["[A-Z][A-Za-z]*("/"[^] \n]*)?"]"" "+("OUT"|"ERR"){GAP}  { PREFIX(CLOUD_FOUNDRY, SURE, 0) STAMP(1); jl_take_instance(p); }
"["[A-Z][A-Za-z]*"/"[^] \n]*"]"" "+("OUT"|"ERR"){GAP}                   { PREFIX(CLOUD_FOUNDRY, SURE, 0) jl_take_instance(p); }

    /* Mar  4 08:24:49 app-07 java[4127]: */
{PRIORITY}?[A-Za-z]{3}" "([ 0-9]{D}" "{CLOCK}("."{D}+)?|{DAY}" "{CLOCK}" "{FIELD})" "({PROCESS}|{PROGRAM}) {
    PREFIX(SYSLOG, SURE, 0) if (*yytext == '<') UNTIL('>');
    STAMP(p->rest.at[8] == '-' ? 4 : 3); jl_take_sender(p);
}
    /* 2026-03-11T09:04:08.033093+01:00 app-07 java[4127]: */
{ISO_MICRO}" "{PROCESS}                             { PREFIX(SYSLOG, SURE, 0) STAMP(1); jl_take_sender(p); }
{ISO_MICRO}" "[^][ :\nA-Z]{NAME}?" "{NAME}":"{GAP}  { PREFIX(SYSLOG, MAYBE, 0) STAMP(1); jl_take_sender(p); }
{PRIORITY}{ISO}" "({PROCESS}|{PROGRAM})             { PREFIX(SYSLOG, SURE, 0) UNTIL('>'); STAMP(1); jl_take_sender(p); }
    /* 1772442847.123456 app-07 java[4127]: */
{D}{10}"."{D}{6}" "{PROCESS}                        { PREFIX(SYSLOG, SURE, 0) STAMP(1); jl_take_sender(p); }
{D}{10}"."{D}{6}" "{PROGRAM}                        { PREFIX(SYSLOG, MAYBE, 0) STAMP(1); jl_take_sender(p); }
    /* [  123.456789] app-07 java[4127]: */
"["" "*{D}+"."{D}{6}"] "{PROCESS}                   { PREFIX(SYSLOG, SURE, 0) STAMP(yytext[1] == ' ' ? 2 : 1); jl_take_sender(p); }
"["" "*{D}+"."{D}{6}"] "{PROGRAM}                   { PREFIX(SYSLOG, MAYBE, 0) STAMP(yytext[1] == ' ' ? 2 : 1); jl_take_sender(p); }
    /* <14>1 2026-03-11T09:04:08.033Z app-07 shop 4127 - - */
{PRIORITY}{D}" "("-"|{ISO})(" "{FIELD}){4}(\n|" "{DATA}?\n|" "{DATA}" "{BOM}?) {
    PREFIX(SYSLOG, SURE, 0) WORD(); jl_take_syslog_header(p);
}
}

<FIRST>((">"|"&gt;")+" "?)+  { PREFIX(QUOTE, LIKELY, 0) }

    /* 2026-03-11T09:04:08.0330938Z */
{DAY}"T"{CLOCK}"."{D}{7}"Z"{GAP}  { PREFIX(GITHUB, SURE, 0) STAMP(1); }
    /* build<TAB>Run the tests<TAB>2026-03-11T09:04:08.0330938Z */
<WHOLE>[^\t\n]+\t[^\t\n]*\t{BOM}?{DAY}"T"{CLOCK}"."{D}{7}"Z"{GAP} {
    PREFIX(GITHUB, SURE, 0) o->job = UNTIL('\t'); o->task = UNTIL('\t');
    jl_text_skip(&p->rest, JL_BYTE_ORDER_MARK); STAMP(1);
}
    /* 2026-03-11T09:04:08.033093873Z */
{ISO_NANO}{GAP}  { PREFIX(KUBECTL, LIKELY, JL_LIKE_A_TIME) STAMP(1); }
{ISO}{GAP}       { PREFIX(KUBECTL, MAYBE, JL_LIKE_A_TIME) STAMP(1); }

    /* [2024-01-02T03:04:05.678Z] */
"["{DAY}"T"{CLOCK}"."{D}{3}"Z]"{GAP}  { PREFIX(JENKINS, LIKELY, JL_LIKE_A_TIME) UNTIL('['); jl_put_stamp(p, UNTIL(']')); }
    /* 14:07:21, and one blank in a freestyle job or two in a pipeline */
{CLOCK}(" "{GAP}?|\n) {
    enum { LENGTH = sizeof "hh:mm:ss " - 1 };
    if (AFTER(JENKINS_FREESTYLE) || (yyleng == LENGTH && yytext[LENGTH - 1] == ' ')) {
        yyless(LENGTH); PREFIX(JENKINS_FREESTYLE, UNLIKELY, JL_LIKE_A_TIME) STAMP(1);
    } else {
        PREFIX(JENKINS, LIKELY, JL_LIKE_A_TIME) STAMP(1);
    }
}

    /* INFO   | jvm 1    | 2026/03/11 08:52:13 | */
[A-Z]+" "*"| "[^|\n]*"| "{D}{4}"/"{D}{2}"/"{D}{2}" "{CLOCK}[^|\n]*"|"{GAP} {
    PREFIX(TANUKI, SURE, 0) o->level = UNTIL('|'); o->unit = UNTIL('|'); jl_put_stamp(p, UNTIL('|'));
}

    /* [INFO] */
{MAVENS}  { PREFIX(MAVEN, LIKELY, JL_LIKE_A_LEVEL) UNTIL('['); o->level = UNTIL(']'); }
    /* 14:07:21,123 [INFO], or the milliseconds since Maven began. Many applications write the same. */
({DAY}" "{CLOCK}{FRACTION}?|{ISO_MICRO}|{CLOCK}{FRACTION}?|{D}+)" "{MAVENS} {
    PREFIX(MAVEN, UNLIKELY, JL_LIKE_A_LEVEL) jl_put_stamp(p, UNTIL('[')); o->level = UNTIL(']');
}
"["({DAY}[ T])?{CLOCK}{FRACTION}?"] "{MAVENS} {
    PREFIX(MAVEN, UNLIKELY, JL_LIKE_A_LEVEL) UNTIL('['); jl_put_stamp(p, UNTIL(']')); UNTIL('['); o->level = UNTIL(']');
}
    /* Surefire marks some of the lines that a forked JVM writes past it. */
"SUREFIRE-"{D}+":"{GAP}  { PREFIX(MAVEN, SURE, 0) o->task = UNTIL(':'); }

    /* [info]. HotSpot has no level called `warn` or `success`. */
"["("debug"|"info"|"error")"]"{GAP}  { PREFIX(SBT, LIKELY, JL_LIKE_A_LEVEL | JL_LIKE_A_DECORATOR) UNTIL('['); o->level = UNTIL(']'); }
"["("warn"|"success")"]"{GAP}        { PREFIX(SBT, LIKELY, JL_LIKE_A_LEVEL) UNTIL('['); o->level = UNTIL(']'); }

    /*     [junit] */
{TASK}"]"{GAP}  { PREFIX(ANT, LIKELY, JL_LIKE_A_PASTE) UNTIL('['); o->task = UNTIL(']'); }

    /* 2024-01-02T03:04:05.678+0000 [QUIET] [system.out]. Without one of Gradle's own levels or
     * categories, it could as well be an application's layout. */
{ISO}" ["(("QUIET"|"LIFECYCLE")"] "{THREAD}|[A-Z]+"] ["("system."("out"|"err")|"TestEventLogger"|"org.gradle."[^]\n]*)"]"){GAP} {
    PREFIX(GRADLE, SURE, 0) STAMP(1); UNTIL('['); o->level = UNTIL(']'); UNTIL('['); o->task = UNTIL(']');
}
    /* CartTest > pays() STANDARD_OUT, and then the test's output with an indent */
<WHOLE>[^ \t\n].*" STANDARD_"("OUT"|"ERROR")\n  { PREFIX(GRADLE_TEST, SURE, JL_INNERMOST) WHOLE_LINE() HANGING(4) }

"!"{GAP}  { PREFIX(DROPWIZARD, LIKELY, JL_INNERMOST) }

    /* 03-21 17:04:55.310  8841  8841 E AndroidRuntime: */
({MOMENT}|{SECONDS})(" "+{UID}":"?)?" "+{D}+" "+{D}+" "{LETTER}" "{TAG}":"{GAP} {
    PREFIX(LOGCAT, SURE, JL_INNERMOST) jl_take_logcat_stamp(p); jl_take_logcat_columns(p);
}
    /* 03-21 17:04:55.310 E/AndroidRuntime( 8841): */
({MOMENT}|{SECONDS})":"?" "{BRIEF}  { PREFIX(LOGCAT, SURE, JL_INNERMOST) jl_take_logcat_stamp(p); jl_take_logcat_tag(p, true); }
{BRIEF}                             { PREFIX(LOGCAT, SURE, JL_INNERMOST) jl_take_logcat_tag(p, true); }
    /* Android Studio writes a message's later lines with an indent in place of the prefix.
     * 2019-03-21 17:04:55.310 8841-8841/com.example.app E/AndroidRuntime: */
{MOMENT}" "+{D}+"-"{D}+"/"{FIELD}" "{LETTER}"/"{TAG}":"{GAP} {
    PREFIX(LOGCAT, SURE, JL_INNERMOST) HANGING(4) jl_take_logcat_stamp(p); jl_take_studio_ids(p, '/');
    o->process = WORD(); jl_take_logcat_tag(p, false);
}
{LETTER}"/"[A-Za-z][A-Za-z0-9_.$-]+" "*":"{GAP}  { PREFIX(LOGCAT, LIKELY, JL_INNERMOST) HANGING(4) jl_take_logcat_tag(p, false); }
    /* 2023-03-21 17:04:55.310  8841-8841  AndroidRuntime          com.example.app       E */
{MOMENT}" "+{D}+"-"{D}+(" "+([^ \n]{2,}|[^ \nVDIWEFA]))+" "+{LETTER}(" "{GAP}|\n) {
    PREFIX(LOGCAT, SURE, JL_INNERMOST) HANGING(yyleng) jl_take_logcat_stamp(p); jl_take_studio_ids(p, ' '); jl_take_studio_columns(p);
}
"--------- "("beginning of "|"switch to ")[^ \n]+\n  { PREFIX(LOGCAT, SURE, JL_INNERMOST) WHOLE_LINE() }

<OWN_TIME>(({THREAD}|{LEVEL})[ |:-]*)*"["?({CLOCK}|{D}{2,4}[-/.]{D}{2}[-/. ]{D}|{D}{2}[- ]?[A-Z][a-z]{2}[- ]?{D}{4}|[A-Z][a-z]{2}" "{D}{1,2}", "{D}{4})  return 0;
<OWN_LEVEL>(.*[^A-Za-z0-9_\n])?{LEVEL}[^A-Za-z0-9_]  return 0;
<AFTER_LEVEL>{
({THREAD}" "*)?"["?({D}{2,4}[-/.]{D}{2}[-/.]{D}{2,4}[ T])?{CLOCK}  |
({THREAD}" "+)?"["?{LOGGER}(":"{D}+)?"]"?" "+[-:]{GAP}             |
"["[A-Za-z][A-Za-z0-9_.-]*"] "[A-Za-z]                             |
{THREAD}" "+"["?{LOGGER}                                           return 0;
}
<TOOLS_LEVEL>{MAVENS}  return 0;

<*>.|\n  return 0;

%%

%include "../common/scanner_tail.l"

/* RFC 5424's structured data can be this long, and a layout's fields lie within that. */
enum { LONGEST_PREFIX = 8192, LONGEST_LAYOUT = 80 };

/* How many bytes of the text and its newline the scanner reads, before it gives up on a longer match. */
static size_t reach(jl_text text) {
#if JL_WALKS_TABLE
    yy_state_type state = start_state(FIRST);
    for (size_t i = 0; i <= text.length; i++)
        if (!live(state = step(state, i < text.length ? YY_SC_TO_UI(text.at[i]) : '\n')) || i == text.length)
            return i + 1;
#endif
    return SIZE_MAX;
}

/* A scanner must not see a NUL. */
static jl_text head_of(jl_text text) {
    return (jl_text){text.at, strnlen(text.at, text.length < LONGEST_PREFIX ? text.length : LONGEST_PREFIX)};
}

static bool scan(void *scanner, jl_reading *reading, jl_semantic *value, int condition) {
    start_line(scanner, reading, head_of(value->text), condition, true);
    value->condition = condition;
    return yylex(value, scanner);
}

/* A refusal must hold at any depth, and a brace could begin an envelope that is JSON. */
static bool is_never_prefix(void *scanner, jl_reading *reading, jl_text text, jl_depth tried) {
    if (text.at[0] == '{' || tried == JL_AT_START)
        return text.at[0] != '{';
    jl_enveloped line, before;
    jl_enveloped_begin(&line, text);
    return !scan(scanner, reading, &(jl_semantic){.text = text, .before = &before, .parts.line = &line}, FIRST);
}

static bool has_third_column(jl_text text) {
    jl_text_split(&text, '\t');
    jl_text_split(&text, '\t');
    return text.length && (jl_is_digit(text.at[0]) || jl_text_starts(text, JL_BYTE_ORDER_MARK));
}

/* The rules under WHOLE read to the line's end before they fail. */
static bool is_worth_scanning_whole(jl_text text, jl_depth depth) {
    bool heading = jl_may_end_heading(text.at[text.length - 1]);
    return (heading && (jl_text_ends(text, "_OUT") || jl_text_ends(text, "_ERROR"))) ||
           ((heading || depth == JL_AT_START) && has_third_column(text));
}

jl_prefix jl_prefix_peel(void *scanner, jl_reading *reading, jl_enveloped *line, jl_depth depth, uint64_t previous,
                         jl_enveloped *before) {
    static const int conditions[] = {[JL_AT_START] = FIRST, [JL_IN_ENVELOPE] = OUTSIDE, [JL_IN_OUTPUT] = INITIAL};
    jl_refusals *refusals = &reading->caches->refusals;
    jl_text text = line->text;
    jl_semantic value = {.previous = previous, .text = text, .before = before, .parts.line = line};
    /* After a line that had a prefix, a refusal is too unlikely to look for. */
    if ((previous && depth == JL_AT_START) || !jl_is_refused(refusals, text)) {
        if (scan(scanner, reading, &value, conditions[depth]))
            return value.prefix;
        if (is_never_prefix(scanner, reading, text, depth))
            jl_refusals_add(refusals, text, reach(head_of(text)));
    }
    if (!jl_is_blank(text.at[0]) && is_worth_scanning_whole(text, depth))
        scan(scanner, reading, &value, WHOLE);
    return value.prefix;
}

bool jl_has_layout_part(jl_text text, jl_layout_part part) {
    static const int conditions[] = {[JL_OWN_TIME] = OWN_TIME, [JL_OWN_LEVEL] = OWN_LEVEL,
                                     [JL_WHAT_FOLLOWS_A_LEVEL] = AFTER_LEVEL, [JL_TOOLS_LEVEL] = TOOLS_LEVEL};
    text.length = text.length < LONGEST_LAYOUT ? text.length : LONGEST_LAYOUT;
    return !jl_text_is_blank(text) && rule_matches(text, conditions[part]);
}
