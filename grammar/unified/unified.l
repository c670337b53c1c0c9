/* The tokens of unified logs. A line's first words are matched under one of the first five
 * conditions (see jl_unified_start), and choose the condition for the rest. */
%include "../common/scanner_head.l"
%option prefix="jl_unified_"

%top{
#include "unified.parser.h"
#define YYSTYPE jl_semantic
#define SCANNER(function) jl_unified_scanner_##function
}

/* A line is scanned from one of these conditions: see jl_unified_start.
 *   EVENT    it has a GC id
 *   BARE     it has none
 *   HEADER   it has none, and is in the JVM's header
 *   FOREIGN  it may be an application's
 *   CONTAINER  it is tagged `os,container`
 */
%x EVENT BARE HEADER FOREIGN CONTAINER

/* If no fixed phrase begins the line, it is retried as a name.
 *   NAMED      of a phase or space, after a GC id
 *   ROW        of a row in a table
 *   SETTING    of a setting in the header
 *   INNER_ROW  of a heap printout's first row, where that shares the title's line
 */
%x NAMED ROW SETTING INNER_ROW

/* Its first tokens choose one of these for the rest of the line.
 *   TITLED                      the parentheses that may follow a name
 *   REST                        free text
 *   THREAD                      a thread's name
 *   FIGURES                     figures, and the fixed words between them
 *   PRINTOUT SAFEPOINT COLUMNS  the same, for a printout, a safepoint or a table
 *   LABELLED COUNTED            the same, for figures after their names or before them
 *   TALLY OUTCOME               a row that begins with a count, and then its name
 *   SENTENCE                    figures, and the words of a sentence around them
 *   READING                     what the JVM has read from a file of its cgroup
 */
%x TITLED REST THREAD FIGURES PRINTOUT SAFEPOINT COLUMNS LABELLED COUNTED TALLY OUTCOME SENTENCE READING

/* This is only asked whether a line matches (lookahead.l), and gives no tokens.
 *   OPENING  the start of a unified line, with its decorators
 */
%x OPENING

WORD      [A-Za-z][^ \t\n:]*
/* Words with one blank between. A name ends before a word that starts with a digit. */
WORDS     {WORD}(" "[^ \t\n:0-9][^ \t\n:]*)*
ANY_WORDS {WORD}(" "[^ \t\n:]+)*
/* The same, ending before parentheses too. */
TITLE     [A-Za-z][^ \t\n:(]*(" "[^ \t\n:(0-9][^ \t\n:(]*)*
IS        " is"" "?":"

%{
/* A reading's name, without the ` is` that may follow it. */
static jl_text name_of(jl_text label) {
    label.length -= jl_text_ends(label, " is") ? strlen(" is") : 0;
    return label;
}
%}

%%

%{
    BEFORE_TOKEN();
%}

%include "pauses.l"
%include "details.l"
    /* A note can look like the start of a concurrent phase, and the earlier rule wins. */
%include "notes.l"
%include "concurrent.l"
%include "safepoints.l"
%include "header.l"
%include "printouts.l"
%include "shenandoah.l"
%include "heuristics.l"
%include "zgc.l"
%include "cpu.l"
%include "container.l"

<FIGURES,PRINTOUT,SAFEPOINT,COLUMNS,LABELLED,COUNTED,SENTENCE>{
%include "../common/figures.l"
"("" "*"-"?{NUMBER}"%)"         return T_SHARE;
"-"                             return T_DASH;
}

<TITLED>{PARENS}                TEXT(PARENS, 1, 1);
<REST>[^\n]+                    TEXT(TEXT, 0, 0);

    /* How a line begins, decorators and all. */
<OPENING>"GC("|"[info"|"[gc"|"["({DECIMAL}"s"|{INT}("ms"|"ns"|"][")|[0-9-]{10}"T"[0-9:.,]{12}[+-][0-9]{4}"]")  return T_JUNK;

<*>\n                           return T_EOL;
<EVENT>.                        RETRY(NAMED)
<BARE>.                         RETRY(ROW)
<HEADER>.                       RETRY(SETTING)
<SETTING>.                      RETRY(ROW)
<TITLED>.                       RETRY(FIGURES)
<*>.                            return T_JUNK;

%%

%include "../common/scanner_tail.l"
%include "../common/trial.l"

static const int conditions[] = {
    [JL_START_EVENT] = EVENT,
    [JL_START_BARE] = BARE,
    [JL_START_HEADER] = HEADER,
    [JL_START_FOREIGN] = FOREIGN,
    [JL_START_CONTAINER] = CONTAINER,
};

void jl_unified_scanner_start(void *scanner, jl_reading *reading, jl_text text, jl_unified_start start) {
    start_line(scanner, reading, text, conditions[start], false);
}

bool jl_unified_scanner_is_unmistakable(jl_text text) {
    return rule_matches(text, FOREIGN);
}

void jl_unified_scanner_try(void *scanner, jl_reading *reading, jl_text text, jl_unified_start start) {
    start_trial(scanner, reading, text, conditions[start]);
}
