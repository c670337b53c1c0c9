/* The spaces, ages and references of a collection. */
#include "grammar/openj9/openj9.h"

static const char *const moments[] = {
    [JL_J9_BEFORE] = "before ", [JL_J9_AFTER] = "after ", [JL_J9_FINAL] = "final "};

void jl_j9_accumulate(jl_node node, jl_field field, int64_t number) {
    jl_put(node, field, jl_plus(jl_either(jl_number_in(jl_object_at(node), field), 0), number));
}

void jl_j9_level(jl_j9 *j) {
    if (jl_j9_detail(j) == jl_j9_pause(j))
        j->tag.moment = moments[j->span.moment];
}

/* Of several collections in a pause, the first gives the size before and the last the size after.
 */
static void measure(jl_j9 *j, size_t index, int64_t free, int64_t total) {
    jl_j9_span *span = &j->span;
    jl_change *space = &span->spaces[index];
    int64_t used = jl_minus(total, free);
    if (used < 0)
        return;
    if (span->moment == JL_J9_BEFORE && space->before == JL_NONE && span->collections <= 1) {
        space->before = used;
        space->before_capacity = total;
    } else if (span->moment != JL_J9_BEFORE || !span->collections) {
        space->after = used;
        space->capacity = total;
    }
}

void jl_j9_heap(jl_j9 *j) {
    if (jl_j9_detail(j) == jl_j9_pause(j))
        measure(j, JL_J9_HEAP, jl_j9_number(j, "free"), jl_j9_number(j, "total"));
}

void jl_j9_memory(jl_j9 *j, jl_text type, const char *free, const char *total) {
    static const struct {
        const char *type;
        size_t index;
    } types[] = {{"nursery", JL_J9_NURSERY}, {"tenure", JL_J9_TENURE},
                 {"tenured", JL_J9_TENURE},  {"allocate", JL_J9_EDEN},
                 {"eden", JL_J9_EDEN},       {"survivor", JL_J9_SURVIVOR}};
    if (!jl_j9_peek(j, total).length) {
        jl_j9_unknown(j);
        return;
    }
    jl_j9_level(j);
    if (j->tag.owner != jl_j9_pause(j))
        return;
    if (jl_text_is(type, "nursery")) {
        jl_j9_run(j)->collector = JL_GENCON;
        jl_j9_tenure_age(j);
    }
    /* The small object area is the rest of the tenure space. */
    if (jl_text_is(type, "soa")) {
        jl_j9_number(j, free);
        jl_j9_number(j, total);
    }
    for (size_t i = 0; i < JL_COUNT(types); i++) {
        size_t index = types[i].index;
        if (jl_text_is(type, types[i].type) &&
            (j->span.moment != JL_J9_FINAL || j->span.spaces[index].after == JL_NONE))
            measure(j, index, jl_j9_number(j, free), jl_j9_number(j, total));
    }
}

void jl_j9_sizes_were_before(jl_j9 *j) {
    if (j->span.moment != JL_J9_UNKNOWN)
        return;
    for (jl_change *space = j->span.spaces; space < j->span.spaces + JL_J9_SPACES; space++)
        *space = (jl_change){space->after, JL_NONE, JL_NONE, space->capacity};
    j->span.moment = JL_J9_BEFORE;
}

/* The Java 5 form gives no figures for the whole heap. */
static jl_change heap_of(const jl_j9 *j) {
    jl_change young = j->span.spaces[JL_J9_NURSERY];
    jl_change old = j->span.spaces[JL_J9_TENURE];
    if (jl_j9_run(j)->collector != JL_GENCON)
        return old;
    return (jl_change){jl_plus(young.before, old.before), jl_plus(young.after, old.after),
                       jl_plus(young.capacity, old.capacity),
                       jl_plus(young.before_capacity, old.before_capacity)};
}

static bool is_known(jl_change space) {
    return space.before != JL_NONE || space.after != JL_NONE;
}

void jl_j9_put_spaces(jl_j9 *j) {
    static const jl_field fields[] = {[JL_J9_HEAP] = JL_HEAP,
                                      [JL_J9_NURSERY] = JL_SPACES_YOUNG,
                                      [JL_J9_EDEN] = JL_SPACES_EDEN,
                                      [JL_J9_SURVIVOR] = JL_SPACES_SURVIVOR_TO,
                                      [JL_J9_TENURE] = JL_SPACES_OLD};
    jl_change *spaces = j->span.spaces;
    if (!is_known(spaces[JL_J9_HEAP]))
        spaces[JL_J9_HEAP] = heap_of(j);
    for (size_t i = 0; i < JL_J9_SPACES; i++)
        if (is_known(spaces[i]))
            jl_put_change(jl_part(jl_j9_pause(j), fields[i]), spaces[i]);
}

void jl_j9_tenure_age(jl_j9 *j) {
    jl_record *record = jl_j9_detail(j);
    if (record)
        jl_set(record, JL_TENURING_THRESHOLD, jl_j9_number(j, "tenureage"));
}

static void count(jl_record *record, jl_field strength, jl_field field, int64_t number) {
    if (number != JL_NONE)
        jl_j9_accumulate(jl_part(record, strength), field, number);
}

static const struct {
    const char *name;
    jl_field field;
} strengths[] = {{"soft", JL_REFERENCES_SOFT},
                 {"weak", JL_REFERENCES_WEAK},
                 {"phantom", JL_REFERENCES_PHANTOM},
                 {"finalization", JL_REFERENCES_FINAL}};

void jl_j9_references(jl_j9 *j, jl_text strength) {
    for (size_t i = 0; i < JL_COUNT(strengths); i++) {
        if (!jl_text_is(strength, strengths[i].name) || !j->tag.count)
            continue;
        jl_record *record = jl_j9_detail(j);
        if (!record)
            return;
        jl_field field = strengths[i].field;
        count(record, field, JL_REFERENCE_DISCOVERED, jl_j9_number(j, "candidates"));
        count(record, field, JL_REFERENCE_PROCESSED, jl_j9_number(j, "cleared"));
        count(record, field, JL_REFERENCE_ENQUEUED,
              jl_either(jl_j9_number(j, "enqueued"), jl_j9_number(j, "objectsqueued")));
        return;
    }
    jl_j9_unknown(j);
}

void jl_j9_references_cleared(jl_j9 *j) {
    jl_record *record = jl_j9_detail(j);
    for (size_t i = 0; record && i < JL_COUNT(strengths); i++)
        count(record, strengths[i].field, JL_REFERENCE_PROCESSED,
              jl_j9_number(j, strengths[i].name));
}
