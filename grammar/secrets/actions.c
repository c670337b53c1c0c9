/* What the scanner's rules do. */
#include "grammar/secrets/scanner.h"

static const char *find_in_line(jl_redaction *r, const char *in_copy) {
    for (; r->in_copy < in_copy; r->in_line++)
        r->in_copy += *r->in_line != '\0';
    return r->in_line;
}

void jl_secrets_hide(jl_redaction *r, const char *from, const char *to) {
    jl_text value = jl_text_between(from, to);
    if (!value.length || jl_text_is(value, "true") || jl_text_is(value, "false") ||
        jl_text_is(value, "[redacted]"))
        return;
    jl_buffer *out = &r->secrets->redacted;
    jl_buffer_add(out, jl_text_between(r->written, find_in_line(r, from)));
    jl_buffer_puts(out, "[redacted]");
    r->written = find_in_line(r, to);
    r->changed = true;
}

static bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

/* The scanner gets every name in one spelling: `DB_PASS`, `db.pass` and `dbPass` are `DbPass`. */
static bool is_secret(jl_secrets *secrets, jl_text name) {
    secrets->name.length = 0;
    char before = '.';
    for (size_t i = 0; i < name.length; before = name.at[i++]) {
        char c = name.at[i];
        bool begins_word = is_lower(before) ? is_upper(c) : !is_upper(before);
        if (is_upper(c) || is_lower(c))
            jl_buffer_putc(&secrets->name, (char)(begins_word ? c & ~32 : c | 32));
    }
    return jl_secrets_scan_name(secrets);
}

char jl_secrets_before(const jl_redaction *r, const char *at) {
    jl_text before = jl_text_between(r->secrets->line.bytes, at);
    if (jl_text_ends(before, "&amp;"))
        return '&';
    return (char)(before.length ? at[-1] : ' ');
}

bool jl_secrets_begin(jl_redaction *r, jl_text name) {
    if (!is_secret(r->secrets, name))
        return false;
    char before = jl_secrets_before(r, name.at);
    r->value = jl_text_end(name);
    /* Of two quotes, the inner one counts. */
    if (r->quote && (before == '"' || before == '\''))
        r->quote = before;
    r->enclosed = before == r->quote;
    bool nested = *name.at != '-' && strchr("?&;,=:", before);
    r->separator = (char)(!nested ? '\0' : before == '?' ? '&' : before);
    return true;
}

/* A setting ends at the separator that it began with. The first of a list began with none. */
bool jl_secrets_ends_setting(const jl_redaction *r, char separator) {
    return r->separator == separator || r->separator == '=' || r->separator == ':';
}

void jl_secrets_pass_line(jl_echo *echo) {
    if (echo->lines_left > 0)
        echo->lines_left--;
    else
        echo->list = echo->lines_left = JL_NONE;
}
