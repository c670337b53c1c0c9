/* What the scanner's rules do. */
#include "grammar/secrets/scanner.h"

static const char *find_in_line(jl_redaction *r, const char *in_copy) {
    for (; r->in_copy < in_copy; r->in_line++)
        r->in_copy += *r->in_line != '\0';
    return r->in_line;
}

void jl_secrets_hide(jl_redaction *r, const char *from, const char *to) {
    jl_text value = jl_text_between(from, to);
    jl_secrecy secrecy = r->secrecy;
    r->secrecy = JL_SECRET;
    if (secrecy != JL_SECRET && jl_secrets_is_plain(r->secrets, secrecy, value))
        return;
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
static jl_secrecy secrecy_of(jl_secrets *secrets, jl_text name) {
    name = jl_text_trim(name);
    jl_text_skip(&name, "-D");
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
    jl_secrecy secrecy = secrecy_of(r->secrets, name);
    if (secrecy == JL_NO_SECRET)
        return false;
    r->secrecy = secrecy;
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

void jl_secrets_begin_password(jl_redaction *r, jl_text login) {
    r->value = jl_text_end(login);
    r->separator = '\0';
    r->enclosed = false;
    for (size_t i = 0; i < login.length; i++) {
        if (login.at[i] == '"' || login.at[i] == '\'') {
            r->quote = login.at[i];
            r->enclosed = true;
        }
    }
}

void jl_secrets_begin_echo(jl_redaction *r) {
    jl_text line = jl_text_trim(jl_buffer_text(&r->secrets->line));
    r->in_json = jl_text_skip(&line, "{") && jl_text_starts(jl_text_trim(line), "\"");
}

bool jl_secrets_ends_string(const jl_redaction *r, const char *quote) {
    if (!r->in_json || *quote != '"')
        return false;
    bool escaped = false;
    while (*--quote == '\\')
        escaped = !escaped;
    return !escaped;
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
