/* The JSON Schema, from the field table. Each shape and each closed list is one definition. */
#include <ctype.h>

#include "formats/format.h"
#include "formats/json.h"

static void write_shape_name(jl_buffer *out, unsigned shape) {
    for (const char *c = jl_shape_names[shape]; *c; c++)
        jl_buffer_putc(out, (char)tolower((unsigned char)*c));
}

static void write_reference(jl_buffer *out, unsigned shape) {
    jl_buffer_puts(out, "\"$ref\": \"#/$defs/");
    write_shape_name(out, shape);
    jl_buffer_putc(out, '"');
}

static void write_choices(jl_buffer *out, const jl_choices *choices) {
    jl_buffer_puts(out, "\"type\": \"string\", \"oneOf\": [");
    for (size_t i = 0; i < choices->count; i++) {
        jl_buffer_printf(out, "%s\n          {\"const\": \"%s\", \"description\": ", i ? "," : "",
                         choices->items[i].value.at);
        jl_json_string(out, jl_text_of(choices->items[i].doc));
        jl_buffer_putc(out, '}');
    }
    jl_buffer_putc(out, ']');
}

static void write_type(jl_buffer *out, const jl_field_info *info) {
    static const char *const plain[] = {
        [JL_TYPE_INT] = "\"type\": \"integer\"",
        [JL_TYPE_NS] = "\"type\": \"integer\", \"x-unit\": \"nanoseconds\"",
        [JL_TYPE_BYTES] = "\"type\": \"integer\", \"x-unit\": \"bytes\"",
        [JL_TYPE_REAL] = "\"type\": \"number\"",
        [JL_TYPE_BOOL] = "\"type\": \"boolean\"",
        [JL_TYPE_TIME] = ("\"type\": \"string\", \"format\": \"date-time\", \"pattern\": "
                          "\"^[0-9]{4}(-[0-9]{2}){2}T[0-9]{2}(:[0-9]{2}){2}[.][0-9]{3}Z$\""),
        [JL_TYPE_TEXT] = "\"type\": \"string\"",
        [JL_TYPE_TEXTS] = "\"type\": \"string\"",
        [JL_TYPE_MAP] = "\"type\": \"object\", \"additionalProperties\": {\"type\": \"string\"}",
    };
    jl_type type = info->type;
    bool array = type == JL_TYPE_TEXTS || type == JL_TYPE_CHOICES || type == JL_TYPE_LIST;
    if (array)
        jl_buffer_puts(out, "\"type\": \"array\", \"minItems\": 1, \"items\": {");
    if (type == JL_TYPE_CHOICE || type == JL_TYPE_CHOICES)
        write_choices(out, &jl_lists[info->of]);
    else if (type == JL_TYPE_OBJECT || type == JL_TYPE_LIST)
        write_reference(out, info->of);
    else
        jl_buffer_puts(out, plain[type]);
    if (array)
        jl_buffer_putc(out, '}');
}

static void write_shape(jl_buffer *out, unsigned shape) {
    jl_buffer_puts(out, "    \"");
    write_shape_name(out, shape);
    jl_buffer_puts(out, "\": {\n      \"type\": \"object\",\n      \"minProperties\": 1,\n"
                        "      \"additionalProperties\": false,\n      \"properties\": {");
    for (unsigned place = 0; place < jl_shape_sizes[shape]; place++) {
        const jl_field_info *info = &jl_fields[jl_field_at(shape, place)];
        jl_buffer_printf(out, "%s\n        \"%s\": {\"description\": ", place ? "," : "",
                         info->key.at);
        jl_json_string(out, jl_text_of(info->doc));
        jl_buffer_puts(out, ", ");
        write_type(out, info);
        jl_buffer_putc(out, '}');
    }
    jl_buffer_puts(out, "\n      }\n    }");
}

void jl_schema_write(jl_buffer *out) {
    jl_buffer_puts(out, "{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
                        "  \"title\": \"jvmlog record\",\n"
                        "  \"description\": \"The records of this release. A later one may add "
                        "keys and values.\",\n"
                        "  \"$ref\": \"#/$defs/record\",\n"
                        "  \"required\": [\"kind\", \"jvm_run\", \"src_line\"],\n"
                        "  \"$defs\": {\n");
    for (unsigned shape = 0; shape < JL_SHAPES; shape++) {
        write_shape(out, shape);
        jl_buffer_puts(out, shape + 1 < JL_SHAPES ? ",\n" : "\n  }\n}\n");
    }
}
