#include "text/encoding.h"

#include <errno.h>

bool jl_encoding_exists(const char *encoding) {
    /* To iconv, an empty name is the locale's encoding. */
    jl_converter *converter = *encoding ? jl_converter_open("UTF-8", encoding) : NULL;
    bool exists = converter != NULL;
    jl_converter_close(converter);
    return exists;
}

#define NEXT_LINE "\xC2\x85"

/* EBCDIC ends a line with the byte 0x15, which iconv turns into U+0085 rather than a newline. */
static bool is_ebcdic(iconv_t converter) {
    char byte = 0x15;
    char converted[8];
    char *from = &byte;
    char *to = converted;
    size_t left = 1;
    size_t room = sizeof converted;
    (void)iconv(converter, &from, &left, &to, &room);
    (void)iconv(converter, NULL, NULL, NULL, NULL);
    return jl_text_is(jl_text_between(converted, to), NEXT_LINE);
}

static void end_lines_with_newlines(jl_buffer *decoded) {
    jl_text rest = jl_buffer_text(decoded);
    for (decoded->length = 0; rest.length; decoded->length++) {
        bool line_end = jl_text_starts(rest, NEXT_LINE);
        decoded->bytes[decoded->length] = (char)(line_end ? '\n' : rest.at[0]);
        rest = jl_text_after(rest, line_end ? strlen(NEXT_LINE) : 1);
    }
}

void jl_decoder_choose(jl_decoder *decoder, const char *encoding) {
    decoder->decided = true;
    decoder->encoding = encoding;
    if (encoding && !(decoder->converter = jl_converter_open("UTF-8", encoding)))
        jl_fatal("iconv lacks the input's encoding");
    decoder->ebcdic = encoding && is_ebcdic(decoder->converter->iconv);
}

static void convert_held(jl_decoder *decoder, bool last) {
    const char *name = decoder->encoding;
    size_t unit = strstr(name, "-16") ? 2 : strstr(name, "-32") ? 4 : 1;
    char *from = decoder->held.bytes;
    size_t left = decoder->held.length;
    while (left) {
        size_t room = 4096;
        char *to = jl_buffer_reserve(&decoder->decoded, room);
        int error =
            iconv(decoder->converter->iconv, &from, &left, &to, &room) == (size_t)-1 ? errno : 0;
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
    if (decoder->ebcdic)
        end_lines_with_newlines(&decoder->decoded);
    return jl_buffer_text(&decoder->decoded);
}

void jl_decoder_free(jl_decoder *decoder) {
    jl_converter_close(decoder->converter);
    jl_buffer_free(&decoder->held);
    jl_buffer_free(&decoder->decoded);
    *decoder = (jl_decoder){0};
}
