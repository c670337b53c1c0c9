#include "parts.h"

#include "base/calendar.h"

enum { MOST_DIGITS = 18, LONGEST_DATE = 48 };

static void skip_blanks(jl_parts *parts) {
    parts->rest = jl_text_after(parts->rest, jl_text_indent(parts->rest));
}

jl_text jl_take_word(jl_parts *parts) {
    skip_blanks(parts);
    return jl_text_split(&parts->rest, ' ');
}

jl_text jl_take_until(jl_parts *parts, char separator) {
    return jl_text_trim(jl_text_split(&parts->rest, separator));
}

/* Takes what follows the last separator off the end of the text, or all of it. */
static jl_text take_last(jl_text *text, char separator) {
    size_t from = text->length;
    while (from && text->at[from - 1] != separator)
        from--;
    jl_text last = jl_text_after(*text, from);
    *text = jl_text_trim((jl_text){text->at, from - (from > 0)});
    return last;
}

int64_t jl_number_from(jl_text digits) {
    int64_t number = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (!jl_is_digit(digits.at[i]) || i == MOST_DIGITS)
            return JL_NONE;
        number = number * 10 + (digits.at[i] - '0');
    }
    return digits.length ? number : JL_NONE;
}

/* `1772442847.123456` */
static int64_t since_1970(jl_text stamp) {
    int64_t seconds = jl_number_from(jl_text_split(&stamp, '.'));
    int64_t fraction = jl_number_from(stamp);
    for (size_t places = stamp.length; places < 9; places++)
        fraction = jl_times(fraction, 10);
    return jl_plus(jl_times(seconds, JL_SECOND), fraction);
}

/* Besides ISO 8601, a date can have slashes, a weekday before it, or a blank before its zone. */
static bool read_date(jl_text stamp, jl_date *date) {
    if (stamp.length > 4 && stamp.at[3] == ' ')
        stamp = jl_text_after(stamp, 4);
    char dashed[LONGEST_DATE];
    if (jl_text_starts_like(stamp, "9999/99/99") && stamp.length <= sizeof dashed) {
        stamp.at = memcpy(dashed, stamp.at, stamp.length);
        dashed[4] = dashed[7] = '-';
    }
    if (!jl_date_read(stamp, date))
        return false;
    jl_text zone = jl_text_after(stamp, date->length);
    if (jl_text_is(zone, " UTC")) {
        date->offset_ns = 0;
    } else if (jl_text_starts_like(zone, " +9999") || jl_text_starts_like(zone, " -9999")) {
        int64_t figure = jl_number_from(jl_text_after(zone, 2));
        int64_t minutes = jl_plus(jl_times(figure / 100, 60), figure % 100);
        date->offset_ns = jl_times(minutes, (zone.at[1] == '-' ? -60 : 60) * JL_SECOND);
    }
    return true;
}

void jl_put_stamp(jl_parts *parts, jl_text stamp) {
    jl_origin *origin = &parts->line->origin;
    if (!origin->outer_stamp.length)
        origin->outer_stamp = origin->stamp;
    origin->stamp = stamp;
    jl_date date;
    if (read_date(stamp, &date)) {
        origin->time_ns = jl_either(jl_date_utc(&date), origin->time_ns);
        parts->line->local_ns = date.local_ns;
    } else if (jl_text_starts_like(stamp, "9999999999.999")) {
        origin->time_ns = since_1970(stamp);
    }
}

void jl_take_stamp(jl_parts *parts, int words) {
    jl_text first = jl_take_word(parts);
    jl_text last = first;
    while (--words || jl_text_starts_like(parts->rest, "+9999 ") ||
           jl_text_starts_like(parts->rest, "-9999 ")) {
        last = jl_take_word(parts);
        words += !words;
    }
    jl_put_stamp(parts, jl_text_between(first.at, jl_text_end(last)));
}

void jl_take_sender(jl_parts *parts) {
    jl_origin *origin = &parts->line->origin;
    jl_text host = jl_take_until(parts, ':');
    jl_text unit = take_last(&host, ' ');
    origin->host = host;
    origin->unit = jl_text_split(&unit, '[');
    origin->pid = jl_number_from(jl_text_split(&unit, ']'));
}

static jl_text take_value(jl_parts *parts) {
    jl_text word = jl_take_word(parts);
    return jl_text_is(word, "-") ? JL_NO_TEXT : word;
}

void jl_take_syslog_header(jl_parts *parts) {
    jl_origin *origin = &parts->line->origin;
    jl_text stamp = take_value(parts);
    if (stamp.length)
        jl_put_stamp(parts, stamp);
    origin->host = take_value(parts);
    origin->unit = take_value(parts);
    jl_text process = take_value(parts);
    origin->pid = jl_number_from(process);
    if (origin->pid == JL_NONE)
        origin->instance = process;
}

void jl_take_instance(jl_parts *parts) {
    jl_origin *origin = &parts->line->origin;
    jl_take_until(parts, '[');
    jl_text source = origin->unit = jl_take_until(parts, ']');
    jl_text last = take_last(&source, '/');
    if (source.length) {
        origin->unit = source;
        origin->instance = last;
    }
    bool errors = jl_text_is(jl_take_word(parts), "ERR");
    origin->stream = errors ? JL_LITERAL("stderr") : JL_LITERAL("stdout");
}

void jl_take_logcat_stamp(jl_parts *parts) {
    skip_blanks(parts);
    bool has_day = parts->rest.at[2] == '-' || parts->rest.at[4] == '-';
    jl_take_stamp(parts, has_day ? 2 : 1);
}

/* The rest of the prefix, less its colon. */
static jl_text take_to_colon(jl_parts *parts) {
    jl_text text = jl_text_trim(parts->rest);
    text.length--;
    return jl_text_trim(text);
}

void jl_take_logcat_columns(jl_parts *parts) {
    jl_origin *origin = &parts->line->origin;
    jl_text pid = jl_take_word(parts);
    origin->tid = jl_take_word(parts);
    origin->level = jl_take_word(parts);
    if (jl_is_digit(origin->level.at[0])) {
        origin->uid = jl_text_split(&pid, ':');
        pid = origin->tid;
        origin->tid = origin->level;
        origin->level = jl_take_word(parts);
    }
    origin->pid = jl_number_from(pid);
    origin->tag = take_to_colon(parts);
}

void jl_take_logcat_tag(jl_parts *parts, bool has_pid) {
    jl_origin *origin = &parts->line->origin;
    origin->level = jl_take_until(parts, '/');
    origin->tag = take_to_colon(parts);
    if (!has_pid)
        return;
    origin->tag.length--;
    jl_text ids = take_last(&origin->tag, '(');
    origin->pid = jl_number_from(jl_text_trim(take_last(&ids, ':')));
    origin->uid = ids;
}

void jl_take_studio_ids(jl_parts *parts, char separator) {
    parts->line->origin.pid = jl_number_from(jl_take_until(parts, '-'));
    parts->line->origin.tid = jl_take_until(parts, separator);
}

void jl_take_studio_columns(jl_parts *parts) {
    jl_origin *origin = &parts->line->origin;
    jl_text columns = jl_text_trim(parts->rest);
    origin->level = take_last(&columns, ' ');
    jl_text last = take_last(&columns, ' ');
    /* The column of the process can be hidden. */
    origin->tag = columns.length ? columns : last;
    origin->process = columns.length ? last : JL_NO_TEXT;
}
