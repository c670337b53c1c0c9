#include "record/origin.h"

#include <inttypes.h>

void jl_origin_apply(const jl_origin *origin, jl_record *record) {
    jl_set(record, JL_ORIGIN_ENVELOPE, origin->envelope);
    jl_set_text(record, JL_ORIGIN_POD, origin->pod);
    jl_set_text(record, JL_ORIGIN_CONTAINER, origin->container);
    jl_set_text(record, JL_ORIGIN_STREAM, origin->stream);
    jl_set_text(record, JL_ORIGIN_HOST, origin->host);
    jl_set_text(record, JL_ORIGIN_UNIT, origin->unit);
    jl_set(record, JL_ORIGIN_PID, origin->pid);
    jl_set_text(record, JL_ORIGIN_LEVEL, origin->level);
    jl_set_text(record, JL_ORIGIN_STAMP, origin->stamp);
}

void jl_origin_key(const jl_origin *origin, jl_buffer *key) {
    const jl_text parts[] = {origin->pod, origin->container, origin->host, origin->unit};
    key->length = 0;
    for (size_t i = 0; i < JL_COUNT(parts); i++) {
        jl_buffer_add(key, parts[i]);
        if (parts[i].length)
            jl_buffer_putc(key, '/');
    }
    if (origin->pid != JL_NONE)
        jl_buffer_printf(key, "%" PRId64, origin->pid);
}
