/* Gives HP's numbers the names that HotSpot's own logs use. */
#include "grammar/common/measures.h"
#include "grammar/hotspot/pauses.h"
#include "hpux.parser.h"

JL_READER(hpux, jl_hpux)

/* 11 is left out: it is a last ditch collection in Java 1.4, and JVMTI's in later ones. */
static const char *const full_causes[] = {
    [1] = "Allocation Failure",
    [2] = "System.gc()",
    [3] = "Tenured Generation Full",
    [4] = "Permanent Generation Full",
    [5] = "Train Generation Full",
    [6] = "CMS Generation Full",
    [7] = "Old Generation Expanded On Last Scavenge",
    [8] = "Old Generation Too Full To Scavenge",
    [9] = "FullGCAlot",
    [10] = "Allocation Profiler",
    [12] = "Ergonomics",
    [13] = "Last ditch collection",
    [14] = "GCLocker Initiated GC",
    [15] = "Heap Dump Initiated GC",
    [16] = "Heap Dump Initiated GC",
    [17] = "Heap Inspection Initiated GC",
};

static const char *const cms_causes[] = {
    [1] = "Initiating Occupancy",
    [2] = "Expanded Recently",
    [3] = "Incremental Collection Will Fail",
    [4] = "Linear Allocation Will Fail",
    [5] = "Anticipated Promotion",
    [6] = "Incremental CMS",
};

static const char *const g1_causes[] = {
    [1] = "Initiating Occupancy",
    [2] = "GCLocker Initiated GC",
    [3] = "System.gc()",
    [4] = "G1 Humongous Allocation",
};

/* The detail that says which pause of a cycle it is. */
enum { INITIAL_MARK = 2, G1_CLEANUP = 4 };

void jl_hpux_spaces(jl_record *record, jl_change eden, jl_change survivor, jl_change old,
                    jl_change perm) {
    jl_set_change(record, JL_HEAP,
                  jl_change_of(jl_plus(jl_plus(eden.before, survivor.before), old.before),
                               jl_plus(jl_plus(eden.after, survivor.after), old.after),
                               jl_plus(jl_plus(eden.capacity, survivor.capacity), old.capacity)));
    jl_set_change(record, JL_SPACES_EDEN, eden);
    jl_set_change(record, JL_SPACES_SURVIVOR, survivor);
    jl_set_change(record, JL_SPACES_OLD, old);
    jl_set_change(record, JL_SPACES_PERM, perm);
}

static void set_cause(jl_record *record, const char *const *causes, size_t count, int64_t reason) {
    if (reason >= 0 && (size_t)reason < count && causes[reason])
        jl_set_text(record, JL_GC_CAUSE, jl_text_of(causes[reason]));
    else
        jl_add_measure(record, JL_LITERAL("reason"), JL_MEASURE_COUNT, reason);
}

/* A cycle is logged after the pauses within it, so only the events' ends are in order. */
static void follow_run(jl_hpux *h, int64_t all_ns) {
    jl_jvm *jvm = h->reader.jvm;
    int64_t end_ns = jl_plus(jl_get(&h->reader.draft, JL_UPTIME_NS), all_ns);
    if (jl_run_is_over(&jvm->run, end_ns, JL_NONE))
        jl_jvm_restart(jvm);
    jl_jvm_enter(jvm, JL_DIALECT_HPUX);
    jl_run_advance(&jvm->run, end_ns, JL_NONE);
    jvm->run.busy = true;
}

static void write_record(jl_hpux *h, jl_record *record, int64_t kind, int64_t all_ns) {
    jl_jvm *jvm = h->reader.jvm;
    jl_set(record, JL_KIND, kind);
    jl_set(record, JL_DIALECT, JL_DIALECT_HPUX);
    jl_claim(jvm, record);
    jl_set_start(record, jvm->line->stamp, all_ns);
    jl_emit(jvm, record);
}

static void write_pause(jl_hpux *h, jl_pause pause, int64_t stopped_ns, int64_t all_ns) {
    jl_record *draft = &h->reader.draft;
    const jl_pause_info *info = jl_pause_identify(&h->reader.jvm->run, pause, JL_NO_TEXT);
    jl_set(draft, JL_GC_TYPE, info->type);
    jl_set_text(draft, JL_GC_NAME, info->name);
    jl_set(draft, JL_DURATION_NS, stopped_ns);
    if (all_ns != stopped_ns)
        jl_add_measure(draft, JL_LITERAL("total"), JL_MEASURE_DURATION_NS, all_ns);
    write_record(h, draft, JL_KIND_GC_PAUSE, stopped_ns);
}

/* Where its pauses have no lines, their sum keeps the run's pause time right. */
static void write_cycle(jl_hpux *h, int64_t collector, int64_t reason, int64_t stopped_ns,
                        int64_t all_ns) {
    jl_record *draft = &h->reader.draft;
    h->reader.jvm->run.collector = collector;
    if (!h->has_cycle_pauses && stopped_ns > 0) {
        jl_record_reset(&h->sum);
        jl_set(&h->sum, JL_UPTIME_NS, jl_get(draft, JL_UPTIME_NS));
        jl_set(&h->sum, JL_DURATION_NS, stopped_ns);
        jl_set(&h->sum, JL_GC_TYPE, JL_PAUSE_OTHER);
        jl_set_text(&h->sum, JL_GC_NAME, JL_LITERAL("Sum of Pauses"));
        write_record(h, &h->sum, JL_KIND_GC_PAUSE, all_ns);
    }
    if (collector == JL_G1)
        set_cause(draft, g1_causes, JL_COUNT(g1_causes), reason);
    else
        set_cause(draft, cms_causes, JL_COUNT(cms_causes), reason);
    jl_set_text(draft, JL_GC_NAME,
                jl_text_of(collector == JL_G1 ? "Concurrent Mark Cycle" : "Concurrent Mark Sweep"));
    jl_set(draft, JL_DURATION_NS, all_ns);
    jl_add_measure(draft, JL_LITERAL("stopped"), JL_MEASURE_DURATION_NS, stopped_ns);
    write_record(h, draft, JL_KIND_GC_CYCLE, all_ns);
}

void jl_hpux_event(jl_hpux *h, int64_t type, int64_t detail, int64_t second_detail,
                   int64_t stopped_ns, int64_t all_ns) {
    jl_record *draft = &h->reader.draft;
    follow_run(h, all_ns);
    if (type == JL_HPUX_CMS_ABORTED || type == JL_HPUX_G1_ABORTED) {
        jl_set(draft, JL_GC_ABORTED, true);
        jl_add_measure(draft, JL_LITERAL("state"), JL_MEASURE_COUNT, second_detail);
    }
    h->has_cycle_pauses |= type == JL_HPUX_CMS_PAUSE || type == JL_HPUX_G1_PAUSE;
    switch (type) {
    case JL_HPUX_SCAVENGE:
        jl_set(draft, JL_GC_WORKERS, detail ? detail : JL_NONE);
        write_pause(h, JL_YOUNG, stopped_ns, all_ns);
        break;
    case JL_HPUX_FULL:
        set_cause(draft, full_causes, JL_COUNT(full_causes), detail);
        write_pause(h, JL_FULL, stopped_ns, all_ns);
        break;
    case JL_HPUX_G1_EVACUATION:
        write_pause(h,
                    detail          ? JL_G1_MIXED
                    : second_detail ? JL_G1_CONCURRENT_START
                                    : JL_G1_NORMAL,
                    stopped_ns, all_ns);
        break;
    case JL_HPUX_CMS_PAUSE:
        h->reader.jvm->run.collector = JL_CMS;
        write_pause(h, detail == INITIAL_MARK ? JL_INITIAL_MARK : JL_REMARK, stopped_ns, all_ns);
        break;
    case JL_HPUX_G1_PAUSE:
        h->reader.jvm->run.collector = JL_G1;
        write_pause(h, detail == G1_CLEANUP ? JL_G1_CLEANUP : JL_REMARK, stopped_ns, all_ns);
        break;
    case JL_HPUX_CMS_CYCLE:
    case JL_HPUX_CMS_ABORTED:
        write_cycle(h, JL_CMS, detail, stopped_ns, all_ns);
        break;
    case JL_HPUX_G1_CYCLE:
    case JL_HPUX_G1_ABORTED:
        write_cycle(h, JL_G1, detail, stopped_ns, all_ns);
        break;
    default:
        jl_reader_message(&h->reader, JL_DIALECT_HPUX);
    }
}

/* Java 1.4 numbered the reasons anew. */
void jl_hpux_early_full(jl_hpux *h, int64_t reason, int64_t stopped_ns) {
    static const int64_t later[] = {2, 3, 4, 5, 7, 8, 9};
    follow_run(h, stopped_ns);
    if ((size_t)reason < JL_COUNT(later))
        set_cause(&h->reader.draft, full_causes, JL_COUNT(full_causes), later[reason]);
    else
        set_cause(&h->reader.draft, NULL, 0, reason);
    write_pause(h, JL_FULL, stopped_ns, stopped_ns);
}

void jl_hpux_header(jl_hpux *h) {
    jl_jvm *jvm = h->reader.jvm;
    if (jvm->run.busy == true)
        jl_jvm_restart_at_header(jvm);
    jl_jvm_enter(jvm, JL_DIALECT_HPUX);
    jl_reader_message(&h->reader, JL_DIALECT_HPUX);
}

static bool starts(jl_text text) {
    return jl_hpux_scanner_opens(text, 0);
}

static bool opens(const jl_line *line) {
    return !line->unified && starts(line->whole);
}

static void read_line(void *state, jl_line *line) {
    if (opens(line))
        parse(state, line->whole, 0);
}

const jl_grammar jl_hpux_grammar = {
    .dialects = JL_IN(HPUX),
    .flags = "-Xverbosegc (HP's JVM for HP-UX or NonStop)",
    .yields = "gc_pause gc_cycle",
    .flush = jl_reader_flush,
    .starts = starts,
    JL_READER_MEMBERS,
};
