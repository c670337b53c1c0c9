/* Lists a line's values as the parser finds them, and chooses one for each part of the event. */
#include "base/json_string.h"
#include "grammar/json_logs/event.h"

/* A cause takes up to two levels. The bound keeps the recursion over values shallow. */
enum { MAX_DEPTH = 256 };

static jl_text in_line(const jl_json_event *event, jl_text copied) {
    return (jl_text){event->line.at + (copied.at - event->copy), copied.length};
}

void jl_json_begin(jl_json_event *event) {
    event->values.length = event->trace.length = event->open = event->depth = 0;
    event->may_have_trace = false;
    event->next = (jl_json_value){.name = JL_NO_TEXT, .scope = JL_SCOPE_EVENT};
    memset(event->chosen, 0, sizeof event->chosen);
}

static void set_key(jl_json_value *value, jl_text name, uint32_t meaning, bool escaped) {
    *value = (jl_json_value){.name = name,
                             .role = (uint8_t)meaning,
                             .rank = (uint8_t)(meaning >> 8),
                             .scope = (uint8_t)(meaning >> 16),
                             .escaped_name = escaped};
}

void jl_json_key(jl_json_event *event, jl_text name, uint32_t meaning, bool escaped) {
    set_key(&event->next, in_line(event, name), meaning, escaped);
}

/* Whether a key has the sort of value that its meaning needs. */
JL_INLINE bool fits(const jl_json_value *value) {
    bool has_text = jl_json_is_string(value) && value->text.length;
    bool is_number = value->type == JL_JSON_NUMBER;
    switch (value->role) {
    case JL_KEY_OTHER:
        return false;
    case JL_KEY_MESSAGE:
    case JL_KEY_SHORT_MESSAGE:
    case JL_KEY_OURS:
        return true;
    case JL_KEY_ARGUMENTS:
        return value->type == JL_JSON_LIST;
    case JL_KEY_LOGGER:
        /* The root logger's name can be empty. */
        return has_text || (jl_json_is_string(value) && value->rank != JL_RANK_WEAK);
    case JL_KEY_TIME:
        if (value->rank == JL_RANK_WEAK && (is_number || jl_json_count(value) != JL_NONE))
            return jl_json_epoch_ns(value->text) != JL_NONE;
        return has_text || is_number;
    case JL_KEY_PID:
        return jl_json_count(value) != JL_NONE && (is_number || value->rank != JL_RANK_WEAK);
    case JL_KEY_LINE:
    case JL_KEY_TID:
    case JL_KEY_SECONDS:
    case JL_KEY_NANOS:
    case JL_KEY_SEVERITY:
        return jl_json_count(value) != JL_NONE;
    default:
        return value->role < JL_EVENT_KEYS && has_text;
    }
}

static uint32_t count_values(const jl_json_event *event) {
    return (uint32_t)(event->values.length / sizeof(jl_json_value));
}

/* A list's items have no key, and are of the list's own kind. */
static void expect_item(jl_json_event *event) {
    uint8_t scope = jl_json_root(event)[event->open].scope;
    event->next = (jl_json_value){.name = JL_NO_TEXT,
                                  .scope = scope >= JL_SCOPE_ITEMS ? scope : JL_SCOPE_OTHER};
}

static jl_json_value *next_place(jl_json_event *event) {
    return (jl_json_value *)jl_buffer_reserve(&event->values, sizeof(jl_json_value));
}

/* The value is in the next place, and has its key. */
JL_INLINE void complete(jl_json_event *event, jl_json_value *value, jl_json_type type,
                        jl_text text) {
    uint32_t index = count_values(event);
    event->values.length += sizeof *value;
    value->type = (uint8_t)type;
    value->text = in_line(event, text);
    value->size = 1;
    value->up = index - event->open;
    if (value->role == JL_KEY_LEVEL && type == JL_JSON_NUMBER)
        value->role = JL_KEY_SEVERITY;
    event->may_have_trace |= value->role >= JL_KEY_THROWN;
    if (!fits(value))
        return;
    const jl_json_value *rival = jl_json_chosen(event, value->role);
    if (!rival || rival->rank < value->rank)
        event->chosen[value->role] = index;
}

void jl_json_add(jl_json_event *event, jl_json_type type, jl_text text) {
    jl_json_value *value = next_place(event);
    const jl_json_value *outer = jl_json_root(event) + event->open;
    if (event->values.length && outer->type == JL_JSON_LIST) {
        if (outer->scope < JL_SCOPE_ITEMS && type < JL_JSON_OBJECT)
            return;
        expect_item(event);
    }
    *value = event->next;
    complete(event, value, type, text);
}

void jl_json_add_pair(jl_json_event *event, const jl_pair *pair) {
    jl_json_value *value = next_place(event);
    set_key(value, in_line(event, (jl_text){pair->name, pair->name_length}), pair->meaning, false);
    complete(event, value, JL_JSON_STRING, pair->value);
}

bool jl_json_enter(jl_json_event *event, jl_json_type type, jl_text bracket) {
    jl_json_add(event, type, bracket);
    event->open = count_values(event) - 1;
    jl_json_logs_scanner_enter(event->scanner, jl_json_root(event)[event->open].scope);
    return ++event->depth <= MAX_DEPTH;
}

void jl_json_leave(jl_json_event *event, jl_text bracket) {
    jl_json_value *value = jl_json_root(event) + event->open;
    value->text = jl_text_between(value->text.at, jl_text_end(in_line(event, bracket)));
    value->size = count_values(event) - event->open;
    event->open -= value->up;
    event->depth--;
    jl_json_logs_scanner_enter(event->scanner, jl_json_root(event)[event->open].scope);
}

void jl_json_use(jl_json_value *value) {
    if (!value)
        return;
    value->used = true;
    for (value -= value->up; !value->partly_used; value -= value->up)
        value->partly_used = true;
}

void jl_json_print(jl_buffer *out, const jl_json_value *value) {
    if (jl_json_is(value, JL_JSON_ESCAPED))
        jl_json_unescape(out, value->text);
    else if (value)
        jl_buffer_add(out, value->text);
}

jl_text jl_json_read(jl_buffer *room, const jl_json_value *value) {
    if (!jl_json_is(value, JL_JSON_ESCAPED))
        return value ? value->text : JL_NO_TEXT;
    room->length = 0;
    jl_json_unescape(room, value->text);
    return jl_buffer_text(room);
}

int64_t jl_json_count(const jl_json_value *value) {
    if (!value || !jl_is_digit(*value->text.at))
        return JL_NONE;
    /* A quote, a comma or a bracket ends the digits within the line. */
    uint64_t count;
    size_t digits = (size_t)(jl_digits_read(value->text.at, &count) - value->text.at);
    return digits == value->text.length && digits < sizeof "9223372036854775807" - 1
               ? (int64_t)count
               : JL_NONE;
}
