#include "text/prefixes.h"

#include "base/calendar.h"
#include "text/utf8.h"

enum { LONGEST_NAME = 256 };

/* Editors strip the blank after a prefix when nothing follows it. */
static bool skip_gap(jl_text *rest) {
    return !rest->length || jl_text_skip(rest, " ");
}

/* As strchr, but a few comparisons once it is inlined. */
JL_INLINE bool is_among(char c, const char *stops) {
    bool found = !c;
    for (size_t i = 0; i < strlen(stops); i++)
        found |= c == stops[i];
    return found;
}

JL_INLINE jl_text take_until(jl_text *rest, const char *stops) {
    size_t most = rest->length < LONGEST_NAME ? rest->length : LONGEST_NAME;
    size_t length = 0;
    while (length < most && !is_among(rest->at[length], stops))
        length++;
    jl_text taken = {rest->at, length};
    *rest = jl_text_after(*rest, length);
    return taken;
}

static int64_t take_number(jl_text *rest) {
    int64_t number = 0;
    size_t length = 0;
    for (; length < rest->length && length < 18 && jl_is_digit(rest->at[length]); length++)
        number = number * 10 + (rest->at[length] - '0');
    *rest = jl_text_after(*rest, length);
    return length ? number : JL_NONE;
}

static bool take_date(jl_enveloped *line) {
    jl_date date;
    if (!jl_date_read(line->text, &date))
        return false;
    line->origin.stamp = (jl_text){line->text.at, date.length};
    line->origin.time_ns = jl_date_utc(&date);
    line->local_ns = date.local_ns;
    line->text = jl_text_after(line->text, date.length);
    return true;
}

/* `app-07 java[4127]: `, or with no host. */
static jl_certainty take_sender(jl_enveloped *line) {
    jl_enveloped after = *line;
    jl_text *rest = &after.text;
    after.origin.host = take_until(rest, " [:");
    if (jl_text_starts(*rest, "[")) {
        *rest = line->text;
        after.origin.host = JL_NO_TEXT;
    } else if (!after.origin.host.length || !jl_text_skip(rest, " ")) {
        return JL_NO_PREFIX;
    }
    after.origin.unit = take_until(rest, " [:");
    if (jl_text_skip(rest, "[") &&
        ((after.origin.pid = take_number(rest)) == JL_NONE || !jl_text_skip(rest, "]")))
        return JL_NO_PREFIX;
    if (!after.origin.unit.length || !jl_text_skip(rest, ":") || !skip_gap(rest))
        return JL_NO_PREFIX;
    after.origin.envelope = JL_ENVELOPE_SYSLOG;
    *line = after;
    return after.origin.pid != JL_NONE ? JL_SURE_PREFIX : JL_MAYBE_PREFIX;
}

/* `2026-03-11T09:04:08.033093873Z `, then CRI's `stdout F ` or syslog's sender. */
static jl_certainty peel_dated(jl_enveloped *line) {
    if (!take_date(line) || line->origin.stamp.at[10] != 'T' || !skip_gap(&line->text))
        return JL_NO_PREFIX;
    jl_text rest = line->text;
    jl_text stream = take_until(&rest, " ");
    bool partial = jl_text_skip(&rest, " P");
    if ((jl_text_is(stream, "stdout") || jl_text_is(stream, "stderr")) &&
        (partial || jl_text_skip(&rest, " F")) && skip_gap(&rest)) {
        line->origin.envelope = JL_ENVELOPE_CRI;
        line->origin.stream = stream;
        line->partial = partial;
        line->text = rest;
        return JL_SURE_PREFIX;
    }
    /* Syslog writes at most six decimals, and with no pid a capitalised word is seldom a host. */
    bool nanoseconds = jl_text_starts_like(jl_text_after(line->origin.stamp, 19), ".9999999");
    jl_enveloped sent = *line;
    jl_certainty syslog = nanoseconds ? JL_NO_PREFIX : take_sender(&sent);
    if (syslog == JL_SURE_PREFIX || (syslog && !(stream.at[0] >= 'A' && stream.at[0] <= 'Z'))) {
        *line = sent;
        return syslog;
    }
    line->origin.envelope = JL_ENVELOPE_KUBECTL;
    return nanoseconds ? JL_LIKELY_PREFIX : JL_MAYBE_PREFIX;
}

/* `Mar  4 08:24:49 `, which has no year, or journalctl's `Tue 2026-03-04 08:24:49 UTC `. */
static jl_certainty peel_syslog(jl_enveloped *line) {
    const char *start = line->text.at;
    if (line->text.length < 4 || start[3] != ' ')
        return JL_NO_PREFIX;
    jl_text *rest = &line->text;
    *rest = jl_text_after(*rest, 4);
    if (jl_text_starts_like(*rest, "99 99:99:99") || jl_text_starts_like(*rest, " 9 99:99:99")) {
        *rest = jl_text_after(*rest, sizeof "dd hh:mm:ss" - 1);
        if (jl_text_skip(rest, "."))
            take_number(rest);
    } else if (take_date(line) && jl_text_skip(rest, " ")) {
        line->origin.time_ns = jl_text_is(take_until(rest, " "), "UTC") ? line->local_ns : JL_NONE;
    } else {
        return JL_NO_PREFIX;
    }
    line->origin.stamp = jl_text_between(start, rest->at);
    return jl_text_skip(rest, " ") && take_sender(line) ? JL_SURE_PREFIX : JL_NO_PREFIX;
}

/* journalctl's `[  123.456789] ` since boot, or `1772442847.123456 ` since 1970. */
static jl_certainty peel_seconds(jl_enveloped *line) {
    jl_text *rest = &line->text;
    const char *start = rest->at;
    bool since_boot = jl_text_skip(rest, "[");
    *rest = jl_text_after(*rest, jl_text_indent(*rest));
    int64_t seconds = take_number(rest);
    if (!jl_text_starts_like(*rest, since_boot ? ".999999] " : ".999999 ") ||
        !jl_text_skip(rest, "."))
        return JL_NO_PREFIX;
    int64_t micros = take_number(rest);
    jl_text_skip(rest, "]");
    line->origin.stamp = jl_text_between(start, rest->at);
    if (!since_boot)
        line->origin.time_ns = jl_plus(jl_times(seconds, JL_SECOND), micros * 1000);
    return jl_text_skip(rest, " ") ? take_sender(line) : JL_NO_PREFIX;
}

/* RFC 5424 writes a dash for a field that has no value. */
static jl_text take_field(jl_text *rest) {
    jl_text field = take_until(rest, " ");
    return jl_text_is(field, "-") ? JL_NO_TEXT : field;
}

/* `[id name="value"][id ...]`, where a backslash escapes the next character. */
static bool skip_structured_data(jl_text *rest) {
    if (!jl_text_starts(*rest, "["))
        return jl_text_skip(rest, "-");
    bool quoted = false;
    for (size_t i = 0; i < rest->length; i++) {
        quoted ^= rest->at[i] == '"';
        if (rest->at[i] == '\\') {
            i++;
        } else if (rest->at[i] == ']' && !quoted &&
                   !jl_text_starts(jl_text_after(*rest, i + 1), "[")) {
            *rest = jl_text_after(*rest, i + 1);
            return true;
        }
    }
    return false;
}

/* `<14>`, then either of those, or RFC 5424's `1 DATE HOST APP PID MSGID DATA `. */
static jl_certainty peel_priority(jl_enveloped *line) {
    jl_text *rest = &line->text;
    if (!jl_text_skip(rest, "<") || take_number(rest) == JL_NONE || !jl_text_skip(rest, ">") ||
        !rest->length)
        return JL_NO_PREFIX;
    if (!jl_text_skip(rest, "1 "))
        return jl_is_digit(rest->at[0]) ? peel_dated(line) : peel_syslog(line);
    if (!jl_text_skip(rest, "-") && !take_date(line))
        return JL_NO_PREFIX;
    jl_text fields[4];
    for (size_t i = 0; i < JL_COUNT(fields); i++) {
        if (!jl_text_skip(rest, " "))
            return JL_NO_PREFIX;
        fields[i] = take_field(rest);
    }
    if (!skip_gap(rest) || (rest->length && !skip_structured_data(rest)) || !skip_gap(rest))
        return JL_NO_PREFIX;
    jl_text_skip(rest, JL_BYTE_ORDER_MARK);
    line->origin.envelope = JL_ENVELOPE_SYSLOG;
    line->origin.host = fields[0];
    line->origin.unit = fields[1];
    line->origin.pid = take_number(&fields[2]);
    return JL_SURE_PREFIX;
}

/* `[pod/shop-6d4f8b7c9-k2x7p/app] ` */
static jl_certainty peel_pod(jl_enveloped *line) {
    jl_text *rest = &line->text;
    if (!jl_text_skip(rest, "[pod/"))
        return JL_NO_PREFIX;
    line->origin.envelope = JL_ENVELOPE_KUBECTL;
    line->origin.pod = take_until(rest, "/] ");
    if (jl_text_skip(rest, "/"))
        line->origin.container = take_until(rest, "] ");
    return jl_text_skip(rest, "]") && skip_gap(rest) ? JL_SURE_PREFIX : JL_NO_PREFIX;
}

/* Tanuki's `INFO   | jvm 1    | 2026/03/11 08:52:13 | `, or Compose's `shop-1  | `. */
static jl_certainty peel_columns(jl_enveloped *line) {
    jl_text *rest = &line->text;
    jl_text first = take_until(rest, " |");
    *rest = jl_text_after(*rest, jl_text_indent(*rest));
    if (!first.length || !jl_text_skip(rest, "|") || !skip_gap(rest))
        return JL_NO_PREFIX;
    jl_text after = *rest;
    jl_text source = jl_text_trim(take_until(&after, "|"));
    if (!jl_text_skip(&after, "| ") || !jl_text_starts_like(after, "9999/99/99 99:99:99")) {
        line->origin.envelope = JL_ENVELOPE_COMPOSE;
        line->origin.container = first;
        return jl_is_digit(first.at[first.length - 1]) ? JL_LIKELY_PREFIX : JL_MAYBE_PREFIX;
    }
    jl_text stamp = jl_text_trim(take_until(&after, "|"));
    char dashed[LONGEST_NAME];
    memcpy(dashed, stamp.at, stamp.length);
    dashed[4] = dashed[7] = '-';
    jl_date date;
    if (!jl_date_read((jl_text){dashed, stamp.length}, &date) || !jl_text_skip(&after, "|") ||
        !skip_gap(&after))
        return JL_NO_PREFIX;
    line->origin.envelope = JL_ENVELOPE_TANUKI;
    line->origin.level = first;
    line->origin.unit = source;
    line->origin.stamp = stamp;
    line->local_ns = date.local_ns;
    *rest = after;
    return JL_SURE_PREFIX;
}

static jl_certainty peel_quote(jl_enveloped *line) {
    while (jl_text_skip(&line->text, ">") || jl_text_skip(&line->text, "&gt;"))
        line->origin.envelope = JL_ENVELOPE_QUOTE;
    skip_gap(&line->text);
    return line->origin.envelope == JL_ENVELOPE_QUOTE ? JL_LIKELY_PREFIX : JL_NO_PREFIX;
}

/* A function that finds no prefix may have changed its line, so it is given a copy. */
static jl_certainty try_peel(jl_certainty (*peel)(jl_enveloped *), jl_enveloped *line) {
    jl_enveloped inner = *line;
    jl_certainty certainty = peel(&inner);
    if (certainty)
        *line = inner;
    return certainty;
}

jl_certainty jl_prefix_peel(jl_enveloped *enveloped) {
    jl_text line = enveloped->text;
    jl_certainty certainty = JL_NO_PREFIX;
#define PREFIX(peel, test)                                                                         \
    if (!certainty && (test))                                                                      \
        certainty = try_peel(peel, enveloped);
#include "text/expand_prefixes.h"
    return certainty;
}
