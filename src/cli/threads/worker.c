/* One chunk: parsed on a guess, joined to the chunks before, encoded and written. See handover.h.
 */
#include "cli/threads/worker.h"

/* Short lines make records many times their size, so the harvest is watched as it grows. */
enum { SLICE_BYTES = 8 * 1024, MOST_HARVEST_BYTES = 8 * 1024 * 1024 };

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

/* Returns where it stopped: at `to`, unless the harvest is full. */
static size_t feed(jl_pipeline *pipeline, const harvest *into, const jl_buffer *bytes, size_t from,
                   size_t to) {
    while (from < to && into->entries.length < MOST_HARVEST_BYTES) {
        size_t count = to - from < SLICE_BYTES ? to - from : SLICE_BYTES;
        jl_pipeline_feed(pipeline, (jl_text){bytes->bytes + from, count});
        from += count;
    }
    return from;
}

static void feed_unheard(worker *self, jl_pipeline *pipeline, const jl_buffer *bytes, size_t from,
                         size_t to) {
    while (from < to) {
        from = feed(pipeline, &self->late, bytes, from, to);
        harvest_clear(&self->late);
    }
}

static void guess_from(worker *self, const jl_pipeline *known, int64_t source) {
    reset(self);
    jl_pipeline_guess(self->pipeline, known);
    self->guessed_source = source;
}

static void guess_from_head(worker *self, const chunk *chunk) {
    jl_pipeline *head = jl_pipeline_open(&self->crew->options->settings, harvest_sink(&self->late));
    open_file(head, chunk);
    feed_unheard(self, head, &chunk->head, 0, chunk->head.length);
    guess_from(self, head, chunk->source);
    jl_pipeline_close(head);
}

static size_t next_line(const jl_buffer *bytes, size_t from) {
    while (from < bytes->length && bytes->bytes[from] != '\n' && bytes->bytes[from] != '\r')
        from++;
    return from + (from < bytes->length);
}

static stretch read_on_a_guess(worker *self, const chunk *chunk) {
    const jl_buffer *bytes = &chunk->bytes;
    size_t at = next_line(bytes, 0);
    size_t from = next_line(bytes, at + chunk->run_up);
    if (from >= bytes->length / 2)
        return (stretch){0};
    if (self->guessed_source != chunk->source)
        guess_from_head(self, chunk);
    open_file(self->pipeline, chunk);
    jl_pipeline_seek(self->pipeline, chunk->offset + (int64_t)at);
    for (; from < bytes->length / 2; at = from, from = next_line(bytes, from)) {
        feed_unheard(self, self->pipeline, bytes, at, from);
        if (jl_pipeline_describe(self->pipeline, &self->guessed)) {
            jl_tally tally = jl_pipeline_tally(self->pipeline);
            return (stretch){from, feed(self->pipeline, &self->late, bytes, from, bytes->length),
                             tally};
        }
    }
    return (stretch){0};
}

static stretch read_from_the_start(worker *self, const chunk *chunk) {
    reset(self);
    open_file(self->pipeline, chunk);
    return (stretch){.to =
                         feed(self->pipeline, &self->late, &chunk->bytes, 0, chunk->bytes.length)};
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
static void catch_up(worker *self, const chunk *chunk, size_t from, size_t to) {
    jl_pipeline *baton = self->crew->baton;
    while ((from = feed(baton, &self->early, &chunk->bytes, from, to)) < to) {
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
    catch_up(self, chunk, 0, ahead.from);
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
    crew *crew = self->crew;
    int64_t ticket = chunk->ticket;
    stretch ahead = (chunk->opens_source ? read_from_the_start : read_on_a_guess)(self, chunk);
    crew_await(crew, JOINED, ticket);
    if (chunk->opens_source)
        take_baton(self);
    size_t at = chunk->opens_source ? ahead.to : join(self, chunk, ahead);
    jl_pipeline_redirect(crew->baton, harvest_sink(&self->late));
    while ((at = feed(crew->baton, &self->late, &chunk->bytes, at, chunk->bytes.length)) <
           chunk->bytes.length)
        write_in_turn(self, ticket);
    self->guessed_source = 0;
    if (chunk->ends_source)
        jl_pipeline_end(crew->baton);
    else
        guess_from(self, crew->baton, chunk->source);
    crew_pass(crew, JOINED);
    write_in_turn(self, ticket);
    crew_pass(crew, WRITTEN);
}
