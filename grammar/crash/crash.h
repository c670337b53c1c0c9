/* HotSpot's fatal error report: a banner of `#` lines, and in the file its sections after that. */
#ifndef JL_CRASH_H
#define JL_CRASH_H

#include "grammar/common/expecting.h"
#include "record/out_of_memory.h"

/* The scanner's conditions. */
enum { JL_CRASH_OPENING, JL_CRASH_LINE, JL_CRASH_RESUMED, JL_CRASH_COLLECTION };

enum { JL_CRASH_MOST_HELD = 24 };

#define JL_STATE_FILE "grammar/crash/state.def"
#include "grammar/common/declare_state.h"

/* crash.y */
bool jl_crash_expects(void *parser, int token);

/* held.c */
void jl_crash_hold(jl_crash *c);
void jl_crash_release_held(jl_crash *c, bool goes_on);
/* The current line is surely the report's. */
void jl_crash_go_on(jl_crash *c);

/* summary.c: these fill in the draft. */

void jl_crash_allocation(jl_crash *c, jl_text sentence);
void jl_crash_out_of_memory(jl_crash *c, jl_text sentence);
void jl_crash_earlier_errors(jl_crash *c, jl_text reason);
void jl_crash_frame(jl_crash *c, jl_field stack, jl_text type, jl_text frame);
/* `8.0_302-b08`, which a GC log's header spells `1.8.0_302-b08`. */
void jl_crash_short_version(jl_crash *c, jl_text version);
void jl_crash_vm_release(jl_crash *c, jl_text release);
void jl_crash_heap_row(jl_crash *c);

/* A later line says this again, and better. */
void jl_crash_forget(jl_crash *c, jl_field field);
/* The report is not the output of `jcmd VM.info`. */
void jl_crash_is_certain(jl_crash *c);

/* These take the line: for the summary, or as a message. */
void jl_crash_keep(jl_crash *c);
void jl_crash_keep_title(jl_crash *c);
void jl_crash_message(jl_crash *c);

/* Gives a held `#` to the open summary, or writes it alone. */
void jl_crash_release_hash(jl_crash *c);
bool jl_crash_is_short_form(const jl_crash *c);
void jl_crash_write(jl_crash *c, bool whole);

#endif
