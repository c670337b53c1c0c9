/* Which grammar gets the current line. An offer returns whether one claimed it. */
#ifndef JL_OFFER_H
#define JL_OFFER_H

#include "grammar/jvm.h"

/* To those that are inside a block. */
bool jl_offer_engaged(jl_jvm *jvm);
/* To all that have yet to see it, by an engaged grammar that would keep it only if none does. */
bool jl_offer_onward(jl_jvm *jvm, const jl_dialect *from);
/* To those whose lines can pass for HotSpot's: see `decorates`. */
bool jl_offer_ahead(jl_jvm *jvm);
/* To the rest. */
bool jl_offer(jl_jvm *jvm);

/* The engaged grammars that see a line after this one does. */
unsigned jl_engaged_after(const jl_jvm *jvm, const jl_dialect *dialect);
/* Whether the line could start an event of any aside but that one, which may be NULL. */
bool jl_opens_aside(const jl_line *line, const jl_dialect *except);

/* Notes whether that grammar is inside a block now. */
void jl_offer_settle(jl_jvm *jvm, size_t index);

#endif
