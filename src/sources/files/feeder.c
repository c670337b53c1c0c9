#include "sources/files/feeder.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/messages.h"
#include "cli/progress.h"
#include "cli/waiting.h"
#include "sources/files/set_name.h"
#include "sources/files/streams.h"

void reader_end_source(reader *reader) {
    if (reader->pool)
        pool_end_source(reader->pool);
    if (reader->pipeline) {
        jl_pipeline_end(reader->pipeline);
        jl_pipeline_close(reader->pipeline);
        output_end_source(reader->output);
    }
    free(reader->set);
    reader->pipeline = NULL;
    reader->set = NULL;
}

void reader_read(reader *reader, jl_stream *stream, const char *name, const char *set, bool named) {
    if (!set || !reader->set || strcmp(set, reader->set) != 0) {
        reader_end_source(reader);
        reader->set = set ? jl_duplicate(jl_text_of(set)) : NULL;
    }
    if (reader->pool) {
        pool_read(reader->pool, stream, name, named ? set : NULL);
        return;
    }
    if (!reader->pipeline)
        reader->pipeline =
            jl_pipeline_open(&reader->options->settings, output_sink(reader->output));
    jl_pipeline_file(reader->pipeline, name, named ? set : NULL);
    char bytes[READ_BYTES];
    for (ssize_t count; (count = stream->read(stream, bytes, sizeof bytes)) > 0;)
        jl_pipeline_feed(reader->pipeline, (jl_text){bytes, (size_t)count});
}

char *reader_name_of(const reader *reader, const char *member) {
    jl_buffer name = {0};
    jl_buffer_printf(&name, "%s%s%s", reader->path ? reader->path : "",
                     reader->path && member ? "/" : "", member ? member : "");
    return name.bytes;
}

static void tell(reader *reader, const char *member, const char *message) {
    char *name = reader_name_of(reader, member);
    if (reader->pool)
        pool_drain(reader->pool);
    log_error("%s: %s", *name ? name : "standard input", message);
    free(name);
}

void reader_fail(reader *reader, const char *member, const char *error) {
    tell(reader, member, error);
    reader->failed = true;
}

/* Whoever names a folder or an archive does not claim that all in it is a log. */
bool reader_skips(reader *reader, const char *member, const jl_stream *stream) {
    if (stream->not_a_log)
        (member || reader->found ? tell : reader_fail)(reader, member, stream->not_a_log);
    return stream->not_a_log;
}

typedef struct live_stream {
    jl_stream stream;
    int fd;
    reader *reader;
} live_stream;

/* Whatever is ready goes out before we wait, and what waits for an optional line after a second. */
static void await_input(const live_stream *self) {
    reader *reader = self->reader;
    if (await(self->fd, POLLIN, 0))
        return;
    output_pause(reader->output);
    if (await(self->fd, POLLIN, SILENCE_MS))
        return;
    if (reader->pipeline)
        jl_pipeline_idle(reader->pipeline);
    output_idle(reader->output);
    await(self->fd, POLLIN, FOR_EVER);
}

static ssize_t read_live(jl_stream *stream, char *to, size_t most) {
    const live_stream *self = (live_stream *)stream;
    for (;;) {
        await_input(self);
        ssize_t count = stop_requested() ? 0 : read(self->fd, to, most);
        if (count >= 0) {
            progress_add(count);
            return count;
        }
        if (errno != EINTR && errno != EAGAIN) {
            stream->error = strerror(errno);
            return -1;
        }
    }
}

/* What comes next is not known, so a member is taken for part of a set by its name alone. */
static bool read_stored(void *user, const char *member, jl_stream *stream) {
    reader *reader = user;
    if (reader_skips(reader, member, stream))
        return true;
    char *name = reader_name_of(reader, member);
    /* `gc.log.7` is the live file of `gc.log.7.0`. */
    bool live = reader->set && strcmp(name, reader->set) == 0;
    char *set = jl_duplicate((jl_text){name, live ? strlen(name) : set_name_length(name)});
    bool rotated = strcmp(name, set) != 0 || (reader->set && strcmp(set, reader->set) == 0);
    if (member && reader->set && strcmp(set, reader->set) == 0 && !reader->warned_of_order) {
        log_error(
            "%s: its files are read as they are stored, which may split or merge runs; to have "
            "them put in order, give the archive as a file or unpack it",
            set);
        reader->warned_of_order = true;
    }
    reader_read(reader, stream, name, member ? set : NULL, rotated);
    free(name);
    free(set);
    return true;
}

static void fail_stored(void *user, const char *member, const char *error) {
    reader_fail(user, member, error);
}

void reader_read_live(reader *reader, int fd) {
    live_stream input = {{.read = read_live}, fd, reader};
    pool *pool = reader->pool;
    reader_end_source(reader);
    if (pool)
        pool_drain(pool);
    reader->pool = NULL;
    jl_unpack(&input.stream, &(jl_visitor){reader, read_stored, fail_stored});
    reader_end_source(reader);
    reader->pool = pool;
}
