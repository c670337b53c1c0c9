/* One chunk: parsed on a guess, joined to the chunks before, encoded and written. See handover.h.
 */
#include "cli/threads/worker.h"

/* Short lines make records many times their size, so the harvest is watched as it grows. */
enum { SLICE_BYTES = 8 * 1024, MOST_HARVEST_BYTES = 14 * 1024 * 1024 };

/* The bytes of a chunk whose records were made ahead of its turn. */
typedef struct stretch {
    size_t from, to;
    jl_tally tally; /* at `from` */
} stretch;

static void reset(worker *self) {
    jl_pipeline_reset(self->pipeline, &self->crew->options->settings, harvest_sink(&self->late));
}

void worker_open(worker *self, crew *crew) {
    *self = (worker){.crew = crew, .output = {.options = crew->options, .gathering = true}};
    self->pipeline = jl_pipeline_open(&crew->options->settings, harvest_sink(&self->late));
    if (crew->options->format->stateless)
        output_begin(&self->output);
}

void worker_close(worker *self) {
    jl_pipeline_close(self->pipeline);
    jl_buffer_free(&self->early.entries);
    jl_buffer_free(&self->late.entries);
    jl_buffer_free(&self->guessed);
    jl_buffer_free(&self->actual);
    if (self->crew->options->format->stateless)
        output_end(&self->output);
}

static void open_file(jl_pipeline *pipeline, const chunk *chunk) {
    jl_pipeline_file(pipeline, chunk->file.bytes, chunk->set.bytes);
}

/* Returns false if the harvest filled up before `to`, or the chunk's end, was reached. */
static bool feed(jl_pipeline *pipeline, const harvest *into, window *bytes, size_t *at, size_t to) {
    while (*at < to && *at < bytes->length) {
        if (into->entries.length >= MOST_HARVEST_BYTES)
            return false;
        jl_text slice = window_at(bytes, *at);
        size_t most = to - *at < SLICE_BYTES ? to - *at : SLICE_BYTES;
        slice.length = slice.length < most ? slice.length : most;
        jl_pipeline_feed(pipeline, slice);
        *at += slice.length;
    }
    return true;
}

static void guess_from(worker *self, const jl_pipeline *known, int64_t source) {
    reset(self);
    jl_pipeline_guess(self->pipeline, known);
    self->guessed_source = source;
}

static void guess_from_head(worker *self, const chunk *chunk) {
    jl_pipeline *head = jl_pipeline_open(&self->crew->options->settings, harvest_sink(&self->late));
    open_file(head, chunk);
    jl_pipeline_feed(head, jl_buffer_text(&chunk->head));
    guess_from(self, head, chunk->source);
    jl_pipeline_close(head);
}

static stretch read_on_a_guess(worker *self, const chunk *chunk) {
    window *bytes = &self->window;
    size_t at = window_next_line(bytes, 0);
    size_t from = window_next_line(bytes, at + chunk->run_up);
    if (from >= bytes->length / 2)
        return (stretch){0};
    if (self->guessed_source != chunk->source)
        guess_from_head(self, chunk);
    open_file(self->pipeline, chunk);
    jl_pipeline_seek(self->pipeline, chunk->offset + (int64_t)at);
    for (; from < bytes->length / 2; from = window_next_line(bytes, from)) {
        while (!feed(self->pipeline, &self->late, bytes, &at, from))
            harvest_clear(&self->late);
        harvest_clear(&self->late);
        if (jl_pipeline_describe(self->pipeline, &self->guessed)) {
            jl_tally tally = jl_pipeline_tally(self->pipeline);
            feed(self->pipeline, &self->late, bytes, &at, SIZE_MAX);
            return (stretch){from, at, tally};
        }
    }
    return (stretch){0};
}

static stretch read_from_the_start(worker *self, const chunk *chunk) {
    stretch read = {0};
    reset(self);
    open_file(self->pipeline, chunk);
    feed(self->pipeline, &self->late, &self->window, &read.to, SIZE_MAX);
    return read;
}

static void write_in_turn(worker *self, int64_t ticket) {
    output *output = self->crew->output;
    harvest *const harvests[] = {&self->early, &self->late};
    jl_sink in_turn = output_sink(output);
    if (output->options->format->stateless) {
        jl_sink ahead = {.user = &self->output, .record = in_turn.record};
        in_turn.record = NULL;
        harvest_replay(&self->early, ahead);
        harvest_replay(&self->late, ahead);
    }
    crew_await(self->crew, WRITTEN, ticket);
    for (size_t i = 0; i < 2; i++) {
        if (in_turn.record || harvests[i]->warnings)
            harvest_replay(harvests[i], in_turn);
        harvest_clear(harvests[i]);
    }
    output_absorb(output, &self->output);
}

/* The harvest that was made ahead comes after all this, so it is set aside meanwhile. */
static void catch_up(worker *self, const chunk *chunk, size_t to) {
    for (size_t at = 0; !feed(self->crew->baton, &self->early, &self->window, &at, to);) {
        harvest ahead = self->late;
        self->late = (harvest){0};
        write_in_turn(self, chunk->ticket);
        self->late = ahead;
    }
}

static void take_baton(worker *self) {
    jl_pipeline *previous = self->crew->baton;
    self->crew->baton = self->pipeline;
    self->pipeline = previous;
}

/* Returns how much of the chunk has been read for certain. */
static size_t join(worker *self, const chunk *chunk, stretch ahead) {
    crew *crew = self->crew;
    jl_pipeline_redirect(crew->baton, harvest_sink(&self->early));
    if (!chunk->offset)
        open_file(crew->baton, chunk);
    catch_up(self, chunk, ahead.from);
    bool right = ahead.to && jl_pipeline_describe(crew->baton, &self->actual) &&
                 jl_text_equal(jl_buffer_text(&self->actual), jl_buffer_text(&self->guessed));
    crew->redone += !right;
    if (ahead.to)
        crew_learn(crew, right);
    if (!right) {
        harvest_clear(&self->late);
        return ahead.from;
    }
    jl_tally actual = jl_pipeline_tally(crew->baton);
    jl_tally by = {actual.lines - ahead.tally.lines, actual.runs - ahead.tally.runs};
    jl_pipeline_shift(self->pipeline, by);
    harvest_shift(&self->late, by, !crew->options->settings.stored);
    take_baton(self);
    return ahead.to;
}

void worker_do(worker *self, const chunk *chunk) {
    window_open(&self->window, jl_buffer_text(&chunk->bytes), chunk->extent);
    crew *crew = self->crew;
    int64_t ticket = chunk->ticket;
    stretch ahead = (chunk->opens_source ? read_from_the_start : read_on_a_guess)(self, chunk);
    crew_await(crew, JOINED, ticket);
    if (chunk->opens_source)
        take_baton(self);
    size_t at = chunk->opens_source ? ahead.to : join(self, chunk, ahead);
    jl_pipeline_redirect(crew->baton, harvest_sink(&self->late));
    while (!feed(crew->baton, &self->late, &self->window, &at, SIZE_MAX))
        write_in_turn(self, ticket);
    if (self->window.error)
        harvest_sink(&self->late)
            .reject(&self->late, jl_text_of(chunk->file.bytes), 0, self->window.error);
    window_close(&self->window);
    self->guessed_source = 0;
    if (chunk->ends_source)
        jl_pipeline_end(crew->baton);
    else
        guess_from(self, crew->baton, chunk->source);
    crew_pass(crew, JOINED);
    write_in_turn(self, ticket);
    crew_pass(crew, WRITTEN);
}
