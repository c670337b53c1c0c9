#include "grammar/offer.h"

void jl_offer_settle(jl_jvm *jvm, size_t index) {
    const jl_dialect *dialect = jl_dialects[index];
    if (dialect->engaged)
        jvm->engaged = (jvm->engaged & ~(1U << index)) |
                       (unsigned)dialect->engaged(jvm->states[index]) << index;
}

/* A grammar can pass a line on while it reads it. None may then get it whose draft is in use, or
 * whose copy of the line is: the GC grammars share one copy, and the asides another. */
__attribute__((noinline)) static bool is_in_use(const jl_jvm *jvm, size_t index) {
    if (jvm->active >> index & 1 || jvm->in_aside_rule)
        return true;
    for (unsigned rest = jvm->active; rest && !jl_dialects[index]->aside; rest &= rest - 1)
        if (!jl_dialects[__builtin_ctz(rest)]->aside)
            return true;
    return false;
}

/* This is the only caller of a grammar's `read`. */
JL_INLINE bool give(jl_jvm *jvm, size_t index) {
    unsigned outer = jvm->active;
    if (outer && is_in_use(jvm, index))
        return false;
    jvm->active = outer | 1U << index;
    jl_dialects[index]->read(jvm->states[index], jvm->line);
    jvm->active = outer;
    jl_offer_settle(jvm, index);
    return jvm->line->claimed;
}

/* One that is still engaged has seen the line already. */
JL_INLINE bool offer_to(jl_jvm *jvm, size_t index, bool expected) {
    const jl_dialect *dialect = jl_dialects[index];
    unsigned only = jvm->reading->only;
    if ((only && !(only & dialect->dialects)) || jvm->engaged >> index & 1 ||
        (!expected && dialect->opens && !dialect->opens(jvm->line)))
        return false;
    if (!jvm->states[index])
        jvm->states[index] = dialect->open(jvm);
    return give(jvm, index);
}

bool jl_offer_ahead(jl_jvm *jvm) {
    int64_t current = jvm->run.dialect;
    for (size_t i = 0; jl_dialects[i]->decorates && !jvm->line->opaque; i++) {
        if (offer_to(jvm, i, current != JL_NONE && jl_dialects[i]->dialects >> current & 1)) {
            jvm->favourite = JL_MAX_DIALECTS;
            return true;
        }
    }
    return false;
}

static bool give_each(jl_jvm *jvm, unsigned grammars) {
    for (; grammars; grammars &= grammars - 1)
        if (give(jvm, (size_t)__builtin_ctz(grammars)))
            return true;
    return false;
}

bool jl_offer_engaged(jl_jvm *jvm) {
    return give_each(jvm, jvm->engaged);
}

unsigned jl_engaged_after(const jl_jvm *jvm, const jl_dialect *dialect) {
    size_t index = 0;
    while (jl_dialects[index] != dialect)
        index++;
    return jvm->engaged & ~0U << (index + 1);
}

bool jl_offer_onward(jl_jvm *jvm, const jl_dialect *from) {
    return give_each(jvm, jl_engaged_after(jvm, from)) || jl_offer_ahead(jvm) || jl_offer(jvm);
}

__attribute__((noinline)) static bool offer_around(jl_jvm *jvm, size_t favourite) {
    for (size_t i = 0; jl_dialects[i]; i++) {
        if (i != favourite && !jl_dialects[i]->decorates && offer_to(jvm, i, false)) {
            jvm->favourite = jl_dialects[i]->aside ? favourite : i;
            return true;
        }
    }
    return false;
}

/* Some wordings are common to several GC logs, so the one in use goes first. */
bool jl_offer(jl_jvm *jvm) {
    size_t favourite = jvm->favourite;
    if (jvm->line->opaque)
        return false;
    if (favourite != JL_MAX_DIALECTS && !(jvm->engaged >> favourite & 1) && give(jvm, favourite))
        return true;
    return offer_around(jvm, favourite);
}

bool jl_jvm_offer_aside(jl_jvm *jvm, jl_text text) {
    jl_line *line = jvm->line;
    jl_line part = *line;
    jl_decorators_forget(&part);
    part.text = text;
    part.claimed = false;
    jvm->line = &part;
    for (size_t i = 0; jl_dialects[i] && !part.claimed; i++)
        if (jl_dialects[i]->aside)
            offer_to(jvm, i, false);
    jvm->line = line;
    line->claimed |= part.claimed;
    return part.claimed;
}

bool jl_opens_aside(const jl_line *line, const jl_dialect *except) {
    for (const jl_dialect *const *other = jl_dialects; *other; other++)
        if (*other != except && (*other)->aside && (*other)->opens(line))
            return true;
    return false;
}
