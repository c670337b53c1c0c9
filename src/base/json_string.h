/* The inside of a JSON string, read without a tree. */
#ifndef JL_JSON_STRING_H
#define JL_JSON_STRING_H

#include "base/memory.h"
#include "base/vector.h"

JL_INLINE size_t jl_json_plain_length(jl_text text) {
    size_t length = 0;
    for (; text.length - length >= sizeof(jl_bytes16); length += sizeof(jl_bytes16)) {
        jl_bytes16 bytes = jl_load16(text.at + length);
        unsigned stop =
            jl_first_marked((jl_words2)((bytes < ' ') | (bytes == '"') | (bytes == '\\')));
        if (stop < sizeof bytes)
            return length + stop;
    }
    while (length < text.length && (unsigned char)text.at[length] >= ' ' &&
           text.at[length] != '"' && text.at[length] != '\\')
        length++;
    return length;
}

/* Takes the part of a JSON string that stands for itself. */
JL_INLINE jl_text jl_json_take_unescaped(jl_text *rest) {
    size_t length = jl_json_plain_length(*rest);
    jl_text taken = {rest->at, length};
    *rest = jl_text_after(*rest, length);
    return taken;
}

/* Takes all of a string's inside. What is left begins with the closing quote, unless the string is
 * cut off or broken. */
jl_text jl_json_take_string(jl_text *rest);

/* Adds what a string's inside stands for. A NUL, which no scanner may see, and half of a surrogate
 * pair become U+FFFD. */
void jl_json_unescape(jl_buffer *out, jl_text inside);

#endif
