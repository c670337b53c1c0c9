/* The dialect's entry points, and what all its records share. */
#include "jrockit.parser.h"
#include "record/out_of_memory.h"

JL_READER(jrockit, jl_jrockit)

void jl_jrockit_body(jl_jrockit *j, const char *at) {
    const jl_jvm *jvm = j->reader.jvm;
    j->line.body = jl_text_after(jvm->line->whole, (size_t)(at - jvm->reading->caches->scanned));
}

/* An application's logger can be called `memory` too, so a module ends no other run, and starts one
 * only if something else on the line is JRockit's alone. */
bool jl_jrockit_has_own_module(const jl_jrockit *j) {
    int64_t dialect = j->reader.jvm->run.dialect;
    return j->line.module.length &&
           (dialect == JL_DIALECT_JROCKIT || (dialect == JL_NONE && j->line.distinctive));
}

void jl_jrockit_follow_run(jl_jrockit *j, int64_t uptime_ns) {
    jl_jvm *jvm = j->reader.jvm;
    if (jl_run_is_over(&jvm->run, uptime_ns, JL_NONE))
        jl_jvm_restart(jvm);
    jl_jvm_enter(jvm, JL_DIALECT_JROCKIT);
    jl_run_advance(&jvm->run, uptime_ns, JL_NONE);
}

/* A line is dated when it is printed, which can be long after the start of what it describes. */
static void set_start(jl_jrockit *j, jl_record *record) {
    jl_jvm *jvm = j->reader.jvm;
    const jl_jrockit_line *line = &j->line;
    int64_t earlier_ns = jl_minus(jvm->run.last_uptime_ns, line->start_ns);
    if (earlier_ns < 0)
        earlier_ns = 0;
    jl_stamp printed = jvm->line->stamp;
    printed.time_ns = line->utc_ns;
    jl_set_start(record, printed, earlier_ns);
    jl_set(record, JL_UPTIME_NS, line->start_ns);
    if (line->utc_ns == JL_NONE && line->local_ns != JL_NONE)
        jl_set_local_start(jvm, record, jl_minus(line->local_ns, earlier_ns));
}

static void claim(jl_jrockit *j, int64_t kind) {
    jl_jvm *jvm = j->reader.jvm;
    jl_record *draft = &j->reader.draft;
    jl_decorators_forget(jvm->line);
    jl_set(draft, JL_KIND, kind);
    jl_set(draft, JL_DIALECT, JL_DIALECT_JROCKIT);
    jl_set(draft, JL_PID, j->line.pid);
    jl_claim(jvm, draft);
    set_start(j, draft);
    if (jl_kind_is(kind, JL_OF_COLLECTOR)) {
        /* The header has no last line, so the next event ends it. */
        jl_emit(jvm, &j->reader.event);
        jvm->run.busy = true;
    }
}

void jl_jrockit_hold(jl_jrockit *j, jl_record *held, int64_t kind) {
    jl_emit(j->reader.jvm, held);
    claim(j, kind);
    jl_record_swap(held, &j->reader.draft);
}

void jl_jrockit_emit(jl_jrockit *j, int64_t kind) {
    claim(j, kind);
    jl_emit(j->reader.jvm, &j->reader.draft);
}

/* A rule may have failed half way, so only the collection's id is kept of the draft. */
static void draft_message(jl_jrockit *j) {
    jl_record *draft = &j->reader.draft;
    int64_t id = jl_get(draft, JL_GC_ID);
    int64_t generation = jl_get(draft, JL_GC_GENERATION);
    jl_jrockit_follow_run(j, JL_NONE);
    jl_record_reset(draft);
    jl_set(draft, JL_GC_ID, id);
    jl_set(draft, JL_GC_GENERATION, generation);
    jl_put_text(jl_root(draft), JL_MESSAGE, j->line.body);
    jl_set_text(draft, JL_LOG_LEVEL, j->line.level);
    jl_set_text(draft, JL_LOG_TAGS, j->line.module);
    j->line.start_ns = JL_NONE;
}

void jl_jrockit_message(jl_jrockit *j) {
    draft_message(j);
    jl_jrockit_emit(j, JL_KIND_MESSAGE);
}

void jl_jrockit_out_of_memory(jl_jrockit *j, jl_text reason) {
    j->line.distinctive = true;
    if (!jl_jrockit_has_own_module(j))
        return;
    draft_message(j);
    jl_set_out_of_memory(&j->reader.draft, JL_SIGN_THROWN, reason);
    jl_jrockit_emit(j, JL_KIND_OUT_OF_MEMORY);
}

void jl_jrockit_strategy(jl_jrockit *j, int64_t collector) {
    if (collector == JL_NONE && !jl_jrockit_has_own_module(j))
        return;
    jl_jrockit_message(j);
    j->reader.jvm->run.collector = collector;
}

static bool starts(jl_text text) {
    return jl_jrockit_scanner_opens(text, JL_JROCKIT_OPENER);
}

static bool opens(const jl_line *line) {
    return !line->unified && jl_jrockit_scanner_opens(line->whole, JL_JROCKIT_OPENER);
}

static void read_line(void *state, jl_line *line) {
    jl_jrockit *j = state;
    if (line->unified)
        return;
    j->line = (jl_jrockit_line){.level = JL_NO_TEXT,
                                .module = JL_NO_TEXT,
                                .body = JL_NO_TEXT,
                                .local_ns = JL_NONE,
                                .utc_ns = JL_NONE,
                                .pid = JL_NONE,
                                .start_ns = JL_NONE,
                                .end_ns = JL_NONE};
    parse(j, line->whole, JL_JROCKIT_LINE);
    if (!line->claimed && jl_jrockit_has_own_module(j))
        jl_jrockit_message(j);
}

static void flush_jrockit(void *state, jl_flush flush) {
    jl_jrockit_collections_flush(state, flush);
    jl_reader_flush(state, flush);
}

const jl_grammar jl_jrockit_grammar = {
    .dialects = JL_IN(JROCKIT),
    .flags = "-Xverbose:memory,gcpause,gcreport (JRockit 1.4.2 to R28)",
    .yields = "gc_pause gc_concurrent gc_cycle gc_stall gc_stats vm_info out_of_memory",
    .flush = flush_jrockit,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
