#include "analysis/tally.h"

#include <stdlib.h>

#include "analysis/containers/excerpt.h"
#include "record/application.h"

jl_tally *jl_tally_open(bool with_timeline) {
    jl_tally *tally = jl_allocate(sizeof *tally);
    tally->with_timeline = with_timeline;
    jl_setup_begin(&tally->setup);
    jl_period_begin(&tally->period);
    jl_gaps_begin(&tally->gaps);
    jl_pauses_begin(&tally->pauses);
    jl_stops_begin(&tally->stops);
    jl_heap_begin(&tally->heap);
    return tally;
}

/* Any program can log an event. Only a JVM runs out of memory in these words, or prints a stack
 * trace with no logger's help. */
static bool shows_jvm(const jl_object *record) {
    return jl_holds(record, JL_OUT_OF_MEMORY) ||
           (jl_holds(record, JL_THROWABLE) && !jl_holds(record, JL_APP_LOG) &&
            !jl_holds(record, JL_LOG_LEVEL));
}

/* A JVM's blank line, or the rule under a table, has nothing in it to understand. */
static bool has_words(const jl_object *message) {
    jl_text text = jl_string(message, JL_MESSAGE);
    for (size_t i = 0; i < text.length; i++)
        if (text.at[i] != '=' && !jl_is_blank(text.at[i]))
            return true;
    return false;
}

/* A fatal error report is summed up in one record, and its other lines are messages by design. */
static bool is_untyped(const jl_object *message) {
    return jl_number(message, JL_DIALECT) != JL_DIALECT_CRASH && has_words(message);
}

/* Takes every record, whether or not it is skipped. */
static void add_context(jl_tally *tally, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    int64_t dropped = jl_number(record, JL_DROPPED_MESSAGES);
    if (dropped >= 0)
        tally->dropped_messages = jl_either(jl_plus(tally->dropped_messages, dropped), INT64_MAX);
    else if ((kind == JL_KIND_MESSAGE && is_untyped(record)) || kind == JL_KIND_UNPARSED)
        tally->records[kind]++;
    jl_out_of_memory_add(&tally->out_of_memory, record);
    /* These may be another sender's, have another clock, or come after the JVM's last line. */
    bool foreign = kind == JL_KIND_UNPARSED || jl_is_applications(record);
    if (!foreign || shows_jvm(record))
        jl_setup_add(&tally->setup, record);
    if (foreign)
        return;
    jl_period_add(&tally->period, record);
    jl_gaps_add(&tally->gaps, &tally->period, record);
}

void jl_tally_skip(jl_tally *tally, const jl_object *record) {
    add_context(tally, record);
    tally->left_out |= 1U << jl_value_in(record, JL_KIND).number;
}

static void keep_crash(jl_tally *tally, const jl_object *record) {
    jl_object *crash =
        JL_EXCERPT(record, JL_CRASH_SIGNAL, JL_CRASH_ERROR, JL_CRASH_DETAIL, JL_CRASH_FRAME);
    free(tally->crash);
    tally->crash = crash;
}

/* The pauses and the heap each fill in part of the record's moment, which the timeline keeps. */
static void add_moment(jl_tally *tally, const jl_object *record) {
    bool pause = jl_number(record, JL_KIND) == JL_KIND_GC_PAUSE ||
                 jl_number(record, JL_STAT_TABLE) == JL_TABLE_QUANTA;
    jl_moment event = JL_NO_MOMENT;
    event.at = jl_period_start_of(&tally->period, record);
    if (pause) {
        event.pause_ns = jl_pauses_add(&tally->pauses, record);
        event.pause_type = jl_pause_type(record);
    }
    jl_flow promoted = tally->heap.promoted;
    jl_heap_add(&tally->heap, record, &event);
    jl_gaps_add_flows(&tally->gaps, event.allocated, jl_flow_minus(tally->heap.promoted, promoted));
    if (!tally->with_timeline)
        return;
    /* Cycles overlap, so each is placed at its end, which keeps them in order. */
    if (!pause)
        event.at = jl_plus(event.at, jl_length_of(record));
    if (event.pause_ns >= 0 || event.after_bytes >= 0 || event.allocated.ns > 0 ||
        event.allocated.bytes > 0)
        jl_timeline_add(&tally->timeline, event);
}

void jl_tally_add(jl_tally *tally, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    add_context(tally, record);
    if (kind == JL_KIND_MESSAGE || kind == JL_KIND_UNPARSED)
        return;
    /* Old JDKs end with the application's time and no safepoint after it, which is no damage. */
    if (kind == JL_KIND_SAFEPOINT && !jl_holds(record, JL_DURATION_NS))
        return;
    tally->records[kind]++;
    tally->incomplete += jl_number(record, JL_INCOMPLETE) == true;
    if (jl_is_applications(record))
        return;
    if (kind == JL_KIND_SAFEPOINT)
        jl_stops_add(&tally->stops, &tally->period, record);
    else if (kind == JL_KIND_GC_PAUSE)
        jl_stops_add_pause(&tally->stops, &tally->period, record);
    else if (kind == JL_KIND_CRASH)
        keep_crash(tally, record);
    else
        jl_concurrent_add(&tally->concurrent, record);
    add_moment(tally, record);
}

void jl_tally_end(jl_tally *tally) {
    jl_causes_sort(&tally->pauses.causes);
    tally->totals = jl_totals_of(tally);
}

void jl_tally_close(jl_tally *tally) {
    jl_setup_free(&tally->setup);
    jl_gaps_free(&tally->gaps);
    jl_out_of_memory_free(&tally->out_of_memory);
    jl_pauses_free(&tally->pauses);
    jl_stops_free(&tally->stops);
    jl_concurrent_free(&tally->concurrent);
    jl_timeline_free(&tally->timeline);
    free(tally->crash);
    free(tally);
}
