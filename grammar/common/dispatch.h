/* Which grammar gets the current line. An offer returns whether one claimed it. */
#ifndef JL_DISPATCH_H
#define JL_DISPATCH_H

#include "grammar/common/jvm.h"

/* To those that are inside a block. */
bool jl_dispatch_in_block(jl_jvm *jvm);
/* To all that have yet to see it, by an engaged grammar that would keep it only if none does. */
bool jl_dispatch_onward(jl_jvm *jvm, const jl_grammar *from);
/* To those whose lines can pass for HotSpot's: see `decorates`. */
bool jl_dispatch_ahead(jl_jvm *jvm);
/* To the rest. */
bool jl_dispatch(jl_jvm *jvm);

/* The engaged grammars that see a line after this one does. */
unsigned jl_in_block_after(const jl_jvm *jvm, const jl_grammar *dialect);
/* Whether the line could start an event of any aside but that one, which may be NULL. */
bool jl_opens_diagnostic(const jl_line *line, const jl_grammar *except);

/* Notes whether that grammar is inside a block now. */
void jl_dispatch_settle(jl_jvm *jvm, size_t index);

#endif
