/* A fatal error report, over all its lines. The output of `jcmd VM.info` is one without the crash.
 *
 * The parser is given a line only if it expects the line's first token. Any other line is another
 * log's, or else is held: it is the report's `message` if the report goes on after it. */
%define api.prefix {jl_crash_}
%parse-param {jl_crash *c} {jl_record *draft}
%include "../common/expecting_head.y"

%code requires {
#include "grammar/crash/crash.h"
}

%code {
#include "grammar/hotspot/details.h"
#include "grammar/hotspot/printout.h"

static void yyerror(jl_crash *c, jl_record *draft, const char *message) {}

#define SET(field, value) jl_set(draft, JL_##field, value)
#define SET_TEXT(field, text) jl_set_text(draft, JL_##field, text)
#define SETTING(name, value) jl_add_setting(draft, JL_LITERAL(name), value)
}

%include "../common/figures.y"
%token <text> TEXT PARENS

/* A list, or a line that has a sequel, takes the next line if it can. */
%precedence COMPLETE
%precedence error ROW NOTE INTRUSION

%%

/* A report that was cut off or pasted in part can lack any section, and the heading of any. A paste
 * can also have the file's first sections after the short form. */
report: banner | short_form | summary | thread | process | system;

summary:
    banner first_section summary_entry
  | short_form first_section "S U M M A R Y" kept
  | summary summary_entry
  | summary other
  ;
thread:
    banner first_section thread_entry
  | short_form first_section thread_entry
  | summary thread_entry
  | thread thread_entry
  | thread other
  ;
process:
    banner first_section process_entry
  | summary process_entry
  | thread process_entry
  | process process_entry
  | process other
  ;
system:
    banner first_section system_entry
  | summary system_entry
  | thread system_entry
  | process system_entry
  | system system_entry
  | system other
  ;
first_section: %empty  { c->in_sections = true; jl_keep_heading(c->reader.jvm, &c->section_line); };

/* A ROW is a line of addresses, registers or code, which any section can have. */
other: ROW message | damaged;
/* A line that begins as one of the report's, but does not go on so. */
damaged: error message  { yyerrok; };

/* The end of a line says what becomes of it: it is part of the summary record, or a message. */
kept: EOL     { jl_crash_keep(c); };
message: EOL  { jl_crash_message(c); };
title: message  { jl_keep_heading(c->reader.jvm, &c->title_line); };
/* An application's line can have this shape too, so it is held. */
doubtful: EOL  { jl_crash_hold(c); };
/* These lines have no keys outside `crash`. */
kept_if_crashed: EOL  { (c->crashed ? jl_crash_keep : jl_crash_message)(c); };

%include "banner.y"
%include "thread.y"
%include "process.y"
%include "system.y"
%include "../hotspot/printout.y"
%include "../hotspot/flags.y"

%%

#define EXPECTS jl_crash_expects
%include "../common/expecting_tail.y"
