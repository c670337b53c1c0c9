#include "grammar/state.h"

static void list_members(const jl_state_type *type, const char *state, jl_state_item whole,
                         unsigned roles, jl_state_items *items) {
    bool open = type->is_open(state + whole.offset);
    for (const jl_member *member = type->members; member->name; member++) {
        jl_state_item item = {member, whole.part, whole.offset + member->offset, open};
        if (member->role == JL_ROLE_PART) {
            assert(!whole.part);
            item.part = member->name;
            list_members(member->part(), state, item, roles, items);
        } else if (member->role & roles) {
            assert(items->count < JL_MAX_MEMBERS);
            items->all[items->count++] = item;
        }
    }
}

void jl_state_list(const jl_state_type *type, const void *state, unsigned roles,
                   jl_state_items *items) {
    items->count = 0;
    list_members(type, state, (jl_state_item){0}, roles, items);
}

void jl_member_reset(const jl_member *member, void *at) {
    switch (member->form) {
    case JL_FORM_RECORDS:
        for (size_t i = 0; i < member->size / sizeof(jl_record); i++)
            jl_record_free((jl_record *)at + i);
        break;
    case JL_FORM_BUFFER:
        jl_buffer_free(at);
        break;
    case JL_FORM_NUMBERS:
    case JL_FORM_RUN_NUMBER:
    case JL_FORM_CHOICE:
        for (size_t i = 0; i < member->size / sizeof(int64_t); i++)
            ((int64_t *)at)[i] = JL_NONE;
        break;
    case JL_FORM_FIELD:
        *(jl_field *)at = JL_NOWHERE;
        break;
    default:
        memset(at, 0, member->size);
    }
}

void jl_state_reset(const jl_state_type *type, void *state, unsigned roles) {
    jl_state_items items;
    jl_state_list(type, state, roles, &items);
    for (size_t i = 0; i < items.count; i++)
        jl_member_reset(items.all[i].member, (char *)state + items.all[i].offset);
}

size_t jl_state_records(const jl_state_type *type, void *state, jl_record **list) {
    size_t count = 0;
    for (const jl_member *member = type->members; member->name; member++) {
        void *at = (char *)state + member->offset;
        if (member->role == JL_ROLE_PART)
            count += jl_state_records(member->part(), at, list + count);
        else if (member->form == JL_FORM_RECORDS)
            for (size_t i = 0; i < member->size / sizeof(jl_record); i++)
                list[count++] = (jl_record *)at + i;
    }
    return count;
}

void jl_state_free(const jl_state_type *type, void *state) {
    for (const jl_member *member = type->members; member->name; member++) {
        void *at = (char *)state + member->offset;
        if (member->role == JL_ROLE_PART)
            jl_state_free(member->part(), at);
        else if (member->form == JL_FORM_RECORDS || member->form == JL_FORM_BUFFER)
            jl_member_reset(member, at);
    }
}
