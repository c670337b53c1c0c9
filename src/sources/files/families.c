#include "sources/files/families.h"

#include <stdlib.h>

#include "base/limits.h"
#include "sources/files/set_name.h"

/* Threads stamp their lines a little out of order, and a JVM's two clocks drift apart. */
#define DISORDER_NS (10 * JL_MILLISECOND)
#define DRIFT_NS (100 * JL_MILLISECOND)

static void replace(char **name, jl_text with) {
    char *copy = jl_duplicate(with);
    free(*name);
    *name = copy;
}

static int by_string(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

/* Copies of names, to look others up in. */
typedef struct names {
    char **items;
    size_t count;
} names;

static names names_of(const pieces *all, bool families) {
    names list = {jl_allocate(all->count * sizeof(char *)), 0};
    for (const piece *one = all->items; one < all->items + all->count; one++) {
        const char *name = families ? one->family : one->set;
        if (name && !one->alone)
            list.items[list.count++] = jl_duplicate(jl_text_of(name));
    }
    qsort(list.items, list.count, sizeof(char *), by_string);
    return list;
}

static bool is_among(names list, const char *name) {
    return bsearch(&name, list.items, list.count, sizeof(char *), by_string);
}

static void names_free(names list) {
    while (list.count)
        free(list.items[--list.count]);
    free(list.items);
}

/* `gc.log.7` looks rotated, but beside `gc.log.7.0` it is the live file of a JVM with that pid. */
static void find_live_files(pieces *all) {
    names sets = names_of(all, false);
    for (piece *one = all->items; one < all->items + all->count; one++) {
        char *name = jl_duplicate((jl_text){one->name, uncompressed_name_length(one->name)});
        if (strcmp(name, one->set) != 0 && is_among(sets, name)) {
            replace(&one->set, jl_text_of(name));
            free(one->family);
            one->family = possible_set_name(one->set, &one->like_instance);
        }
        free(name);
    }
    names_free(sets);
}

static int by_family(const void *one, const void *other) {
    const piece *a = one;
    const piece *b = other;
    if (!a->family || !b->family)
        return !a->family - !b->family;
    int order = strcmp(a->family, b->family);
    return order ? order : strcmp(a->set, b->set);
}

static void leave_family(piece *one) {
    free(one->family);
    one->family = NULL;
}

/* Each family's files reach `visit` in the order of their sets. */
static void each_family(pieces *all, void (*visit)(piece *files, size_t count)) {
    piece *items = all->items;
    for (size_t i = 0; i < all->count; i++)
        if (items[i].alone)
            leave_family(&items[i]);
    qsort(items, all->count, sizeof *items, by_family);
    for (size_t start = 0, end = 0; start < all->count && items[start].family; start = end) {
        while (end < all->count && items[end].family &&
               strcmp(items[end].family, items[start].family) == 0)
            end++;
        visit(items + start, end - start);
    }
}

static void dissolve(piece *files, size_t count) {
    for (size_t i = 0; i < count; i++)
        leave_family(&files[i]);
}

static void dissolve_if_one_set(piece *files, size_t count) {
    if (strcmp(files[0].set, files[count - 1].set) == 0)
        dissolve(files, count);
}

void families_find(pieces *pieces) {
    if (!pieces->count)
        return;
    find_live_files(pieces);
    names families = names_of(pieces, true);
    for (piece *one = pieces->items; one < pieces->items + pieces->count; one++) {
        if (is_among(families, one->set)) {
            replace(&one->family, jl_text_of(one->set));
            one->like_instance = false;
        }
    }
    names_free(families);
    each_family(pieces, dissolve_if_one_set);
}

static bool both(int64_t one, int64_t other) {
    return one != JL_NONE && other != JL_NONE;
}

static bool differ(int64_t one, int64_t other) {
    return both(one, other) && one != other;
}

/* A JVM keeps its pid, its collector and its way of stamping lines. */
static bool are_of_two_jvms(const edge *one, const edge *other) {
    return differ(one->pid, other->pid) || differ(one->dialect, other->dialect) ||
           differ(one->collector, other->collector) ||
           (both(one->uptime_ns, other->uptime_ns) &&
            (one->start_ns == JL_NONE) != (other->start_ns == JL_NONE));
}

static bool goes_back(int64_t from_ns, int64_t to_ns) {
    return both(from_ns, to_ns) && jl_minus(from_ns, to_ns) > DISORDER_NS;
}

/* The silence between two files is no longer than the first of them lasted. */
static bool follows_soon(int64_t first_ns, int64_t last_ns, int64_t next_ns) {
    return both(first_ns, last_ns) && next_ns != JL_NONE && next_ns > first_ns &&
           jl_minus(next_ns, last_ns) <= jl_minus(last_ns, first_ns);
}

/* With `gaps`, a file may be missing between the two. */
static bool continues(const piece *earlier, const piece *later, bool gaps) {
    const edge *end = &earlier->closing;
    const edge *next = &later->opening;
    bool ids = both(end->gc_id, next->gc_id);
    if (goes_back(end->time_ns, next->time_ns) || goes_back(end->uptime_ns, next->uptime_ns) ||
        are_of_two_jvms(end, next))
        return false;
    /* OpenJ9 repeats its header in each file, but then its ids go on rising. */
    if (next->header && !(ids && next->gc_id > end->gc_id))
        return false;
    if (both(end->start_ns, next->start_ns))
        return !(jl_minus(end->start_ns, next->start_ns) > DRIFT_NS ||
                 jl_minus(next->start_ns, end->start_ns) > DRIFT_NS);
    if (ids && next->gc_id < end->gc_id)
        return false;
    if (ids && next->gc_id > 0)
        return gaps || both(end->time_ns, next->time_ns) || next->gc_id - end->gc_id <= 1;
    /* The log was rotated between the JVM's header and its first collection. */
    if (!ids && next->gc_id == 0)
        return earlier->opening.header;
    return follows_soon(earlier->opening.time_ns, end->time_ns, next->time_ns) ||
           follows_soon(earlier->opening.uptime_ns, end->uptime_ns, next->uptime_ns);
}

/* A file of the family. The files that are known to be of one log form a chain. */
typedef struct member {
    piece *file;
    struct member *chain; /* leads towards the chain's representative, in which it is NULL */
    bool continued, continuing;
    bool joined; /* its chain has several sets */
} member;

static member *chain_of(member *one) {
    member *last = one;
    while (last->chain)
        last = last->chain;
    for (member *next; one != last; one = next) {
        next = one->chain;
        one->chain = last;
    }
    return last;
}

static bool has_family_name(const piece *file) {
    return strcmp(file->set, file->family) == 0;
}

/* A chain is named after its live file, or else after its latest. */
static void link_up(member *earlier, member *later) {
    member *kept = chain_of(later);
    member *other = chain_of(earlier);
    earlier->continued = later->continuing = true;
    if (kept == other)
        return;
    kept->joined = other->joined = true;
    if (has_family_name(other->file))
        kept->chain = other;
    else
        other->chain = kept;
}

static int by_opening(const void *one, const void *other) {
    const piece *a = (*(member *const *)one)->file;
    const piece *b = (*(member *const *)other)->file;
    const int64_t keys[][2] = {{a->opening.time_ns, b->opening.time_ns},
                               {a->opening.uptime_ns, b->opening.uptime_ns},
                               {a->opening.gc_id, b->opening.gc_id}};
    for (size_t i = 0; i < JL_COUNT(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return strcmp(a->name, b->name);
}

/* Whatever rotates a log by renaming it keeps the plain name for the live file. So where that is
 * present, less proof is needed, and where it is not, `gc-1.log` is one JVM's whole log. */
static void link_in_order(member **order, size_t count, bool live, bool within_sets) {
    for (size_t later = 1; later < count; later++) {
        for (size_t back = 1; !order[later]->continuing && back <= later && back <= JL_MAX_JVMS;
             back++) {
            member *earlier = order[later - back];
            if (within_sets && chain_of(earlier) != chain_of(order[later]))
                continue;
            bool instance = earlier->file->like_instance || order[later]->file->like_instance;
            if (!earlier->continued && (live || !instance) &&
                continues(earlier->file, order[later]->file, live && !instance))
                link_up(earlier, order[later]);
        }
    }
}

/* The one chain that holds all the family's stamps, or NULL. */
static member *only_chain(member *members, size_t count) {
    member *found = NULL;
    for (member *one = members; one < members + count; one++) {
        const edge *first = &one->file->opening;
        if (jl_either(first->time_ns, jl_either(first->uptime_ns, first->gc_id)) == JL_NONE)
            continue;
        if (found && found != chain_of(one))
            return NULL;
        found = chain_of(one);
    }
    return found;
}

static void join(piece *files, size_t count) {
    member *members = jl_allocate(count * sizeof(member));
    member **order = jl_allocate(count * sizeof(member *));
    bool live = false;
    for (size_t i = 0; i < count; i++) {
        bool same_set = i && strcmp(files[i].set, files[i - 1].set) == 0;
        members[i] = (member){.file = &files[i], .chain = same_set ? &members[i - 1] : NULL};
        order[i] = &members[i];
        live |= has_family_name(&files[i]);
    }
    qsort(order, count, sizeof(member *), by_opening);
    /* A file that carries on from one of its own set has nothing to do with another set. */
    link_in_order(order, count, true, true);
    link_in_order(order, count, live, false);
    member *only = only_chain(members, count);
    if (only && only->joined)
        replace(&only->file->set, jl_text_of(only->file->family));
    for (size_t i = 0; i < count; i++)
        replace(&files[i].set, jl_text_of(chain_of(&members[i])->file->set));
    free(order);
    free(members);
    dissolve(files, count);
}

void families_join(pieces *pieces) {
    if (pieces->count)
        each_family(pieces, join);
}
