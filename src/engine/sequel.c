/* Tries the start of a file on a copy of what a pipeline knows of its JVMs. */
#include "engine/sequel.h"
#include "engine/handover.h"
#include "engine/stages.h"

/* A collection can use up a second id, and a cycle's first line can come after the next pause. */
enum { MOST_ID_STEP = 2 };

static bool has_begun(const jl_reading *reading) {
    const jl_stamp *first = &reading->first_stamp;
    return first->time_ns != JL_NONE || first->uptime_ns != JL_NONE || first->clock_ns != JL_NONE ||
           first->envelope_ns != JL_NONE || reading->first_gc_id != JL_NONE;
}

static bool is_same_run(const jl_pipeline *trial, const jl_pipeline *known) {
    bool same = trial->jvms.reading.runs == known->jvms.reading.runs;
    for (size_t i = 0; i < known->jvms.count && i < trial->jvms.count; i++)
        same &= trial->jvms.all[i]->run.number == known->jvms.all[i]->run.number;
    return same;
}

static void feed_line(jl_pipeline *trial, jl_text *rest) {
    const char *start = rest->at;
    jl_text_split(rest, '\n');
    jl_pipeline_feed(trial, jl_text_between(start, rest->at));
}

bool jl_pipeline_has_collected(const jl_pipeline *pipeline) {
    const jl_jvm *jvm = pipeline->jvms.latest;
    return jvm && (jvm->run.last_gc_id != JL_NONE || jvm->run.last_heap_bytes != JL_NONE);
}

jl_sequel jl_pipeline_sequel(const jl_pipeline *pipeline, const jl_settings *settings,
                             jl_text start) {
    jl_pipeline *trial = jl_pipeline_open(settings, jl_no_sink);
    const jl_reading *tried = &trial->jvms.reading;
    jl_pipeline_file(trial, NULL, NULL);
    jl_pipeline_seed(trial, pipeline);
    int64_t last_id = pipeline->jvms.latest ? pipeline->jvms.latest->run.last_gc_id : JL_NONE;
    bool any_run = false;
    for (size_t i = 0; i < trial->jvms.count; i++) {
        trial->jvms.all[i]->run = pipeline->jvms.all[i]->run;
        any_run |= trial->jvms.all[i]->run.number != JL_NONE;
    }
    while (start.length && !has_begun(tried))
        feed_line(trial, &start);
    /* A container runtime or a system logger writes one file for whichever JVMs there are. */
    bool other =
        any_run && !is_same_run(trial, pipeline) && tried->first_stamp.envelope_ns == JL_NONE;
    while (start.length && !other && last_id != JL_NONE && tried->first_gc_id == JL_NONE)
        feed_line(trial, &start);
    int64_t step = jl_minus(tried->first_gc_id, last_id);
    bool comparable = step != JL_NONE && is_same_run(trial, pipeline) && trial->jvms.count == 1;
    jl_pipeline_close(trial);
    if (other || !comparable)
        return other ? JL_OTHER_JVM : JL_SAME_JVM;
    return step > MOST_ID_STEP ? JL_AFTER_GAP : step <= 1 ? JL_NEXT_EVENT : JL_SAME_JVM;
}
