/* How a protocol asks for a batch of records to be acknowledged, and how it reads the answer.
 * A format supplies this and a transport calls it, so that neither has to know the other. */
#ifndef JL_BASE_ACKS_H
#define JL_BASE_ACKS_H

#include "base/memory.h"

typedef enum jl_reply { JL_REPLY_UNFINISHED, JL_REPLY_ACK, JL_REPLY_OTHER } jl_reply;

struct jl_style;

typedef struct jl_acks {
    /* Frames `count` encoded records as one message, which asks to be acknowledged as `id`. */
    void (*frame)(jl_buffer *out, const struct jl_style *style, jl_text records, size_t count,
                  jl_text id);
    /* Judges all that has been received since that message was sent. */
    jl_reply (*read_reply)(jl_text received, jl_text id);
    /* What to tell the user if no reply comes, and if the reply is no ack. */
    const char *if_silent, *if_other;
} jl_acks;

#endif
