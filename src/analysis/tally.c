#include "analysis/tally.h"

#include <inttypes.h>

#include "formats/report/wording.h"

static void add_part(jl_buffer *out, const char *before, jl_text part) {
    if (!part.length || out->length > (size_t)JL_PATH_WIDTH * 4)
        return;
    jl_buffer_puts(out, before);
    jl_say_text(out, part, JL_NAME_WIDTH);
}

static void entitle(jl_buffer *title, const jl_object *record) {
    jl_text source = jl_source_of(record);
    jl_say_text(title, source.length ? source : JL_LITERAL("standard input"), JL_PATH_WIDTH);
    if (jl_holds(record, JL_JVM_RUN))
        jl_buffer_printf(title, ", run %" PRId64, jl_number(record, JL_JVM_RUN));
    static const jl_field senders[] = {JL_ORIGIN_HOST, JL_ORIGIN_POD, JL_ORIGIN_CONTAINER,
                                       JL_ORIGIN_UNIT};
    for (size_t i = 0; i < JL_COUNT(senders); i++)
        add_part(title, ", ", jl_string(record, senders[i]));
    if (jl_holds(record, JL_PID))
        jl_buffer_printf(title, ", pid %" PRId64, jl_number(record, JL_PID));
    JL_EACH_ITEM (label, record, JL_LABELS) {
        add_part(title, ", ", jl_text_in(label, JL_SETTING_NAME));
        add_part(title, "=", jl_text_in(label, JL_SETTING_VALUE));
    }
}

void jl_tally_begin(jl_tally *tally) {
    *tally = (jl_tally){.dialect = JL_NONE,
                        .collector = JL_NONE,
                        .heap_max_bytes = JL_NONE,
                        .cpus = JL_NONE,
                        .out_of_memory.ending = JL_NONE};
    jl_gaps_begin(&tally->gaps);
    jl_stops_begin(&tally->stops);
    jl_period_begin(&tally->period);
    jl_heap_begin(&tally->heap);
}

static void read_header(jl_tally *tally, const jl_object *record) {
    jl_text name = jl_string(record, JL_VM_NAME);
    jl_text version = jl_string(record, JL_VM_VERSION);
    if (name.length || version.length) {
        tally->vm.length = 0;
        jl_say_text(&tally->vm, name, JL_NAME_WIDTH);
        jl_buffer_puts(&tally->vm, name.length && version.length ? " " : "");
        jl_say_text(&tally->vm, version, JL_NAME_WIDTH);
    }
    tally->collector = jl_either(jl_number(record, JL_VM_COLLECTOR), tally->collector);
    tally->heap_max_bytes =
        jl_either(jl_number(record, JL_VM_HEAP_MAX_BYTES), tally->heap_max_bytes);
    tally->cpus = jl_either(jl_number(record, JL_VM_CPUS_AVAILABLE), tally->cpus);
}

static void add_shortage(jl_shortage *shortage, const jl_object *record) {
    int64_t sign = jl_number(record, JL_OOM_SIGN);
    if (!shortage->signs++)
        jl_say_place(&shortage->when, record);
    if (!shortage->reason.length)
        jl_say_text(&shortage->reason, jl_string(record, JL_OOM_REASON), JL_NAME_WIDTH);
    if (sign == JL_SIGN_EXIT || sign == JL_SIGN_CRASH)
        shortage->ending = sign;
}

static void notice(jl_tally *tally, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    int64_t dropped = jl_number(record, JL_DROPPED_MESSAGES);
    if (dropped >= 0)
        tally->dropped_messages = jl_either(jl_plus(tally->dropped_messages, dropped), INT64_MAX);
    else if (kind == JL_KIND_MESSAGE || kind == JL_KIND_UNPARSED)
        tally->records[kind]++;
    /* Such a line may be another sender's, or come after the JVM's last. */
    if (kind == JL_KIND_UNPARSED)
        return;
    if (!tally->title.length)
        entitle(&tally->title, record);
    if (jl_kind_is(kind, JL_OF_GC_LOG) || tally->dialect == JL_NONE)
        tally->dialect = jl_number(record, JL_DIALECT);
    tally->collector = jl_either(jl_number(record, JL_GC_COLLECTOR), tally->collector);
    if (kind == JL_KIND_VM_INFO)
        read_header(tally, record);
    if (tally->collector != JL_NONE)
        tally->collectors |= 1U << tally->collector;
    tally->interleaved |= jl_number(record, JL_INTERLEAVED) == true;
    if (jl_holds(record, JL_OUT_OF_MEMORY))
        add_shortage(&tally->out_of_memory, record);
    jl_period_add(&tally->period, record);
    jl_gaps_add(&tally->gaps, &tally->period, record);
}

void jl_tally_skip(jl_tally *tally, const jl_object *record) {
    notice(tally, record);
    tally->left_out |= 1U << jl_value_in(record, JL_KIND).number;
}

static void read_crash(jl_tally *tally, const jl_object *record) {
    static const jl_field parts[] = {JL_CRASH_SIGNAL, JL_CRASH_ERROR, JL_CRASH_DETAIL,
                                     JL_CRASH_FRAME};
    tally->crash.length = 0;
    for (size_t i = 0; i < JL_COUNT(parts); i++)
        add_part(&tally->crash, tally->crash.length ? ", " : "", jl_string(record, parts[i]));
    jl_buffer_puts(&tally->crash, tally->crash.length ? "" : "cause unknown");
}

/* The table at exit repeats those of the cycles. */
static bool is_pacing(const jl_object *row) {
    return jl_number(row, JL_STAT_TABLE) == JL_TABLE_PHASES &&
           jl_number(row, JL_STAT_SCOPE) == JL_SCOPE_CYCLE &&
           jl_text_is(jl_string(row, JL_STAT_NAME), "Pacing");
}

static void add_to_timeline(jl_tally *tally, const jl_object *record, bool pause) {
    jl_moment event = JL_NO_MOMENT;
    event.at = jl_period_start_of(&tally->period, record);
    if (pause) {
        event.pause_ns = jl_pauses_add(&tally->pauses, record);
        event.pause_type = jl_pause_type(record);
    }
    jl_flow promoted = tally->heap.promoted;
    jl_heap_add(&tally->heap, record, &event);
    jl_gaps_add_flows(&tally->gaps, event.allocated, jl_flow_minus(tally->heap.promoted, promoted));
    /* Cycles overlap, and only in the order of their ends do they make a line. */
    if (!pause)
        event.at = jl_plus(event.at, jl_length_of(record));
    if (event.pause_ns >= 0 || event.after_bytes >= 0 || event.allocated.ns > 0 ||
        event.allocated.bytes > 0)
        jl_timeline_add(&tally->timeline, event);
}

void jl_tally_add(jl_tally *tally, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    notice(tally, record);
    if (kind == JL_KIND_MESSAGE || kind == JL_KIND_UNPARSED)
        return;
    /* Old JDKs end with the application's time and no safepoint after it, which is no damage. */
    if (kind == JL_KIND_SAFEPOINT && !jl_holds(record, JL_DURATION_NS))
        return;
    tally->records[kind]++;
    tally->incomplete += jl_number(record, JL_INCOMPLETE) == true;
    if (kind == JL_KIND_SAFEPOINT) {
        jl_stops_add(&tally->stops, &tally->period, record);
    } else if (kind == JL_KIND_GC_PAUSE) {
        jl_stops_add_pause(&tally->stops, &tally->period, record);
    } else if (kind == JL_KIND_GC_STALL) {
        jl_spread_add(&tally->stalls, jl_length_of(record), 1);
    } else if (kind == JL_KIND_GC_CONCURRENT && !jl_string(record, JL_GC_PARENT).length) {
        tally->concurrent_ns += (double)jl_length_of(record);
    } else if (kind == JL_KIND_CRASH) {
        read_crash(tally, record);
    } else if (is_pacing(record)) {
        tally->paced_ns += (double)jl_greater(0, jl_number(record, JL_STAT_TOTAL_NS));
    }
    add_to_timeline(tally, record,
                    kind == JL_KIND_GC_PAUSE ||
                        jl_number(record, JL_STAT_TABLE) == JL_TABLE_QUANTA);
}

void jl_tally_end(jl_tally *tally) {
    jl_causes_sort(&tally->pauses.causes);
    /* The ids and clocks of several JVMs show no gaps. */
    if (!tally->interleaved)
        tally->missing = jl_gaps_find(&tally->gaps);
}

int64_t jl_tally_gravity(const jl_tally *tally) {
    bool failed = tally->out_of_memory.signs || tally->crash.length;
    return failed ? INT64_MAX : jl_pauses_longest(&tally->pauses);
}

void jl_tally_free(jl_tally *tally) {
    jl_buffer_free(&tally->out_of_memory.reason);
    jl_buffer_free(&tally->out_of_memory.when);
    jl_gaps_free(&tally->gaps);
    jl_buffer_free(&tally->title);
    jl_buffer_free(&tally->vm);
    jl_buffer_free(&tally->crash);
    jl_pauses_free(&tally->pauses);
    jl_timeline_free(&tally->timeline);
    jl_spread_free(&tally->stalls);
    jl_stops_free(&tally->stops);
}
