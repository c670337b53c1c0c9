/* What every scanner and parser shares: token values, and how a line gets to Flex. */
#ifndef JL_SCANNING_H
#define JL_SCANNING_H

#include "grammar/common/figures.h"
#include "grammar/engine.h"

typedef struct jl_worker_figures {
    int64_t min, avg, max, sum;
} jl_worker_figures;

/* A JSON key, what it means to its grammar, and perhaps its value. */
typedef struct jl_pair {
    const char *name;
    uint32_t name_length, meaning;
    jl_text value;
} jl_pair;

typedef union jl_semantic {
    jl_pair pair;
    jl_worker_figures workers;
    int64_t number;
    jl_field field;
    jl_text text; /* valid until the next line is scanned */
    int64_t figures[4];
    jl_change change;
    jl_node node;
} jl_semantic;

static inline void jl_put_change(jl_node space, jl_change change) {
    jl_put(space, JL_BEFORE_BYTES, change.before);
    jl_put(space, JL_AFTER_BYTES, change.after);
    jl_put(space, JL_BEFORE_CAPACITY_BYTES, change.before_capacity);
    jl_put(space, JL_CAPACITY_BYTES, change.capacity);
}

static inline void jl_set_change(jl_record *record, jl_field space, jl_change change) {
    if (change.after != JL_NONE)
        jl_put_change(jl_part(record, space), change);
}

static inline void jl_put_cpu(jl_node cpu, int64_t user_ns, int64_t sys_ns, int64_t real_ns) {
    jl_put(cpu, JL_CPU_USER_NS, user_ns);
    jl_put(cpu, JL_CPU_SYS_NS, sys_ns);
    jl_put(cpu, JL_CPU_REAL_NS, real_ns);
}

#endif
