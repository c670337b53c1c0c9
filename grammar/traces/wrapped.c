/* A trace that begins with its root cause lists each chain of causes backwards. Its record is made
 * the same as that of the usual form. */
#include "grammar/traces/traces.h"

static const jl_field outermost_fields[] = {JL_THROWABLE_TYPE, JL_THROWABLE_MESSAGE,
                                            JL_THROWABLE_FRAMES, JL_THROWABLE_OMITTED_FRAMES};
static const jl_field nested_fields[] = {JL_NESTED_TYPE, JL_NESTED_MESSAGE, JL_NESTED_FRAMES,
                                         JL_NESTED_OMITTED_FRAMES};

typedef struct listing {
    const jl_object **items; /* in log order */
    jl_record *to;
    bool any; /* The outermost has been written. */
} listing;

static bool is_nested(const jl_object *item) {
    return item->shape == JL_SHAPE_NESTED_THROWABLE;
}

static int64_t depth_of(const jl_object *item) {
    return is_nested(item) ? jl_number_in(item, JL_NESTED_DEPTH) : 0;
}

static bool is_suppressed(const jl_object *item) {
    return is_nested(item) && jl_holds(item, JL_NESTED_SUPPRESSED);
}

static void copy(listing *list, const jl_object *item, bool suppressed) {
    jl_node to =
        list->any ? jl_item(list->to, JL_THROWABLE_CAUSES) : jl_home(list->to, JL_THROWABLE_TYPE);
    const jl_field *from_fields = is_nested(item) ? nested_fields : outermost_fields;
    const jl_field *to_fields = list->any ? nested_fields : outermost_fields;
    for (size_t i = 0; i < JL_COUNT(nested_fields); i++) {
        if (jl_fields[to_fields[i]].type == JL_TYPE_INT)
            jl_put(to, to_fields[i], jl_number_in(item, from_fields[i]));
        else if (jl_holds(item, from_fields[i]))
            jl_put_text(to, to_fields[i], jl_text_in(item, from_fields[i]));
    }
    if (list->any) {
        jl_put(to, JL_NESTED_DEPTH, depth_of(item));
        jl_put(to, JL_NESTED_SUPPRESSED, suppressed ? true : JL_NONE);
        jl_put(to, JL_NESTED_CIRCULAR,
               is_nested(item) ? jl_number_in(item, JL_NESTED_CIRCULAR) : JL_NONE);
    }
    list->any = true;
}

/* Writes one chain from its end. What an exception has suppressed stays after it. The recursion is
 * no deeper than JL_MAX_NESTING. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void reverse_chain(listing *list, size_t first, size_t end) {
    const jl_object **items = list->items;
    int64_t depth = depth_of(items[first]);
    for (size_t stop = end, at = end; at-- > first;) {
        if (depth_of(items[at]) > depth)
            continue;
        copy(list, items[at], stop == end && is_suppressed(items[first]));
        for (size_t inner = at + 1, next = inner + 1; inner < stop; next++) {
            if (next == stop ||
                (is_suppressed(items[next]) && depth_of(items[next]) <= depth_of(items[inner]))) {
                reverse_chain(list, inner, next);
                inner = next;
            }
        }
        stop = at;
    }
}

void jl_trace_unwrap(jl_record *record, jl_record *room) {
    jl_record_copy(room, record);
    const jl_object *root = jl_object_in(jl_view(room), JL_THROWABLE);
    size_t count = 1;
    JL_EACH_ITEM (item, root, JL_THROWABLE_CAUSES)
        count++;
    listing list = {.items = (const jl_object **)jl_allocate(count * sizeof(void *)), .to = record};
    /* A trace that was cut at its start has no first exception. */
    count = 0;
    if (root->present & ~jl_bit_of(JL_THROWABLE_CAUSES))
        list.items[count++] = root;
    JL_EACH_ITEM (item, root, JL_THROWABLE_CAUSES)
        list.items[count++] = item;
    jl_remove(jl_root(record), JL_THROWABLE);
    reverse_chain(&list, 0, count);
    jl_set_text(record, JL_THROWABLE_THREAD, jl_text_in(root, JL_THROWABLE_THREAD));
    jl_free((void *)list.items);
}
