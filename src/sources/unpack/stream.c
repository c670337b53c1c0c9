#include "sources/unpack/stream.h"

static size_t lesser(uint64_t one, size_t other) {
    return one < other ? (size_t)one : other;
}

ssize_t jl_take_bytes(jl_text *unread, char *to, size_t most) {
    size_t count = lesser(unread->length, most);
    memcpy(to, unread->at, count);
    *unread = jl_text_after(*unread, count);
    return (ssize_t)count;
}

static ssize_t read_on(jl_stream *stream, char *to, size_t most) {
    jl_lookahead *self = (jl_lookahead *)stream;
    if (self->unread.length)
        return jl_take_bytes(&self->unread, to, most);
    ssize_t count =
        self->ended ? -(self->source->error != NULL) : self->source->read(self->source, to, most);
    stream->error = self->source->error;
    return count;
}

static bool locate(jl_stream *stream, jl_extent *rest) {
    jl_lookahead *self = (jl_lookahead *)stream;
    if (self->ended || !self->source->locate || !self->source->locate(self->source, rest))
        return false;
    rest->from -= (int64_t)self->unread.length;
    self->unread.length = 0;
    return true;
}

void jl_lookahead_open(jl_lookahead *self, jl_stream *source) {
    self->stream = (jl_stream){.read = read_on, .locate = locate};
    self->source = source;
    self->unread = (jl_text){self->bytes, 0};
    self->ended = false;
}

bool jl_look_further(jl_lookahead *self, size_t most) {
    if (self->ended)
        return false;
    size_t kept = lesser((size_t)(self->unread.at - self->bytes), JL_STEP_BACK_BYTES);
    size_t length = self->unread.length;
    memmove(self->bytes, self->unread.at - kept, kept + length);
    ssize_t count = self->source->read(self->source, self->bytes + kept + length, most - length);
    self->ended = count <= 0;
    self->unread = (jl_text){self->bytes + kept, length + (self->ended ? 0 : (size_t)count)};
    return !self->ended;
}

jl_text jl_look(jl_lookahead *self, size_t least) {
    while (self->unread.length < least && jl_look_further(self, JL_BLOCK_BYTES)) {
    }
    return self->unread;
}

bool jl_skip(jl_lookahead *self, uint64_t count) {
    while (count && jl_look(self, 1).length) {
        size_t part = lesser(count, self->unread.length);
        self->unread = jl_text_after(self->unread, part);
        count -= part;
    }
    return !count;
}

bool jl_skip_padding(jl_lookahead *self) {
    while (jl_look(self, 1).length && !self->unread.at[0])
        self->unread = jl_text_after(self->unread, 1);
    return self->unread.length;
}

bool jl_step_back(jl_lookahead *self, uint64_t count) {
    if (count > (uint64_t)(self->unread.at - self->bytes))
        return false;
    self->unread = (jl_text){self->unread.at - count, self->unread.length + (size_t)count};
    return true;
}
