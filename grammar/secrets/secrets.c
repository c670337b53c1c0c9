/* Gives text to the scanner line by line, and puts the result together. */
#include "base/limits.h"
#include "base/vector.h"
#include "grammar/secrets/scanner.h"

/* Marks an underscore, and a dash after a blank or a double quote. It reads 17 bytes. */
static inline jl_words2 find_marks(const char *at) {
    jl_bytes16 first = jl_load16(at);
    jl_bytes16 second = jl_load16(at + 1);
    return (jl_words2)((((first | 2) == '"') & (second == '-')) | (second == '_'));
}

/* An echo in the middle of a line has an option in it, or an underscore in its heading. */
JL_INLINE bool has_mark(jl_text line) {
    return line.length > sizeof(jl_bytes16) &&
           jl_any_mark(line.at, line.length - sizeof(jl_bytes16) - 1, find_marks);
}

enum { HEADING_READ_BYTES = sizeof(jl_bytes16) + 3, MAX_BEFORE_MARK = sizeof "java_com" - 1 };

/* Marks two letters of each heading that echoes.l seeks: `vm` in any case, and the ends of `Pick`,
 * `mand`, `_CMD` and `XX:O`. Also marks an option that begins a JSON string. It reads 19 bytes. */
static inline jl_words2 find_headings(const char *at) {
    jl_bytes16 first = jl_load16(at);
    jl_bytes16 fourth = jl_load16(at + 3);
    return (jl_words2)((((first | ' ') == 'v') & ((jl_load16(at + 1) | ' ') == 'm')) |
                       ((first == '"') & (jl_load16(at + 1) == '-') & (jl_load16(at + 2) > '9')) |
                       ((first == 'P') & (fourth == 'k')) | ((first == 'm') & (fourth == 'd')) |
                       ((first == '_') & (fourth == 'D')) | ((first == 'X') & (fourth == 'O')));
}

/* What follows the brackets at a line's start, which the scanner takes for decorators. */
static jl_text after_brackets(jl_text line) {
    while (jl_text_starts(line, "["))
        jl_text_split(&line, ']');
    return line;
}

/* `jvm` and `command` are common words, so this tries the scanner's headings around each mark. */
__attribute__((noinline)) static bool has_heading(jl_text line) {
    size_t last = line.length - HEADING_READ_BYTES;
    for (size_t step = 0; step < last + sizeof(jl_bytes16); step += sizeof(jl_bytes16)) {
        size_t at = step < last ? step : last;
        uint64_t marks = jl_marked_bits(find_headings(line.at + at));
        if (!marks)
            continue;
        size_t before = at < MAX_BEFORE_MARK ? at : MAX_BEFORE_MARK;
        uint64_t places = 0;
        for (size_t i = 0; i <= MAX_BEFORE_MARK; i++)
            places |= marks << before >> i;
        if (jl_secrets_scanner_has_heading_at(jl_text_after(line, at - before), places))
            return true;
    }
    return false;
}

/* Most layouts put a mark in every line, so a second search keeps those from the scanner. In JSON,
 * any string can begin an echo. */
__attribute__((noinline)) static bool may_have_heading(jl_text line) {
    return line.length < HEADING_READ_BYTES ||
           (jl_any_mark(line.at, line.length - HEADING_READ_BYTES, find_headings) &&
            (memchr(line.at, '{', line.length) || has_heading(line))) ||
           (line.at[0] == '[' && jl_secrets_scanner_opens(after_brackets(line)));
}

bool jl_secrets_may_echo(jl_text line) {
    return (has_mark(line) && may_have_heading(line)) || jl_secrets_scanner_opens(line);
}

/* Whether the scanner could find anything in a line that no echo has led up to. */
static bool may_begin_echo(jl_text line) {
    return line.length < HEADING_READ_BYTES || jl_secrets_scanner_opens(line) ||
           (line.at[0] == '[' && jl_secrets_scanner_opens(after_brackets(line))) ||
           has_heading(line);
}

static void redact_line(jl_redaction *r, jl_text line, jl_secrets_start start) {
    jl_buffer *copy = &r->secrets->line;
    copy->length = 0;
    for (jl_text rest = line; rest.length;)
        jl_buffer_add(copy, jl_text_split(&rest, '\0'));
    if (start == JL_ANY_LINE && !jl_echo_is_open(r->echo) && !may_begin_echo(jl_buffer_text(copy)))
        return;
    r->in_line = line.at;
    r->previous = r->echo->ending;
    r->echo->ending = JL_NONE;
    r->quote = r->separator = '\0';
    r->enclosed = r->in_json = false;
    r->secrecy = JL_SECRET;
    jl_secrets_scan_line(r, start);
    /* A line that is past the limit comes in pieces of about this size. */
    if (line.length >= JL_MAX_LINE_BYTES - JL_MAX_SCANNED_BYTES && r->echo->ending != JL_NONE)
        r->echo->ending =
            r->echo->ending == JL_ENDS_IN_ARGUMENTS ? JL_CUT_IN_ARGUMENTS : JL_CUT_IN_SECRET;
}

jl_text jl_secrets_redact_as(jl_secrets *secrets, jl_echo *echo, jl_text text,
                             jl_secrets_start start) {
    jl_redaction r = {.secrets = secrets, .echo = echo, .written = text.at};
    secrets->redacted.length = 0;
    for (jl_text rest = text; rest.length;) {
        jl_text line = jl_text_split(&rest, '\n');
        line.length -= jl_text_ends(line, "\r");
        if (!jl_text_is_blank(line))
            redact_line(&r, line, start);
    }
    if (!r.changed)
        return text;
    jl_buffer_add(&secrets->redacted, jl_text_between(r.written, jl_text_end(text)));
    return jl_buffer_text(&secrets->redacted);
}

jl_text jl_secrets_redact(jl_secrets *secrets, jl_echo *echo, jl_text text) {
    if (jl_text_starts(text, "{\""))
        text = jl_secrets_redact_strings(secrets, text, JL_NO_TEXT, NULL);
    return jl_secrets_redact_as(secrets, echo, text, JL_ANY_LINE);
}

void jl_secrets_redact_alone(jl_text text, jl_buffer *out) {
    jl_secrets secrets = {0};
    jl_buffer_add(out, jl_secrets_redact(&secrets, &JL_UNKNOWN_ECHO, text));
    jl_secrets_free(&secrets);
}

void jl_secrets_free(jl_secrets *secrets) {
    jl_secrets_scanner_close(secrets->line_scanner);
    jl_secrets_scanner_close(secrets->name_scanner);
    secrets->line_scanner = secrets->name_scanner = NULL;
    jl_buffer_free(&secrets->line);
    jl_buffer_free(&secrets->name);
    jl_buffer_free(&secrets->redacted);
    jl_buffer_free(&secrets->string);
    jl_buffer_free(&secrets->json);
    jl_buffer_free(&secrets->logged);
}
