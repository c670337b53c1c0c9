#include "record/path.h"

static void list_keys(jl_buffer *advice, jl_text prefix, unsigned shape) {
    jl_buffer_puts(advice, "choose from:");
    for (unsigned place = 0; place < jl_shape_sizes[shape]; place++)
        jl_buffer_printf(advice, " %.*s%s", (int)prefix.length, prefix.at,
                         jl_fields[jl_field_at(shape, place)].key.at);
}

bool jl_path_read_index(jl_text digits, size_t *index) {
    *index = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (!jl_is_digit(digits.at[i]))
            return false;
        *index = *index * 10 + (size_t)(digits.at[i] - '0');
    }
    return digits.length > 0 && digits.length < 7;
}

bool jl_path_read(jl_text text, jl_path *path, jl_buffer *advice) {
    *path = (jl_path){0};
    unsigned shape = JL_SHAPE_RECORD;
    for (jl_text rest = text;;) {
        assert(path->length + 1 < JL_MAX_PATH_STEPS);
        jl_text prefix = jl_text_between(text.at, rest.at);
        jl_text key = jl_text_split(&rest, '.');
        jl_step *step = &path->steps[path->length++];
        step->field = jl_field_find(shape, key);
        bool last = jl_text_end(key) == jl_text_end(text);
        if (step->field == JL_NOWHERE ||
            (!last && !jl_type_has_fields(jl_fields[step->field].type))) {
            if (advice)
                list_keys(advice, prefix, shape);
            return false;
        }
        const jl_field_info *info = &jl_fields[step->field];
        if (last)
            return true;
        if (info->type == JL_TYPE_MAP) {
            step->name = rest;
            path->steps[path->length++].field = JL_SETTING_VALUE;
            return true;
        }
        if (info->type == JL_TYPE_LIST &&
            (!jl_path_read_index(jl_text_split(&rest, '.'), &step->index) || !rest.length)) {
            if (advice)
                jl_buffer_printf(advice, "%s is a list: name it alone, or one item, as in %s.0.%s",
                                 info->key.at, info->key.at,
                                 jl_fields[jl_field_at(info->of, 0)].key.at);
            return false;
        }
        shape = info->of;
    }
}

const jl_object *jl_path_holder(const jl_path *path, const jl_object *record) {
    const jl_object *object = record;
    for (const jl_step *step = path->steps; step + 1 < path->steps + path->length; step++) {
        object = jl_step_into(step, object);
        for (size_t i = 0; i < step->index && object->present; i++)
            object = jl_next_item(object);
    }
    return object;
}
