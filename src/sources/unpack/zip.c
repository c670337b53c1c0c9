#include "sources/unpack/zip.h"

#include "text/encoding.h"
#include "text/utf8.h"

/* The records of section 4.3 of PKWARE's APPNOTE: their fixed sizes, and where they give the
 * lengths of their other parts. */
#define FILE_RECORD "PK\1\2"
#define END_RECORD "PK\5\6"
enum { FILE_BYTES = 46, END_BYTES = 22 };
enum { NAME_LENGTH_AT = 28, EXTRA_LENGTH_AT = 30, NOTE_LENGTH_AT = 32, END_NOTE_LENGTH_AT = 20 };

static size_t length_at(jl_text record, size_t at) {
    return (unsigned char)record.at[at] + 256U * (unsigned char)record.at[at + 1];
}

int64_t jl_zip_read_directory(jl_lookahead *input) {
    for (int64_t listed = 0;;) {
        jl_text next = jl_look(input, END_BYTES);
        if (next.length < END_BYTES)
            return -1;
        if (jl_text_starts(next, END_RECORD))
            return jl_skip(input, END_BYTES + length_at(next, END_NOTE_LENGTH_AT)) ? listed : -1;
        /* Signatures and the records of Zip64 may lie between those that matter here. */
        size_t length = 1;
        if (jl_text_starts(next, FILE_RECORD) &&
            (next = jl_look(input, FILE_BYTES)).length >= FILE_BYTES) {
            length = FILE_BYTES + length_at(next, NAME_LENGTH_AT) +
                     length_at(next, EXTRA_LENGTH_AT) + length_at(next, NOTE_LENGTH_AT);
            listed++;
        }
        jl_skip(input, length);
    }
}

/* A name that is not UTF-8 is in the IBM PC's code page, by the format's rule. */
void jl_zip_add_name(jl_buffer *to, jl_text name) {
    static const char code_page[] = "IBM437";
    jl_utf8 checker = {0};
    jl_decoder decoder = {0};
    if (!jl_text_equal(name, jl_utf8_mend(&checker, name)) && jl_encoding_exists(code_page)) {
        jl_decoder_choose(&decoder, code_page);
        name = jl_decode(&decoder, name);
    }
    jl_buffer_add(to, name);
    jl_decoder_free(&decoder);
    jl_utf8_free(&checker);
}
