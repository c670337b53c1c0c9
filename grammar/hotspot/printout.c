#include "grammar/hotspot/printout.h"

static jl_field before_of(jl_field after) {
    switch (after) {
    case JL_AFTER_BYTES:
        return JL_BEFORE_BYTES;
    case JL_AFTER_REGIONS:
        return JL_BEFORE_REGIONS;
    case JL_AFTER_PERCENT:
        return JL_BEFORE_PERCENT;
    case JL_CAPACITY_BYTES:
        return JL_BEFORE_CAPACITY_BYTES;
    default:
        return after;
    }
}

static void fill(jl_node space, jl_field field, jl_value value) {
    if (!jl_holds(jl_object_at(space), field))
        *jl_slot(space, field) = value;
}

static void apply_space(jl_record *record, jl_field name, const jl_object *row, jl_side side) {
    JL_EACH_FIELD (rest, row) {
        jl_field field = jl_first_field(row, rest);
        jl_node space = jl_part(record, name);
        if (side & JL_SIDE_AFTER)
            fill(space, field, jl_value_in(row, field));
        if (side == JL_SIDE_BEFORE || (side == JL_SIDE_BOTH && field != JL_CAPACITY_BYTES))
            fill(space, before_of(field), jl_value_in(row, field));
    }
}

void jl_printout_apply(jl_run *run, jl_record *record, const jl_record *draft, jl_side side) {
    const jl_object *row = jl_view(draft);
    apply_space(record, JL_HEAP, jl_object_in(row, JL_HEAP), side);
    const jl_object *spaces = jl_object_in(row, JL_SPACES);
    JL_EACH_FIELD (rest, spaces) {
        jl_field name = jl_first_field(spaces, rest);
        apply_space(record, name, jl_object_in(spaces, name), side);
    }
    jl_copy_field(jl_root(record), row, JL_GC, JL_KEEP);
    run->collector = jl_either(run->collector, jl_number(row, JL_GC_COLLECTOR));
    run->region_bytes = jl_either(jl_number(row, JL_VM_REGION_BYTES), run->region_bytes);
    if (side == JL_SIDE_BOTH)
        jl_copy_field(jl_root(record), row, JL_VM, JL_KEEP);
}
