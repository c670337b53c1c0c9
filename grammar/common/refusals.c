#include "grammar/common/refusals.h"

enum { SHAPE_BYTES = JL_SHAPE_VECTORS * sizeof(jl_bytes16) };

/* Returns its place in `all`. */
JL_INLINE size_t take_shape(jl_text text, jl_bytes16 *shape) {
    char padded[SHAPE_BYTES];
    if (text.length < SHAPE_BYTES) {
        memset(padded, '\n', sizeof padded);
        text.at = memcpy(padded, text.at, text.length);
    }
    for (size_t i = 0; i < JL_SHAPE_VECTORS; i++)
        shape[i] = jl_shape_at(text.at + i * sizeof *shape);
    jl_words2 sums = (jl_words2)shape[0] * 3 + (jl_words2)shape[1];
    return jl_refusal_place(sums[0] * 5 + sums[1]);
}

bool jl_is_refused_late(const jl_refusals *refusals, jl_text text) {
    jl_bytes16 shape[JL_SHAPE_VECTORS];
    const jl_refusal *known = &refusals->all[take_shape(text, shape)];
    jl_words2 differ = {0};
    for (size_t i = 0; i < JL_SHAPE_VECTORS; i++)
        differ |= (jl_words2)((shape[i] ^ known->shape[i]) & ~known->unread[i]);
    return !(differ[0] | differ[1]);
}

void jl_refusals_add(jl_refusals *refusals, jl_text text, size_t read) {
    if (read > SHAPE_BYTES)
        return;
    jl_refusal refusal;
    size_t place = take_shape(text, refusal.shape);
    memset(refusal.unread, UINT8_MAX, sizeof refusal.unread);
    memset(refusal.unread, 0, read);
    refusals->all[place] = refusal;
    if (read <= JL_SHORT_SHAPE_VECTORS * sizeof(jl_bytes16))
        refusals->early[jl_refusal_place(((jl_words2)refusal.shape[0])[0])] = refusal;
}
