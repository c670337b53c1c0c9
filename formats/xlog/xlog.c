/* `--to unified`: records as the text of -Xlog:gc*,safepoint. This file follows runs and GC ids. */
#include <stdlib.h>

#include "formats/format.h"
#include "formats/xlog/events.h"
#include "formats/xlog/foreign.h"
#include "record/application.h"

typedef struct conversion {
    jl_buffer source;
    int64_t run;
    bool warned;
    bool begun; /* the header is written, and another would read as a restart */
    int64_t next_id;
    int64_t cycle_id; /* of the concurrent cycle in progress, or JL_NONE */
    bool marking;     /* the cycle has had its first pause, but not its remark */
    bool in_cycle;    /* lines must wait, as a running phase's start line may come first */
    bool phases_seen;
    jl_lines_out lines;
} conversion;

static void begin(jl_writer *writer) {
    conversion *state = jl_allocate(sizeof *state);
    state->lines.out = &writer->out;
    writer->state = state;
}

static void idle(jl_writer *writer) {
    jl_lines_release(&((conversion *)writer->state)->lines, 0);
}

static void end(jl_writer *writer) {
    conversion *state = writer->state;
    idle(writer);
    jl_buffer_free(&state->lines.text);
    jl_buffer_free(&state->lines.spare);
    jl_buffer_free(&state->lines.foreign);
    jl_buffer_free(&state->source);
    free(state);
}

static void follow_run(jl_writer *writer, const jl_object *record) {
    conversion *state = writer->state;
    jl_text source = jl_source_of(record);
    int64_t run = jl_number(record, JL_JVM_RUN);
    bool same_source = jl_text_equal(source, jl_buffer_text(&state->source));
    if (run == state->run && same_source)
        return;
    if (same_source && run < state->run && jl_holds(record, JL_GC) && !state->warned) {
        writer->style.warn("several JVMs take turns in this log, which unified text cannot show; "
                           "convert each one's lines apart");
        state->warned = true;
    }
    jl_lines_release(&state->lines, 0);
    jl_buffer_assign(&state->source, source);
    state->run = run;
    state->in_cycle = state->phases_seen = false;
    state->begun = state->marking = state->lines.released = false;
    state->next_id = 0;
    state->cycle_id = state->lines.written_ns = JL_NONE;
}

/* Makes up a GC id as the JVM would: a concurrent cycle and its pauses share one. */
static int64_t number(conversion *state, const jl_object *record, jl_text name) {
    int64_t type = jl_number(record, JL_GC_TYPE);
    bool shenandoah = jl_number(record, JL_GC_COLLECTOR) == JL_SHENANDOAH;
    if (jl_pause_is(type, JL_COLLECTS) || type == JL_PAUSE_DEGENERATED) {
        state->marking &= type != JL_PAUSE_FULL;
        if (shenandoah || jl_text_is(name, "Pause Young (Concurrent Start)"))
            state->cycle_id = JL_NONE;
        return state->next_id++;
    }
    bool resets = shenandoah && jl_text_is(name, "Concurrent reset");
    bool first_pause = jl_text_starts(name, "Pause Init") && type == JL_PAUSE_MARK;
    if (state->cycle_id == JL_NONE || resets || (first_pause && (!shenandoah || state->marking)))
        state->cycle_id = state->next_id++;
    if (resets || first_pause || jl_text_is(name, "Pause Remark"))
        state->marking = first_pause;
    return state->cycle_id;
}

/* A unified line needs a name. CMS's two marking pauses alternate, which names one that has none.
 */
static jl_text name_of(const conversion *state, const jl_object *record) {
    if (jl_string(record, JL_GC_NAME).length || jl_number(record, JL_GC_TYPE) != JL_PAUSE_MARK)
        return jl_string(record, JL_GC_NAME);
    return state->marking ? JL_LITERAL("Pause Remark") : JL_LITERAL("Pause Initial Mark");
}

static const char *zgc_prefix(const jl_object *record) {
    int64_t generation = jl_number(record, JL_GC_GENERATION);
    if (jl_number(record, JL_GC_COLLECTOR) != JL_ZGC || generation == JL_NONE)
        return "";
    return generation == JL_GENERATION_OLD ? "O: " : "Y: ";
}

static void follow_cycle(conversion *state, const jl_object *record, jl_text name) {
    int64_t kind = jl_number(record, JL_KIND);
    state->phases_seen |= kind == JL_KIND_GC_CONCURRENT;
    if (jl_text_is(name, "Pause Initial Mark") ||
        jl_text_is(name, "Pause Young (Concurrent Start)"))
        state->in_cycle = true;
    else if (jl_text_is(name, "Concurrent Reset") || kind == JL_KIND_GC_CYCLE ||
             (jl_text_is(name, "Pause Cleanup") &&
              jl_number(record, JL_DIALECT) == JL_DIALECT_LEGACY) ||
             jl_number(record, JL_GC_ABORTED) == true ||
             (jl_text_is(name, "Pause Remark") && !state->phases_seen))
        state->in_cycle = false;
}

static void write_event(conversion *state, const jl_object *record) {
    jl_lines_out *lines = &state->lines;
    jl_text name = name_of(state, record);
    if (!name.length || jl_holds(record, JL_STRING_DEDUP))
        return;
    follow_cycle(state, record, name);
    lines->gc_id = jl_either(jl_number(record, JL_GC_ID), number(state, record, name));
    if (jl_number(record, JL_KIND) == JL_KIND_GC_PAUSE)
        jl_write_pause(lines, record, name);
    else
        jl_write_span(lines, record);
}

/* The header must be first in its run, or it would read as a restart. So it is written ahead of any
 * waiting lines, with the stamp of the first of them. */
static void write_header(conversion *state, const jl_object *record) {
    jl_lines_out *lines = &state->lines;
    state->begun = true;
    if (lines->released)
        return;
    lines->direct = true;
    jl_line_time stamp = lines->stamp;
    if (lines->count)
        lines->stamp = lines->first;
    jl_write_collector(
        lines, jl_either(jl_number(record, JL_VM_COLLECTOR), jl_number(record, JL_GC_COLLECTOR)));
    jl_write_header(lines, record);
    lines->stamp = stamp;
    lines->direct = false;
}

static void write_record(jl_writer *writer, const jl_object *record) {
    conversion *state = writer->state;
    jl_lines_out *lines = &state->lines;
    int64_t kind = jl_number(record, JL_KIND);
    if (kind == JL_KIND_UNPARSED || jl_is_applications(record)) {
        jl_write_foreign(&lines->foreign, record);
        jl_lines_pass_foreign(lines);
        return;
    }
    follow_run(writer, record);
    jl_lines_stamp(lines, record, 0);
    lines->fixed = kind == JL_KIND_GC_PAUSE || kind == JL_KIND_SAFEPOINT;
    lines->gc_id = JL_NONE;
    lines->prefix = zgc_prefix(record);
    if (!state->begun && (jl_kind_is(kind, JL_GC_EVENT) || kind == JL_KIND_VM_INFO)) {
        write_header(state, record);
    }
    if (kind == JL_KIND_GC_PAUSE || kind == JL_KIND_GC_CONCURRENT || kind == JL_KIND_GC_CYCLE) {
        write_event(state, record);
    } else if (kind == JL_KIND_SAFEPOINT) {
        jl_write_safepoint(lines, record);
    } else if (jl_kind_is(kind, JL_GC_EVENT) || jl_holds(record, JL_MESSAGE)) {
        lines->gc_id = jl_number(record, JL_GC_ID);
        jl_write_remark(lines, record);
    }
    if (lines->fixed && state->begun && !state->in_cycle)
        jl_lines_release(lines, 0);
}

const jl_format jl_unified_text = {
    .name = "unified",
    .doc = "the text of a current JDK's -Xlog:gc*,safepoint",
    .wants_raw = true,
    .write = write_record,
    .begin = begin,
    .idle = idle,
    .end = end,
};
