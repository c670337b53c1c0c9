/* The rows of phases that follow a G1 pause. */
#include "grammar/legacy/legacy.h"

enum { INDENT_STEP = 3 };

bool jl_row_may_come(const jl_legacy *l) {
    const jl_run *run = &l->jvm->run;
    return l->pause.stage != JL_IN_BRACKET && run->dialect != JL_DIALECT_UNIFIED &&
           jl_either(run->collector, JL_G1) == JL_G1 && !jl_legacy_scanner_starts(l->line->whole);
}

/* Where no pause awaits its rows, only unmistakable text is taken for one. */
bool jl_row_is_likely(const jl_legacy *l, bool unmistakable) {
    const jl_run *run = &l->jvm->run;
    bool rows_are_due = l->pause.stage == JL_LOST_BRACKET ||
                        (l->pause.stage == JL_AFTER_BRACKET && l->pause.awaits_heap);
    if (l->bare_row && (rows_are_due || unmistakable))
        return true;
    if (l->pause.stage == JL_AFTER_BRACKET || l->pause.stage == JL_LOST_BRACKET ||
        l->pause.flushed_on_idle)
        return (run->collector == JL_G1 || unmistakable) && (l->indent || l->line->claimed);
    return run->dialect != JL_DIALECT_UNIFIED && l->indent && l->indent % INDENT_STEP == 0 &&
           (unmistakable || jl_text_ends(jl_text_trim(l->line->whole), " ms]"));
}

jl_node jl_row_begin(jl_legacy *l, jl_text name) {
    l->jvm->run.collector = JL_G1;
    l->stamp = JL_NO_LEGACY_STAMP;
    jl_node row = jl_item(jl_bracket_claim(l), JL_PHASES);
    jl_put_text(row, JL_PHASE_NAME, name);
    if (l->indent >= INDENT_STEP)
        jl_put(row, JL_PHASE_DEPTH, (int64_t)l->indent / INDENT_STEP - 1);
    else
        l->pause.lacks_depths = true;
    return row;
}

void jl_row_value(jl_node row, bool time, int64_t value) {
    const jl_object *object = jl_object_at(row);
    int64_t count = jl_either(jl_number_in(object, JL_PHASE_WORKERS), 0);
    jl_put(row, JL_PHASE_WORKERS, count + 1);
    jl_node worker = jl_append(row, JL_PHASE_EACH);
    jl_put(worker, JL_WORKER_ID, count);
    jl_put(worker, time ? JL_WORKER_DURATION_NS : JL_WORKER_COUNT, value);
}

/* The scanner gives millionths, since it cannot know whether the figures are times. */
void jl_row_summary(jl_node row, bool times, jl_worker_figures millionths) {
    if (!times) {
        millionths.min /= JL_MILLIONTHS;
        millionths.max /= JL_MILLIONTHS;
        millionths.sum = millionths.sum == JL_NONE ? JL_NONE : millionths.sum / JL_MILLIONTHS;
    }
    jl_put_workers(row, times, millionths);
}

void jl_row_heap(jl_legacy *l, jl_change heap) {
    l->jvm->run.collector = JL_G1;
    l->stamp = JL_NO_LEGACY_STAMP;
    jl_set_change(jl_bracket_claim(l), JL_HEAP, heap);
    l->pause.awaits_heap = false;
}

/* With one worker the JVM prints no summary, and a plain counter looks the same. */
void jl_row_end(jl_node row) {
    const jl_object *object = jl_object_at(row);
    const jl_object *first = jl_object_in(object, JL_PHASE_EACH);
    int64_t ns = jl_number_in(first, JL_WORKER_DURATION_NS);
    int64_t count = jl_number_in(first, JL_WORKER_COUNT);
    bool instant = jl_phase_is_instant(jl_text_in(object, JL_PHASE_NAME));
    if (instant)
        jl_put(row, JL_PHASE_INSTANT, true);
    if (first->next)
        return;
    jl_remove(row, JL_PHASE_EACH);
    if (count != JL_NONE) {
        jl_remove(row, JL_PHASE_WORKERS);
        jl_put(row, JL_PHASE_SUM, count);
    } else {
        jl_put_workers(row, true, (jl_worker_figures){ns, ns, ns, instant ? JL_NONE : ns});
    }
}

void jl_row_workers(jl_legacy *l, jl_node row, int64_t workers) {
    jl_put(row, JL_PHASE_WORKERS, workers);
    if (!jl_has(&l->pause.record, JL_GC_WORKERS))
        jl_set(&l->pause.record, JL_GC_WORKERS, workers);
}

static bool has_worker_times(const jl_object *row) {
    return jl_holds(row, JL_PHASE_AVG_NS) ||
           jl_number_in(jl_object_in(row, JL_PHASE_EACH), JL_WORKER_DURATION_NS) != JL_NONE;
}

/* G1 prints its steps, with their workers' times one step in, and then `Other` with its parts.
 * A count belongs to the part before it. */
static int64_t depth_of(const jl_object *row, const jl_object *previous, bool in_other) {
    jl_text name = jl_text_in(row, JL_PHASE_NAME);
    bool timed = jl_holds(row, JL_PHASE_DURATION_NS);
    if (jl_legacy_scanner_is_inner_row(name) || !(timed || has_worker_times(row)))
        return 2;
    if (!timed) {
        /* JDK 8 moved this under the roots. */
        bool among_roots = jl_text_is(name, "SATB Filtering") && previous &&
                           jl_number_in(previous, JL_PHASE_DEPTH) == 2;
        return in_other || among_roots ? 2 : 1;
    }
    /* JDK 6 ends the parallel part with what is left over of that. */
    if (jl_text_ends(name, "Other") && previous && jl_holds(previous, JL_PHASE_EACH))
        return 1;
    return in_other && !jl_legacy_scanner_is_top_row(name);
}

void jl_rows_infer_depths(jl_record *pause) {
    bool in_other = false;
    const jl_object *previous = NULL;
    JL_EACH_ITEM (row, jl_view(pause), JL_PHASES) {
        if (!jl_holds(row, JL_PHASE_DEPTH)) {
            jl_node node = {pause, (uint32_t)((const char *)row - pause->arena.bytes)};
            jl_put(node, JL_PHASE_DEPTH, depth_of(row, previous, in_other));
        }
        if (jl_number_in(row, JL_PHASE_DEPTH) == 0)
            in_other = jl_text_is(jl_text_in(row, JL_PHASE_NAME), "Other");
        previous = row;
    }
}
