/* Bytes that are read in order, from a file, a pipe or whatever unpacks one. */
#ifndef JL_UNPACK_STREAM_H
#define JL_UNPACK_STREAM_H

#include <stdint.h>
#include <sys/types.h>

#include "base/memory.h"

typedef struct jl_stream jl_stream;

typedef struct jl_extent {
    int fd;
    int64_t from, to;
} jl_extent;

struct jl_stream {
    /* Like read(2). On failure it sets `error`. */
    ssize_t (*read)(jl_stream *stream, char *to, size_t most);
    /* Skips the rest and says where it lies, if that is in a plain file. May be NULL. */
    bool (*locate)(jl_stream *stream, jl_extent *rest);
    const char *error;
    /* jl_unpack sets this to what jl_not_a_log says of a file that it hands over. */
    const char *not_a_log;
};

/* A `read` for bytes that are at hand. */
ssize_t jl_take_bytes(jl_text *unread, char *to, size_t most);

enum { JL_BLOCK_BYTES = 64 * 1024, JL_STEP_BACK_BYTES = 1024 };

/* A stream whose next bytes can be looked at before they are read. To take some without copying
 * them, shorten `unread`. */
typedef struct jl_lookahead {
    jl_stream stream;
    jl_stream *source;
    jl_text unread;
    bool ended; /* the source has ended or failed */
    char bytes[JL_STEP_BACK_BYTES + JL_BLOCK_BYTES];
} jl_lookahead;

void jl_lookahead_open(jl_lookahead *self, jl_stream *source);
/* Reads once, to have at most `most` bytes unread. That must be more than there are, and no more
 * than a block. False at the source's end. */
bool jl_look_further(jl_lookahead *self, size_t most);
/* The unread bytes: at least `least`, unless the source ends first. */
jl_text jl_look(jl_lookahead *self, size_t least);
/* False if the source ends first. */
bool jl_skip(jl_lookahead *self, uint64_t count);
/* Skips the NULs that pad a file to whole blocks. False if nothing follows them. */
bool jl_skip_padding(jl_lookahead *self);
/* Gives back bytes that were taken from `unread`. False if they are no longer held: those of the
 * last read are, and JL_STEP_BACK_BYTES before them. */
bool jl_step_back(jl_lookahead *self, uint64_t count);

#endif
