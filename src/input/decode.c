#include "input/decode.h"

#include <errno.h>
#include <stdint.h>

bool jl_encoding_exists(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter != -1 && iconv_close(converter) == 0;
}

void jl_decoder_choose(jl_decoder *decoder, const char *encoding) {
    decoder->decided = true;
    decoder->encoding = encoding;
    if (encoding && (intptr_t)(decoder->converter = iconv_open("UTF-8", encoding)) == -1)
        jl_fatal("iconv lacks the input's encoding");
}

static void convert_held(jl_decoder *decoder, bool last) {
    const char *name = decoder->encoding;
    size_t unit = strstr(name, "-16") ? 2 : strstr(name, "-32") ? 4 : 1;
    char *from = decoder->held.bytes;
    size_t left = decoder->held.length;
    while (left) {
        size_t room = 4096;
        char *to = jl_buffer_reserve(&decoder->decoded, room);
        int error = iconv(decoder->converter, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
        decoder->decoded.length = (size_t)(to - decoder->decoded.bytes);
        if (error == EINVAL && !last)
            break;
        if (error && error != E2BIG) {
            jl_buffer_puts(&decoder->decoded, "\xEF\xBF\xBD");
            from += left < unit ? left : unit;
            left -= left < unit ? left : unit;
        }
    }
    if (left)
        memmove(decoder->held.bytes, from, left);
    decoder->held.length = left;
}

jl_text jl_decode(jl_decoder *decoder, jl_text bytes) {
    if (decoder->decided && !decoder->encoding)
        return bytes;
    jl_buffer_add(&decoder->held, bytes);
    jl_text held = jl_buffer_text(&decoder->held);
    if (!decoder->decided) {
        if (bytes.length && (jl_text_is(held, "\xFF") || jl_text_is(held, "\xFE")))
            return JL_NO_TEXT;
        jl_decoder_choose(decoder, jl_text_starts(held, "\xFF\xFE")   ? "UTF-16LE"
                                   : jl_text_starts(held, "\xFE\xFF") ? "UTF-16BE"
                                                                      : NULL);
        if (!decoder->encoding) {
            decoder->held.length = 0;
            return held;
        }
    }
    decoder->decoded.length = 0;
    convert_held(decoder, !bytes.length);
    return jl_buffer_text(&decoder->decoded);
}

void jl_decoder_free(jl_decoder *decoder) {
    if (decoder->encoding)
        iconv_close(decoder->converter);
    jl_buffer_free(&decoder->held);
    jl_buffer_free(&decoder->decoded);
    *decoder = (jl_decoder){0};
}
