#include "analysis/ranking.h"

#include <stdlib.h>

jl_buffer *jl_ranking_offer(jl_ranking *ranking, int64_t score) {
    int64_t arrival = ++ranking->offered;
    if (!ranking->entries)
        ranking->entries = jl_allocate(ranking->most * sizeof(jl_ranked));
    if (ranking->count < ranking->most)
        ranking->count++;
    else if (score <= ranking->entries[ranking->count - 1].score)
        return NULL;
    jl_ranked *entry = &ranking->entries[ranking->count - 1];
    jl_buffer text = entry->text;
    for (; entry > ranking->entries && entry[-1].score < score; entry--)
        *entry = entry[-1];
    text.length = 0;
    *entry = (jl_ranked){score, arrival, text};
    return &entry->text;
}

void jl_ranking_write_top(jl_buffer *out, const jl_ranking *ranking, size_t most) {
    for (size_t i = 0; i < ranking->count && i < most; i++)
        jl_buffer_add(out, jl_buffer_text(&ranking->entries[i].text));
}

static const jl_ranked *next_after(const jl_ranking *ranking, int64_t arrival) {
    const jl_ranked *next = NULL;
    for (size_t i = 0; i < ranking->count; i++) {
        const jl_ranked *entry = &ranking->entries[i];
        if (entry->arrival > arrival && (!next || entry->arrival < next->arrival))
            next = entry;
    }
    return next;
}

void jl_ranking_write_all(jl_buffer *out, const jl_ranking *ranking) {
    for (const jl_ranked *at = next_after(ranking, 0); at; at = next_after(ranking, at->arrival))
        jl_buffer_add(out, jl_buffer_text(&at->text));
}

void jl_ranking_free(jl_ranking *ranking) {
    for (size_t i = 0; i < ranking->count; i++)
        jl_buffer_free(&ranking->entries[i].text);
    free(ranking->entries);
}
