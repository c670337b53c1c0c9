/* Heap printouts: part of their pause if there is one, else a `heap_summary`. */
#include "grammar/unified/unified.h"

/* Serial, Parallel and CMS print the heap once more after the closing line. */
static jl_record *claim_for_pause(jl_unified *u) {
    jl_open_pause *pause = &u->pause;
    if (u->line->gc_id == JL_NONE || jl_record_begun(&u->summary))
        return NULL;
    if (pause->stage == JL_CLOSED && pause->id == u->line->gc_id && u->side == JL_SIDE_AFTER) {
        jl_claim(u->jvm, &pause->record);
        return &pause->record;
    }
    return jl_pause_current(u) || u->side == JL_SIDE_BEFORE ? jl_pause_claim(u) : NULL;
}

static void begin_summary(jl_unified *u) {
    jl_unified_begin(u, &u->summary, JL_KIND_HEAP_SUMMARY);
    if (u->side != JL_SIDE_BOTH)
        jl_set_text(&u->summary, JL_GC_NAME,
                    u->side == JL_SIDE_BEFORE ? JL_LITERAL("Heap Before GC")
                                              : JL_LITERAL("Heap After GC"));
    jl_table_adopt(u, &u->summary);
}

void jl_printout_start(jl_unified *u, jl_side side) {
    if (side != u->side || side == JL_SIDE_BOTH)
        jl_printout_flush(u);
    u->side = side;
    if (side == JL_SIDE_BOTH)
        jl_table_heading(u);
    else
        jl_printout_row(u);
}

void jl_printout_row(jl_unified *u) {
    if (u->side == JL_NO_SIDE)
        return;
    jl_record *record = claim_for_pause(u);
    if (record) {
        u->pause.awaits_printout = u->side == JL_SIDE_BEFORE || u->pause.stage == JL_CLOSED;
        jl_printout_apply(&u->jvm->run, record, &u->draft, u->side);
        return;
    }
    if (!jl_record_begun(&u->summary))
        begin_summary(u);
    jl_claim(u->jvm, &u->summary);
    jl_printout_apply(&u->jvm->run, &u->summary, &u->draft, JL_SIDE_BOTH);
}

void jl_printout_ranges(jl_record *draft, jl_text name, int64_t bytes, int64_t count) {
    jl_node figure = jl_item(draft, JL_GC_FIGURES);
    jl_put_text(figure, JL_MEASURE_NAME, name);
    jl_put(figure, JL_MEASURE_SIZE_BYTES, bytes);
    jl_put(figure, JL_MEASURE_COUNT, count);
}

/* Epsilon prints one line for the heap and then perhaps one for Metaspace. */
void jl_printout_epsilon(jl_unified *u, jl_field space) {
    jl_unified_collector(u, JL_EPSILON);
    if (space == JL_HEAP)
        jl_printout_flush(u);
    u->side = JL_SIDE_BOTH;
    jl_printout_row(u);
    if (space != JL_HEAP)
        jl_printout_flush(u);
}

void jl_printout_flush(jl_unified *u) {
    if (jl_record_begun(&u->summary)) {
        jl_emit(u->jvm, &u->summary);
        u->side = JL_NO_SIDE;
    }
}
