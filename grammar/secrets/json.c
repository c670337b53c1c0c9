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

/* A message has lost the line ends that followed it. */
static bool is_message(jl_text string, jl_text message) {
    while (jl_text_ends(string, "\n") || jl_text_ends(string, "\r"))
        string.length--;
    return jl_text_equal(string, message);
}

jl_text jl_secrets_redact_strings(jl_secrets *secrets, jl_text line, jl_text message,
                                  jl_echo *echo) {
    const jl_echo closed = {JL_NONE, JL_NONE, JL_NONE};
    const jl_echo before = echo ? *echo : closed;
    const char *written = line.at;
    secrets->json.length = 0;
    jl_text rest = line;
    for (jl_text_split(&rest, '"'); rest.length; jl_text_split(&rest, '"')) {
        jl_text inside = jl_json_take_string(&rest);
        jl_text_skip(&rest, "\"");
        secrets->string.length = 0;
        jl_json_unescape(&secrets->string, inside);
        jl_text text = jl_buffer_text(&secrets->string);
        bool goes_on = echo && is_message(text, message);
        jl_echo own = goes_on ? before : closed;
        jl_text redacted = jl_secrets_redact_as(secrets, &own, text, JL_ANY_LINE);
        if (goes_on)
            *echo = own;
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
