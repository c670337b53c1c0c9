#include "sources/files/probe.h"

#include "record/application.h"

enum { PROBE_STEP = 4096, MOST_PROBED = 4 * 1024 * 1024, LATE_BYTES = 1024 };
/* This much of either end of a file is enough to hold a collection. */
enum { EDGE_BYTES = 16 * 1024 };

/* What the records of a stretch of a file show. */
typedef struct findings {
    edge first, last;
    int64_t run;       /* that `last` is of */
    int64_t logged_ns; /* the date of the application's first event */
    bool any_pause;
    bool ended; /* the stretch reached the file's end */
} findings;

static edge edge_of(const jl_object *record) {
    int64_t basis = jl_number(record, JL_TIME_BASIS);
    int64_t time_ns = basis == JL_BASIS_UPTIME ? JL_NONE : jl_number(record, JL_TIMESTAMP);
    int64_t uptime_ns = jl_number(record, JL_UPTIME_NS);
    bool pause = jl_number(record, JL_KIND) == JL_KIND_GC_PAUSE;
    return (edge){
        .time_ns = time_ns,
        .uptime_ns = uptime_ns,
        .gc_id = jl_number(record, JL_GC_ID),
        .pid = jl_number(record, JL_PID),
        .start_ns = basis == JL_NONE ? jl_minus(time_ns, uptime_ns) : JL_NONE,
        .dialect = pause ? jl_number(record, JL_DIALECT) : JL_NONE,
        .collector = pause ? jl_number(record, JL_GC_COLLECTOR) : JL_NONE,
    };
}

/* An event may have begun in the file before, so its end is what counts. A pause's id is preferred,
 * since a concurrent cycle's lags behind. */
static void note_first(findings *self, const jl_object *record, edge now) {
    edge *first = &self->first;
    int64_t kind = jl_number(record, JL_KIND);
    int64_t duration_ns = jl_either(jl_number(record, JL_DURATION_NS), 0);
    first->header |= kind == JL_KIND_VM_INFO && !self->any_pause;
    first->time_ns = jl_either(first->time_ns, jl_plus(now.time_ns, duration_ns));
    first->uptime_ns = jl_either(first->uptime_ns, jl_plus(now.uptime_ns, duration_ns));
    first->start_ns = jl_either(first->start_ns, now.start_ns);
    first->dialect = jl_either(first->dialect, now.dialect);
    first->collector = jl_either(first->collector, now.collector);
    first->pid = jl_either(first->pid, now.pid);
    if (first->gc_id == JL_NONE || (kind == JL_KIND_GC_PAUSE && !self->any_pause))
        first->gc_id = jl_either(now.gc_id, first->gc_id);
    self->any_pause |= kind == JL_KIND_GC_PAUSE;
}

static void note_last(findings *self, const jl_object *record, edge now) {
    edge *last = &self->last;
    if (self->run != jl_number(record, JL_JVM_RUN))
        *last = NO_EDGE;
    self->run = jl_number(record, JL_JVM_RUN);
    last->time_ns = jl_greater(last->time_ns, now.time_ns);
    last->uptime_ns = jl_greater(last->uptime_ns, now.uptime_ns);
    last->gc_id = jl_greater(last->gc_id, now.gc_id);
    last->start_ns = jl_either(now.start_ns, last->start_ns);
    last->dialect = jl_either(now.dialect, last->dialect);
    last->collector = jl_either(now.collector, last->collector);
    last->pid = jl_either(now.pid, last->pid);
}

static void note_record(void *user, const jl_object *record) {
    findings *self = user;
    int64_t kind = jl_number(record, JL_KIND);
    if (kind == JL_KIND_APP_LOG)
        self->logged_ns = jl_either(self->logged_ns, jl_number(record, JL_TIMESTAMP));
    if (kind == JL_KIND_UNPARSED || jl_is_applications(record))
        return;
    edge now = edge_of(record);
    note_first(self, record, now);
    note_last(self, record, now);
}

static void ignore_warning(void *user, jl_text file, int64_t line, const char *message) {
    (void)user, (void)file, (void)line, (void)message;
}

/* Reads to the first stamp, and `further` bytes past it. */
static jl_beginning look_into(jl_stream *stream, const jl_settings *settings, ssize_t further,
                              findings *seen) {
    *seen = (findings){.first = NO_EDGE, .last = NO_EDGE, .logged_ns = JL_NONE};
    jl_pipeline *pipeline = jl_pipeline_open(
        settings, (jl_sink){seen, note_record, NULL, ignore_warning, ignore_warning, NULL});
    jl_pipeline_file(pipeline, NULL, NULL);
    jl_beginning found = {JL_NONE, JL_NONE, JL_NONE};
    char bytes[PROBE_STEP];
    bool stamped = false;
    for (ssize_t count = 1, total = 0;
         count > 0 && total < MOST_PROBED && (!stamped || further > 0);) {
        count = stream->read(stream, bytes, sizeof bytes);
        if (count > 0) {
            jl_pipeline_feed(pipeline, (jl_text){bytes, (size_t)count});
            total += bytes[0] ? count : 0;
        } else {
            jl_pipeline_end(pipeline);
            seen->ended = true;
        }
        if (stamped) {
            further -= count;
        } else {
            found = jl_pipeline_beginning(pipeline);
            stamped = jl_either(found.time_ns, jl_either(found.uptime_ns, found.gc_id)) != JL_NONE;
        }
    }
    /* An event that is still open counts too. */
    jl_pipeline_idle(pipeline);
    jl_pipeline_close(pipeline);
    return found;
}

jl_beginning read_beginning(jl_stream *stream, const jl_settings *settings) {
    findings unused;
    return look_into(stream, settings, 0, &unused);
}

/* Passes a stream on and keeps its last bytes, which it gives once `from` is NULL. */
typedef struct keeper {
    jl_stream stream;
    jl_stream *from;
    char kept[EDGE_BYTES];
    jl_text last;
} keeper;

static ssize_t read_and_keep(jl_stream *stream, char *to, size_t most) {
    keeper *self = (keeper *)stream;
    if (!self->from)
        return jl_take_bytes(&self->last, to, most);
    ssize_t count = self->from->read(self->from, to, most);
    size_t fresh = count <= 0 ? 0 : count < EDGE_BYTES ? (size_t)count : EDGE_BYTES;
    size_t old = self->last.length < EDGE_BYTES - fresh ? self->last.length : EDGE_BYTES - fresh;
    memmove(self->kept, jl_text_end(self->last) - old, old);
    if (fresh)
        memcpy(self->kept + old, to + (size_t)count - fresh, fresh);
    self->last.length = old + fresh;
    return count;
}

static void read_to_the_end(keeper *self) {
    jl_stream *stream = self->from;
    file_stream end;
    jl_extent rest;
    if (stream->locate && stream->locate(stream, &rest)) {
        int64_t late = rest.to - EDGE_BYTES;
        end = file_stream_of(rest.fd, late > rest.from ? late : rest.from, rest.to);
        self->from = &end.stream;
    }
    char bytes[READ_BYTES];
    while (read_and_keep(&self->stream, bytes, sizeof bytes) > 0) {
    }
    self->from = NULL;
}

/* The whole lines among the last `most` bytes. */
static jl_text last_lines(jl_text text, size_t most) {
    if (text.length >= most) {
        text = jl_text_after(text, text.length - most);
        jl_text_split(&text, '\n');
    }
    return text;
}

void probe_piece(piece *file, jl_stream *stream, const jl_settings *settings) {
    keeper keeper = {.stream.read = read_and_keep, .from = stream};
    keeper.last.at = keeper.kept;
    findings seen;
    file->begins = look_into(&keeper.stream, settings, EDGE_BYTES, &seen);
    file->logged_ns = seen.logged_ns;
    file->opening = seen.first;
    file->closing = seen.last;
    bool undated = file->begins.time_ns == JL_NONE && file->begins.uptime_ns != JL_NONE;
    if (!undated && !file->family)
        return;
    read_to_the_end(&keeper);
    jl_text kept = keeper.last;
    if (undated) {
        keeper.last = last_lines(kept, kept.length / 2 < LATE_BYTES ? kept.length / 2 : LATE_BYTES);
        file->late_uptime_ns = read_beginning(&keeper.stream, settings).uptime_ns;
    }
    if (file->family && !seen.ended) {
        keeper.last = last_lines(kept, EDGE_BYTES);
        look_into(&keeper.stream, settings, EDGE_BYTES, &seen);
        file->closing = seen.run ? seen.last : file->closing;
    }
}
