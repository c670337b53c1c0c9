#include "text/json_envelopes.h"

#include <jansson.h>
#include <stdlib.h>

#include "base/calendar.h"
#include "base/json_string.h"
#include "base/json_tree.h"
#include "base/limits.h"

#define JOURNAL_TIME "__REALTIME_TIMESTAMP"

enum { MOST_JSON_PARTS = 256, MODEST_BYTES = 16 * 1024 };

static jl_text member(const json_t *object, const char *key) {
    return jl_json_text(json_object_get(object, key));
}

/* A JSON tree takes many times the room of its text. An envelope has only a few parts, besides the
 * numbers that stand for the bytes of a message. */
static bool is_modest(jl_text text) {
    size_t parts = 0;
    size_t numbers = 0;
    bool quoted = false;
    for (size_t i = 1; i < text.length && text.length > MODEST_BYTES; i++) {
        quoted ^= text.at[i] == '"';
        if (!quoted && text.at[i] == ',')
            ++*(jl_is_digit(text.at[i - 1]) ? &numbers : &parts);
        i += text.at[i] == '\\';
    }
    return parts < MOST_JSON_PARTS && numbers < JL_MAX_SCANNED_BYTES;
}

/* A piece of a longer line has no newline. */
static bool take_docker(jl_enveloped *line, jl_text text, jl_text stream, jl_text time) {
    if (!jl_text_starts(stream, "std"))
        return false;
    line->partial = !jl_text_ends(text, "\n");
    text.length -= !line->partial;
    text.length -= !line->partial && jl_text_ends(text, "\r");
    line->text = text;
    jl_enveloped_add(line, JL_ENVELOPE_DOCKER);
    line->captured = true;
    line->origin.stream = stream;
    line->origin.stamp = time;
    jl_date date;
    if (jl_date_read(line->origin.stamp, &date))
        line->origin.time_ns = jl_date_utc(&date);
    return true;
}

static bool open_docker(const json_t *record, jl_enveloped *line) {
    return json_is_string(json_object_get(record, "log")) &&
           take_docker(line, member(record, "log"), member(record, "stream"),
                       member(record, "time"));
}

/* Takes one of the escapes that are common in Docker's logs, and returns its character, or 0. */
static char take_escape(jl_text *rest) {
    static const struct {
        const char *text;
        char character;
    } escapes[] = {{"\\n", '\n'},  {"\\u003e", '>'},  {"\\\"", '"'},
                   {"\\t", '\t'},  {"\\u0009", '\t'}, {"\\r", '\r'},
                   {"\\\\", '\\'}, {"\\u003c", '<'},  {"\\u0026", '&'}};
    for (size_t i = 0; i < JL_COUNT(escapes) && jl_text_starts(*rest, "\\"); i++)
        if (jl_text_skip(rest, escapes[i].text))
            return escapes[i].character;
    return 0;
}

/* `{"log":"...\n","stream":"stdout","time":"..."}`, exactly as Docker writes it. Jansson, which
 * reads any other form, takes several times as long as all the rest of a conversion. */
static bool open_usual_docker(jl_buffer *log, jl_enveloped *line) {
    jl_text rest = line->text;
    if (!jl_text_skip(&rest, "{\"log\":\""))
        return false;
    jl_buffer_assign(log, jl_json_take_unescaped(&rest));
    for (char c; (c = take_escape(&rest));) {
        jl_buffer_putc(log, c);
        jl_buffer_add(log, jl_json_take_unescaped(&rest));
    }
    log->bytes[log->length] = '\0';
    if (!jl_text_skip(&rest, "\",\"stream\":\""))
        return false;
    jl_text stream = jl_json_take_unescaped(&rest);
    if (!jl_text_skip(&rest, "\",\"time\":\""))
        return false;
    jl_text time = jl_json_take_unescaped(&rest);
    return jl_text_is(rest, "\"}") && take_docker(line, jl_buffer_text(log), stream, time);
}

static int64_t number_in(const json_t *record, const char *key) {
    const char *text = json_string_value(json_object_get(record, key));
    return text && jl_is_digit(*text) ? strtoll(text, NULL, 10) : JL_NONE;
}

/* The journal writes a message as an array of its bytes unless it is printable UTF-8. */
static bool read_message(jl_json_envelopes *envelopes, const json_t *message, jl_text *text) {
    *text = jl_json_text(message);
    if (!json_is_array(message))
        return json_is_string(message);
    jl_buffer_assign(&envelopes->unescaped, JL_NO_TEXT);
    for (size_t i = 0; i < json_array_size(message); i++) {
        const json_t *item = json_array_get(message, i);
        json_int_t byte = json_integer_value(item);
        if (!json_is_integer(item) || byte < 0 || byte > UINT8_MAX)
            return false;
        jl_buffer_putc(&envelopes->unescaped, (char)byte);
    }
    *text = jl_utf8_mend(&envelopes->utf8, jl_buffer_text(&envelopes->unescaped));
    return true;
}

/* `journalctl -o json` */
static bool open_journal(jl_json_envelopes *envelopes, const json_t *record, jl_enveloped *line) {
    jl_text text;
    if (!read_message(envelopes, json_object_get(record, "MESSAGE"), &text))
        return false;
    text.length -= jl_text_ends(text, "\n");
    text.length -= jl_text_ends(text, "\r");
    line->text = text;
    jl_enveloped_add(line, JL_ENVELOPE_SYSLOG);
    line->origin.host = member(record, "_HOSTNAME");
    line->origin.unit = member(record, "SYSLOG_IDENTIFIER");
    line->origin.pid = number_in(record, "_PID");
    line->origin.stamp = member(record, JOURNAL_TIME);
    line->origin.time_ns = jl_times(number_in(record, JOURNAL_TIME), 1000);
    return true;
}

/* Looks only where the key's rarest character is, which is in the given column. */
JL_INLINE bool has_key(jl_text text, const char *key, size_t column) {
    for (jl_text rest = text; rest.length;) {
        size_t at = (size_t)(jl_text_end(jl_text_split(&rest, key[column])) - text.at);
        if (at >= column && jl_text_starts(jl_text_after(text, at - column), key))
            return true;
    }
    return false;
}

/* An application's own JSON lines are not worth parsing. */
bool jl_json_envelope_open(jl_json_envelopes *envelopes, jl_enveloped *line) {
    if (open_usual_docker(&envelopes->unescaped, line))
        return true;
    jl_text text = line->text;
    bool docker = (jl_text_starts(text, "{\"log\":") || jl_text_starts(text, "{\"stream\":") ||
                   jl_text_starts(text, "{\"time\":")) &&
                  (has_key(text, "\"log\":\"", 3) || has_key(text, "\"log\": \"", 3));
    if (!(docker || has_key(text, JOURNAL_TIME, strlen("__REALTIME_TIMESTAM"))) || !is_modest(text))
        return false;
    const json_t *record = jl_json_tree_read(&envelopes->json, text);
    return docker ? open_docker(record, line) : open_journal(envelopes, record, line);
}

void jl_json_envelopes_free(jl_json_envelopes *envelopes) {
    jl_json_tree_free(envelopes->json);
    jl_buffer_free(&envelopes->unescaped);
    jl_utf8_free(&envelopes->utf8);
}
