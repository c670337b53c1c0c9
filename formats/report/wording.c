#include "formats/report/wording.h"

#include <inttypes.h>

#include "analysis/containers/excerpt.h"
#include "base/calendar.h"
#include "formats/plain.h"

/* A character has up to four bytes, and it takes one more character to know that text is cut. */
static_assert((JL_NAME_WIDTH + 1) * 4 <= JL_KEPT_NAME_BYTES, "names are kept too short to show");
static_assert((JL_PATH_WIDTH + 1) * 4 <= JL_KEPT_PATH_BYTES, "paths are kept too short to show");

enum { MOST_TITLE_BYTES = 4096 };

static bool continues(char byte) {
    return (byte & 0xC0) == 0x80;
}

size_t jl_width_of(jl_text text) {
    size_t width = 0;
    for (size_t i = 0; i < text.length; i++)
        width += !continues(text.at[i]);
    return width;
}

/* U+2028 to U+202E and U+2066 to U+2069 break a line, or reverse the figures after them. */
static bool reorders(jl_text character) {
    unsigned char last = (unsigned char)character.at[character.length - 1];
    return (jl_text_starts(character, "\xE2\x80") && last >= 0xA8 && last <= 0xAE) ||
           (jl_text_starts(character, "\xE2\x81") && last >= 0xA6 && last <= 0xA9);
}

void jl_say_text(jl_buffer *out, jl_text text, size_t width) {
    const char *dots = jl_width_of(text) > width ? "..." : "";
    for (size_t left = width - strlen(dots); left && text.length; left--) {
        jl_text character = {text.at, 1};
        while (character.length < text.length && continues(text.at[character.length]))
            character.length++;
        if (text.at[0] == '\t' || reorders(character))
            jl_buffer_putc(out, ' ');
        else
            jl_add_plain(out, character);
        text = jl_text_after(text, character.length);
    }
    jl_buffer_puts(out, dots);
}

void jl_say_ms(jl_buffer *out, double ns) {
    jl_buffer_printf(out, "%.3f", ns / JL_MILLISECOND);
}

/* To three significant digits, or to the unit. */
static void say_rounded(jl_buffer *out, double figure, const char *unit) {
    int decimals = figure >= 99.95 || figure == 0 ? 0 : figure >= 9.995 ? 1 : figure >= 1 ? 2 : 3;
    jl_buffer_printf(out, "%.*f %s", decimals, figure, unit);
}

void jl_say_time(jl_buffer *out, double ns) {
    double seconds = ns / JL_SECOND;
    int64_t minutes = seconds < 1e18 ? (int64_t)(seconds / 60) : 0;
    if (seconds < 1)
        say_rounded(out, ns / JL_MILLISECOND, "ms");
    else if (minutes < 10)
        say_rounded(out, seconds, "s");
    else if (minutes < 120)
        say_rounded(out, seconds / 60, "min");
    else if (minutes / 60 < 48)
        jl_buffer_printf(out, "%" PRId64 " h %02" PRId64 " min", minutes / 60, minutes % 60);
    else
        jl_buffer_printf(out, "%" PRId64 " d %" PRId64 " h", minutes / 60 / 24, minutes / 60 % 24);
}

void jl_say_size(jl_buffer *out, double bytes) {
    static const char *const units[] = {"KB", "MB", "GB", "TB"};
    size_t unit = 0;
    for (bytes /= 1024; bytes >= 1024 && unit + 1 < JL_COUNT(units); unit++)
        bytes /= 1024;
    say_rounded(out, bytes, units[unit]);
}

void jl_say_count(jl_buffer *out, int64_t count, const char *noun) {
    jl_buffer_printf(out, "%" PRId64 " %s%s", count, noun, count == 1 ? "" : "s");
}

void jl_say_date(jl_buffer *out, int64_t utc_ns, size_t first, size_t end) {
    char date[JL_DATE_LENGTH];
    jl_date_write(date, utc_ns);
    date[JL_DAY_END] = ' ';
    jl_buffer_add(out, jl_text_between(date + first, date + end));
}

static jl_text without_folder(jl_text file, jl_text source) {
    while (source.length && source.at[source.length - 1] != '/')
        source.length--;
    bool shared =
        file.length > source.length && jl_text_equal(source, (jl_text){file.at, source.length});
    return shared ? jl_text_after(file, source.length) : file;
}

static bool say_when(jl_buffer *out, const jl_object *record) {
    if (jl_holds(record, JL_TIMESTAMP))
        jl_say_date(out, jl_number(record, JL_TIMESTAMP), 0, JL_SECOND_END);
    else if (jl_holds(record, JL_UPTIME_NS))
        jl_buffer_printf(out, "%.3f s", (double)jl_number(record, JL_UPTIME_NS) / JL_SECOND);
    else
        return false;
    return true;
}

static void say_where(jl_buffer *out, const jl_object *record) {
    jl_text file = jl_string(record, JL_SRC_FILE);
    jl_say_text(out, without_folder(file, jl_source_of(record)), JL_PATH_WIDTH);
    if (jl_holds(record, JL_SRC_LINE))
        jl_buffer_printf(out, "%s%" PRId64, file.length ? ":" : "line ",
                         jl_number(record, JL_SRC_LINE));
}

void jl_say_when_and_where(jl_buffer *out, const jl_object *record) {
    say_when(out, record);
    jl_buffer_putc(out, '\t');
    say_where(out, record);
    jl_buffer_putc(out, '\n');
}

void jl_say_place(jl_buffer *out, const char *before, const jl_object *record) {
    jl_buffer_puts(out, before);
    size_t start = out->length;
    if (say_when(out, record) && jl_holds(record, JL_SRC_LINE))
        jl_buffer_puts(out, ", ");
    say_where(out, record);
    if (out->length == start)
        out->length -= strlen(before);
}

static void add_to_title(jl_buffer *out, size_t start, const char *before, jl_text part) {
    if (!part.length || out->length - start > MOST_TITLE_BYTES)
        return;
    jl_buffer_puts(out, before);
    jl_say_text(out, part, JL_NAME_WIDTH);
}

void jl_say_title(jl_buffer *out, const jl_object *identity) {
    static const jl_field senders[] = {JL_ORIGIN_HOST, JL_ORIGIN_POD,      JL_ORIGIN_CONTAINER,
                                       JL_ORIGIN_UNIT, JL_ORIGIN_INSTANCE, JL_ORIGIN_JOB};
    size_t start = out->length;
    jl_text source = jl_source_of(identity);
    jl_say_text(out, source.length ? source : JL_LITERAL("standard input"), JL_PATH_WIDTH);
    if (jl_holds(identity, JL_JVM_RUN))
        jl_buffer_printf(out, ", run %" PRId64, jl_number(identity, JL_JVM_RUN));
    for (size_t i = 0; i < JL_COUNT(senders); i++)
        add_to_title(out, start, ", ", jl_string(identity, senders[i]));
    if (jl_holds(identity, JL_PID))
        jl_buffer_printf(out, ", pid %" PRId64, jl_number(identity, JL_PID));
    JL_EACH_ITEM (label, identity, JL_LABELS) {
        add_to_title(out, start, ", ", jl_text_in(label, JL_SETTING_NAME));
        add_to_title(out, start, "=", jl_text_in(label, JL_SETTING_VALUE));
    }
}
