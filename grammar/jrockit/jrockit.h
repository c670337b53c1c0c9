/* JRockit's GC log: the state of its grammar, and what the rules call. */
#ifndef JL_JROCKIT_H
#define JL_JROCKIT_H

#include "grammar/common/reader.h"

/* The scanner's conditions. The first has just what shows a line to be JRockit's. */
enum { JL_JROCKIT_OPENER, JL_JROCKIT_LINE };

typedef enum jl_jrockit_pause {
    JL_JROCKIT_YOUNG,
    JL_JROCKIT_FULL,
    JL_JROCKIT_INITIAL_MARK,
    JL_JROCKIT_REMARK,
    JL_JROCKIT_SWEEP_SWITCH,
    JL_JROCKIT_CLEANUP,
    JL_JROCKIT_OTHER,
    JL_JROCKIT_LONGEST,
    JL_JROCKIT_SUM,  /* of a concurrent collection's pauses */
    JL_JROCKIT_MAIN, /* a remark in a concurrent collection, or else all of it */
} jl_jrockit_pause;

/* The reader's mode: the part of the report at exit that it is in. */
enum { JL_JROCKIT_NO_SECTION, JL_JROCKIT_YOUNG_SECTION, JL_JROCKIT_OLD_SECTION };

/* What the current line says besides its draft. Numbers are JL_NONE if absent. */
typedef struct jl_jrockit_line {
    jl_text level, module, body;
    int64_t local_ns, utc_ns, pid; /* when it was printed, and by whom */
    int64_t start_ns, end_ns;      /* the uptimes of what it describes */
    bool distinctive; /* a module or wording of it is unlikely to be an application's */
} jl_jrockit_line;

#define JL_STATE_FILE "grammar/jrockit/state.def"
#include "grammar/common/declare_state.h"

/* The decorations end here, in the scanner's copy of the line. */
void jl_jrockit_body(jl_jrockit *j, const char *at);

static inline bool jl_jrockit_is_decorated(const jl_jrockit *j) {
    return jl_text_starts(j->reader.jvm->line->whole, "[");
}

bool jl_jrockit_has_own_module(const jl_jrockit *j);
/* Notes that the current line is JRockit's, and was printed at this uptime or JL_NONE. */
void jl_jrockit_follow_run(jl_jrockit *j, int64_t uptime_ns);
/* These make the draft a record of the current line. The first writes what was held before. */
void jl_jrockit_hold(jl_jrockit *j, jl_record *held, int64_t kind);
void jl_jrockit_emit(jl_jrockit *j, int64_t kind);
void jl_jrockit_message(jl_jrockit *j);
void jl_jrockit_out_of_memory(jl_jrockit *j, jl_text reason);
void jl_jrockit_strategy(jl_jrockit *j, int64_t collector);

/* header.c */
void jl_jrockit_header_line(jl_jrockit *j, bool first);
void jl_jrockit_addressing(jl_jrockit *j, jl_text name, jl_text value);
void jl_jrockit_announce(jl_jrockit *j, int64_t collector);
void jl_jrockit_legend(jl_jrockit *j);

/* report.c */
void jl_jrockit_heading(jl_jrockit *j, int section);
void jl_jrockit_row(jl_jrockit *j, jl_text name, jl_field field, int64_t figure);
/* A total or a mean, and the part of it that was pause. */
void jl_jrockit_times(jl_jrockit *j, jl_text name, jl_field field, int64_t all_ns,
                      int64_t paused_ns);
void jl_jrockit_longest(jl_jrockit *j, jl_text name, int64_t third_ns, int64_t second_ns,
                        int64_t first_ns);

/* collections.c */
void jl_jrockit_young(jl_jrockit *j, int64_t pause_ns);
/* `longest_ns` is JL_NONE where the line does not say how many pauses there were. */
void jl_jrockit_old(jl_jrockit *j, int64_t pauses_ns, int64_t longest_ns);
void jl_jrockit_concurrent_old(jl_jrockit *j, int64_t pauses_ns);
void jl_jrockit_pause_line(jl_jrockit *j, jl_jrockit_pause pause, int64_t duration_ns);
void jl_jrockit_part(jl_jrockit *j, jl_text name, jl_text kind, int64_t duration_ns);
void jl_jrockit_parts(jl_jrockit *j);
void jl_jrockit_cycle(jl_jrockit *j, int64_t duration_ns);
void jl_jrockit_concurrent(jl_jrockit *j, jl_text name, int64_t duration_ns);
void jl_jrockit_stall(jl_jrockit *j, int64_t duration_ns);
void jl_jrockit_collections_flush(jl_jrockit *j, jl_flush flush);

#endif
