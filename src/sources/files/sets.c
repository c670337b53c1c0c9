#include "sources/files/sets.h"

#include <stdlib.h>

#include "sources/files/families.h"
#include "sources/files/set_name.h"

piece *pieces_add(pieces *pieces, const char *name) {
    size_t count = pieces->count++;
    if ((count & (count - 1)) == 0)
        pieces->items = jl_reallocate(pieces->items, (2 * count + 1) * sizeof(piece));
    pieces->items[count] = (piece){
        .name = jl_duplicate(jl_text_of(name)),
        .set = jl_duplicate((jl_text){name, set_name_length(name)}),
        .index = count,
        .begins = {JL_NONE, JL_NONE, JL_NONE},
        .logged_ns = JL_NONE,
        .late_uptime_ns = JL_NONE,
        .opening = NO_EDGE,
        .closing = NO_EDGE,
    };
    piece *added = &pieces->items[count];
    added->family = possible_set_name(added->set, &added->like_instance);
    return added;
}

static int compare(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

static int by_name(const void *one, const void *other) {
    const piece *a = one;
    const piece *b = other;
    int order = strcmp(a->set, b->set);
    order = order ? order : compare(a->alone, b->alone);
    order = order ? order : strcmp(a->name, b->name);
    return order ? order : compare((int64_t)a->index, (int64_t)b->index);
}

static size_t end_of_set(const pieces *pieces, size_t start) {
    size_t end = start + 1;
    while (end < pieces->count && !pieces->items[end].alone &&
           strcmp(pieces->items[end].set, pieces->items[start].set) == 0)
        end++;
    return end;
}

void pieces_group(pieces *pieces) {
    piece *items = pieces->items;
    if (!items)
        return;
    qsort(items, pieces->count, sizeof *items, by_name);
    /* A file named twice is read twice. */
    for (size_t i = 1; i < pieces->count; i++)
        items[i].alone |= strcmp(items[i].name, items[i - 1].name) == 0;
    qsort(items, pieces->count, sizeof *items, by_name);
    for (size_t start = 0, end; start < pieces->count; start = end) {
        end = end_of_set(pieces, start);
        size_t first = SIZE_MAX;
        for (size_t i = start; i < end; i++)
            first = items[i].index < first ? items[i].index : first;
        for (size_t i = start; i < end; i++) {
            items[i].first = first;
            items[i].alone |= end - start == 1 && !items[i].family;
        }
    }
}

/* Where stamps do not decide, the live file is last, and numbers rise. */
static int by_beginning(const void *one, const void *other) {
    const piece *a = one;
    const piece *b = other;
    int order = compare((int64_t)a->first, (int64_t)b->first);
    order = order ? order : compare(a->key, b->key);
    order = order ? order
                  : compare(jl_either(a->begins.gc_id, INT64_MAX),
                            jl_either(b->begins.gc_id, INT64_MAX));
    order = order ? order : compare(strcmp(a->name, a->set) == 0, strcmp(b->name, b->set) == 0);
    order = order ? order : compare((int64_t)strlen(a->name), (int64_t)strlen(b->name));
    return order ? order : strcmp(a->name, b->name);
}

/* Files whose uptimes overlap are from several runs, which uptimes cannot put in order. The times
 * of the files can, and in a copy those tend to follow the files' numbers. */
static void order_restarts(piece *set, size_t count) {
    bool overlap = false;
    for (size_t i = 1; i < count; i++)
        overlap |= set[i].begins.uptime_ns != JL_NONE && set[i - 1].late_uptime_ns != JL_NONE &&
                   set[i - 1].late_uptime_ns > set[i].begins.uptime_ns;
    if (!overlap)
        return;
    for (size_t i = 0; i < count; i++) {
        bool live = strcmp(set[i].name, set[i].set) == 0;
        set[i].key = live ? INT64_MAX : set[i].modified_ns;
        set[i].begins.gc_id = JL_NONE;
    }
    qsort(set, count, sizeof *set, by_beginning);
}

/* `gzip -k` leaves a file beside its compressed copy. If both were read, the set would seem to go
 * back in time. */
static bool is_copy(const piece *file, const piece *plain) {
    return jl_text_is((jl_text){file->name, uncompressed_name_length(file->name)}, plain->name) &&
           file->begins.time_ns == plain->begins.time_ns &&
           file->begins.uptime_ns == plain->begins.uptime_ns &&
           file->begins.gc_id == plain->begins.gc_id;
}

/* The application's dates may be in another zone than the JVM's, so the two are never compared.
 * They decide where they can place every file that the JVM's stamps can, and more. */
static void choose_keys(piece *set, size_t count) {
    bool dated = true;
    bool only_logged = false;
    bool only_stamped = false;
    for (const piece *file = set; file < set + count; file++) {
        const jl_beginning *begins = &file->begins;
        bool stamped =
            jl_either(begins->time_ns, jl_either(begins->uptime_ns, begins->gc_id)) != JL_NONE;
        dated &= begins->time_ns != JL_NONE || begins->uptime_ns == JL_NONE;
        only_logged |= !stamped && file->logged_ns != JL_NONE;
        only_stamped |= stamped && file->logged_ns == JL_NONE;
    }
    for (piece *file = set; file < set + count; file++) {
        int64_t stamp_ns = dated ? file->begins.time_ns : file->begins.uptime_ns;
        file->key = jl_either(only_logged && !only_stamped ? file->logged_ns : stamp_ns, INT64_MAX);
    }
}

void pieces_order(pieces *pieces) {
    piece *items = pieces->items;
    if (!items)
        return;
    qsort(items, pieces->count, sizeof *items, by_name);
    for (size_t i = 1; i < pieces->count; i++)
        items[i].alone |= is_copy(&items[i], &items[i - 1]);
    families_join(pieces);
    pieces_group(pieces);
    for (size_t start = 0, end; start < pieces->count; start = end) {
        end = end_of_set(pieces, start);
        choose_keys(items + start, end - start);
    }
    qsort(items, pieces->count, sizeof *items, by_beginning);
    for (size_t start = 0, end; start < pieces->count; start = end) {
        end = end_of_set(pieces, start);
        order_restarts(items + start, end - start);
    }
}

void pieces_free(pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        free(pieces->items[i].name);
        free(pieces->items[i].set);
        free(pieces->items[i].family);
    }
    free(pieces->items);
    *pieces = (struct pieces){0};
}
