#include "formats/stored/from_json.h"

#include "base/calendar.h"
#include "base/json_text.h"

/* Tools such as jq write null or an empty container for what is absent. */
static bool is_absent(json_t *value) {
    const char *key;
    json_t *inner;
    size_t index;
    json_object_foreach(value, key, inner) if (!is_absent(inner)) return false;
    json_array_foreach(value, index, inner) if (!is_absent(inner)) return false;
    return json_is_null(value) || json_is_object(value) || json_is_array(value);
}

/* They also write a large integer with an exponent. */
static int64_t integer_of(const json_t *value) {
    double real = json_real_value(value);
    if (json_is_real(value) && real > -9e18 && real < 9e18 && real == (double)(int64_t)real)
        return (int64_t)real;
    return json_is_integer(value) ? json_integer_value(value) : JL_NONE;
}

static int64_t time_of(jl_text text) {
    jl_date date;
    return jl_date_read(text, &date) && date.length == text.length ? jl_date_utc(&date) : JL_NONE;
}

static int64_t choice_of(jl_field field, const json_t *value) {
    int choice = jl_choice_find((jl_list)jl_fields[field].of, jl_json_text(value));
    return choice < 0 ? JL_NONE : choice;
}

static bool put_number(jl_node node, jl_field field, int64_t number) {
    jl_put(node, field, number);
    return number != JL_NONE;
}

static bool put_fields(jl_node node, json_t *object, jl_buffer *fault);

static bool put_item(jl_node node, jl_field field, json_t *item, jl_buffer *fault) {
    jl_text text = jl_json_text(item);
    if (jl_fields[field].type == JL_TYPE_LIST)
        return json_is_object(item) && !is_absent(item) &&
               put_fields(jl_append(node, field), item, fault);
    if (jl_fields[field].type == JL_TYPE_TEXTS) {
        jl_put_more(node, field, text);
        return json_is_string(item) && !memchr(text.at, '\n', text.length);
    }
    int64_t choice = choice_of(field, item);
    int64_t others = jl_either(jl_number_in(jl_object_at(node), field), 0);
    return choice != JL_NONE && put_number(node, field, others | INT64_C(1) << choice);
}

static bool put_entries(jl_node node, jl_field field, json_t *map) {
    const char *key;
    json_t *value;
    json_object_foreach(map, key, value) {
        if (json_is_null(value))
            continue;
        if (!json_is_string(value))
            return false;
        jl_node entry = jl_append(node, field);
        jl_put_text(entry, JL_SETTING_NAME, jl_text_of(key));
        jl_put_text(entry, JL_SETTING_VALUE, jl_json_text(value));
    }
    return json_is_object(map);
}

static bool put_value(jl_node node, jl_field field, json_t *value, jl_buffer *fault) {
    switch (jl_fields[field].type) {
    case JL_TYPE_INT:
    case JL_TYPE_NS:
    case JL_TYPE_BYTES:
        return put_number(node, field, integer_of(value));
    case JL_TYPE_REAL:
        jl_put_real(node, field, json_number_value(value));
        return json_is_number(value);
    case JL_TYPE_BOOL:
        return json_is_boolean(value) && put_number(node, field, json_is_true(value));
    case JL_TYPE_TIME:
        return put_number(node, field, time_of(jl_json_text(value)));
    case JL_TYPE_TEXT:
        jl_put_text(node, field, jl_json_text(value));
        return json_is_string(value);
    case JL_TYPE_CHOICE:
        return put_number(node, field, choice_of(field, value));
    case JL_TYPE_OBJECT:
        return json_is_object(value) && put_fields(jl_open(node, field), value, fault);
    case JL_TYPE_MAP:
        return put_entries(node, field, value);
    default:
        for (size_t i = 0; i < json_array_size(value); i++)
            if (!put_item(node, field, json_array_get(value, i), fault))
                return false;
        return json_is_array(value);
    }
}

static bool put_fields(jl_node node, json_t *object, jl_buffer *fault) {
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        jl_field field = jl_field_find(jl_object_at(node)->shape, jl_text_of(key));
        if (field == JL_NOWHERE) {
            jl_buffer_printf(fault, "this release has no key '%.80s'", key);
            return false;
        }
        if (!is_absent(value) && !put_value(node, field, value, fault)) {
            if (!fault->length)
                jl_buffer_printf(fault, "'%s' cannot have that value", key);
            return false;
        }
    }
    return true;
}

bool jl_record_from_json(jl_record *record, json_t *tree, jl_buffer *fault) {
    jl_record_reset(record);
    fault->length = 0;
    if (!json_is_string(json_object_get(tree, "kind"))) {
        jl_buffer_puts(fault, "it is not an object with a 'kind'");
        return false;
    }
    return put_fields(jl_root(record), tree, fault);
}
