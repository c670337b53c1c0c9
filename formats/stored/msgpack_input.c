#include "formats/stored/msgpack_input.h"

#include <jansson.h>
#include <msgpack.h>

#include "base/limits.h"

static json_t *tree_of(const msgpack_object *value);

static json_t *map_of(const msgpack_object_map *map) {
    json_t *object = json_object();
    for (const msgpack_object_kv *pair = map->ptr; pair < map->ptr + map->size; pair++) {
        const msgpack_object_str *key = &pair->key.via.str;
        if (pair->key.type != MSGPACK_OBJECT_STR || memchr(key->ptr, 0, key->size) ||
            json_object_getn(object, key->ptr, key->size) ||
            json_object_setn_new(object, key->ptr, key->size, tree_of(&pair->val)) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}

static json_t *array_of(const msgpack_object_array *items) {
    json_t *array = json_array();
    for (size_t i = 0; i < items->size; i++) {
        if (json_array_append_new(array, tree_of(&items->ptr[i])) != 0) {
            json_decref(array);
            return NULL;
        }
    }
    return array;
}

/* NULL for what JSON cannot hold, text that is not UTF-8 included. */
static json_t *tree_of(const msgpack_object *value) {
    switch (value->type) {
    case MSGPACK_OBJECT_NIL:
        return json_null();
    case MSGPACK_OBJECT_BOOLEAN:
        return json_boolean(value->via.boolean);
    case MSGPACK_OBJECT_POSITIVE_INTEGER:
        return value->via.u64 > INT64_MAX ? NULL : json_integer(value->via.i64);
    case MSGPACK_OBJECT_NEGATIVE_INTEGER:
        return json_integer(value->via.i64);
    case MSGPACK_OBJECT_FLOAT32:
    case MSGPACK_OBJECT_FLOAT64:
        return json_real(value->via.f64);
    case MSGPACK_OBJECT_STR:
        return json_stringn(value->via.str.ptr, value->via.str.size);
    case MSGPACK_OBJECT_ARRAY:
        return array_of(&value->via.array);
    case MSGPACK_OBJECT_MAP:
        return map_of(&value->via.map);
    default:
        return NULL;
    }
}

void jl_msgpack_input_feed(jl_msgpack_input *input, jl_text bytes) {
    jl_buffer *held = &input->held;
    if (input->end) {
        held->length -= input->end;
        memmove(held->bytes, held->bytes + input->end, held->length);
    }
    input->dropped += (int64_t)input->end;
    input->start = input->end = 0;
    jl_buffer_add(held, bytes);
}

enum { LONGEST_OPENING = sizeof "\xDE\x00\x10\xAA@timestamp" - 1 };

static size_t map_header_length(char first) {
    return (first & 0xF0) == 0x80 ? 1 : first == '\xDE' ? 3 : 0;
}

/* A record of ours is a map that starts with one of these keys, and no object inside one does. */
static bool opens_record(jl_text text) {
    size_t header = map_header_length(text.at[0]);
    text = jl_text_after(text, header < text.length ? header : text.length);
    return header && (jl_text_starts(text, "\xAA@timestamp") || jl_text_starts(text, "\xA4kind"));
}

/* Returns `end` if none starts before it. */
static size_t find_record(const jl_msgpack_input *input, size_t from, size_t end) {
    while (from < end && !opens_record(jl_text_after(jl_buffer_text(&input->held), from)))
        from++;
    return from;
}

static bool find_way(jl_msgpack_input *input, bool last) {
    size_t length = input->held.length;
    size_t unsure = last ? 0 : LONGEST_OPENING;
    size_t end = length > unsure ? length - unsure : 0;
    if (input->end >= end)
        return false;
    if (!input->aligned || !map_header_length(input->held.bytes[input->end]))
        input->end = find_record(input, input->end, end);
    input->aligned = false;
    input->lost = input->end >= end;
    return !input->lost;
}

bool jl_msgpack_input_next(jl_msgpack_input *input, bool last, json_t **tree, const char **fault) {
    const jl_buffer *held = &input->held;
    if ((input->lost && !find_way(input, last)) || input->end == held->length)
        return false;
    msgpack_unpacked value;
    msgpack_unpacked_init(&value);
    size_t end = input->start = input->end;
    msgpack_unpack_return status = msgpack_unpack_next(&value, held->bytes, held->length, &end);
    bool unfinished = status == MSGPACK_UNPACK_CONTINUE;
    bool is_map = status == MSGPACK_UNPACK_SUCCESS && value.data.type == MSGPACK_OBJECT_MAP;
    *tree = is_map ? tree_of(&value.data) : NULL;
    msgpack_unpacked_destroy(&value);
    if (unfinished && !last && held->length - input->start < JL_MAX_STORED_BYTES)
        return false;
    *fault = unfinished ? "it is cut short"
             : is_map   ? "it is damaged"
                        : "it is not a MessagePack map";
    input->number++;
    input->lost = !*tree;
    input->aligned = status == MSGPACK_UNPACK_SUCCESS;
    input->end = input->aligned ? end : input->start + 1;
    if (!*tree)
        jl_msgpack_input_distrust(input);
    return true;
}

void jl_msgpack_input_distrust(jl_msgpack_input *input) {
    input->end = find_record(input, input->start + 1, input->end);
}

void jl_msgpack_input_free(jl_msgpack_input *input) {
    jl_buffer_free(&input->held);
    *input = (jl_msgpack_input){0};
}
