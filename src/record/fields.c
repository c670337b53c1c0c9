#include "record/fields.h"

#define OF_OBJECT(of) JL_SHAPE_##of
#define OF_LIST(of) JL_SHAPE_##of
#define OF_MAP(of) JL_SHAPE_##of
#define OF_CHOICE(of) JL_LIST_##of
#define OF_CHOICES(of) JL_LIST_##of

const jl_field_info jl_fields[] = {
#define FIELD(id, key, type, doc) [JL_##id] = {{key, sizeof(key) - 1}, doc, JL_TYPE_##type, 0},
#define OF(id, key, type, of, doc)                                                                 \
    [JL_##id] = {{key, sizeof(key) - 1}, doc, JL_TYPE_##type, OF_##type(of)},
#include "record/expand_fields.h"
};

const unsigned char jl_shape_sizes[JL_SHAPES] = {
#define END(name) JL_END_##name - JL_BEFORE_##name - 1,
#include "record/expand_fields.h"
};

const char *const jl_shape_names[JL_SHAPES] = {
#define SHAPE(name, home) #name,
#include "record/expand_fields.h"
};

#define END(name)                                                                                  \
    _Static_assert(JL_END_##name - JL_BEFORE_##name <= JL_MAX_PLACES, #name " has too many "       \
                                                                            "fields");
#include "record/expand_fields.h"

/* clang-format off */
#define CHOICES(name) static const jl_choice name##_choices[] = {
#define CHOICE(id, value, doc) WITH_TRAITS(id, value, doc, 0)
#define WITH_TRAITS(id, value, doc, traits) {{value, sizeof(value) - 1}, doc, traits},
#define END(name) };
/* clang-format on */
#include "record/expand_choices.h"

const jl_choices jl_lists[JL_LISTS] = {
#define CHOICES(name) {name##_choices, JL_COUNT(name##_choices)},
#include "record/expand_choices.h"
};

jl_field jl_field_find(unsigned shape, jl_text key) {
    for (unsigned place = 0; place < jl_shape_sizes[shape]; place++)
        if (jl_text_equal(jl_fields[jl_field_at(shape, place)].key, key))
            return jl_field_at(shape, place);
    return JL_NOWHERE;
}

int jl_choice_find(jl_list list, jl_text value) {
    for (size_t i = 0; i < jl_lists[list].count; i++)
        if (jl_text_equal(jl_lists[list].items[i].value, value))
            return (int)i;
    return -1;
}
