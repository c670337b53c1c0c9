/* MessagePack, for the formats that are made of it. */
#ifndef JL_FORMATS_MSGPACK_OUTPUT_H
#define JL_FORMATS_MSGPACK_OUTPUT_H

#include <msgpack.h>

#include "base/memory.h"
#include "record/object.h"

static inline int jl_pack_append(void *out, const char *bytes, size_t length) {
    jl_buffer_add(out, (jl_text){bytes, length});
    return 0;
}

/* Each packer is local to a function, which lets the compiler inline its callback. */
#define JL_PACKER(out) (&(msgpack_packer){(out), jl_pack_append})

static inline void jl_pack_text(jl_buffer *out, jl_text text) {
    msgpack_pack_str(JL_PACKER(out), text.length);
    msgpack_pack_str_body(JL_PACKER(out), text.at, text.length);
}

void jl_pack_object(jl_buffer *out, const jl_object *object);

#endif
