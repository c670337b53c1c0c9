/* What ECS and OpenTelemetry both want to know of a record. Each is empty if it is not known. */
#ifndef JL_CONVENTIONS_H
#define JL_CONVENTIONS_H

#include "record/object.h"

static inline jl_text jl_service_of(const jl_object *record) {
    return jl_label(record, "service");
}

static inline jl_text jl_host_of(const jl_object *record) {
    jl_text host = jl_label(record, "host");
    host = host.length ? host : jl_string(record, JL_HOSTNAME);
    return host.length ? host : jl_string(record, JL_ORIGIN_HOST);
}

#endif
