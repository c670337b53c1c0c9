#include "formats/xlog/lines.h"

#include <inttypes.h>

#include "base/calendar.h"
#include "formats/plain.h"

enum { TAGS_WIDTH = 12, MAX_WAITING_BYTES = 1024 * 1024 };

void jl_add_decimal(jl_buffer *out, int64_t ns, int64_t unit_ns, int decimals) {
    int64_t scale = 1;
    for (int i = 0; i < decimals; i++)
        scale *= 10;
    int64_t step = unit_ns / scale;
    int64_t steps = ns < 0 ? 0 : ns / step + (ns % step * 2 >= step);
    jl_buffer_printf(out, "%" PRId64 ".%0*" PRId64, steps / scale, decimals, steps % scale);
}

static int64_t time_of(const jl_lines_out *lines) {
    return jl_either(lines->stamp.uptime_ns, lines->stamp.time_ns);
}

void jl_lines_stamp(jl_lines_out *lines, const jl_object *record, int64_t later_ns) {
    later_ns = jl_either(later_ns, 0);
    lines->stamp.time_ns = jl_plus(jl_number(record, JL_TIMESTAMP), later_ns);
    lines->stamp.uptime_ns = jl_plus(jl_number(record, JL_UPTIME_NS), later_ns);
}

bool jl_lines_in_time(const jl_lines_out *lines) {
    return time_of(lines) == JL_NONE ||
           jl_plus(time_of(lines), JL_MILLISECOND) >= lines->written_ns;
}

static size_t foreign_end(const jl_lines_out *lines) {
    return lines->foreign_start + lines->foreign.length;
}

static void write_foreign(jl_lines_out *lines, size_t end) {
    if (end <= lines->foreign_written)
        return;
    const char *at = lines->foreign.bytes + (lines->foreign_written - lines->foreign_start);
    jl_buffer_add(lines->out, (jl_text){at, end - lines->foreign_written});
    lines->foreign_written = end;
    if (end == foreign_end(lines)) {
        lines->foreign_start = end;
        lines->foreign.length = 0;
    }
}

void jl_lines_pass_foreign(jl_lines_out *lines) {
    if (!lines->count || lines->foreign.length > MAX_WAITING_BYTES)
        write_foreign(lines, foreign_end(lines));
}

void jl_line_begin_as(jl_lines_out *lines, jl_text level, jl_text tags) {
    jl_buffer *text = &lines->text;
    if (lines->count == JL_MAX_WAITING_LINES || text->length > MAX_WAITING_BYTES)
        jl_lines_release(lines, lines->count / 2);
    lines->waiting[lines->count].offset = text->length;
    if (lines->stamp.time_ns != JL_NONE) {
        char date[JL_DATE_LENGTH];
        jl_date_write(date, lines->stamp.time_ns);
        jl_buffer_printf(text, "[%.*s+0000]", JL_DATE_LENGTH - 1, date);
    }
    if (lines->stamp.uptime_ns != JL_NONE) {
        jl_buffer_putc(text, '[');
        jl_add_decimal(text, lines->stamp.uptime_ns, JL_SECOND, 3);
        jl_buffer_puts(text, "s]");
    }
    jl_buffer_putc(text, '[');
    jl_add_plain(text, level);
    jl_buffer_puts(text, "][");
    for (size_t i = 0; tags.length; i++) {
        if (i)
            jl_buffer_putc(text, ',');
        jl_add_plain(text, jl_text_split(&tags, '\n'));
    }
    size_t width = 0;
    while (text->bytes[text->length - width - 1] != '[')
        width++;
    jl_buffer_printf(text, "%*s] ", width < TAGS_WIDTH ? TAGS_WIDTH - (int)width : 0, "");
    if (lines->gc_id != JL_NONE)
        jl_buffer_printf(text, "GC(%" PRId64 ") %s", lines->gc_id, lines->prefix);
}

jl_buffer *jl_line_begin(jl_lines_out *lines, const char *level, const char *tags) {
    jl_line_begin_as(lines, jl_text_of(level), jl_text_of(tags));
    return &lines->text;
}

/* Stamps are rounded to milliseconds, so lines within one of each other stay in arrival order. */
static bool goes_before(const jl_waiting_line *line, const jl_waiting_line *other) {
    return !(line->fixed && other->fixed) &&
           jl_minus(other->time_ns, JL_MILLISECOND) > line->time_ns;
}

void jl_line_end(jl_lines_out *lines) {
    jl_buffer_putc(&lines->text, '\n');
    jl_waiting_line line = lines->waiting[lines->count];
    if (lines->direct) {
        jl_buffer_add(lines->out, jl_text_after(jl_buffer_text(&lines->text), line.offset));
        lines->text.length = line.offset;
        return;
    }
    size_t at = lines->count++;
    if (!at)
        lines->first = lines->stamp;
    line.length = lines->text.length - line.offset;
    line.time_ns = jl_either(time_of(lines), at ? lines->waiting[at - 1].time_ns : JL_NONE);
    line.fixed = lines->fixed;
    line.foreign_end = foreign_end(lines);
    for (; at > 0 && goes_before(&line, &lines->waiting[at - 1]); at--) {
        lines->waiting[at] = lines->waiting[at - 1];
        line.foreign_end = lines->waiting[at].foreign_end;
    }
    lines->waiting[at] = line;
}

void jl_lines_release(jl_lines_out *lines, size_t kept) {
    size_t written = lines->count - kept;
    jl_buffer old = lines->text;
    lines->text = lines->spare;
    lines->text.length = 0;
    for (size_t i = 0; i < lines->count; i++) {
        jl_waiting_line line = lines->waiting[i];
        jl_text text = {old.bytes + line.offset, line.length};
        if (i < written) {
            write_foreign(lines, line.foreign_end);
            lines->written_ns = jl_either(line.time_ns, lines->written_ns);
        } else {
            line.offset = lines->text.length;
            lines->waiting[i - written] = line;
        }
        jl_buffer_add(i < written ? lines->out : &lines->text, text);
    }
    lines->spare = old;
    lines->released |= written > 0;
    lines->count = kept;
    jl_lines_pass_foreign(lines);
}
