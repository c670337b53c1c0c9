/* Version 1 kept the latest lines of the whole source, and only the facts known after them. */
#include "engine/resume/parts.h"

/* A source with a longer line had shown that it was not wrapped. */
enum { WIDEST_WRAP = 132 };

/* Each pair is a member's name today, and its name in version 1. */
static const char *const renamed[][2] = {
    {"last_heap_bytes", "heap_bytes"},
    {"paste.indent", "indent"},
    {"paste.escaped", "escaped"},
    {"envelopes.bare_jvm", "bare_jvm"},

};

/* The caller releases the copy. */
static json_t *with_todays_names(const json_t *saved) {
    json_t *copy = json_copy((json_t *)saved);
    for (size_t i = 0; i < JL_COUNT(renamed); i++)
        json_object_set(copy, renamed[i][0], json_object_get(saved, renamed[i][1]));
    return copy;
}

static void restore_facts(jl_run *run, const json_t *saved) {
    json_t *facts = with_todays_names(saved);
    json_object_set_new(facts, "last_pause",
                        json_pack("[O?O?O?]", json_object_get(saved, "pause_time_ns"),
                                  json_object_get(saved, "pause_uptime_ns"),
                                  json_object_get(saved, "pause_clock_ns")));
    jl_facts_restore(run, facts);
    json_decref(facts);
}

/* The lines are older than the facts, which must not make them look like a restart. */
static void prepare_jvms(jl_pipeline *pipeline, const json_t *saved_jvms) {
    for (size_t i = 0; i < json_array_size(saved_jvms); i++) {
        const json_t *saved = json_array_get(saved_jvms, i);
        jl_text sender = jl_json_text(json_object_get(saved, "sender"));
        jl_run *run = &jl_jvms_add(&pipeline->jvms, sender)->run;
        restore_facts(run, saved);
        run->last_uptime_ns = run->last_event_id = run->reopened = JL_NONE;
        run->last_pause = JL_NO_STAMP;
        if (run->busy != true) /* the header may be among them */
            run->header = JL_NONE;
        jl_text heading = jl_json_text(json_object_get(saved, "heading"));
        if (!jl_text_is_blank(heading) && jl_is_scannable(heading))
            jl_jvms_read(&pipeline->jvms, sender, &(jl_line){.whole = heading, .number = 1});
        jl_jvms_flush(&pipeline->jvms, JL_FLUSH_IDLE);
    }
}

static bool replay(jl_pipeline *pipeline, json_t *saved) {
    const char *kind;
    json_int_t number;
    json_t *string;
    if (json_unpack(saved, "[sIo]", &kind, &number, &string) != 0)
        return false;
    jl_text text = jl_json_text(string);
    bool opaque = strcmp(kind, "line") != 0 || !jl_is_scannable(text);
    if (strcmp(kind, "file") == 0)
        jl_pipeline_name(pipeline, text);
    else if (strcmp(kind, "idle") == 0)
        jl_pipeline_idle(pipeline);
    else
        jl_pipeline_line(pipeline, &(jl_input_line){text, number, opaque, true});
    return true;
}

bool jl_replay_version_1(jl_pipeline *pipeline, const json_t *state) {
    const json_t *jvms = json_object_get(state, "jvms");
    const json_t *journal = json_object_get(state, "journal");
    /* The first entry names the file that the dropped lines ended in, so it is empty if none were.
     * What was learnt later would change how a source's first lines are read. */
    jl_text file = jl_json_text(json_array_get(json_array_get(journal, 0), 2));
    if (file.length) {
        json_t *unwrapping = with_todays_names(state);
        jl_restore_unwrapping(pipeline, unwrapping);
        json_decref(unwrapping);
        pipeline->paste.begun = json_integer_value(json_object_get(state, "runs")) > 0;
        if (json_integer_value(json_object_get(state, "width")) > WIDEST_WRAP)
            pipeline->rejoin.whole_lines = JL_MOST_WHOLE_LINES;
        prepare_jvms(pipeline, jvms);
    }
    jl_pipeline_name(pipeline, file);
    bool whole = json_is_array(journal);
    for (size_t i = 1; whole && i < json_array_size(journal); i++)
        whole = replay(pipeline, json_array_get(journal, i));
    for (size_t i = 0; i < json_array_size(jvms) && i < pipeline->jvms.count; i++) {
        jl_run *run = &pipeline->jvms.all[i]->run;
        restore_facts(run, json_array_get(jvms, i));
    }
    pipeline->lines.after_cr = json_is_true(json_object_get(state, "after_cr"));
    jl_buffer_assign(&pipeline->next_file, jl_buffer_text(&pipeline->file));
    return whole;
}
