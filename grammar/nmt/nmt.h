/* Native memory tracking: a total, then categories, each with its figures on the lines below. */
#ifndef JL_NMT_H
#define JL_NMT_H

#include "grammar/common/reader.h"

/* The scanner's conditions. Inside a report, the reader's mode is JL_NMT_SUMMARY. */
enum { JL_NMT_OPENING, JL_NMT_SUMMARY, JL_NMT_DETAIL };

#define JL_STATE_FILE "grammar/nmt/state.def"
#include "grammar/common/declare_state.h"

void jl_nmt_part(jl_nmt *n, jl_text name);
/* The part that the current metaspace's heading names, and one below that. */
void jl_nmt_space(jl_nmt *n);
void jl_nmt_space_part(jl_nmt *n, jl_text name);
/* Sets a figure, and the change that a comparison with a baseline prints after it. */
void jl_nmt_put(jl_node node, jl_field field, jl_field change, const int64_t *figure_and_change);
void jl_nmt_at_peak(jl_nmt *n);

/* Each takes the line. */
void jl_nmt_heading(jl_nmt *n);
void jl_nmt_row(jl_nmt *n);
void jl_nmt_more(jl_nmt *n);

#endif
