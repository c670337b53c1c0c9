/* An application's line that begins as a pause does: `[GC (nightly) started`. */
#include "grammar/legacy/stamps.h"
#include "legacy.parser.h"

/* More than can stand between a pause's opening and its first size. */
enum { MOST_TOKENS = 32 };

/* Whether the rest of the line has a heap's size or a generation. */
static bool shows_heap(jl_legacy *l) {
    char *rest = jl_legacy_scanner_rest(l->scanner);
    bool found = false;
    for (int token = T_JUNK, count = 0; !found && token != T_EOL && count < MOST_TOKENS; count++) {
        jl_semantic value;
        token = jl_legacy_lex(&value, l->scanner);
        found = token == T_CHANGE || token == T_OCCUPANCY || token == T_TIMED_YOUNG ||
                token == T_TIMED_OLD;
    }
    jl_legacy_scanner_resume(l->scanner, rest);
    return found;
}

static bool is_stamped(jl_stamp stamp) {
    return stamp.uptime_ns != JL_NONE || stamp.time_ns != JL_NONE;
}

/* A JVM neither changes its dialect nor stops stamping its pauses. */
static bool needs_another_jvm(const jl_legacy *l) {
    const jl_run *run = &l->jvm->run;
    if (run->dialect != JL_DIALECT_LEGACY)
        return run->dialect != JL_NONE;
    /* Another thread's text can have come between a stamp and its pause. */
    if (l->spare.uptime_ns != JL_NONE || l->spare.time_ns != JL_NONE || l->line->claimed)
        return false;
    return is_stamped(l->pause.stage == JL_AFTER_BRACKET ? jl_start_of(&l->pause.record)
                                                         : run->last_pause);
}

bool jl_bracket_is_foreign(jl_legacy *l, int token) {
    return !jl_stamps_pending(l) && !l->in_unit && token != T_GC_PAUSE && needs_another_jvm(l) &&
           !shows_heap(l);
}
