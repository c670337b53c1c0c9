/* Builds the record of a pause. */
#include "grammar/common/measures.h"
#include "grammar/ibm/ibm.h"
#include "record/out_of_memory.h"

void jl_ibm_failure(jl_ibm *i, int64_t needed_bytes) {
    i->pause.has_heading = true;
    i->pause.needed_bytes = needed_bytes;
    jl_set_text(&i->reader.event, JL_GC_CAUSE, JL_LITERAL("Allocation Failure"));
    jl_add_size(&i->reader.event, JL_LITERAL("allocation"), needed_bytes);
}

/* OpenJ9's pause at this point has the same name, and sweeps too. */
void jl_ibm_concurrent(jl_ibm *i) {
    i->pause.has_heading = true;
    i->reader.jvm->run.collector = JL_OPTAVGPAUSE;
    jl_set(&i->reader.event, JL_GC_TYPE, JL_PAUSE_MARK);
    jl_set_text(&i->reader.event, JL_GC_NAME, JL_LITERAL("Pause Remark"));
}

void jl_ibm_started(jl_ibm *i, int64_t local_ns) {
    if (!i->pause.has_started && local_ns != JL_NONE)
        jl_set_local_start(i->reader.jvm, &i->reader.event, local_ns);
    i->pause.has_started = true;
}

jl_node jl_ibm_phase(jl_record *pause, jl_text name, int64_t depth, int64_t duration_ns) {
    jl_node phase = jl_item(pause, JL_PHASES);
    jl_put_text(phase, JL_PHASE_NAME, name);
    jl_put(phase, JL_PHASE_DEPTH, depth);
    jl_put(phase, JL_PHASE_DURATION_NS, duration_ns);
    return phase;
}

/* The pause has the id of its first collection, and the heap from before that to after its last. */
void jl_ibm_freed(jl_ibm *i, int64_t freed_bytes, int64_t free_bytes, int64_t heap_bytes,
                  int64_t duration_ns) {
    jl_record *pause = &i->reader.event;
    int64_t after_bytes = free_bytes <= heap_bytes ? jl_minus(heap_bytes, free_bytes) : JL_NONE;
    jl_change heap = jl_change_of(jl_plus(after_bytes, freed_bytes), after_bytes, heap_bytes);
    jl_node phase = jl_ibm_phase(pause, JL_LITERAL("collection"), 0, duration_ns);
    if (i->pause.collection_ns == JL_NONE) {
        jl_set(pause, JL_GC_ID, i->id);
    } else {
        jl_put(phase, JL_PHASE_ID, i->id);
        jl_put_change(jl_open(phase, JL_PHASE_HEAP), heap);
        heap.before = JL_NONE;
    }
    jl_set_change(pause, JL_HEAP, heap);
    i->pause.collection_ns = jl_either(duration_ns, 0);
    i->reader.jvm->run.last_gc_id = i->id;
}

static void add_cleared(jl_record *pause, jl_field strength, int64_t count) {
    jl_node node = jl_part(pause, strength);
    int64_t earlier = jl_either(jl_number_in(jl_object_at(node), JL_REFERENCE_PROCESSED), 0);
    jl_put(node, JL_REFERENCE_PROCESSED, jl_plus(earlier, count));
}

void jl_ibm_references(jl_record *pause, int64_t soft, int64_t weak, int64_t final,
                       int64_t phantom) {
    add_cleared(pause, JL_REFERENCES_SOFT, soft);
    add_cleared(pause, JL_REFERENCES_WEAK, weak);
    add_cleared(pause, JL_REFERENCES_FINAL, final);
    add_cleared(pause, JL_REFERENCES_PHANTOM, phantom);
}

void jl_ibm_exhausted(jl_ibm *i, jl_text note) {
    jl_set_more(&i->reader.event, JL_GC_NOTES, note);
    jl_set_out_of_memory(&i->reader.event, JL_SIGN_ALLOCATION, JL_NO_HEAP);
    jl_set(&i->reader.event, JL_OOM_REQUESTED_BYTES, i->pause.needed_bytes);
}

/* A pause that only expands the heap collects nothing. */
void jl_ibm_write(jl_ibm *i, bool whole) {
    jl_record *pause = &i->reader.event;
    if (!pause->from.lines) {
        jl_record_clear(pause);
        return;
    }
    if (!jl_has(pause, JL_GC_TYPE)) {
        bool full = !whole || i->pause.collection_ns != JL_NONE;
        jl_set(pause, JL_GC_TYPE, full ? JL_PAUSE_FULL : JL_PAUSE_OTHER);
        jl_set_text(pause, JL_GC_NAME,
                    full ? JL_LITERAL("Pause Full") : JL_LITERAL("Pause Expand Heap"));
    }
    (whole ? jl_emit : jl_emit_incomplete)(i->reader.jvm, pause);
}

/* Without the collection's first line, nothing shows that no heading came before it. */
void jl_ibm_write_explicit(jl_ibm *i) {
    if (i->pause.has_started)
        jl_set_text(&i->reader.event, JL_GC_CAUSE, JL_LITERAL("System.gc()"));
    jl_set(&i->reader.event, JL_DURATION_NS, i->pause.collection_ns);
    jl_ibm_write(i, i->pause.has_started);
}
