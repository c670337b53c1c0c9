/* The lines with which a JVM starts, gathered into one record. They also mark a restart. */
#include "grammar/unified/unified.h"

void jl_header_line(jl_unified *u) {
    jl_run *run = &u->jvm->run;
    jl_record *header = &u->header;
    if (run->busy == true)
        return;
    if (!jl_record_begun(header)) {
        jl_printout_flush(u);
        jl_begin(header, JL_KIND_VM_INFO, JL_DIALECT_UNIFIED);
    }
    /* The headers of two JVMs that start together are mixed up. */
    int64_t region_bytes = jl_get(&u->draft, JL_VM_REGION_BYTES);
    if (region_bytes != JL_NONE && jl_either(run->region_bytes, region_bytes) != region_bytes)
        jl_run_share(run);
    jl_claim(u->jvm, header);
    jl_merge(jl_root(header), jl_view(&u->draft), JL_REPLACE);
    jl_unified_collector(u, jl_get(&u->draft, JL_VM_COLLECTOR));
    run->region_bytes = jl_either(region_bytes, run->region_bytes);
}

/* Without decorators, what Shenandoah prints before `Using` has passed for its JDK 8 backport's. */
static void take_over_header(jl_unified *u) {
    jl_record header = {0};
    jl_record *records[JL_MAX_RECORDS];
    for (size_t i = jl_jvm_records(u->jvm, records); i-- > 0;)
        if (records[i]->from.lines && jl_get(records[i], JL_KIND) == JL_KIND_VM_INFO)
            jl_record_swap(&header, records[i]);
    jl_jvm_enter(u->jvm, JL_DIALECT_UNIFIED);
    jl_record_swap(&header, &u->header);
    jl_record_free(&header);
    if (jl_record_begun(&u->header))
        jl_set(&u->header, JL_DIALECT, JL_DIALECT_UNIFIED);
}

void jl_header_opener(jl_unified *u, jl_field field) {
    jl_run *run = &u->jvm->run;
    if (!jl_decorators_can_begin_run(run, u->line))
        return;
    bool announces = field == JL_VM_COLLECTOR;
    bool again =
        announces ? run->header == true
                  : field != JL_NOWHERE && jl_record_begun(&u->header) && jl_has(&u->header, field);
    if (again || run->busy == true) {
        jl_jvm_restart_at_header(u->jvm);
        jl_decorators_learn(run, u->line);
    }
    if (run->dialect == JL_DIALECT_LEGACY && jl_get(&u->draft, JL_VM_COLLECTOR) == JL_SHENANDOAH)
        take_over_header(u);
    jl_jvm_enter(u->jvm, JL_DIALECT_UNIFIED);
    if (announces)
        run->header = true;
    jl_header_line(u);
}
