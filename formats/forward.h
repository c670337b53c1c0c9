/* The parts of the Fluent Forward protocol that only a connection uses. */
#ifndef JL_FORWARD_H
#define JL_FORWARD_H

#include "formats/format.h"

extern const jl_format jl_forward;

/* Frames `count` entries as one message, which asks to be acknowledged by the name `chunk`. */
void jl_forward_batch(jl_buffer *out, const jl_style *style, jl_text entries, size_t count,
                      jl_text chunk);

typedef enum jl_reply { JL_REPLY_UNFINISHED, JL_REPLY_ACK, JL_REPLY_OTHER } jl_reply;

jl_reply jl_forward_reply(jl_text received, jl_text chunk);

#endif
