/* Files as streams. */
#ifndef JL_FILES_STREAMS_H
#define JL_FILES_STREAMS_H

#include "engine/pipeline.h"
#include "sources/unpack/unpack.h"

enum { READ_BYTES = 64 * 1024 };

/* Reads part of a regular file without moving its offset. */
typedef struct file_stream {
    jl_stream stream;
    int fd;
    int64_t offset, end;
    const struct meter *meter; /* is told of what is read, unless it is NULL */
} file_stream;

file_stream file_stream_of(int fd, int64_t offset, int64_t end);

/* Visits what a regular file holds, leaving any failure to be found when it is converted. */
void peek_into(int fd, void *user, bool (*file)(void *user, const char *member, jl_stream *stream));
void peek_into_extent(jl_extent bytes, void *user,
                      bool (*file)(void *user, const char *member, jl_stream *stream));

/* Fills the buffer to that length. False if the stream ends or fails first. */
bool read_up_to(jl_stream *from, jl_buffer *to, size_t length);

/* A file that has no name and vanishes when it is closed. -1 on failure. */
int open_scratch(void);
/* Returns the number of bytes, or -1 with errno set if they cannot be written. */
int64_t copy_stream(jl_stream *from, int fd);

#endif
