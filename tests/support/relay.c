#include "relay.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

#include "check.h"
#include "engine/handover.h"
#include "engine/resume.h"
#include "engine/stages.h"

enum { MOST_LINES_TO_AGREE = 100 };

/* A pipeline's own caches would take longer to clear than a short log takes to read. */
static jl_caches caches;

const jl_settings relay_settings = {
    .raw = true, .start_time_ns = JL_NONE, .resumable = true, .caches = &caches};

/* Threads keep no journal. */
static const jl_settings thread_settings = {
    .raw = true, .start_time_ns = JL_NONE, .caches = &caches};

static void write_record(void *user, const jl_object *record) {
    jl_formats[0]->write(&((transcript *)user)->writer, record);
}

static void write_run_end(void *user, jl_text source, int64_t run) {
    (void)source;
    jl_buffer_printf(&((transcript *)user)->writer.out, "run %" PRId64 " ends\n", run);
}

jl_sink transcript_sink(transcript *self) {
    jl_sink sink = jl_no_sink;
    sink.user = self;
    sink.record = write_record;
    sink.end_run = write_run_end;
    return sink;
}

jl_pipeline *transcript_begin(transcript *self, const jl_settings *settings) {
    jl_pipeline *pipeline = jl_pipeline_open(settings, transcript_sink(self));
    jl_pipeline_file(pipeline, "gc.log", NULL);
    return pipeline;
}

jl_buffer transcript_end(transcript *self, jl_pipeline *pipeline, jl_text rest) {
    jl_pipeline_feed(pipeline, rest);
    jl_pipeline_end(pipeline);
    jl_pipeline_close(pipeline);
    return self->writer.out;
}

jl_text take_line(jl_text *rest) {
    const char *start = rest->at;
    jl_text_split(rest, '\n');
    return jl_text_between(start, rest->at);
}

jl_buffer read_in_one_pass(jl_text log) {
    transcript out = {0};
    return transcript_end(&out, transcript_begin(&out, &thread_settings), log);
}

static bool snapshots_agree(jl_pipeline *first, jl_pipeline *second) {
    jl_buffer one = {0};
    jl_buffer other = {0};
    bool agree = jl_pipeline_snapshot(first, &one) && jl_pipeline_snapshot(second, &other) &&
                 jl_text_equal(jl_buffer_text(&one), jl_buffer_text(&other));
    jl_buffer_free(&one);
    jl_buffer_free(&other);
    return agree;
}

static void copy_recent(const jl_state_type *type, void *state, const void *from) {
    jl_state_items items;
    jl_state_list(type, from, JL_ROLE_RECENT, &items);
    for (const jl_state_item *item = items.all; item < items.all + items.count; item++)
        memcpy((char *)state + item->offset, (const char *)from + item->offset, item->member->size);
}

/* The better the seed, the sooner the snapshots agree, and the less time a member that they leave
 * out has to come right by itself. */
static void improve_seed(jl_pipeline *second, const jl_pipeline *first) {
    for (size_t i = 0; i < first->jvms.count; i++) {
        jl_jvm *jvm = second->jvms.all[i];
        const jl_jvm *from = first->jvms.all[i];
        copy_recent(jl_run_type(), &jvm->run, &from->run);
        for (size_t j = 0; jl_grammars[j]; j++)
            if (from->states[j])
                copy_recent(jl_grammars[j]->state_type(), jvm->states[j], from->states[j]);
    }
}

jl_buffer read_with_handover(jl_text log, size_t seed_at, size_t cut, bool *took_over) {
    transcript out = {0};
    jl_pipeline *first = transcript_begin(&out, &thread_settings);
    jl_pipeline *second = jl_pipeline_open(&thread_settings, jl_no_sink);
    jl_pipeline_feed(first, (jl_text){log.at, seed_at});
    jl_pipeline_seed(second, first);
    if (seed_at == cut)
        improve_seed(second, first);
    jl_pipeline_feed(first, jl_text_between(log.at + seed_at, log.at + cut));
    jl_pipeline_file(second, "gc.log", NULL);
    jl_pipeline_seek(second, (int64_t)cut);
    /* A seed expects to be far into a long log. In a short one, this count would never agree. */
    second->rejoin.whole_lines = first->rejoin.whole_lines;

    jl_text rest = jl_text_after(log, cut);
    *took_over = false;
    for (int i = 0; i < MOST_LINES_TO_AGREE && rest.length && !*took_over; i++) {
        jl_text line = take_line(&rest);
        jl_pipeline_feed(first, line);
        jl_pipeline_feed(second, line);
        *took_over = snapshots_agree(first, second);
    }
    if (*took_over) {
        jl_counts right = jl_pipeline_counts(first);
        jl_counts own = jl_pipeline_counts(second);
        jl_pipeline_shift(second, jl_counts_correction(own, right));
        jl_pipeline_redirect(second, transcript_sink(&out));
    }
    jl_pipeline_close(*took_over ? first : second);
    return transcript_end(&out, *took_over ? second : first, rest);
}

jl_buffer read_with_checkpoint(jl_text log, size_t cut) {
    transcript out = {0};
    jl_pipeline *pipeline = transcript_begin(&out, &relay_settings);
    jl_pipeline_feed(pipeline, (jl_text){log.at, cut});
    json_t *state = jl_pipeline_save(pipeline);
    if (state) {
        jl_pipeline_reset(pipeline, &relay_settings, transcript_sink(&out));
        check(jl_pipeline_restore(pipeline, state), "a saved state was refused");
        json_decref(state);
    }
    return transcript_end(&out, pipeline, jl_text_after(log, cut));
}

bool is_same_transcript(const jl_buffer *wanted, jl_buffer found) {
    jl_text one = jl_buffer_text(wanted);
    jl_text other = jl_buffer_text(&found);
    bool same = true;
    while (same && (one.length || other.length)) {
        jl_text right = take_line(&one);
        jl_text wrong = take_line(&other);
        same = jl_text_equal(right, wrong);
        if (!same)
            (void)fprintf(stderr, "wanted: %.*s\nfound: %.*s\n", (int)right.length, right.at,
                          (int)wrong.length, wrong.at);
    }
    jl_buffer_free(&found);
    return same;
}
