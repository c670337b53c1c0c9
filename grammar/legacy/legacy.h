/* HotSpot's logs up to JDK 8. A pause is a bracket tree that other threads write into the middle
 * of, so a router takes the stamps and those inserts out of the token stream, and gives the inserts
 * to a second parser. The grammar then reads like an undisturbed log. */
#ifndef JL_LEGACY_H
#define JL_LEGACY_H

#include "grammar/common/trial.h"
#include "grammar/hotspot/details.h"
#include "grammar/hotspot/pauses.h"
#include "grammar/hotspot/printout.h"

typedef struct jl_legacy_stamp {
    int64_t time_ns, uptime_ns, gc_id;
} jl_legacy_stamp;

#define JL_NO_LEGACY_STAMP ((jl_legacy_stamp){JL_NONE, JL_NONE, JL_NONE})

typedef enum jl_bracket_stage {
    JL_NO_BRACKET,
    JL_BEFORE_BRACKET, /* a heap printout has announced a pause */
    JL_LOST_BRACKET,   /* parts of a pause have come without its beginning */
    JL_IN_BRACKET,
    JL_AFTER_BRACKET, /* waits for what follows: G1's phases, [Times], a heap printout */
} jl_bracket_stage;

static inline bool jl_bracket_has_opened(jl_bracket_stage stage) {
    return stage == JL_IN_BRACKET || stage == JL_AFTER_BRACKET;
}

#define JL_STATE_FILE "grammar/legacy/state.def"
#include "grammar/common/declare_state.h"

/* What the router makes of a token. */
typedef enum jl_token_class {
    JL_TOKEN_OTHER,   /* could be anyone's text, unless the grammar expects it */
    JL_TOKEN_PART,    /* surely part of a pause */
    JL_TOKEN_STAMPED, /* the same, and it follows a stamp of its own */
    JL_TOKEN_OPENER,  /* begins a pause */
    JL_TOKEN_ROW,     /* begins a row after a G1 pause */
    JL_TOKEN_EVENT,   /* begins an insert that only a legacy JVM prints, at the time of its stamp */
    JL_TOKEN_INSERT,  /* begins any other insert */
} jl_token_class;

static inline bool jl_begins_insert(jl_token_class class) {
    return class == JL_TOKEN_EVENT || class == JL_TOKEN_INSERT;
}

/* legacy.l */
void *jl_legacy_scanner_open(void);
void jl_legacy_scanner_close(void *scanner);
/* Returns the scanner's copy of the text. */
/* Unless a legacy log is `expected`, the line is kept out of the token cache. */
char *jl_legacy_scanner_start(void *scanner, jl_reading *reading, jl_text text, bool expected);
char *jl_legacy_scanner_try(void *scanner, jl_reading *reading, jl_text text);
/* Goes on from `at` in the same line. */
void jl_legacy_scanner_resume(void *scanner, char *at);
/* Where the next token starts. */
char *jl_legacy_scanner_rest(void *scanner);
/* Skips foreign text from `at`, and returns where the JVM's resumes: at the latest, the newline. */
char *jl_legacy_scanner_skip(void *scanner, char *at, bool in_pause);
/* Whether a row of that name is always at the top, or always two steps in. */
/* Whether the text begins with one of its tokens. */
bool jl_legacy_scanner_knows(jl_text text);
bool jl_legacy_scanner_is_top_row(jl_text name);
bool jl_legacy_scanner_is_inner_row(jl_text name);

/* parser.c */
void *jl_legacy_parser_open(void);
void jl_legacy_parser_close(void *parser);
void jl_legacy_parser_reset(void *parser);
jl_push jl_legacy_push(void *parser, jl_legacy *l, int token, const jl_semantic *value);
/* The same, but a refused token leaves the parser as it was. */
jl_push jl_legacy_try(void *parser, jl_legacy *l, int token, const jl_semantic *value);
/* Begins a trial where the parser stands. */
void jl_legacy_trial_from(jl_trial *trial, void *parser);
JL_TRIAL(legacy)

/* trial.c */
jl_fit jl_legacy_try_line(void *state, const jl_line *line, size_t seam);
/* Whether the current line does. This must be asked before the router begins to scan it. */
bool jl_legacy_begins_with_row(jl_legacy *l);

/* router.c */
jl_token_class jl_legacy_class_of(int token);
bool jl_legacy_opens(const jl_line *line);
void jl_legacy_route(jl_legacy *l);

/* legacy.c */
/* The current line is a legacy JVM's, with the stamp in hand. That may start a new run. */
void jl_legacy_follow_run(jl_legacy *l);
/* The same, for the stamp of a pause. */
void jl_legacy_follow_pauses(jl_legacy *l);
void jl_legacy_begin(jl_legacy *l, jl_record *record, int64_t kind);
/* Claims the current line, unless `last_line` shows that the record has it already. */
void jl_legacy_claim(jl_legacy *l, jl_record *record, int64_t *last_line);
void jl_legacy_emit_draft(jl_legacy *l, int64_t kind);
void jl_legacy_message(jl_legacy *l, jl_text text);

static inline jl_stamp jl_legacy_now(const jl_legacy *l) {
    return (jl_stamp){l->stamp.time_ns, l->stamp.uptime_ns, JL_NONE,
                      l->line->origin ? l->line->origin->time_ns : JL_NONE};
}

/* pauses.c */
void jl_bracket_open(jl_legacy *l);
void jl_bracket_name(jl_legacy *l, jl_pause pause);
/* Whether the token in hand only looks like the opening of a pause: see lookalikes.c. */
bool jl_bracket_is_foreign(jl_legacy *l, int token);
/* The open pause has a part that only this collector prints. */
void jl_bracket_collector(jl_legacy *l, int64_t collector);
/* A bracket that opens with `[GC` and a cause is never G1's. */
void jl_bracket_not_g1(jl_legacy *l);
void jl_bracket_cause(jl_legacy *l, jl_text cause);
void jl_bracket_name_by_cause(jl_legacy *l);
jl_node jl_bracket_step(jl_legacy *l, jl_text name);
void jl_bracket_step_end(jl_legacy *l, jl_node step, int64_t duration_ns);
void jl_bracket_inner_end(jl_legacy *l, jl_node inner, jl_change heap, int64_t duration_ns);
void jl_bracket_occupancy(jl_legacy *l, jl_change heap);
/* Whether a `[GC` here would be a remark's scavenge. */
bool jl_bracket_may_nest(const jl_legacy *l);
void jl_bracket_young(jl_legacy *l, int64_t collector);
jl_node jl_bracket_old(jl_legacy *l, jl_text name, int64_t collector);
void jl_bracket_references(jl_legacy *l, jl_field strength, int64_t count, int64_t cleaners,
                           int64_t duration_ns);
/* Claims a line that is printed inside the bracket. */
jl_record *jl_bracket_detail(jl_legacy *l);
void jl_bracket_tenuring(jl_legacy *l, int64_t desired_bytes, int64_t threshold, int64_t max);
void jl_bracket_close(jl_legacy *l, int64_t duration_ns);
void jl_bracket_times(jl_legacy *l, int64_t user_ns, int64_t sys_ns, int64_t real_ns);
/* Claims the line for the pause, which is begun as a lost one if there is none. */
jl_record *jl_bracket_claim(jl_legacy *l);
/* Writes the pause if nothing more is expected of it. */
void jl_bracket_settle(jl_legacy *l, bool foreign_line);
void jl_bracket_leave(jl_legacy *l);

/* rows.c */
bool jl_row_may_come(const jl_legacy *l);
bool jl_row_is_likely(const jl_legacy *l, bool unmistakable);
jl_node jl_row_begin(jl_legacy *l, jl_text name);
void jl_row_value(jl_node row, bool time, int64_t value);
void jl_row_summary(jl_node row, bool times, jl_worker_figures millionths);
void jl_row_heap(jl_legacy *l, jl_change heap);
void jl_row_end(jl_node row);
void jl_row_workers(jl_legacy *l, jl_node row, int64_t workers);
/* Gives a depth to each row that had no indentation to show it. */
void jl_rows_infer_depths(jl_record *pause);

/* concurrent.c */
void jl_concurrent_name(jl_legacy *l, jl_text slug, int64_t collector);
void jl_concurrent_start(jl_legacy *l);
void jl_concurrent_end(jl_legacy *l, int64_t duration_ns, bool awaits_times);
void jl_concurrent_time_out(jl_legacy *l);
void jl_concurrent_abort(jl_legacy *l);
void jl_concurrent_flush(jl_legacy *l, jl_flush flush);

/* shenandoah.c */
void jl_shenandoah_open(jl_legacy *l, jl_text name, int64_t type);
void jl_shenandoah_pause(jl_legacy *l, jl_pause pause);
void jl_shenandoah_trigger(jl_legacy *l, jl_text cause);
void jl_shenandoah_start(jl_legacy *l);
void jl_shenandoah_end(jl_legacy *l, jl_change heap, int64_t duration_ns);
/* The degenerated pause turns into a full collection. */
void jl_shenandoah_upgrade(jl_legacy *l);
void jl_shenandoah_metaspace(jl_legacy *l, jl_change change);
void jl_shenandoah_workers(jl_legacy *l, int64_t workers, int64_t max_workers);

/* safepoints.c */
void jl_stop_running(jl_legacy *l, int64_t since_last_ns);
void jl_stop_total(jl_legacy *l, int64_t total_ns, int64_t sync_ns);
void jl_stop_heading(jl_legacy *l);
void jl_stop_row(jl_legacy *l);
void jl_stop_summary(jl_legacy *l, jl_text name, jl_field figure, int64_t value);
void jl_stop_flush(jl_legacy *l, jl_flush flush);

/* header.c */
void jl_banner_first(jl_legacy *l);
void jl_banner_line(jl_legacy *l, bool last);
void jl_banner_setting(jl_legacy *l, jl_text name, jl_text value);
void jl_banner_rotation(jl_legacy *l, int64_t local_ns, int64_t event, jl_text file);

/* printouts.c */
void jl_heap_start(jl_legacy *l, jl_side side);
void jl_heap_row(jl_legacy *l);
void jl_heap_end(jl_legacy *l);
void jl_heap_flush(jl_legacy *l);

#endif
