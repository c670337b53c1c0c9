/* How the engine reads records that were written earlier, without knowing their format. */
#ifndef JL_RECORD_STORED_H
#define JL_RECORD_STORED_H

#include "record/record.h"

typedef struct jl_stored_sink {
    void *user;
    jl_record *record; /* The format fills this in, and then calls `take`. */
    void (*take)(void *user);
    /* `line` is 0 in a format that has no lines. */
    void (*reject)(void *user, int64_t line, const char *message);
} jl_stored_sink;

/* A format has either `read_line` or `read_bytes`. */
typedef struct jl_stored_format {
    /* The text is cut off if it has reached JL_MAX_STORED_BYTES. */
    void (*read_line)(jl_text text, int64_t line, const jl_stored_sink *sink);
    /* The bytes may be cut anywhere, and there are none at a file's end. `*state` begins NULL. */
    void (*read_bytes)(void **state, jl_text bytes, const jl_stored_sink *sink);
    void (*free_state)(void *state);
} jl_stored_format;

/* `format` is NULL for a log. */
static inline bool jl_stored_is_binary(const jl_stored_format *format) {
    return format && format->read_bytes;
}

#endif
