#include <msgpack.h>

#include "base/calendar.h"
#include "formats/format.h"

/* Each packer is local to a function, which lets the compiler inline this callback. */
static inline int append(void *out, const char *bytes, size_t length) {
    jl_buffer_add(out, (jl_text){bytes, length});
    return 0;
}

#define PACKER(out) (&(msgpack_packer){(out), append})

static inline void pack_text(jl_buffer *out, jl_text text) {
    msgpack_pack_str(PACKER(out), text.length);
    msgpack_pack_str_body(PACKER(out), text.at, text.length);
}

static void pack_texts(jl_buffer *out, jl_text texts) {
    size_t count = 1;
    for (size_t i = 0; i < texts.length; i++)
        count += texts.at[i] == '\n';
    msgpack_pack_array(PACKER(out), count);
    while (count--)
        pack_text(out, jl_text_split(&texts, '\n'));
}

static void pack_choices(jl_buffer *out, jl_field field, uint64_t choices) {
    msgpack_pack_array(PACKER(out), (size_t)__builtin_popcountll(choices));
    for (; choices; choices &= choices - 1)
        pack_text(out, jl_choice_value(field, __builtin_ctzll(choices)));
}

static void pack_object(jl_buffer *out, const jl_object *object);

static void pack_list(jl_buffer *out, const jl_object *object, jl_field field) {
    size_t count = 0;
    JL_EACH_ITEM (item, object, field)
        count++;
    msgpack_pack_array(PACKER(out), count);
    JL_EACH_ITEM (item, object, field)
        pack_object(out, item);
}

static inline void pack_value(jl_buffer *out, const jl_object *object, jl_field field) {
    jl_value value = jl_value_in(object, field);
    char date[JL_DATE_LENGTH];
    switch (jl_fields[field].type) {
    case JL_TYPE_INT:
    case JL_TYPE_NS:
    case JL_TYPE_BYTES:
        msgpack_pack_int64(PACKER(out), value.number);
        break;
    case JL_TYPE_REAL:
        msgpack_pack_double(PACKER(out), value.real);
        break;
    case JL_TYPE_BOOL:
        (value.number ? msgpack_pack_true : msgpack_pack_false)(PACKER(out));
        break;
    case JL_TYPE_TIME:
        jl_date_write(date, value.number);
        pack_text(out, (jl_text){date, sizeof date});
        break;
    case JL_TYPE_TEXT:
        pack_text(out, jl_text_in(object, field));
        break;
    case JL_TYPE_TEXTS:
        pack_texts(out, jl_text_in(object, field));
        break;
    case JL_TYPE_CHOICE:
        pack_text(out, jl_choice_value(field, value.number));
        break;
    case JL_TYPE_CHOICES:
        pack_choices(out, field, (uint64_t)value.number);
        break;
    case JL_TYPE_OBJECT:
        pack_object(out, jl_object_in(object, field));
        break;
    case JL_TYPE_LIST:
        pack_list(out, object, field);
        break;
    }
}

static void pack_object(jl_buffer *out, const jl_object *object) {
    msgpack_pack_map(PACKER(out), (size_t)__builtin_popcountll(object->present));
    JL_EACH_FIELD (rest, object) {
        jl_field field = jl_first_field(object, rest);
        pack_text(out, jl_fields[field].key);
        pack_value(out, object, field);
    }
}

static void write_record(jl_writer *writer, const jl_object *record) {
    pack_object(&writer->out, record);
}

const jl_format jl_msgpack = {
    .name = "msgpack",
    .doc = "MessagePack: one map after another, with the same keys and values",
    .binary = true,
    .write = write_record,
};
