/* Fields as OTLP's AnyValue. */
#include "formats/json.h"
#include "formats/otlp/otlp.h"

static void separate(jl_buffer *out) {
    if (out->length && out->bytes[out->length - 1] != '[')
        jl_buffer_putc(out, ',');
}

void jl_otlp_key(jl_buffer *out, jl_text key) {
    separate(out);
    jl_buffer_puts(out, "{\"key\":");
    jl_json_string(out, key);
    jl_buffer_puts(out, ",\"value\":");
}

void jl_otlp_string(jl_buffer *out, jl_text text) {
    jl_buffer_puts(out, "{\"stringValue\":");
    jl_json_string(out, text);
    jl_buffer_putc(out, '}');
}

static void write_items(jl_buffer *out, const jl_object *object, jl_field field) {
    jl_type type = jl_fields[field].type;
    if (type == JL_TYPE_LIST) {
        JL_EACH_ITEM (item, object, field) {
            separate(out);
            jl_otlp_body(out, item);
        }
    } else if (type == JL_TYPE_CHOICES) {
        for (uint64_t rest = (uint64_t)jl_number_in(object, field); rest; rest &= rest - 1) {
            separate(out);
            jl_otlp_string(out, jl_choice_value(field, __builtin_ctzll(rest)));
        }
    } else {
        jl_text texts = jl_text_in(object, field);
        for (bool more = true; more;) {
            more = memchr(texts.at, '\n', texts.length) != NULL;
            separate(out);
            jl_otlp_string(out, jl_text_split(&texts, '\n'));
        }
    }
}

static void write_entries(jl_buffer *out, const jl_object *object, jl_field field) {
    JL_EACH_ITEM (entry, object, field) {
        jl_otlp_key(out, jl_text_in(entry, JL_SETTING_NAME));
        jl_otlp_value(out, entry, JL_SETTING_VALUE);
        jl_buffer_putc(out, '}');
    }
}

#define INTEGER                                                                                    \
    { "{\"intValue\":\"", jl_json_value, "\"}" }
#define STRING                                                                                     \
    { "{\"stringValue\":", jl_json_value, "}" }
#define ARRAY                                                                                      \
    { "{\"arrayValue\":{\"values\":[", write_items, "]}}" }

void jl_otlp_value(jl_buffer *out, const jl_object *object, jl_field field) {
    static const struct {
        const char *opening;
        void (*write)(jl_buffer *out, const jl_object *object, jl_field field);
        const char *closing;
    } forms[] = {
        [JL_TYPE_INT] = INTEGER,
        [JL_TYPE_NS] = INTEGER,
        [JL_TYPE_BYTES] = INTEGER,
        [JL_TYPE_REAL] = {"{\"doubleValue\":", jl_json_value, "}"},
        [JL_TYPE_BOOL] = {"{\"boolValue\":", jl_json_value, "}"},
        [JL_TYPE_TIME] = STRING,
        [JL_TYPE_TEXT] = STRING,
        [JL_TYPE_CHOICE] = STRING,
        [JL_TYPE_TEXTS] = ARRAY,
        [JL_TYPE_CHOICES] = ARRAY,
        [JL_TYPE_LIST] = ARRAY,
        [JL_TYPE_MAP] = {"{\"kvlistValue\":{\"values\":[", write_entries, "]}}"},
    };
    jl_type type = jl_fields[field].type;
    if (type == JL_TYPE_OBJECT) {
        jl_otlp_body(out, jl_object_in(object, field));
    } else {
        jl_buffer_puts(out, forms[type].opening);
        forms[type].write(out, object, field);
        jl_buffer_puts(out, forms[type].closing);
    }
}

void jl_otlp_body(jl_buffer *out, const jl_object *object) {
    jl_buffer_puts(out, "{\"kvlistValue\":{\"values\":[");
    JL_EACH_FIELD (rest, object) {
        jl_field field = jl_first_field(object, rest);
        jl_otlp_key(out, jl_fields[field].key);
        jl_otlp_value(out, object, field);
        jl_buffer_putc(out, '}');
    }
    jl_buffer_puts(out, "]}}");
}
