/* HP's -Xverbosegc: the state of its grammar, and what the rules call. */
#ifndef JL_HPUX_H
#define JL_HPUX_H

#include "grammar/common/reader.h"

/* A line's first field, from Java 1.4. */
enum {
    JL_HPUX_SCAVENGE = 1,
    JL_HPUX_FULL = 2,
    JL_HPUX_CMS_CYCLE = 3,
    JL_HPUX_CMS_ABORTED = 4,
    JL_HPUX_G1_EVACUATION = 5,
    JL_HPUX_G1_CYCLE = 6,
    JL_HPUX_G1_ABORTED = 7,
    JL_HPUX_CMS_PAUSE = 11,
    JL_HPUX_G1_PAUSE = 12,
};

#define JL_STATE_FILE "grammar/hpux/state.def"
#include "grammar/common/declare_state.h"

void jl_hpux_spaces(jl_record *record, jl_change eden, jl_change survivor, jl_change old,
                    jl_change perm);
/* These write the draft. A type that HP has not documented gives a `message`. */
void jl_hpux_event(jl_hpux *h, int64_t type, int64_t detail, int64_t second_detail,
                   int64_t stopped_ns, int64_t all_ns);
void jl_hpux_early_full(jl_hpux *h, int64_t reason, int64_t stopped_ns);
void jl_hpux_header(jl_hpux *h);

#endif
