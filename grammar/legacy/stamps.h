/* Whose stamp is whose. A thread writes its date, its uptime and its text apart, so others can
 * write in between. A stamp is pending until a text takes it. One that is left over is spare, and
 * goes to the next text that has none. */
#ifndef JL_LEGACY_STAMPS_H
#define JL_LEGACY_STAMPS_H

#include "grammar/legacy/legacy.h"

static inline bool jl_stamps_pending(const jl_legacy *l) {
    return l->pending.time_ns != JL_NONE || l->pending.uptime_ns != JL_NONE;
}

static inline void jl_stamps_note(jl_legacy *l, int64_t *pending, int64_t *spare, int64_t value) {
    *(*pending == JL_NONE ? pending : spare) = value;
    l->spare_line = l->line->serial;
}

static inline void jl_stamps_note_date(jl_legacy *l, int64_t time_ns, int64_t offset_ns) {
    jl_stamps_note(l, &l->pending.time_ns, &l->spare.time_ns, time_ns);
    l->offset_ns = offset_ns;
}

/* Notes a decimal with no colon if it is surely an uptime, and returns whether it is. */
bool jl_stamps_note_bare(jl_legacy *l, jl_text decimal, int64_t millionths);
/* Notes an uptime that another thread's text has parted from its colon. The stamp is good for that
 * text too, so it is both pending and spare. */
void jl_stamps_note_cut(jl_legacy *l, int64_t uptime_ns);
/* Puts the next stamp in hand. */
void jl_stamps_take(jl_legacy *l);
/* The text that took the stamp may be the application's, and the stamp that of an event to come. */
void jl_stamps_lend(jl_legacy *l);
void jl_stamps_end_line(jl_legacy *l);

#endif
