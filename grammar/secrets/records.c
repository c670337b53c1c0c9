/* Redacts stored records, in which a command line has already been taken apart. */
#include "grammar/secrets/scanner.h"

static bool redact_field(jl_secrets *secrets, jl_echo *echo, jl_node node, jl_field field,
                         jl_secrets_start start) {
    jl_text text = jl_text_in(jl_object_at(node), field);
    jl_text redacted = jl_secrets_redact_as(secrets, echo, text, start);
    if (redacted.at != text.at)
        jl_put_text(node, field, redacted);
    return redacted.at != text.at;
}

/* The quick test is only for one line. */
static bool may_echo(jl_text text) {
    return memchr(text.at, '\n', text.length) || jl_secrets_may_echo(text);
}

/* Any text can have taken in an echo, as an exception's message does the lines that follow it. */
static void redact_object(jl_secrets *secrets, jl_node node) {
    JL_EACH_FIELD (rest, jl_object_at(node)) {
        const jl_object *object = jl_object_at(node);
        jl_field field = jl_first_field(object, rest);
        jl_type type = jl_fields[field].type;
        if (type == JL_TYPE_TEXT && field != JL_MESSAGE && field != JL_RAW &&
            may_echo(jl_text_in(object, field)))
            redact_field(secrets, &(jl_echo){JL_NONE, JL_NONE, JL_NONE}, node, field, JL_ANY_LINE);
        if (type != JL_TYPE_OBJECT && type != JL_TYPE_LIST)
            continue;
        jl_node item = node;
        for (uint32_t link = jl_value_in(object, field).items.first; link;
             link = jl_object_at(item)->next) {
            item.offset += link;
            redact_object(secrets, item);
        }
    }
}

static void redact_command_line(jl_secrets *secrets, jl_record *record) {
    jl_echo echo = JL_UNKNOWN_ECHO;
    bool changed =
        jl_has(record, JL_VM_FLAGS) &&
        redact_field(secrets, &echo, jl_home(record, JL_VM_FLAGS), JL_VM_FLAGS, JL_ONE_ARGUMENT);
    /* Unless the report got as far as `java_command`, a value's first blank began the command. */
    bool split = changed && echo.ending == JL_ENDS_IN_SECRET && jl_has(record, JL_INCOMPLETE);
    if (jl_has(record, JL_CRASH_COMMAND))
        redact_field(secrets, &echo, jl_home(record, JL_CRASH_COMMAND), JL_CRASH_COMMAND,
                     split ? JL_REST_OF_SECRET : JL_ARGUMENTS);
}

void jl_secrets_redact_record(jl_secrets *secrets, jl_echo *echo, jl_record *record) {
    redact_command_line(secrets, record);
    redact_object(secrets, jl_root(record));
    /* A crash's record takes the first line of its arguments, and leaves after their other lines.
     */
    if (jl_get(record, JL_DIALECT) == JL_DIALECT_CRASH && echo->list == JL_NONE &&
        echo->ending != JL_ENDS_IN_KEY)
        echo->ending = JL_ENDS_IN_SECRET;
    jl_echo before = *echo;
    redact_field(secrets, &before, jl_root(record), JL_RAW, JL_ANY_LINE);
    redact_field(secrets, echo, jl_root(record), JL_MESSAGE, JL_ANY_LINE);
}
