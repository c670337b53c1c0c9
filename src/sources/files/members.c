/* An archive is read twice: for each member's first stamp, and then for its records. A member that
 * comes before its turn waits in a scratch file, since going back would start the archive again. */
#include "sources/files/members.h"

#include <stdlib.h>
#include <unistd.h>

#include "sources/files/families.h"
#include "sources/files/probe.h"
#include "sources/pipe/pipe.h"

/* The list of more than these would take too much memory, so they are read in stored order. */
enum { MOST_NAME_BYTES = 4 * 1024 * 1024, BYTES_A_MEMBER = 64 };

typedef struct stretch {
    int64_t offset, end;
    bool waiting;
} stretch;

typedef struct archive {
    feeder *feeder;
    const char *set;
    int64_t size;
    pieces members;
    size_t name_bytes;
    size_t seen, next;  /* in stored order, and in ours */
    stretch *stretches; /* by stored order */
    int scratch;
    int64_t scratch_end;
    bool plain, any_member;
} archive;

static bool probe(void *user, const char *member, jl_stream *stream) {
    archive *self = user;
    if (!member) {
        self->plain = true;
        if (!feeder_skips(self->feeder, NULL, stream))
            feeder_read(self->feeder, stream, self->feeder->path, self->set, true);
        return true;
    }
    if (!self->any_member)
        self->feeder->input->meter->expect(self->size);
    self->any_member = true;
    if (stream->not_a_log)
        return true;
    char *name = feeder_name_of(self->feeder, member);
    probe_piece(pieces_add(&self->members, name), stream, &self->feeder->input->settings);
    self->name_bytes += strlen(name) + BYTES_A_MEMBER;
    free(name);
    return self->name_bytes < MOST_NAME_BYTES;
}

static void fail_probe(void *user, const char *member, const char *error) {
    archive *self = user;
    if (self->plain)
        feeder_fail(self->feeder, member, error);
}

static void read_next(archive *self, jl_stream *stream) {
    const piece *member = &self->members.items[self->next++];
    feeder_read(self->feeder, stream, member->name, member->alone ? NULL : member->set, true);
}

static void read_waiting(archive *self, bool last) {
    while (self->next < self->members.count) {
        const stretch *part = &self->stretches[self->members.items[self->next].index];
        if (!part->waiting && !last)
            return;
        file_stream waiting = file_stream_of(self->scratch, part->offset, part->end);
        if (part->waiting)
            read_next(self, &waiting.stream);
        else
            self->next++;
    }
}

static bool read_or_keep(void *user, const char *member, jl_stream *stream) {
    archive *self = user;
    if (feeder_skips(self->feeder, member, stream))
        return true;
    size_t index = self->seen++;
    if (index >= self->members.count || self->next == self->members.count)
        return false;
    if (self->members.items[self->next].index == index) {
        read_next(self, stream);
        read_waiting(self, false);
        return true;
    }
    if (self->scratch < 0)
        self->scratch = open_scratch();
    int64_t size = self->scratch < 0 ? -1 : copy_stream(stream, self->scratch);
    if (size < 0) {
        feeder_fail(self->feeder, member,
                    "cannot be kept for its turn; set TMPDIR to a folder with room");
        return false;
    }
    self->stretches[index] = (stretch){self->scratch_end, self->scratch_end + size, true};
    self->scratch_end += size;
    return true;
}

static void fail(void *user, const char *member, const char *error) {
    feeder_fail(((archive *)user)->feeder, member, error);
}

static void read_in_order(archive *self, jl_stream *input) {
    families_find(&self->members);
    pieces_order(&self->members);
    self->stretches = jl_allocate((self->members.count + 1) * sizeof(stretch));
    jl_unpack(input, &(jl_visitor){self, read_or_keep, fail});
    read_waiting(self, true);
    feeder_end_source(self->feeder);
    free(self->stretches);
    if (self->scratch >= 0)
        close(self->scratch);
}

void read_regular_file(feeder *feeder, int fd, int64_t size, const char *set) {
    archive self = {.feeder = feeder, .set = set, .size = size, .scratch = -1};
    int64_t start = lseek(fd, 0, SEEK_CUR);
    file_stream input = file_stream_of(fd, start, INT64_MAX);
    input.meter = feeder->input->meter;
    jl_unpack(&input.stream, &(jl_visitor){&self, probe, fail_probe});
    if (self.name_bytes >= MOST_NAME_BYTES) {
        pipe_read(feeder, fd);
    } else {
        if (!self.plain) {
            input.offset = start;
            input.stream.error = NULL;
            read_in_order(&self, &input.stream);
        }
        lseek(fd, input.offset, SEEK_SET);
    }
    pieces_free(&self.members);
}
