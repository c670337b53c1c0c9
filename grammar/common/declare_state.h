/* Reads the file that JL_STATE_FILE names three times: for its structs, for their OPEN_WHILE tests,
 * and for their tables. grammar/state.h explains the file. */
#include "grammar/state.h"

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define OPEN_WHILE(test) (test)
#define NEVER_OPEN false
#define FIXED(type, name) TYPED(FIXED, type, name)
#define SCRATCH(type, name) TYPED(SCRATCH, type, name)
#define EVENT(type, name) TYPED(EVENT, type, name)
#define HIDDEN(type, name) TYPED(HIDDEN, type, name)
#define HEADING(name) TYPED(HEADING, int64_t, name)
#define MANUAL(type, name) TYPED(MANUAL, type, name)
#define RECORD(name) MEMBER(RECORD, name, jl_record, JL_FORM_RECORDS, 0, NULL)
#define RECORDS(name, count) MEMBER(RECORD, name, jl_record[count], JL_FORM_RECORDS, 0, NULL)
#define PART(type, name) MEMBER(PART, name, type, JL_FORM_BYTES, 0, type##_type)
#define SAVED(value, name) VALUED(SAVED, name, value)
#define RECENT(value, name) VALUED(RECENT, name, value)
#define LASTING(value, name) VALUED(LASTING, name, value)
#define CARRIED(value, name) VALUED(CARRIED, name, value)

/* A value stands for a type, a form and an argument. */
#define NUMBER int64_t, JL_FORM_NUMBERS, 0
#define NUMBERS(type) type, JL_FORM_NUMBERS, 0
#define RUN_NUMBER int64_t, JL_FORM_RUN_NUMBER, 0
#define CHOICE(list) int64_t, JL_FORM_CHOICE, JL_LIST_##list
#define FIELD_OF(shape) jl_field, JL_FORM_FIELD, JL_SHAPE_##shape
#define FLAG bool, JL_FORM_FLAG, 0
#define UP_TO(type, most) type, JL_FORM_UP_TO, most
#define NAMES(count, bytes) char[count][bytes], JL_FORM_NAMES, bytes

#define VALUED(role, name, type, form, argument) MEMBER(role, name, type, form, argument, NULL)
/* clang-format off */
#define TYPED(role, type, name)                                                                    \
    MEMBER(role, name, type,                                                                       \
           _Generic((__typeof__(type) *)0, jl_record *: JL_FORM_RECORDS,                           \
                    jl_buffer *: JL_FORM_BUFFER, default: JL_FORM_BYTES), 0, NULL)

#define STATE(type, open) typedef struct type {
#define MEMBER(role, name, type, form, argument, part) __typeof__(type) name;
#define INNER(value, path)
#define END(type) } type;
#include JL_STATE_FILE
#undef STATE
#undef MEMBER
#undef END

#define STATE(type, open)                                                                          \
    static inline bool type##_in_event(const void *state) {                                        \
        const type *it = state;                                                                    \
        (void)it;                                                                                  \
        return open;                                                                               \
    }
#define MEMBER(role, name, type, form, argument, part)
#define END(type)
#include JL_STATE_FILE
#undef STATE
#undef MEMBER
#undef INNER
#undef END

#define STATE(type, open)                                                                          \
    static inline const jl_state_type *type##_type(void) {                                         \
        typedef type whole;                                                                        \
        static const jl_member members[] = {
#define MEMBER(role, name, type, form, argument, part)                                             \
            {#name, offsetof(whole, name), sizeof(__typeof__(type)[1]), JL_ROLE_##role, form,      \
             argument, part},
#define INNER(value, path) VALUED(LASTING, path, value)
#define END(type)                                                                                  \
            {0}};                                                                                  \
        static const jl_state_type described = {sizeof(type), type##_in_event, members};           \
        return &described;                                                                         \
    }
/* clang-format on */
#include JL_STATE_FILE
/* NOLINTEND(bugprone-macro-parentheses) */

#undef JL_STATE_FILE
#undef STATE
#undef MEMBER
#undef INNER
#undef END
#undef OPEN_WHILE
#undef NEVER_OPEN
#undef FIXED
#undef SCRATCH
#undef EVENT
#undef HIDDEN
#undef HEADING
#undef MANUAL
#undef RECORD
#undef RECORDS
#undef PART
#undef SAVED
#undef RECENT
#undef LASTING
#undef CARRIED
#undef NUMBER
#undef NUMBERS
#undef RUN_NUMBER
#undef CHOICE
#undef FIELD_OF
#undef FLAG
#undef UP_TO
#undef NAMES
#undef VALUED
#undef TYPED
