#include "grammar/common/prefix_memo.h"

#include "base/vector.h"
#include "grammar/layouts/prefix.h"

/* A link in the tree is a fork's index, which is never 0, or a prefix's index with this bit. */
enum { LEAF = 0x8000 };

/* Where prefixes do not repeat, as when each has a request's id, few lines are learnt. */
enum { LEARNING_COST = 128, HIT_GAIN = 32, MISS_GAIN = 1, MAX_DEBT = 256 * LEARNING_COST };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static uint16_t *branch(jl_memo_fork *fork, const char *line) {
    unsigned c = (unsigned char)line[fork->place];
    c &= ~(-(unsigned)(c - '0' < 10) & fork->ignored);
    return &fork->next[c >> fork->shift & 15];
}

/* The only prefix that the line could have. The memo must not be empty. */
static jl_known_prefix *nearest(jl_prefix_memo *memo, const char *line) {
    unsigned link = memo->root;
    while (link < LEAF)
        link = *branch(&memo->forks[link], line);
    return &memo->known[link - LEAF];
}

static bool fits(const jl_known_prefix *known, const char *line) {
    jl_words2 misfits = {0};
    for (size_t i = 0; i < known->reach; i += sizeof(jl_bytes16))
        misfits |= (jl_words2)(jl_load16(line + i) - jl_load16(known->least + i) >
                               jl_load16(known->spread + i));
    return !(misfits[0] | misfits[1]);
}

bool jl_prefix_recall(jl_prefix_memo *memo, jl_prefix *prefix) {
    if (!memo->count)
        return false;
    const jl_known_prefix *known = nearest(memo, prefix->copy);
    bool hit =
        fits(known, prefix->copy) && smaller(prefix->line.length, known->reach) == known->covered;
    if (memo->debt > 0)
        memo->debt -= hit ? HIT_GAIN : MISS_GAIN;
    if (!hit)
        return false;
    const char *line = prefix->line.at;
    for (size_t i = 0, kept = known->kept; i < kept; i++)
        prefix->parts[i] = (jl_prefix_part){{line + known->parts[i].at, known->parts[i].length},
                                            line + known->parts[i].end,
                                            known->parts[i].role};
    prefix->kept = known->kept;
    prefix->gap = known->gap;
    prefix->closer = known->closer;
    prefix->piped = known->piped;
    prefix->carries = known->carries;
    return true;
}

bool jl_prefix_may_learn(const jl_prefix_memo *memo) {
    return memo->debt < MAX_DEBT;
}

/* Finds the first difference. One between two digits counts only if there is no other. */
static bool find_fork(const jl_known_prefix *known, const char *line, size_t reach,
                      jl_memo_fork *fork) {
    bool found = false;
    for (size_t i = 0; i < smaller(reach, known->reach); i++) {
        if (line[i] == known->least[i])
            continue;
        if (!jl_is_digit(line[i]) || !jl_is_digit(known->least[i])) {
            *fork = (jl_memo_fork){.place = (uint8_t)i, .ignored = 15};
            if (branch(fork, line) == branch(fork, known->least))
                fork->shift = 4;
            return true;
        }
        if (!known->spread[i] && !found) {
            *fork = (jl_memo_fork){.place = (uint8_t)i};
            found = true;
        }
    }
    return found;
}

/* This grows along every path from the root. */
static int order_of(const jl_memo_fork *fork) {
    return (fork->ignored ? 0 : 2 * JL_MEMO_BYTES) + 2 * fork->place + (fork->shift != 0);
}

/* Returns where to keep the line's prefix. A full memo starts afresh. */
static jl_known_prefix *make_room(jl_prefix_memo *memo, const char *line, size_t reach) {
    if (!memo->count || memo->count == JL_MEMO_PREFIXES) {
        memo->root = LEAF;
        memo->count = 1;
        return memo->known;
    }
    jl_known_prefix *rival = nearest(memo, line);
    jl_memo_fork *fork = &memo->forks[memo->count];
    if (!find_fork(rival, line, reach, fork))
        return rival;
    uint16_t *link = &memo->root;
    while (*link < LEAF && order_of(&memo->forks[*link]) < order_of(fork))
        link = branch(&memo->forks[*link], line);
    if (*link >= LEAF || order_of(&memo->forks[*link]) > order_of(fork)) {
        for (size_t i = 0; i < JL_COUNT(fork->next); i++)
            fork->next[i] = LEAF | memo->count;
        *branch(fork, rival->least) = *link;
        *link = memo->count;
    }
    *branch(&memo->forks[*link], line) = LEAF | memo->count;
    return &memo->known[memo->count++];
}

void jl_prefix_learn(jl_prefix_memo *memo, const jl_prefix *prefix, const jl_sight *sight) {
    memo->debt += LEARNING_COST;
    if (prefix->kept > JL_MEMO_PARTS || sight->reach > JL_MEMO_BYTES)
        return;
    const char *copy = prefix->copy;
    jl_known_prefix *known = make_room(memo, copy, sight->reach);
    *known = (jl_known_prefix){.reach = (uint8_t)sight->reach,
                               .covered = (uint8_t)smaller(prefix->line.length, sight->reach),
                               .kept = (uint8_t)prefix->kept,
                               .gap = (uint8_t)prefix->gap,
                               .piped = prefix->piped,
                               .carries = prefix->carries,
                               .closer = prefix->closer};
    for (size_t i = 0; i < sight->reach; i += sizeof(jl_bytes16)) {
        jl_bytes16 bytes = jl_load16(copy + i);
        jl_bytes16 exact = jl_load16((const char *)sight->exact + i);
        jl_bytes16 any_digit = (jl_bytes16)(((jl_bytes16)(bytes - '0') <= 9) & (exact == 0));
        jl_bytes16 least = bytes & ~(any_digit & 15);
        jl_bytes16 spread = any_digit & 9;
        memcpy(known->least + i, &least, sizeof least);
        memcpy(known->spread + i, &spread, sizeof spread);
    }
    memset(known->spread + sight->reach, UINT8_MAX, JL_MEMO_BYTES - sight->reach);
    for (int64_t i = 0; i < prefix->kept; i++) {
        const jl_prefix_part *part = &prefix->parts[i];
        known->parts[i].at = (uint8_t)(part->text.at - prefix->line.at);
        known->parts[i].length = (uint8_t)part->text.length;
        known->parts[i].end = (uint8_t)(part->end - prefix->line.at);
        known->parts[i].role = (uint8_t)part->role;
    }
}
