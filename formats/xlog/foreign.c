#include "formats/xlog/foreign.h"

#include "base/calendar.h"
#include "formats/plain.h"

static void add_lines(jl_buffer *out, jl_text rest, bool indented) {
    do {
        jl_add_plain(out, jl_text_split(&rest, '\n'));
        jl_buffer_putc(out, '\n');
        if (indented && rest.length && !jl_is_blank(rest.at[0]))
            jl_buffer_putc(out, '\t');
    } while (rest.length);
}

static void add_part(jl_buffer *out, const char *before, jl_text part, const char *after) {
    if (!part.length)
        return;
    jl_buffer_puts(out, before);
    jl_add_plain(out, part);
    jl_buffer_puts(out, after);
}

/* A record that was stored without its lines is written in Logback's usual layout. */
static void add_layout(jl_buffer *out, const jl_object *record) {
    if (jl_holds(record, JL_TIMESTAMP)) {
        char date[JL_DATE_LENGTH];
        jl_date_write(date, jl_number(record, JL_TIMESTAMP));
        add_part(out, "", (jl_text){date, sizeof date}, " ");
    } else {
        add_part(out, "", jl_string(record, JL_APP_STAMP), " ");
    }
    add_part(out, "[", jl_string(record, JL_APP_THREAD), "] ");
    add_part(out, "", jl_string(record, JL_LOG_LEVEL), " ");
    add_part(out, "", jl_string(record, JL_APP_LOGGER), " ");
    JL_EACH_ITEM (entry, jl_object_in(record, JL_APP_LOG), JL_APP_CONTEXT) {
        add_part(out, "", jl_text_in(entry, JL_SETTING_NAME), "=");
        jl_add_plain(out, jl_text_in(entry, JL_SETTING_VALUE));
        jl_buffer_putc(out, ' ');
    }
    jl_buffer_puts(out, "- ");
}

void jl_write_foreign(jl_buffer *out, const jl_object *record) {
    int64_t kind = jl_number(record, JL_KIND);
    if (kind == JL_KIND_UNPARSED && jl_holds(record, JL_MESSAGE)) {
        add_lines(out, jl_string(record, JL_MESSAGE), false);
    } else if (kind == JL_KIND_APP_LOG && jl_holds(record, JL_RAW)) {
        add_lines(out, jl_string(record, JL_RAW), false);
    } else if (kind == JL_KIND_APP_LOG) {
        add_layout(out, record);
        /* Indented, a later line of the message cannot be taken for the JVM's. */
        add_lines(out, jl_string(record, JL_MESSAGE), true);
    }
}
