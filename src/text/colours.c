#include "text/colours.h"

static size_t skip_range(jl_text text, size_t at, char first, char last) {
    while (at < text.length && text.at[at] >= first && text.at[at] <= last)
        at++;
    return at;
}

/* The length of the sequence that starts the text, or 0: `ESC [ 1;31 m`, or terminfo's `ESC ( B`.
 */
static size_t sequence_length(jl_text text) {
    if (jl_text_starts(text, "\33(B"))
        return 3;
    if (!jl_text_starts(text, "\33["))
        return 0;
    size_t at = skip_range(text, 2, '0', '?');
    return at < text.length && text.at[at] >= '@' && text.at[at] <= '~' ? at + 1 : 0;
}

jl_text jl_colours_remove(jl_buffer *room, jl_text text) {
    if (!memchr(text.at, JL_ESCAPE, text.length))
        return text;
    jl_buffer_assign(room, JL_NO_TEXT);
    for (const char *escape; (escape = memchr(text.at, JL_ESCAPE, text.length));) {
        size_t length = sequence_length(jl_text_between(escape, jl_text_end(text)));
        jl_buffer_add(room, jl_text_between(text.at, escape + !length));
        text = jl_text_between(escape + (length ? length : 1), jl_text_end(text));
    }
    jl_buffer_add(room, text);
    *jl_buffer_reserve(room, 1) = '\0';
    return jl_buffer_text(room);
}

jl_text jl_colours_skip(jl_text text, size_t shown) {
    bool in_colour = false;
    while (text.length) {
        size_t length = sequence_length(text);
        bool reset = jl_text_starts(text, "\33[0m") || jl_text_starts(text, "\33[m");
        if (!shown && !(in_colour && reset))
            break;
        in_colour = length ? !reset : in_colour;
        shown -= !length;
        text = jl_text_after(text, length ? length : 1);
    }
    return text;
}
