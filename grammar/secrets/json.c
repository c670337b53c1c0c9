/* Redacts each string of a JSON line as the text that it stands for. Its escapes could hide a
 * secret's form, and its start is that of a line. */
#include "base/json_string.h"
#include "grammar/secrets/scanner.h"

static void add_escaped(jl_buffer *out, jl_text text) {
    for (;;) {
        jl_buffer_add(out, jl_json_take_unescaped(&text));
        if (!text.length)
            return;
        jl_buffer_printf(out, *text.at < ' ' ? "\\u%04x" : "\\%c", *text.at);
        text = jl_text_after(text, 1);
    }
}

jl_text jl_secrets_redact_strings(jl_secrets *secrets, jl_text line) {
    const char *written = line.at;
    secrets->json.length = 0;
    jl_text rest = line;
    for (jl_text_split(&rest, '"'); rest.length; jl_text_split(&rest, '"')) {
        jl_text inside = jl_json_take_string(&rest);
        jl_text_skip(&rest, "\"");
        secrets->string.length = 0;
        jl_json_unescape(&secrets->string, inside);
        jl_text text = jl_buffer_text(&secrets->string);
        jl_echo echo = {JL_NONE, JL_NONE, JL_NONE};
        jl_text redacted = jl_secrets_redact_as(secrets, &echo, text, JL_ANY_LINE);
        if (redacted.at == text.at)
            continue;
        jl_buffer_add(&secrets->json, jl_text_between(written, inside.at));
        add_escaped(&secrets->json, redacted);
        written = jl_text_end(inside);
    }
    if (written == line.at)
        return line;
    jl_buffer_add(&secrets->json, jl_text_between(written, jl_text_end(line)));
    return jl_buffer_text(&secrets->json);
}
