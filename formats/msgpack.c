#include "base/calendar.h"
#include "formats/format.h"
#include "formats/packing.h"

static void pack_texts(jl_buffer *out, jl_text texts) {
    size_t count = 1;
    for (size_t i = 0; i < texts.length; i++)
        count += texts.at[i] == '\n';
    msgpack_pack_array(JL_PACKER(out), count);
    while (count--)
        jl_pack_text(out, jl_text_split(&texts, '\n'));
}

static void pack_choices(jl_buffer *out, jl_field field, uint64_t choices) {
    msgpack_pack_array(JL_PACKER(out), (size_t)__builtin_popcountll(choices));
    for (; choices; choices &= choices - 1)
        jl_pack_text(out, jl_choice_value(field, __builtin_ctzll(choices)));
}

static size_t count_items(const jl_object *object, jl_field field) {
    size_t count = 0;
    JL_EACH_ITEM (item, object, field)
        count++;
    return count;
}

static void pack_map(jl_buffer *out, const jl_object *object, jl_field field) {
    msgpack_pack_map(JL_PACKER(out), count_items(object, field));
    JL_EACH_ITEM (entry, object, field) {
        jl_pack_text(out, jl_text_in(entry, JL_SETTING_NAME));
        jl_pack_text(out, jl_text_in(entry, JL_SETTING_VALUE));
    }
}

static void pack_list(jl_buffer *out, const jl_object *object, jl_field field) {
    msgpack_pack_array(JL_PACKER(out), count_items(object, field));
    JL_EACH_ITEM (item, object, field)
        jl_pack_object(out, item);
}

static inline void pack_value(jl_buffer *out, const jl_object *object, jl_field field) {
    jl_value value = jl_value_in(object, field);
    char date[JL_DATE_LENGTH];
    switch (jl_fields[field].type) {
    case JL_TYPE_INT:
    case JL_TYPE_NS:
    case JL_TYPE_BYTES:
        msgpack_pack_int64(JL_PACKER(out), value.number);
        break;
    case JL_TYPE_REAL:
        msgpack_pack_double(JL_PACKER(out), value.real);
        break;
    case JL_TYPE_BOOL:
        (value.number ? msgpack_pack_true : msgpack_pack_false)(JL_PACKER(out));
        break;
    case JL_TYPE_TIME:
        jl_date_write(date, value.number);
        jl_pack_text(out, (jl_text){date, sizeof date});
        break;
    case JL_TYPE_TEXT:
        jl_pack_text(out, jl_text_in(object, field));
        break;
    case JL_TYPE_TEXTS:
        pack_texts(out, jl_text_in(object, field));
        break;
    case JL_TYPE_CHOICE:
        jl_pack_text(out, jl_choice_value(field, value.number));
        break;
    case JL_TYPE_CHOICES:
        pack_choices(out, field, (uint64_t)value.number);
        break;
    case JL_TYPE_OBJECT:
        jl_pack_object(out, jl_object_in(object, field));
        break;
    case JL_TYPE_LIST:
        pack_list(out, object, field);
        break;
    case JL_TYPE_MAP:
        pack_map(out, object, field);
        break;
    }
}

void jl_pack_object(jl_buffer *out, const jl_object *object) {
    msgpack_pack_map(JL_PACKER(out), (size_t)__builtin_popcountll(object->present));
    JL_EACH_FIELD (rest, object) {
        jl_field field = jl_first_field(object, rest);
        jl_pack_text(out, jl_fields[field].key);
        pack_value(out, object, field);
    }
}

static void write_record(jl_writer *writer, const jl_object *record) {
    jl_pack_object(&writer->out, record);
}

const jl_format jl_msgpack = {
    .name = "msgpack",
    .doc = "MessagePack: one map after another, with the same keys and values",
    .binary = true,
    .stateless = true,
    .write = write_record,
};
