/* Parts of a record that HotSpot's dialects word differently but fill in alike. */
#ifndef JL_HOTSPOT_DETAILS_H
#define JL_HOTSPOT_DETAILS_H

#include "grammar/common/scanning.h"

/* Whether the phase's times are uptimes. */
bool jl_phase_is_instant(jl_text name);
/* The mean of counts is in millionths. */
void jl_put_workers(jl_node phase, bool times, jl_worker_figures figures);
/* In `used->used(size)`, Metaspace's size is what is reserved. Any other space's is committed. */
void jl_put_metadata(jl_node node, jl_field space, jl_change change);
void jl_add_age(jl_record *record, int64_t age, int64_t bytes, int64_t previous_bytes);
void jl_add_setting(jl_record *record, jl_text name, jl_text value);
void jl_set_collector_by_flag(jl_record *record, int64_t collector);
jl_node jl_add_figure(jl_record *record, jl_field list, jl_text name);
/* `new->remaining(saved)`, and the share in millionths. */
void jl_set_deduplication(jl_record *record, jl_change sizes, int64_t percent);

#endif
