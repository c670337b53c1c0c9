#include "cli/sets.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/report.h"
#include "input/unpack.h"

static bool drop(jl_text *name, const char *suffix) {
    bool found = jl_text_ends(*name, suffix);
    name->length -= found ? strlen(suffix) : 0;
    return found;
}

/* In the pattern, `9` is a digit and `_` a dot or a dash. */
static bool drop_shape(jl_text *name, const char *pattern) {
    size_t length = strlen(pattern);
    if (name->length <= length)
        return false;
    for (const char *at = jl_text_end(*name) - length; *pattern; at++, pattern++)
        if (*pattern == '9'   ? !jl_is_digit(*at)
            : *pattern == '_' ? !strchr(".-", *at)
                              : *at != *pattern)
            return false;
    name->length -= length;
    return true;
}

/* `gc.10.0.0.2` is a host's log, and not a part of `gc.10.0.0`. */
static bool ends_in_address(jl_text name) {
    int numbers = 0;
    while (drop_shape(&name, "_9") || drop_shape(&name, "_99") || drop_shape(&name, "_999"))
        numbers++;
    return numbers == 4 && !jl_is_digit(name.at[name.length - 1]);
}

size_t set_name_length(const char *name) {
    /* A JVM keeps at most 1,000 files, so a longer number is a pid, and another JVM's. */
    static const char *const shapes[] = {
        ".9", ".99", ".999", "_99999999", "_9999999999", "_9999-99-99", ".99999999-999999", NULL};
    jl_text text = jl_text_of(name);
    (void)(drop(&text, ".gz") || drop(&text, ".zst") || drop(&text, ".xz") || drop(&text, ".bz2"));
    drop(&text, ".current");
    if (ends_in_address(text))
        return text.length;
    for (size_t i = 0; shapes[i] && !drop_shape(&text, shapes[i]);)
        i++;
    return text.length;
}

piece *pieces_add(pieces *pieces, const char *name) {
    size_t count = pieces->count++;
    if ((count & (count - 1)) == 0)
        pieces->items = jl_reallocate(pieces->items, (2 * count + 1) * sizeof(piece));
    pieces->items[count] = (piece){
        .name = jl_duplicate(jl_text_of(name)),
        .set = jl_duplicate((jl_text){name, set_name_length(name)}),
        .index = count,
        .begins = {JL_NONE, JL_NONE, JL_NONE},
        .late_uptime_ns = JL_NONE,
    };
    return &pieces->items[count];
}

static bool add_folder(pieces *pieces, const char *path) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) {
        report("%s: %s", path, strerror(errno));
        return false;
    }
    bool listed = true;
    for (int i = 0; i < count; i++) {
        jl_buffer inner = {0};
        jl_buffer_printf(&inner, "%s%s%s", path, jl_text_ends(jl_text_of(path), "/") ? "" : "/",
                         entries[i]->d_name);
        /* A link to a folder is not followed, since it could lead back here. */
        struct stat status;
        bool visible = !jl_is_hidden(inner.bytes);
        if (visible && lstat(inner.bytes, &status) == 0 && S_ISDIR(status.st_mode))
            listed &= add_folder(pieces, inner.bytes);
        else if (visible && stat(inner.bytes, &status) == 0 && S_ISREG(status.st_mode))
            pieces_add(pieces, inner.bytes);
        jl_buffer_free(&inner);
        free(entries[i]);
    }
    free(entries);
    return listed;
}

bool pieces_add_path(pieces *pieces, const char *path) {
    struct stat status;
    bool exists = strcmp(path, "-") != 0 && stat(path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode))
        return add_folder(pieces, path);
    pieces_add(pieces, path)->alone = !exists || !S_ISREG(status.st_mode);
    return true;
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
            items[i].alone = end - start == 1;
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

void pieces_order(pieces *pieces) {
    piece *items = pieces->items;
    if (!items)
        return;
    pieces_group(pieces);
    for (size_t start = 0, end; start < pieces->count; start = end) {
        end = end_of_set(pieces, start);
        bool dated = true;
        for (size_t i = start; i < end; i++)
            dated &= items[i].begins.time_ns != JL_NONE || items[i].begins.uptime_ns == JL_NONE;
        for (size_t i = start; i < end; i++)
            items[i].key =
                jl_either(dated ? items[i].begins.time_ns : items[i].begins.uptime_ns, INT64_MAX);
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
    }
    free(pieces->items);
    *pieces = (struct pieces){0};
}
