/* Native memory tracking: a total, then categories, each with its figures on the lines below. */
#ifndef JL_NMT_H
#define JL_NMT_H

#include "grammar/common/reader.h"

/* The scanner's conditions. Inside a report, the reader's mode is JL_NMT_SUMMARY. */
enum { JL_NMT_OPENING, JL_NMT_SUMMARY, JL_NMT_DETAIL };

typedef struct jl_nmt {
    jl_reader reader;
    jl_node part;      /* of the draft, being filled in */
    const char *space; /* the metaspace whose figures are being listed, or NULL */
} jl_nmt;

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
