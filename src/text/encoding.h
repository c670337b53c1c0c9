/* Hands a file to iconv if it has a UTF-16 byte-order mark, or the user names its encoding. */
#ifndef JL_TEXT_ENCODING_H
#define JL_TEXT_ENCODING_H

#include "base/converter.h"
#include "base/memory.h"

/* All zero is the start of a file. */
typedef struct jl_decoder {
    const char *encoding; /* NULL for UTF-8 */
    bool decided, ebcdic;
    jl_converter *converter;
    jl_buffer held, decoded;
} jl_decoder;

bool jl_encoding_exists(const char *encoding);
/* Settles the encoding without looking for a mark. */
void jl_decoder_choose(jl_decoder *decoder, const char *encoding);
/* The text is valid until the next call. After the last bytes, call it with none. */
jl_text jl_decode(jl_decoder *decoder, jl_text bytes);
void jl_decoder_free(jl_decoder *decoder);

#endif
