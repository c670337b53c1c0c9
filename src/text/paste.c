#include "text/paste.h"

#define NO_BREAK_SPACE "\xC2\xA0"

static bool may_be_jvms(jl_text line, jl_jvm_test *starts_like_jvm) {
    return line.length && (line.at[0] == ' ' || jl_text_starts(line, NO_BREAK_SPACE) ||
                           line.at[0] == '[' || starts_like_jvm(line));
}

/* HTML keeps a run of blanks by mixing no-break spaces into it. */
static bool has_padding(jl_text line) {
    for (; line.length; line = jl_text_after(line, 1))
        if (jl_text_starts(line, NO_BREAK_SPACE " ") || jl_text_starts(line, " " NO_BREAK_SPACE) ||
            jl_text_starts(line, NO_BREAK_SPACE NO_BREAK_SPACE))
            return true;
    return false;
}

jl_text jl_paste_unescape(jl_paste *paste, jl_text line, bool html, jl_jvm_test *starts_like_jvm) {
    static const struct {
        const char *text;
        char character;
    } escapes[] = {{NO_BREAK_SPACE, ' '}, {"&gt;", '>'},    {"&lt;", '<'},
                   {"&amp;", '&'},        {"&quot;", '"'},  {"&#34;", '"'},
                   {"&#39;", '\''},       {"&#x27;", '\''}, {"&nbsp;", ' '}};
    if (!html && (!memchr(line.at, NO_BREAK_SPACE[0], line.length) ||
                  (!may_be_jvms(line, starts_like_jvm) && !has_padding(line))))
        return line;
    size_t count = html ? JL_COUNT(escapes) : 1;
    jl_buffer_assign(&paste->unescaped, JL_NO_TEXT);
    while (line.length) {
        size_t i = line.at[0] == '&' || line.at[0] == NO_BREAK_SPACE[0] ? 0 : count;
        while (i < count && !jl_text_starts(line, escapes[i].text))
            i++;
        jl_buffer_putc(&paste->unescaped, (char)(i < count ? escapes[i].character : line.at[0]));
        line = jl_text_after(line, i < count ? strlen(escapes[i].text) : 1);
    }
    return jl_buffer_text(&paste->unescaped);
}

jl_text jl_paste_outdent(jl_paste *paste, jl_text line, jl_jvm_test *starts_like_jvm) {
    size_t indent = jl_text_indent(line);
    jl_text text = jl_text_after(line, indent);
    if ((!paste->begun || indent < paste->indent) && starts_like_jvm(text)) {
        paste->begun = true;
        /* The JVM itself puts one blank before some stamps. */
        paste->indent = indent > 1 || line.at[0] == '\t' ? indent : 0;
    }
    return indent < paste->indent ? line : jl_text_after(line, paste->indent);
}

size_t jl_paste_closing_tag(jl_text line, jl_jvm_test *starts_like_jvm) {
    static const char *const tags[] = {"{code}", "{noformat}", "{quote}", "```"};
    for (size_t i = 0; i < JL_COUNT(tags); i++)
        if (jl_text_ends(line, tags[i]) && may_be_jvms(line, starts_like_jvm))
            return strlen(tags[i]);
    return 0;
}
