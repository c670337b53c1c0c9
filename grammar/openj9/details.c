/* The spaces, ages and references of a collection. */
#include "grammar/openj9/openj9.h"

static const char *const moments[] = {
    [JL_J9_BEFORE] = "before ", [JL_J9_AFTER] = "after ", [JL_J9_FINAL] = "final "};

void jl_j9_accumulate(jl_node node, jl_field field, int64_t number) {
    jl_put(node, field, jl_plus(jl_either(jl_number_in(jl_object_at(node), field), 0), number));
}

void jl_j9_level(jl_j9 *j) {
    j->tag.moment = moments[j->span.moment];
}

/* Of several collections in a pause, the first gives the size before and the last the size after.
 */
void jl_j9_measure(jl_j9 *j, size_t space, int64_t free, int64_t total) {
    jl_j9_span *span = &j->span;
    jl_change *change = &span->spaces[space];
    int64_t used = jl_minus(total, free);
    if (used < 0)
        return;
    if (span->moment == JL_J9_BEFORE && change->before == JL_NONE && span->collections <= 1) {
        change->before = used;
        change->before_capacity = total;
    } else if (span->moment != JL_J9_BEFORE || !span->collections) {
        change->after = used;
        change->capacity = total;
    }
}

void jl_j9_space(jl_j9 *j, size_t space, const char *free, const char *total) {
    jl_j9_level(j);
    if (j->span.moment != JL_J9_FINAL || j->span.spaces[space].after == JL_NONE)
        jl_j9_measure(j, space, jl_j9_number(j, free), jl_j9_number(j, total));
}

void jl_j9_nursery(jl_j9 *j, const char *free, const char *total) {
    jl_j9_run(j)->collector = JL_GENCON;
    jl_set(j->open, JL_TENURING_THRESHOLD, jl_j9_number(j, "tenureage"));
    jl_j9_space(j, JL_J9_NURSERY, free, total);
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

static void count(jl_j9 *j, jl_field strength, jl_field field, const char *name) {
    int64_t number = jl_j9_number(j, name);
    if (number != JL_NONE)
        jl_j9_accumulate(jl_part(j->open, strength), field, number);
}

void jl_j9_references(jl_j9 *j, jl_field strength) {
    count(j, strength, JL_REFERENCE_DISCOVERED, "candidates");
    count(j, strength, JL_REFERENCE_PROCESSED, "cleared");
    count(j, strength, JL_REFERENCE_ENQUEUED, "enqueued");
    count(j, strength, JL_REFERENCE_ENQUEUED, "objectsqueued");
}

void jl_j9_references_cleared(jl_j9 *j) {
    count(j, JL_REFERENCES_SOFT, JL_REFERENCE_PROCESSED, "soft");
    count(j, JL_REFERENCES_WEAK, JL_REFERENCE_PROCESSED, "weak");
    count(j, JL_REFERENCES_PHANTOM, JL_REFERENCE_PROCESSED, "phantom");
}
