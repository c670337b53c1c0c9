/* Heap printouts: those of PrintHeapAtGC are part of their pause, and others a `heap_summary`. */
#include "grammar/legacy/legacy.h"

static void start_before(jl_legacy *l) {
    jl_legacy_pause *pause = &l->pause;
    if (pause->stage != JL_IN_BRACKET || l->pause.awaits_end) {
        jl_bracket_leave(l);
        jl_bracket_claim(l);
        pause->stage = JL_BEFORE_BRACKET;
    }
    pause->printouts++;
}

void jl_heap_start(jl_legacy *l, jl_side side) {
    /* JDK 1.4 has this word under the title of each printout. */
    if (side == JL_SIDE_BOTH && l->pause.printouts && l->pause.stage != JL_NO_BRACKET) {
        jl_bracket_claim(l);
        return;
    }
    jl_heap_flush(l);
    if (side == JL_SIDE_BEFORE)
        start_before(l);
    if (side == JL_SIDE_BOTH) {
        if (l->pause.stage == JL_AFTER_BRACKET)
            jl_bracket_leave(l);
        jl_legacy_begin(l, &l->summary.record, JL_KIND_HEAP_SUMMARY);
    }
    l->side = side;
    jl_heap_row(l);
}

void jl_heap_row(jl_legacy *l) {
    jl_record *summary = &l->summary.record;
    if (l->side != JL_NO_SIDE && l->side != JL_SIDE_BOTH && l->pause.stage != JL_NO_BRACKET) {
        jl_printout_apply(&l->jvm->run, jl_bracket_claim(l), &l->draft, l->side);
        return;
    }
    if (!jl_record_begun(summary)) {
        /* With no title, only the row of a whole generation can begin a printout. */
        if (l->side == JL_NO_SIDE && !jl_has(&l->draft, JL_GC_COLLECTOR) &&
            !jl_has(&l->draft, JL_SPACES_YOUNG))
            return;
        jl_legacy_begin(l, summary, JL_KIND_HEAP_SUMMARY);
    }
    jl_legacy_claim(l, summary, &l->summary.last_line);
    jl_printout_apply(&l->jvm->run, summary, &l->draft, JL_SIDE_BOTH);
}

void jl_heap_end(jl_legacy *l) {
    if (l->pause.stage != JL_NO_BRACKET && l->pause.printouts) {
        jl_bracket_claim(l);
        l->pause.printouts--;
    } else if (jl_record_begun(&l->summary.record) && l->side != JL_SIDE_BOTH) {
        jl_legacy_claim(l, &l->summary.record, &l->summary.last_line);
        jl_heap_flush(l);
    } else {
        return;
    }
    l->side = JL_NO_SIDE;
}

void jl_heap_flush(jl_legacy *l) {
    jl_record *summary = &l->summary.record;
    if (!jl_record_begun(summary))
        return;
    if (l->side == JL_SIDE_BOTH && summary->from.lines == 1) {
        /* `Heap` had no rows after it, so it was not the JVM's. */
        jl_set(summary, JL_KIND, JL_KIND_UNPARSED);
        jl_remove(jl_root(summary), JL_DIALECT);
        jl_set_text(summary, JL_MESSAGE, JL_LITERAL("Heap"));
    }
    jl_emit(l->jvm, summary);
    l->side = JL_NO_SIDE;
}
