/* The phases of a pause. Their depth comes from indentation, and from start lines that nest. */
#include "grammar/unified/unified.h"

enum { INDENT_STEP = 2 };

static bool tagged_as_phase(const jl_unified *u) {
    return jl_text_starts(u->line->tags, "gc,phases");
}

/* A phase with a cycle's id is of the cycle's pause, unless that would have logged its start. */
static bool may_open_pause(jl_unified *u) {
    return u->jvm->run.start_lines != true || !jl_span_current(u);
}

static jl_node add_phase(jl_unified *u, jl_text name, size_t depth) {
    jl_node phase = jl_append(jl_root(&u->pause.record), JL_PHASES);
    jl_put_text(phase, JL_PHASE_NAME, name);
    jl_put(phase, JL_PHASE_DEPTH, (int64_t)depth);
    return phase;
}

/* G1 indents its top level by one step, but the reference processor on its own does not. */
static jl_node add_indented(jl_unified *u, jl_text name) {
    jl_open_pause *pause = &u->pause;
    if (u->indent < pause->base_indent)
        pause->base_indent = u->indent;
    return add_phase(u, name, pause->depth + (u->indent - pause->base_indent) / INDENT_STEP);
}

jl_node jl_phase_push(jl_unified *u, jl_text name) {
    jl_open_pause *pause = &u->pause;
    jl_node phase = add_phase(u, name, pause->depth);
    if (pause->depth < JL_MAX_NESTING)
        pause->timed[pause->depth++] = phase.offset;
    else
        jl_jvm_limit(u->jvm, "the nesting of phases");
    pause->base_indent = INDENT_STEP;
    return phase;
}

/* Without its tags, a bare name cannot be told from any other remark. */
void jl_phase_start(jl_unified *u, jl_text name, bool unmistakable) {
    bool start_line = u->line->tags.length ? jl_text_ends(u->line->tags, ",start") : unmistakable;
    if (start_line && (unmistakable || jl_pause_current(u)) && jl_pause_claim(u))
        jl_phase_push(u, name);
}

static bool end_started_phase(jl_unified *u, jl_text name, int64_t duration_ns) {
    jl_open_pause *pause = &u->pause;
    for (size_t depth = pause->depth; depth-- > 0;) {
        jl_node phase = {&pause->record, pause->timed[depth]};
        if (jl_text_equal(jl_text_in(jl_object_at(phase), JL_PHASE_NAME), name)) {
            jl_put(phase, JL_PHASE_DURATION_NS, duration_ns);
            pause->depth = depth;
            pause->base_indent = INDENT_STEP;
            return true;
        }
    }
    return false;
}

void jl_phase_end(jl_unified *u, jl_text name, int64_t duration_ns) {
    bool of_a_pause = jl_pause_current(u) || jl_text_starts(name, "Phase ") ||
                      (tagged_as_phase(u) && may_open_pause(u));
    if (of_a_pause && jl_pause_claim(u) && !end_started_phase(u, name, duration_ns))
        jl_put(add_phase(u, name, u->pause.depth), JL_PHASE_DURATION_NS, duration_ns);
}

static bool claim_phase_line(jl_unified *u) {
    if (u->line->tags.length ? !tagged_as_phase(u) : !u->indent && !jl_pause_current(u))
        return false;
    return (jl_pause_current(u) || may_open_pause(u)) && jl_pause_claim(u);
}

void jl_phase(jl_unified *u, jl_text name, jl_field figure, int64_t value) {
    if (claim_phase_line(u))
        jl_put(add_indented(u, name), figure, value);
}

void jl_phase_workers(jl_unified *u, jl_text name, bool times, jl_worker_figures figures,
                      int64_t workers) {
    if (!claim_phase_line(u))
        return;
    jl_node phase = add_indented(u, name);
    jl_put_workers(phase, times, figures);
    jl_put(phase, JL_PHASE_WORKERS, workers);
}
