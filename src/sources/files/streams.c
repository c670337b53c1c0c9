#include "sources/files/streams.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sources/source.h"

static ssize_t read_file(jl_stream *stream, char *to, size_t most) {
    file_stream *self = (file_stream *)stream;
    int64_t left = self->end - self->offset;
    ssize_t count = pread(self->fd, to, left < (int64_t)most ? (size_t)left : most, self->offset);
    if (count < 0)
        stream->error = strerror(errno);
    else
        self->offset += count;
    if (count > 0 && self->meter)
        self->meter->add(count);
    return count;
}

static bool locate_file(jl_stream *stream, jl_extent *rest) {
    file_stream *self = (file_stream *)stream;
    struct stat status;
    if (fstat(self->fd, &status) != 0 || status.st_size < self->offset)
        return false;
    *rest = (jl_extent){self->fd, self->offset,
                        status.st_size < self->end ? status.st_size : self->end};
    self->offset = rest->to;
    return true;
}

file_stream file_stream_of(int fd, int64_t offset, int64_t end) {
    return (file_stream){{.read = read_file, .locate = locate_file}, fd, offset, end, NULL};
}

static void ignore_failure(void *user, const char *member, const char *error) {
    (void)user, (void)member, (void)error;
}

void peek_into_extent(jl_extent bytes, void *user,
                      bool (*file)(void *user, const char *member, jl_stream *stream)) {
    file_stream input = file_stream_of(bytes.fd, bytes.from, bytes.to);
    jl_unpack(&input.stream, &(jl_visitor){user, file, ignore_failure});
}

void peek_into(int fd, void *user,
               bool (*file)(void *user, const char *member, jl_stream *stream)) {
    peek_into_extent((jl_extent){fd, 0, INT64_MAX}, user, file);
}

bool read_up_to(jl_stream *from, jl_buffer *to, size_t length) {
    jl_buffer_reserve(to, length - to->length);
    for (ssize_t count; to->length < length; to->length += (size_t)count)
        if ((count = from->read(from, to->bytes + to->length, length - to->length)) <= 0)
            return false;
    return true;
}

int open_scratch(void) {
    const char *folder = getenv("TMPDIR");
    jl_buffer path = {0};
    jl_buffer_printf(&path, "%s/jvmlog-XXXXXX", folder && *folder ? folder : "/tmp");
    int fd = mkstemp(path.bytes);
    if (fd >= 0)
        unlink(path.bytes);
    jl_buffer_free(&path);
    return fd;
}

int64_t copy_stream(jl_stream *from, int fd) {
    char bytes[READ_BYTES];
    int64_t total = 0;
    for (ssize_t count; (count = from->read(from, bytes, sizeof bytes)) > 0; total += count) {
        for (ssize_t done = 0, written; done < count; done += written) {
            written = write(fd, bytes + done, (size_t)(count - done));
            if (written < 0)
                return -1;
        }
    }
    return total;
}
