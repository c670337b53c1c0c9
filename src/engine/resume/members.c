/* Saves the members of a declared state by name, and checks each value that it restores. */
#include <stdio.h>

#include "engine/resume/parts.h"

enum { MOST_NAME_BYTES = 96 };

static void name_of(const jl_state_item *item, char name[MOST_NAME_BYTES]) {
    (void)snprintf(name, MOST_NAME_BYTES, "%s%s%s", item->part ? item->part : "",
                   item->part ? "." : "", item->member->name);
}

static json_t *save_number(int64_t number) {
    return number == JL_NONE ? json_null() : json_integer(number);
}

static json_t *save_numbers(const int64_t *numbers, size_t count) {
    if (count == 1)
        return save_number(*numbers);
    while (count && numbers[count - 1] == JL_NONE)
        count--;
    json_t *saved = count ? json_array() : json_null();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(saved, save_number(numbers[i]));
    return saved;
}

static json_t *save_names(const char *names, size_t size, size_t room) {
    while (size && !names[size - room])
        size -= room;
    json_t *saved = json_array();
    for (size_t i = 0; i < size; i += room)
        json_array_append_new(saved, jl_json_string(jl_text_of(names + i)));
    return saved;
}

static json_t *save_value(const jl_member *member, const void *at) {
    switch (member->form) {
    case JL_FORM_CHOICE: {
        int64_t choice = *(const int64_t *)at;
        return choice == JL_NONE ? json_null()
                                 : jl_json_string(jl_lists[member->argument].items[choice].value);
    }
    case JL_FORM_FIELD: {
        jl_field field = *(const jl_field *)at;
        return field == JL_NOWHERE ? json_null() : jl_json_string(jl_fields[field].key);
    }
    case JL_FORM_FLAG:
        return json_boolean(*(const bool *)at);
    case JL_FORM_UP_TO:
        return json_integer(member->size == sizeof(int32_t) ? *(const int32_t *)at
                                                            : *(const int64_t *)at);
    case JL_FORM_NAMES:
        return save_names(at, member->size, (size_t)member->argument);
    default:
        return save_numbers(at, member->size / sizeof(int64_t));
    }
}

json_t *jl_members_save(const jl_state_type *type, const void *state) {
    jl_state_items items;
    jl_state_list(type, state, JL_ROLES_WITH_VALUES, &items);
    json_t *saved = json_object();
    for (const jl_state_item *item = items.all; item < items.all + items.count; item++) {
        char name[MOST_NAME_BYTES];
        name_of(item, name);
        json_object_set_new(saved, name,
                            save_value(item->member, (const char *)state + item->offset));
    }
    return saved;
}

static void restore_numbers(int64_t *numbers, size_t count, const json_t *saved) {
    for (size_t i = 0; i < count; i++)
        numbers[i] = jl_json_number(count == 1 ? saved : json_array_get(saved, i), -JL_MOST_SAVED,
                                    INT64_MAX);
}

static void restore_count(const jl_member *member, void *at, const json_t *saved) {
    int64_t count = jl_either(jl_json_number(saved, 0, member->argument), 0);
    if (member->size == sizeof(int32_t))
        *(int32_t *)at = (int32_t)count;
    else
        *(int64_t *)at = count;
}

static void restore_names(char *names, size_t size, size_t room, const json_t *saved) {
    for (size_t i = 0; i < size / room; i++) {
        jl_text name = jl_json_text(json_array_get(saved, i));
        if (name.length < room && jl_is_one_line(name))
            memcpy(names + i * room, name.at, name.length);
    }
}

/* A value that the member cannot have leaves it with its starting value. */
static void restore_value(const jl_member *member, void *at, const json_t *saved) {
    jl_member_reset(member, at);
    switch (member->form) {
    case JL_FORM_CHOICE: {
        int choice = jl_choice_find((jl_list)member->argument, jl_json_text(saved));
        *(int64_t *)at = choice < 0 ? JL_NONE : choice;
        break;
    }
    case JL_FORM_FIELD:
        *(jl_field *)at = jl_field_find((unsigned)member->argument, jl_json_text(saved));
        break;
    case JL_FORM_FLAG:
        *(bool *)at = json_is_true(saved);
        break;
    case JL_FORM_UP_TO:
        restore_count(member, at, saved);
        break;
    case JL_FORM_NAMES:
        restore_names(at, member->size, (size_t)member->argument, saved);
        break;
    case JL_FORM_RUN_NUMBER:
        *(int64_t *)at = jl_json_number(saved, 1, JL_MOST_SAVED);
        break;
    default:
        restore_numbers(at, member->size / sizeof(int64_t), saved);
    }
}

void jl_members_restore(const jl_state_type *type, void *state, const json_t *saved) {
    jl_state_items items;
    jl_state_list(type, state, JL_ROLES_WITH_VALUES, &items);
    for (const jl_state_item *item = items.all; item < items.all + items.count; item++) {
        char name[MOST_NAME_BYTES];
        name_of(item, name);
        const json_t *value = json_object_get(saved, name);
        if (value)
            restore_value(item->member, (char *)state + item->offset, value);
    }
}

/* A journal has many copies of the facts, so those that are unknown are left out. */
json_t *jl_facts_save(const jl_run *run) {
    json_t *saved = jl_members_save(jl_run_type(), run);
    const char *name;
    json_t *value;
    void *next;
    json_object_foreach_safe(saved, next, name, value) {
        if (json_is_null(value))
            json_object_del(saved, name);
    }
    return saved;
}

void jl_facts_restore(jl_run *run, const json_t *saved) {
    jl_run_begin(run);
    jl_members_restore(jl_run_type(), run, saved);
}
