#include "record/origin.h"

#include "base/number.h"

void jl_origin_apply(const jl_origin *origin, jl_record *record) {
    jl_set(record, JL_ORIGIN_ENVELOPE, origin->envelope);
    jl_set(record, JL_ORIGIN_PID, origin->pid);
#define SET(member, field) jl_set_text(record, JL_ORIGIN_##field, origin->member);
    JL_ORIGIN_TEXTS(SET)
#undef SET
}

JL_INLINE void add_part(jl_buffer *key, jl_text part) {
    if (part.length) {
        jl_buffer_add(key, part);
        jl_buffer_putc(key, '/');
    }
}

void jl_origin_key(const jl_origin *origin, jl_buffer *key) {
    key->length = 0;
    add_part(key, origin->pod);
    add_part(key, origin->container);
    add_part(key, origin->host);
    add_part(key, origin->unit);
    add_part(key, origin->instance);
    add_part(key, origin->job);
    if (origin->pid == JL_NONE)
        return;
    /* printf would take longer than finding the prefix does. */
    char digits[sizeof "18446744073709551615"];
    char *at = digits + sizeof digits;
    uint64_t rest = (uint64_t)origin->pid;
    do {
        *--at = (char)('0' + rest % 10);
    } while (rest /= 10);
    jl_buffer_add(key, jl_text_between(at, digits + sizeof digits));
}
