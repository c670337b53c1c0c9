/* A moment, by each of the clocks that a log can give. */
#ifndef JL_RECORD_STAMP_H
#define JL_RECORD_STAMP_H

#include "record/record.h"

/* Each is JL_NONE where the log does not give it. Checkpoints store them in this order. */
typedef struct jl_stamp {
    int64_t time_ns, uptime_ns, clock_ns, envelope_ns;
} jl_stamp;

#define JL_NO_STAMP ((jl_stamp){JL_NONE, JL_NONE, JL_NONE, JL_NONE})

/* Sets the record's start to `earlier_ns` before the stamp. */
void jl_set_start(jl_record *record, jl_stamp stamp, int64_t earlier_ns);
jl_stamp jl_start_of(const jl_record *record);

/* Measures by the finest clock that both stamps have. */
int64_t jl_elapsed(jl_stamp from, jl_stamp to);

#endif
