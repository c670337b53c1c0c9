/* The dialect's entry points: which lines go to the grammar, and what a line ends. */
#include "grammar/unified/unified.h"

#include <stdlib.h>

#include "unified.parser.h"

static void *open_unified(jl_jvm *jvm) {
    jl_unified *u = jl_allocate(sizeof *u);
    u->jvm = jvm;
    u->scanner = jl_unified_scanner_open();
    u->pause.last_id = u->pause.last_inner_id = u->pause.flushed_on_idle_id = JL_NONE;
    u->flushed_on_idle_safepoint_ns = u->table.scope = JL_NONE;
    return u;
}

static size_t list_records(void *state, jl_record **list) {
    jl_unified *u = state;
    jl_record *const single[] = {
        &u->draft, &u->pause.record, &u->closed_span, &u->safepoint, &u->header, &u->summary, NULL};
    size_t count = 0;
    for (; single[count]; count++)
        list[count] = single[count];
    for (size_t i = 0; i < JL_MAX_OPEN_EVENTS; i++)
        list[count++] = &u->spans[i];
    for (size_t i = 0; i < JL_MAX_HEADINGS; i++)
        list[count++] = &u->table.headings[i];
    return count;
}

static void close_unified(void *state) {
    jl_unified *u = state;
    jl_unified_scanner_close(u->scanner);
    jl_free(u);
}

static void flush_unified(void *state, jl_flush flush) {
    jl_unified *u = state;
    jl_emit(u->jvm, &u->header);
    jl_pause_flush(u, flush);
    jl_safepoint_flush(u, flush);
    jl_span_flush(u, flush);
    jl_printout_flush(u);
    jl_table_flush(u);
    if (flush == JL_FLUSH_ALL) {
        u->side = JL_NO_SIDE;
        u->table.scope = JL_NONE;
        memset(u->table.parents, 0, sizeof u->table.parents);
    }
}

static bool snapshot(const void *state, jl_buffer *out) {
    const jl_unified *u = state;
    const jl_open_pause *pause = &u->pause;
    JL_SNAPSHOT(out, pause->stage, pause->last_id, pause->last_inner_id, pause->flushed_on_idle_id,
                pause->flushed_on_idle_id == JL_NONE ? 0 : pause->flushed_on_idle_ns,
                (int64_t)u->span_count, u->flushed_on_idle_safepoint_ns, u->side, u->strength,
                (int64_t)u->table.heading_count, u->table.scope);
    if (pause->stage != JL_NO_PAUSE) {
        JL_SNAPSHOT(out, pause->id, pause->inner_id, pause->inner, (int64_t)pause->depth,
                    (int64_t)pause->base_indent, pause->cut, pause->may_be_inner,
                    pause->awaits_printout);
        for (size_t i = 0; i < pause->depth && i < JL_MAX_NESTING; i++)
            JL_SNAPSHOT(out, pause->timed[i]);
    }
    if (pause->stage == JL_CLOSED)
        JL_SNAPSHOT(out, pause->awaits_cpu, pause->patience);
    for (size_t i = 0; i < JL_MAX_NESTING; i++)
        jl_buffer_add(out, (jl_text){u->table.parents[i], strlen(u->table.parents[i]) + 1});
    return true;
}

static void seed(void *state, const void *from) {
    jl_unified *u = state;
    const jl_unified *other = from;
    u->strength = other->strength;
    u->pause.last_id = other->pause.last_id;
    u->pause.last_inner_id = other->pause.last_inner_id;
    memcpy(u->table.parents, other->table.parents, sizeof u->table.parents);
}

/* Shenandoah's JDK 8 backport prints the same tables, between the lines of a legacy log. */
static bool is_backport(const jl_run *run) {
    return run->dialect == JL_DIALECT_LEGACY && run->collector == JL_SHENANDOAH;
}

jl_unified_start jl_unified_start_of(const jl_unified *u, const jl_line *line) {
    if (line->gc_id != JL_NONE)
        return JL_START_EVENT;
    if (!line->unified)
        return !line->layout && (u->jvm->run.layout == 0 || u->jvm->reading->only ||
                                 is_backport(&u->jvm->run))
                   ? JL_START_BARE
                   : JL_START_FOREIGN;
    bool early = u->jvm->run.busy != true;
    bool about_setup = !line->tags.length || jl_text_is(line->tags, "gc,metaspace") ||
                       jl_text_is(line->tags, "gc,heap,coops");
    return (early && about_setup) || jl_text_is(line->tags, "gc,init") ? JL_START_HEADER
                                                                       : JL_START_BARE;
}

static void read_unified(void *state, jl_line *line) {
    jl_unified *u = state;
    jl_run *run = &u->jvm->run;
    u->line = line;
    u->in_table = false;
    if (jl_unified_has_rules(line)) {
        u->indent = jl_text_indent(line->text);
        jl_record_reset(&u->draft);
        jl_unified_scanner_start(u->scanner, u->jvm->reading, line->text,
                                 jl_unified_start_of(u, line));
        jl_unified_parse(u, &u->draft, u->scanner);
    }
    if (line->claimed && !is_backport(run)) {
        if (!line->unified)
            jl_decorators_learn(run, line);
        run->layout = line->layout;
    }
    if (line->gc_id != JL_NONE) {
        run->busy = true;
        u->table.scope = JL_NONE;
    }
    if (u->table.heading_count && !u->in_table && (line->unified || line->claimed))
        jl_table_flush(u);
    if (u->pause.stage == JL_CLOSED)
        jl_pause_tick(u);
}

void jl_unified_begin(jl_unified *u, jl_record *record, int64_t kind) {
    /* The header and a heap summary have no last line, so the next event ends them. Shenandoah
     * starts its pacer in the middle of the header. */
    if (jl_record_begun(&u->header) && (kind != JL_KIND_GC_STATS || u->line->gc_id != JL_NONE))
        jl_emit(u->jvm, &u->header);
    if (jl_record_begun(&u->summary))
        jl_printout_flush(u);
    if (record != &u->draft)
        jl_record_reset(record);
    jl_set(record, JL_KIND, kind);
    jl_set(record, JL_DIALECT, is_backport(&u->jvm->run) ? JL_DIALECT_LEGACY : JL_DIALECT_UNIFIED);
    jl_set(record, JL_GC_ID, u->line->gc_id);
    jl_set(record, JL_GC_GENERATION, u->line->generation);
    if (kind != JL_KIND_GC_STATS && kind != JL_KIND_HEAP_SUMMARY)
        u->jvm->run.busy = true;
}

void jl_unified_emit_draft(jl_unified *u, int64_t kind, int64_t duration_ns) {
    jl_unified_begin(u, &u->draft, kind);
    jl_claim(u->jvm, &u->draft);
    jl_set_start(&u->draft, u->line->stamp, duration_ns);
    jl_set(&u->draft, JL_DURATION_NS, duration_ns);
    jl_emit(u->jvm, &u->draft);
}

const jl_grammar jl_unified_grammar = {
    .dialects = JL_IN(UNIFIED),
    .flags = "-Xlog, such as -Xlog:gc*,safepoint (JDK 9 and later)",
    .yields = "gc_pause gc_concurrent gc_trigger gc_cycle gc_stall gc_stats safepoint vm_info "
              "heap_summary",
    .open = open_unified,
    .read = read_unified,
    .starts = jl_unified_scanner_starts,
    .try_line = jl_unified_try_line,
    .flush = flush_unified,
    .records = list_records,
    .snapshot = snapshot,
    .seed = seed,
    .close = close_unified,
};
