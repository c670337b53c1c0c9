/* The attributes of the current tag, which come in any order. */
#include "grammar/openj9/openj9.h"

void jl_j9_open_tag(jl_j9_tag *tag, jl_text name, jl_j9_origin origin) {
    tag->name = name;
    tag->origin = origin;
    tag->count = 0;
    tag->last = false;
    tag->owner = NULL;
    tag->moment = NULL;
    tag->exhausted = JL_NO_TEXT;
}

/* Past the limit, each new attribute replaces the last one. */
void jl_j9_add(jl_j9_tag *tag, jl_j9_role role, jl_text name) {
    tag->count += tag->count < JL_J9_MAX_ATTRIBUTES;
    tag->attributes[tag->count - 1] = (jl_j9_attribute){name, JL_NO_TEXT, JL_NONE, role, false};
}

void jl_j9_assign(jl_j9_tag *tag, jl_text value, int64_t number) {
    tag->attributes[tag->count - 1].value = value;
    tag->attributes[tag->count - 1].number = number;
}

/* Milliseconds are the log's only fractions, but for the shares of `<cpu-util>`. */
void jl_j9_note_fraction(jl_j9_tag *tag) {
    jl_j9_attribute *attribute = &tag->attributes[tag->count - 1];
    bool time = attribute->role == JL_J9_COUNT ? !jl_text_is(tag->name, "cpu-util")
                                               : jl_text_is(tag->name, "timesms");
    attribute->role = time ? JL_J9_TIME : JL_J9_LABEL;
}

int64_t jl_j9_first_time(jl_j9 *j) {
    for (size_t i = 0; i < j->tag.count; i++)
        if (j->tag.attributes[i].role == JL_J9_TIME)
            return jl_j9_find(j, j->tag.attributes[i].name)->number;
    return JL_NONE;
}

jl_text jl_j9_peek(const jl_j9 *j, const char *name) {
    for (size_t i = 0; i < j->tag.count; i++)
        if (jl_text_is(j->tag.attributes[i].name, name))
            return j->tag.attributes[i].value;
    return JL_NO_TEXT;
}

void jl_j9_date(jl_j9 *j, jl_record *record, int64_t earlier_ns) {
    int64_t local_ns = jl_minus(jl_j9_number(j, "timestamp"), earlier_ns);
    if (local_ns != JL_NONE)
        jl_set_local_start(j->reader.jvm, record, local_ns);
}

/* What stands between `&` and `;`, as a code point. 0 if it is none. */
static uint32_t code_of(jl_text entity) {
    static const char *const names[] = {"<lt", ">gt", "&amp", "\"quot", "'apos", " nbsp"};
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < JL_COUNT(names); i++)
        if (jl_text_is(entity, names[i] + 1))
            return (uint32_t)names[i][0];
    if (!jl_text_starts(entity, "#"))
        return 0;
    uint32_t base = jl_text_starts(entity, "#x") ? 16 : 10;
    uint32_t code = 0;
    for (size_t i = base == 16 ? 2 : 1; i < entity.length; i++) {
        const char *digit = memchr(digits, entity.at[i] | 0x20, base);
        if (!digit)
            return 0;
        code = code * base + (uint32_t)(digit - digits);
    }
    return code;
}

/* A line end would split an item of a list, so control characters stay as they are logged. */
static bool is_printable(uint32_t code) {
    return code == '\t' || (code >= ' ' && code < 0xD800) || (code >= 0xE000 && code <= 0x10FFFF);
}

static void put_utf8(jl_buffer *to, uint32_t code) {
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    jl_buffer_putc(to, (char)(leads[more] | code >> 6 * more));
    while (more--)
        jl_buffer_putc(to, (char)(0x80 | (code >> 6 * more & 0x3F)));
}

void jl_j9_decode(jl_buffer *to, jl_text text) {
    enum { LONGEST_ENTITY = sizeof "&#x10FFFF;" - 1 };
    while (text.length) {
        size_t reach = text.length < LONGEST_ENTITY ? text.length : LONGEST_ENTITY;
        const char *end = text.at[0] == '&' ? memchr(text.at, ';', reach) : NULL;
        uint32_t code = end ? code_of(jl_text_between(text.at + 1, end)) : 0;
        if (is_printable(code)) {
            put_utf8(to, code);
            text = jl_text_between(end + 1, jl_text_end(text));
        } else {
            jl_buffer_putc(to, text.at[0]);
            text = jl_text_after(text, 1);
        }
    }
}

jl_text jl_j9_decoded(jl_j9 *j, jl_text text) {
    jl_buffer_assign(&j->reader.text, JL_NO_TEXT);
    jl_j9_decode(&j->reader.text, text);
    return jl_buffer_text(&j->reader.text);
}

void jl_j9_keep_note(jl_j9 *j, jl_record *record, jl_text note) {
    jl_buffer_assign(&j->reader.text, j->tag.name);
    jl_buffer_puts(&j->reader.text, ": ");
    jl_j9_decode(&j->reader.text, note);
    jl_set_more(record, JL_GC_NOTES, jl_buffer_text(&j->reader.text));
}

static void keep_figure(jl_j9 *j, jl_record *record, jl_text type, const jl_j9_attribute *figure) {
    static const jl_field fields[] = {[JL_J9_COUNT] = JL_MEASURE_COUNT,
                                      [JL_J9_SIZE] = JL_MEASURE_SIZE_BYTES,
                                      [JL_J9_TIME] = JL_MEASURE_DURATION_NS};
    jl_buffer *name = &j->reader.text;
    jl_buffer_assign(name, jl_text_of(j->tag.moment ? j->tag.moment : ""));
    jl_buffer_add(name, j->tag.name);
    jl_buffer_putc(name, ' ');
    if (type.length) {
        jl_j9_decode(name, type);
        jl_buffer_putc(name, ' ');
    }
    jl_buffer_add(name, figure->name);
    jl_node item = jl_item(record, JL_GC_FIGURES);
    jl_put_text(item, JL_MEASURE_NAME, jl_buffer_text(name));
    jl_put(item, fields[figure->role], figure->number);
}

void jl_j9_keep_rest(jl_j9 *j, jl_record *record) {
    const jl_j9_attribute *end = j->tag.attributes + j->tag.count;
    jl_text type = JL_NO_TEXT;
    for (const jl_j9_attribute *each = j->tag.attributes; each < end; each++)
        if (!each->used && jl_text_is(each->name, "type"))
            type = each->value;
    for (const jl_j9_attribute *each = j->tag.attributes; each < end; each++) {
        if (each->used || each->role == JL_J9_LABEL)
            continue;
        if (each->role == JL_J9_NOTE)
            jl_j9_keep_note(j, record, each->value);
        else if (each->number != JL_NONE)
            keep_figure(j, record, type, each);
    }
}
