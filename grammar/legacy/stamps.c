#include "grammar/legacy/stamps.h"

enum { UPTIME_DECIMALS = 3, LONGEST_PAUSE_SECONDS = 600 };

static bool has_uptime_decimals(jl_text decimal) {
    return decimal.length > UPTIME_DECIMALS + 1 &&
           !jl_is_digit(decimal.at[decimal.length - UPTIME_DECIMALS - 1]);
}

bool jl_stamps_note_bare(jl_legacy *l, jl_text decimal, int64_t millionths) {
    const jl_run *run = &l->jvm->run;
    int64_t uptime_ns = jl_times(millionths, JL_MICROSECOND);
    int64_t later_ns = jl_minus(uptime_ns, run->last_uptime_ns);
    bool in_pause = jl_bracket_has_opened(l->pause.stage) && later_ns > -JL_SECOND &&
                    later_ns < LONGEST_PAUSE_SECONDS * JL_SECOND;
    if (!has_uptime_decimals(jl_text_trim(decimal)) || (l->pending.time_ns == JL_NONE && !in_pause))
        return false;
    jl_stamps_note(l, &l->pending.uptime_ns, &l->spare.uptime_ns, uptime_ns);
    return true;
}

void jl_stamps_note_cut(jl_legacy *l, int64_t uptime_ns) {
    l->pending.uptime_ns = jl_either(l->pending.uptime_ns, uptime_ns);
    l->spare.uptime_ns = uptime_ns;
    l->spare.time_ns = jl_either(l->spare.time_ns, l->pending.time_ns);
    l->spare_line = l->line->serial;
    l->lent = false;
}

static int64_t take_one(int64_t *pending, int64_t *spare) {
    int64_t *from = *pending != JL_NONE ? pending : spare;
    int64_t value = *from;
    *from = JL_NONE;
    return value;
}

void jl_stamps_take(jl_legacy *l) {
    l->stamp.time_ns = take_one(&l->pending.time_ns, &l->spare.time_ns);
    l->stamp.uptime_ns = take_one(&l->pending.uptime_ns, &l->spare.uptime_ns);
    l->stamp.gc_id = take_one(&l->pending.gc_id, &l->spare.gc_id);
}

static bool is_whole(jl_legacy_stamp stamp) {
    return stamp.time_ns != JL_NONE && stamp.uptime_ns != JL_NONE;
}

/* An application's line can begin with a date or a number too. */
static bool is_the_jvms(const jl_run *run, jl_legacy_stamp stamp) {
    if (stamp.time_ns == JL_NONE)
        return run->last_uptime_ns != JL_NONE && stamp.uptime_ns >= run->last_uptime_ns;
    return is_whole(stamp) || run->last_uptime_ns != JL_NONE || run->last_pause.time_ns != JL_NONE;
}

void jl_stamps_lend(jl_legacy *l) {
    bool room = l->lent || (l->spare.time_ns == JL_NONE && l->spare.uptime_ns == JL_NONE);
    if (room && is_the_jvms(&l->jvm->run, l->stamp)) {
        l->spare = l->stamp;
        l->lent = true;
    }
}

/* Whether to forget the stamp whose event has yet to come. It is kept across an application's
 * lines. If it was lent to a message, it is kept across further messages too. */
static bool spare_lapses(const jl_legacy *l) {
    bool stamped = l->spare_line == l->line->serial;
    if (!l->line->claimed)
        return stamped;
    return l->lent ? l->remark_line != l->line->serial : !stamped;
}

void jl_stamps_end_line(jl_legacy *l) {
    bool left_over = l->line->claimed ? jl_stamps_pending(l) : is_whole(l->pending);
    if (left_over || spare_lapses(l)) {
        l->spare = left_over ? l->pending : JL_NO_LEGACY_STAMP;
        l->lent = left_over && !l->line->claimed;
    }
    l->pending = JL_NO_LEGACY_STAMP;
    l->doubtful = false;
}
