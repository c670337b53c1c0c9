/* The header of a log file, and the banners between rotated files. */
#include "grammar/legacy/legacy.h"

void jl_banner_line(jl_legacy *l, bool last) {
    jl_record *header = &l->header.record;
    jl_run *run = &l->jvm->run;
    if (!jl_record_begun(header)) {
        /* Only a line that names the collector, the JVM or its flags can begin a header. The
         * exception is the rest of a Shenandoah header whose start was flushed on idle. */
        bool cut = run->dialect == JL_DIALECT_LEGACY && run->collector == JL_SHENANDOAH &&
                   run->header == true && run->busy != true;
        if (!cut && !jl_has(&l->draft, JL_VM_COLLECTOR) && !jl_has(&l->draft, JL_VM_NAME) &&
            !jl_has(&l->draft, JL_VM_FLAGS))
            return;
        jl_legacy_follow_run(l);
        jl_legacy_begin(l, header, JL_KIND_VM_INFO);
    }
    jl_legacy_claim(l, header, NULL);
    jl_merge(jl_root(header), jl_view(&l->draft), JL_REPLACE);
    run->collector = jl_either(jl_get(header, JL_VM_COLLECTOR), run->collector);
    run->region_bytes = jl_either(jl_get(header, JL_VM_REGION_BYTES), run->region_bytes);
    if (last && run->collector != JL_SHENANDOAH)
        jl_emit(l->jvm, header);
}

void jl_banner_first(jl_legacy *l) {
    jl_run *run = &l->jvm->run;
    if (!l->rotating && (run->busy == true || run->header == true))
        jl_jvm_restart_at_header(l->jvm);
    jl_emit(l->jvm, &l->header.record);
    jl_banner_line(l, false);
    run->header = true;
    l->rotating = false;
}

/* Shenandoah's lines. Later JDKs print them too, but with decorators or after `Using`. */
void jl_banner_setting(jl_legacy *l, jl_text name, jl_text value) {
    if (l->jvm->run.dialect == JL_DIALECT_UNIFIED)
        return;
    if (jl_text_starts(name, "Heuristics"))
        jl_set_text(&l->draft, JL_VM_FLAGS, value);
    else
        jl_add_setting(&l->draft, name, value);
    if (jl_text_starts(name, "Heuristics") || jl_text_starts(name, "Shenandoah"))
        jl_set(&l->draft, JL_VM_COLLECTOR, JL_SHENANDOAH);
    jl_banner_line(l, false);
}

void jl_banner_rotation(jl_legacy *l, int64_t local_ns, int64_t event, jl_text file) {
    jl_legacy_follow_run(l);
    if (l->pause.stage == JL_AFTER_BRACKET)
        jl_bracket_leave(l);
    jl_set_local_start(l->jvm, &l->draft, local_ns);
    jl_set(&l->draft, JL_ROTATION_EVENT, event);
    jl_set_text(&l->draft, JL_ROTATION_FILE, file);
    jl_legacy_emit_draft(l, JL_KIND_LOG_ROTATION);
    l->rotating = true;
}
