/* The dialect's entry points, and every record but those of a collection. */
#include "android.parser.h"
#include "grammar/common/measures.h"
#include "grammar/hotspot/details.h"

JL_READER(android, jl_android)

void jl_android_enter(jl_android *a) {
    jl_jvm_enter(a->reader.jvm, JL_DIALECT_ANDROID);
    a->reader.jvm->run.busy = true;
}

void jl_android_write(jl_android *a, jl_record *record, int64_t kind, int64_t earlier_ns) {
    jl_jvm *jvm = a->reader.jvm;
    const jl_origin *origin = jvm->line->origin;
    jl_decorators_forget(jvm->line);
    jl_set(record, JL_KIND, kind);
    jl_set(record, JL_DIALECT, JL_DIALECT_ANDROID);
    jl_claim(jvm, record);
    jl_set_start(record, jvm->line->stamp, jl_either(earlier_ns, 0));
    /* Logcat names the runtime's own process, which other envelopes need not. */
    if (origin && jl_origin_is_event(origin))
        jl_set(record, JL_PID, origin->pid);
    jl_emit(jvm, record);
}

void jl_android_emit(jl_android *a, int64_t kind) {
    jl_record *draft = &a->reader.draft;
    jl_android_enter(a);
    jl_android_write(a, draft, kind,
                     jl_either(jl_get(draft, JL_DURATION_NS), jl_get(draft, JL_SAFEPOINT_SYNC_NS)));
}

void jl_android_message(jl_android *a, int64_t kind) {
    jl_set_text(&a->reader.draft, JL_MESSAGE, jl_text_trim(a->reader.jvm->line->whole));
    jl_android_emit(a, kind);
}

void jl_android_stall(jl_android *a, jl_text name) {
    jl_record *draft = &a->reader.draft;
    bool allocating = jl_text_equal(jl_get_text(draft, JL_GC_CAUSE), JL_ALLOCATION_FAILURE);
    jl_set_text(draft, JL_GC_NAME, allocating ? JL_LITERAL("Allocation Stall") : name);
    jl_android_emit(a, JL_KIND_GC_STALL);
}

void jl_android_trigger(jl_android *a, int64_t requested_bytes) {
    jl_set_text(&a->reader.draft, JL_GC_NAME, JL_LITERAL("Trigger"));
    if (requested_bytes != JL_NONE)
        jl_add_size(&a->reader.draft, JL_LITERAL("allocation"), requested_bytes);
    jl_android_emit(a, JL_KIND_GC_TRIGGER);
}

void jl_android_no_memory(jl_android *a, int64_t sign, jl_text reason, int64_t requested_bytes) {
    jl_set_out_of_memory(&a->reader.draft, sign, reason);
    jl_set(&a->reader.draft, JL_OOM_REQUESTED_BYTES, requested_bytes);
    jl_android_message(a, JL_KIND_OUT_OF_MEMORY);
}

void jl_android_announce(jl_android *a, int64_t collector) {
    jl_jvm *jvm = a->reader.jvm;
    if (jvm->run.busy == true)
        jl_jvm_restart_at_header(jvm);
    jl_jvm_enter(jvm, JL_DIALECT_ANDROID);
    jvm->run.collector = collector;
    jl_set(&a->reader.draft, JL_VM_COLLECTOR, collector);
    jl_android_write(a, &a->reader.draft, JL_KIND_VM_INFO, 0);
}

void jl_android_resizing(jl_android *a, jl_text name, int64_t bytes, const char *other,
                         int64_t other_bytes) {
    jl_record *draft = &a->reader.draft;
    jl_set(draft, JL_STAT_TABLE, JL_TABLE_RESIZING);
    jl_set_text(draft, JL_STAT_NAME, name);
    jl_set(draft, JL_STAT_SIZE_BYTES, bytes);
    jl_put(jl_add_figure(draft, JL_STAT_FIGURES, jl_text_of(other)), JL_FIGURE_SIZE_BYTES,
           other_bytes);
}

static bool starts(jl_text text) {
    return jl_android_scanner_opens(text, 0);
}

static bool opens(const jl_line *line) {
    return !line->unified && starts(line->whole);
}

static void read_line(void *state, jl_line *line) {
    jl_android *a = state;
    a->young = false;
    a->pauses.count = 0;
    if (opens(line))
        parse(a, line->whole, 0);
}

const jl_grammar jl_android_grammar = {
    .dialects = JL_IN(ANDROID),
    .flags = "ART or Dalvik, in logcat",
    .yields = "gc_pause gc_trigger gc_cycle gc_stall gc_stats safepoint vm_info out_of_memory",
    .flush = jl_reader_flush,
    .starts = starts,
    JL_READER_MEMBERS,
};
