#include "formats/plain.h"

void jl_add_plain(jl_buffer *out, jl_text text) {
    const unsigned char *at = (const unsigned char *)text.at;
    for (size_t i = 0; i < text.length; i++) {
        bool c1 = at[i] == 0xC2 && i + 1 < text.length && at[i + 1] < 0xA0;
        if (c1 || at[i] == 0x7F || (at[i] < ' ' && at[i] != '\t'))
            jl_buffer_puts(out, "\xEF\xBF\xBD");
        else
            jl_buffer_putc(out, text.at[i]);
        i += c1;
    }
}
