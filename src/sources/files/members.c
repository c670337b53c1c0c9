/* An archive is read twice: for each member's first stamp, and then for its records. A member that
 * comes before its turn waits in a scratch file, since going back would start the archive again. */
#include "sources/files/members.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/progress.h"
#include "sources/files/families.h"
#include "sources/files/probe.h"

/* The list of more than these would take too much memory, so they are read in stored order. */
enum { MOST_NAME_BYTES = 4 * 1024 * 1024, BYTES_A_MEMBER = 64 };

typedef struct stretch {
    int64_t offset, end;
    bool waiting;
} stretch;

typedef struct archive {
    reader *reader;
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
        if (!reader_skips(self->reader, NULL, stream))
            reader_read(self->reader, stream, self->reader->path, self->set, true);
        return true;
    }
    if (!self->any_member)
        progress_expect(self->size);
    self->any_member = true;
    if (stream->not_a_log)
        return true;
    char *name = reader_name_of(self->reader, member);
    probe_piece(pieces_add(&self->members, name), stream, &self->reader->options->settings);
    self->name_bytes += strlen(name) + BYTES_A_MEMBER;
    free(name);
    return self->name_bytes < MOST_NAME_BYTES;
}

static void fail_probe(void *user, const char *member, const char *error) {
    archive *self = user;
    if (self->plain)
        reader_fail(self->reader, member, error);
}

static void read_next(archive *self, jl_stream *stream) {
    const piece *member = &self->members.items[self->next++];
    reader_read(self->reader, stream, member->name, member->alone ? NULL : member->set, true);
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
    if (reader_skips(self->reader, member, stream))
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
        reader_fail(self->reader, member,
                    "cannot be kept for its turn; set TMPDIR to a folder with room");
        return false;
    }
    self->stretches[index] = (stretch){self->scratch_end, self->scratch_end + size, true};
    self->scratch_end += size;
    return true;
}

static void fail(void *user, const char *member, const char *error) {
    reader_fail(((archive *)user)->reader, member, error);
}

static void read_in_order(archive *self, jl_stream *input) {
    families_find(&self->members);
    pieces_order(&self->members);
    self->stretches = jl_allocate((self->members.count + 1) * sizeof(stretch));
    jl_unpack(input, &(jl_visitor){self, read_or_keep, fail});
    read_waiting(self, true);
    reader_end_source(self->reader);
    free(self->stretches);
    if (self->scratch >= 0)
        close(self->scratch);
}

void read_regular_file(reader *reader, int fd, int64_t size, const char *set) {
    archive self = {.reader = reader, .set = set, .size = size, .scratch = -1};
    int64_t start = lseek(fd, 0, SEEK_CUR);
    file_stream input = file_stream_of(fd, start, INT64_MAX);
    input.counted = true;
    jl_unpack(&input.stream, &(jl_visitor){&self, probe, fail_probe});
    if (self.name_bytes >= MOST_NAME_BYTES) {
        reader_read_live(reader, fd);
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
