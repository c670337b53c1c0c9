/* The answer to `jcmd VM.metaspace`: rows of figures, and a summary of the spaces made from them.
 */
#ifndef JL_METASPACE_H
#define JL_METASPACE_H

#include "grammar/common/expecting.h"

/* The scanner's conditions. */
enum { JL_METASPACE_OPENING, JL_METASPACE_SURE, JL_METASPACE_LINE };

typedef struct jl_metaspace_sizes {
    int64_t used, capacity, committed, reserved;
} jl_metaspace_sizes;

#define JL_STATE_FILE "grammar/metaspace/state.def"
#include "grammar/common/declare_state.h"

/* metaspace.y */
bool jl_metaspace_expects(void *parser, int token);

void jl_metaspace_figure(jl_metaspace *m, jl_text name, jl_field field, int64_t value);
void jl_metaspace_section(jl_metaspace *m, jl_text name);
void jl_metaspace_part(jl_metaspace *m, jl_text name);
void jl_metaspace_name(jl_metaspace *m, jl_text name);
/* Puts a figure of the current row in the summary too. */
void jl_metaspace_sum_up(jl_metaspace *m, jl_field space, jl_field field, int64_t bytes);

/* Each takes the line: for the summary, or as a row. */
void jl_metaspace_keep(jl_metaspace *m);
void jl_metaspace_row(jl_metaspace *m);

#endif
