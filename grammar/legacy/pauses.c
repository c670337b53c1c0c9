/* A pause: its bracket, and what comes before and after that. */
#include "grammar/legacy/legacy.h"

/* The application is stopped until the last line of a pause, so few others can come before it. */
enum { MAX_GAP = 8 };

void jl_bracket_leave(jl_legacy *l) {
    jl_legacy_pause *pause = &l->pause;
    if (l->in_unit)
        jl_legacy_parser_reset(l->parser);
    l->in_unit = l->pause.awaits_end = false;
    if (pause->stage == JL_NO_BRACKET)
        return;
    if (pause->stage == JL_AFTER_BRACKET && pause->awaits_times)
        l->jvm->run.cpu_lines = jl_either(l->jvm->run.cpu_lines, false);
    if (!jl_has(&pause->record, JL_DURATION_NS) || pause->awaits_heap)
        jl_set(&pause->record, JL_INCOMPLETE, true);
    if (pause->lacks_depths)
        jl_rows_infer_depths(&pause->record);
    jl_emit(l->jvm, &pause->record);
    pause->stage = JL_NO_BRACKET;
    l->side = JL_NO_SIDE;
}

static void begin_pause(jl_legacy *l, jl_bracket_stage stage) {
    jl_legacy_pause *pause = &l->pause;
    /* The parser has just begun this pause, so it is not to be reset. */
    bool in_unit = l->in_unit;
    l->in_unit = false;
    jl_bracket_leave(l);
    l->in_unit = in_unit;
    jl_legacy_begin(l, &pause->record, JL_KIND_GC_PAUSE);
    pause->stage = stage;
    pause->depth = pause->printouts = pause->inner = 0;
    pause->may_nest = pause->awaits_times = pause->awaits_heap = pause->flushed_on_idle = false;
    pause->lacks_depths = false;
    pause->lines_left = MAX_GAP;
}

jl_record *jl_bracket_claim(jl_legacy *l) {
    if (l->pause.stage == JL_NO_BRACKET)
        begin_pause(l, JL_LOST_BRACKET);
    jl_legacy_claim(l, &l->pause.record, &l->pause.last_line);
    return &l->pause.record;
}

void jl_bracket_open(jl_legacy *l) {
    jl_legacy_pause *pause = &l->pause;
    if (pause->stage != JL_BEFORE_BRACKET)
        begin_pause(l, JL_IN_BRACKET);
    pause->stage = JL_IN_BRACKET;
    jl_record *record = jl_bracket_claim(l);
    jl_set_start(record, jl_legacy_now(l), 0);
    jl_set(record, JL_GC_ID, l->stamp.gc_id);
}

void jl_bracket_name(jl_legacy *l, jl_pause pause) {
    jl_record *record = &l->pause.record;
    const jl_pause_info *info =
        jl_pause_identify(&l->jvm->run, pause, jl_get_text(record, JL_GC_CAUSE));
    jl_set_text(record, JL_GC_NAME, info->name);
    jl_set(record, JL_GC_TYPE, info->type);
    jl_set(record, JL_GC_COLLECTOR, info->collector);
}

void jl_bracket_collector(jl_legacy *l, int64_t collector) {
    jl_run_show_collector(&l->jvm->run, &l->pause.record, collector);
    l->jvm->run.collector = collector;
}

void jl_bracket_not_g1(jl_legacy *l) {
    if (l->jvm->run.collector != JL_G1 || !jl_has(&l->pause.record, JL_GC_CAUSE))
        return;
    jl_run_share(&l->jvm->run);
    jl_bracket_name(l, JL_YOUNG);
}

void jl_bracket_cause(jl_legacy *l, jl_text cause) {
    /* JDK 6 prints `System` for this cause. */
    jl_set_text(&l->pause.record, JL_GC_CAUSE,
                jl_text_is(cause, "System") ? JL_LITERAL("System.gc()") : cause);
}

/* Without details, JDK 7 and earlier do not say which of CMS's two pauses it is. */
void jl_bracket_name_by_cause(jl_legacy *l) {
    jl_record *record = &l->pause.record;
    jl_text cause = jl_get_text(record, JL_GC_CAUSE);
    bool remark = jl_text_is(cause, "CMS Final Remark") || jl_has(record, JL_PHASES);
    jl_bracket_collector(l, JL_CMS);
    jl_bracket_name(l, remark ? JL_REMARK : JL_INITIAL_MARK);
    if (!cause.length && !remark)
        jl_remove(jl_part(record, JL_GC), JL_GC_NAME);
}

jl_node jl_bracket_step(jl_legacy *l, jl_text name) {
    jl_node step = jl_item(&l->pause.record, JL_PHASES);
    jl_put_text(step, JL_PHASE_NAME, name);
    jl_put(step, JL_PHASE_DEPTH, l->pause.depth++);
    l->pause.may_nest = false;
    return step;
}

void jl_bracket_step_end(jl_legacy *l, jl_node step, int64_t duration_ns) {
    jl_put(step, JL_PHASE_DURATION_NS, duration_ns);
    l->pause.depth--;
}

/* Without details the scavenge follows the opening at once, and JDK 7 gives no cause. */
bool jl_bracket_may_nest(const jl_legacy *l) {
    const jl_legacy_pause *pause = &l->pause;
    if (pause->stage != JL_IN_BRACKET)
        return false;
    const jl_record *record = &pause->record;
    jl_text cause = jl_get_text(record, JL_GC_CAUSE);
    bool just_opened =
        !jl_has(record, JL_PHASES) && jl_text_is(jl_get_text(record, JL_GC_NAME), "Pause Young");
    bool remark = pause->may_nest || (just_opened && jl_text_is(cause, "CMS Final Remark"));
    if (pause->last_line == l->line->serial || pause->printouts)
        return remark || (just_opened && !cause.length);
    /* After a line end, only its stamp shows that the remark is still going on. */
    int64_t later_ns = jl_elapsed(jl_start_of(record), jl_legacy_now(l));
    return remark && later_ns >= 0 && later_ns < JL_SECOND;
}

void jl_bracket_inner_end(jl_legacy *l, jl_node inner, jl_change heap, int64_t duration_ns) {
    jl_put_change(jl_open(inner, JL_PHASE_HEAP), heap);
    jl_set_change(&l->pause.record, JL_HEAP, heap);
    jl_bracket_step_end(l, inner, duration_ns);
    l->pause.inner = inner.offset;
}

/* A remark's one figure is from after its scavenge, if it had one. */
void jl_bracket_occupancy(jl_legacy *l, jl_change heap) {
    const jl_object *so_far = jl_space_in(jl_view(&l->pause.record), JL_HEAP);
    heap.before = jl_either(jl_number_in(so_far, JL_BEFORE_BYTES), heap.before);
    jl_set_change(&l->pause.record, JL_HEAP, heap);
}

/* DefNew and ParNew nearly always mean Serial and CMS. The old generation's name settles it. */
void jl_bracket_young(jl_legacy *l, int64_t collector) {
    jl_run_show_collector(&l->jvm->run, &l->pause.record, collector);
    l->jvm->run.collector = jl_either(l->jvm->run.collector, collector);
}

jl_node jl_bracket_old(jl_legacy *l, jl_text name, int64_t collector) {
    jl_bracket_collector(l, collector);
    if (jl_get(&l->pause.record, JL_GC_TYPE) == JL_PAUSE_FULL)
        return jl_bracket_step(l, name);
    jl_bracket_name(l, JL_FULL);
    return jl_bracket_step(l, JL_LITERAL("Pause Full"));
}

void jl_bracket_references(jl_legacy *l, jl_field strength, int64_t count, int64_t cleaners,
                           int64_t duration_ns) {
    /* A full collection after a young one processes references again, so the figures are summed. */
    jl_node node = jl_part(&l->pause.record, strength);
    const jl_field fields[] = {JL_REFERENCE_DISCOVERED, JL_REFERENCE_CLEANERS,
                               JL_REFERENCE_DURATION_NS};
    const int64_t figures[] = {count, cleaners, duration_ns};
    for (size_t i = 0; i < JL_COUNT(fields); i++)
        jl_put(node, fields[i],
               jl_plus(jl_either(jl_number_in(jl_object_at(node), fields[i]), 0), figures[i]));
}

jl_record *jl_bracket_detail(jl_legacy *l) {
    /* Details are printed inside the bracket, so one that follows a closed bracket belongs to the
     * next pause. */
    if (l->pause.stage == JL_AFTER_BRACKET && !l->pause.awaits_heap)
        jl_bracket_leave(l);
    return jl_bracket_claim(l);
}

void jl_bracket_tenuring(jl_legacy *l, int64_t desired_bytes, int64_t threshold, int64_t max) {
    jl_node tenuring = jl_part(jl_bracket_detail(l), JL_TENURING);
    jl_put(tenuring, JL_TENURING_DESIRED_BYTES, desired_bytes);
    jl_put(tenuring, JL_TENURING_THRESHOLD, threshold);
    jl_put(tenuring, JL_TENURING_MAX_THRESHOLD, max);
}

void jl_bracket_close(jl_legacy *l, int64_t duration_ns) {
    jl_legacy_pause *pause = &l->pause;
    const jl_run *run = &l->jvm->run;
    jl_record *record = jl_bracket_claim(l);
    /* An envelope is stamped when the line is complete, which is after the pause. */
    record->from.envelope_ns = jl_minus(jl_legacy_now(l).envelope_ns, duration_ns);
    jl_set(record, JL_DURATION_NS, duration_ns);
    pause->stage = JL_AFTER_BRACKET;
    pause->inner = 0;
    pause->awaits_times = run->cpu_lines != false && run->collector != JL_SHENANDOAH;
}

/* When a phase and a pause both wait for their [Times], the elapsed time tells whose it is. */
static bool times_are_the_phases(const jl_legacy *l, int64_t real_ns) {
    const jl_record *phase = &l->closed_span.record;
    if (!jl_record_begun(phase) || l->pause.stage != JL_AFTER_BRACKET || !l->pause.awaits_times)
        return jl_record_begun(phase) && !l->pause.inner;
    int64_t phase_ns = jl_get(phase, JL_DURATION_NS);
    int64_t pause_ns = jl_get(&l->pause.record, JL_DURATION_NS);
    return (real_ns < phase_ns ? phase_ns - real_ns : real_ns - phase_ns) <
           (real_ns < pause_ns ? pause_ns - real_ns : real_ns - pause_ns);
}

void jl_bracket_times(jl_legacy *l, int64_t user_ns, int64_t sys_ns, int64_t real_ns) {
    jl_legacy_pause *pause = &l->pause;
    l->jvm->run.cpu_lines = true;
    if (times_are_the_phases(l, real_ns)) {
        jl_put_cpu(jl_part(&l->closed_span.record, JL_CPU_TIME), user_ns, sys_ns, real_ns);
        jl_legacy_claim(l, &l->closed_span.record, &l->closed_span.last_line);
        jl_concurrent_flush(l, JL_FLUSH_IDLE);
    } else if (pause->stage == JL_IN_BRACKET && pause->inner) {
        jl_node inner = {jl_bracket_claim(l), pause->inner};
        jl_put_cpu(jl_open(inner, JL_PHASE_CPU_TIME), user_ns, sys_ns, real_ns);
        pause->inner = 0;
    } else if ((pause->stage == JL_AFTER_BRACKET || pause->stage == JL_LOST_BRACKET) &&
               !jl_has(&pause->record, JL_CPU_TIME)) {
        jl_put_cpu(jl_part(jl_bracket_claim(l), JL_CPU_TIME), user_ns, sys_ns, real_ns);
        pause->stage = JL_AFTER_BRACKET;
        pause->awaits_times = pause->awaits_heap = false;
    } else {
        pause->flushed_on_idle = false;
    }
}

void jl_bracket_settle(jl_legacy *l, bool foreign_line) {
    jl_legacy_pause *pause = &l->pause;
    bool certain = pause->awaits_heap || pause->printouts || l->in_unit;
    if (!certain && (!pause->awaits_times || (foreign_line && --pause->lines_left < 0)))
        jl_bracket_leave(l);
}
