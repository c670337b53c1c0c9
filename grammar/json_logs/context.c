/* Puts every value that has not been used into `app_log.context`. */
#include "base/json_string.h"
#include "base/limits.h"
#include "grammar/json_logs/event.h"

/* Each member repeats its object's name, so a long one could make a record of any size. */
static bool is_flattened(const jl_json_value *value, size_t name_length, const jl_record *record) {
    if (!value->partly_used && (value->type != JL_JSON_OBJECT || value->size == 1))
        return false;
    return name_length * value->size <= JL_MAX_LINE_BYTES &&
           record->arena.length < JL_MAX_EVENT_BYTES;
}

/* GELF marks each key that is not its own with an underscore. */
static jl_text own_name(const jl_json_event *event, const jl_json_value *value) {
    jl_text name = value->name;
    if (event->chosen[JL_KEY_SHORT_MESSAGE] && value - value->up == jl_json_root(event))
        jl_text_skip(&name, "_");
    return name;
}

static void put_members(jl_json_event *event, jl_record *record, jl_json_value *outer) {
    jl_buffer *path = &event->name;
    size_t outer_length = path->length;
    JL_EACH_WITHIN (value, outer) {
        if (value->used)
            continue;
        path->length = outer_length;
        if (value->role == JL_KEY_MDC && value->type == JL_JSON_OBJECT) {
            put_members(event, record, value);
            continue;
        }
        if (outer_length && outer->type == JL_JSON_OBJECT)
            jl_buffer_putc(path, '.');
        if (value->escaped_name)
            jl_json_unescape(path, own_name(event, value));
        else
            jl_buffer_add(path, own_name(event, value));
        if (is_flattened(value, path->length, record)) {
            put_members(event, record, value);
            continue;
        }
        jl_node entry = jl_item(record, JL_APP_CONTEXT);
        jl_put_text(entry, JL_SETTING_NAME, jl_buffer_text(path));
        jl_put_text(entry, JL_SETTING_VALUE, jl_json_read(&event->scratch, value));
    }
}

void jl_json_put_context(jl_json_event *event, jl_record *record) {
    event->name.length = 0;
    put_members(event, record, jl_json_root(event));
}
