/* Turns the parts of a prefix into an event's fields. */
#include "grammar/layouts/dates.h"

static void add_context(jl_record *record, jl_text name, jl_text value) {
    if (!value.length)
        return;
    jl_node entry = jl_item(record, JL_APP_CONTEXT);
    jl_put_text(entry, JL_SETTING_NAME, name);
    jl_put_text(entry, JL_SETTING_VALUE, value);
}

static void add_part(jl_record *record, jl_part_role role, jl_text value) {
    static const char *const names[JL_PART_ROLES] = {
        [JL_AS_APPLICATION] = "application", [JL_AS_BUNDLE] = "bundle", [JL_AS_HOST] = "host",
        [JL_AS_MESSAGE_ID] = "message_id",   [JL_AS_NDC] = "ndc",       [JL_AS_NODE] = "node",
        [JL_AS_SERVER] = "server",           [JL_AS_TRACE] = "trace",   [JL_AS_PLACE] = "source",
        [JL_AS_ELAPSED] = "relative",
    };
    add_context(record, jl_text_of(names[role] ? names[role] : "part"), value);
}

/* Takes what follows the last `separator` off `rest`. The scanner has seen that there is one. */
static jl_text split_last(jl_text *rest, char separator) {
    const char *end = jl_text_end(*rest);
    while (rest->length && rest->at[--rest->length] != separator)
        ;
    return jl_text_between(jl_text_end(*rest) + 1, end);
}

/* The scanner has limited the digits. */
static int64_t number_of(jl_text digits, int base) {
    int64_t number = 0;
    for (const char *at = digits.at; at < jl_text_end(digits); at++)
        number = number * base + (jl_is_digit(*at) ? *at - '0' : (*at | ' ') - 'a' + 10);
    return number;
}

static void note_stream(jl_prefix *prefix, jl_logged *logged, jl_text name) {
    if (name.length >= strlen("stdout") && name.length <= strlen("System.out") &&
        (*name.at | ' ') == 's')
        logged->carries |= jl_prefix_word(prefix, name) == JL_WORD_STREAM;
}

static void set_level(jl_prefix *prefix, jl_logged *logged, jl_text level) {
    jl_set_text(logged->record, JL_LOG_LEVEL, level);
    note_stream(prefix, logged, level);
}

static void set_logger(jl_prefix *prefix, jl_logged *logged, jl_text logger) {
    if (jl_has(logged->record, JL_APP_LOGGER)) {
        add_part(logged->record, JL_AS_PLACE, logger);
        return;
    }
    jl_set_text(logged->record, JL_APP_LOGGER, logger);
    note_stream(prefix, logged, logger);
}

static void set_time(jl_prefix *prefix, jl_logged *logged, jl_text text) {
    jl_date date;
    jl_text zone = JL_NO_TEXT;
    if (!jl_layouts_date_read(prefix, text, &date, &zone)) {
        jl_set_text(logged->record, JL_APP_STAMP, text);
        return;
    }
    logged->local_ns = date.local_ns;
    logged->offset_ns = date.offset_ns;
    add_context(logged->record, JL_LITERAL("zone"), zone);
}

/* The first name is a class, unless a file came before it. */
static void set_place(jl_prefix *prefix, jl_logged *logged, jl_text place) {
    jl_record *record = logged->record;
    jl_text logger = JL_NO_TEXT;
    jl_prefix_part piece;
    jl_layouts_scanner_start(prefix, place, JL_PREFIX_PLACE);
    for (int found; (found = jl_layouts_scanner_next(prefix, &piece));) {
        if (found == JL_PLACE_LINE) {
            jl_set(record, JL_APP_LINE, number_of(piece.text, 10));
        } else if (found == JL_PLACE_FILE) {
            jl_set_text(record, JL_APP_FILE, piece.text);
        } else if (piece.text.at > place.at) {
            jl_set_text(record, JL_APP_METHOD, piece.text);
        } else {
            logger = piece.text;
            if (found == JL_PLACE_CALLER)
                jl_set_text(record, JL_APP_METHOD, split_last(&logger, '.'));
        }
    }
    if (logger.length)
        set_logger(prefix, logged, logger);
}

/* It runs up to the name before the next sign. */
static jl_text first_value(jl_text rest, char sign) {
    const char *gap = NULL;
    for (const char *at = rest.at; at < jl_text_end(rest); at++)
        if (*at == ' ' || *at == ',')
            gap = at;
        else if (*at == sign && gap)
            return jl_text_between(rest.at, gap);
    return rest;
}

static void add_settings(jl_record *record, jl_text rest) {
    char sign = memchr(rest.at, '=', rest.length) ? '=' : ':';
    while (rest.length) {
        jl_text name = jl_text_trim(jl_text_split(&rest, sign));
        if (jl_text_skip(&rest, "\"")) {
            add_context(record, name, jl_text_split(&rest, '"'));
            jl_text_skip(&rest, ",");
            continue;
        }
        jl_text value = first_value(rest, sign);
        rest = jl_text_after(rest, value.length);
        jl_text_skip(&rest, ",");
        value.length -= jl_text_ends(value, ",");
        add_context(record, name, jl_text_trim(value));
    }
}

static void set_thread_ids(jl_record *record, jl_text rest) {
    jl_text_split(&rest, '=');
    size_t digits = 0;
    while (jl_is_digit(rest.at[digits]))
        digits++;
    jl_set(record, JL_TID, number_of((jl_text){rest.at, digits}, 10));
    jl_text_split(&rest, '=');
    jl_set_text(record, JL_APP_THREAD, jl_text_split(&rest, ';'));
    while (rest.length)
        add_settings(record, jl_text_split(&rest, ';'));
}

static bool is_unsettled(jl_part_role role) {
    return role >= JL_LIKE_THREAD && role <= JL_LIKE_CLASS;
}

/* Chooses a logger and a thread among the bracketed parts, if no other part is one. */
static void settle(jl_prefix *prefix) {
    jl_prefix_part *end = prefix->parts + prefix->count;
    jl_prefix_part *logger = NULL;
    uint64_t roles = 0;
    for (jl_prefix_part *part = prefix->parts; part < end; part++) {
        /* A plain name before the level is a thread's. */
        bool after_level = roles & (1U << JL_AS_LEVEL | 1U << JL_AS_BOXED_LEVEL);
        if (is_unsettled(part->role) &&
            part->role >= (after_level ? JL_LIKE_NAME : JL_LIKE_DOTTED) &&
            (!logger || part->role >= logger->role))
            logger = part;
        roles |= UINT64_C(1) << part->role;
    }
    if (logger && !(roles & (1U << JL_AS_LOGGER | 1U << JL_AS_CLASS | 1U << JL_AS_CALLER)))
        logger->role = JL_AS_LOGGER;
    if (roles & (1U << JL_AS_THREAD | 1U << JL_AS_THREAD_LEVEL | 1U << JL_AS_THREAD_PLACE |
                 1U << JL_AS_THREAD_IDS))
        return;
    for (jl_prefix_part *part = prefix->parts; part < end; part++)
        if (roles & 1U << JL_LIKE_THREAD ? part->role == JL_LIKE_THREAD
                                         : is_unsettled(part->role)) {
            part->role = JL_AS_THREAD;
            return;
        }
}

static void set_part(jl_prefix *prefix, jl_logged *logged, jl_part_role role, jl_text text) {
    jl_record *record = logged->record;
    switch (role) {
    case JL_AS_NOTHING:
    case JL_AS_SEPARATOR:
        break;
    case JL_AS_TIME_LEVEL:
        set_level(prefix, logged, split_last(&text, ' '));
        set_time(prefix, logged, jl_text_trim(text));
        break;
    case JL_AS_TIME:
    case JL_AS_BOXED_TIME:
        set_time(prefix, logged, text);
        break;
    case JL_AS_LEVEL:
    case JL_AS_BOXED_LEVEL:
        set_level(prefix, logged, text);
        break;
    case JL_AS_THREAD_LEVEL:
        set_level(prefix, logged, split_last(&text, '/'));
        jl_set_text(record, JL_APP_THREAD, text);
        break;
    case JL_AS_PID:
        jl_set(record, JL_PID, number_of(text, 10));
        break;
    case JL_AS_PROCESS:
        jl_set(record, JL_PID, number_of(split_last(&text, '['), 10));
        add_part(record, JL_AS_APPLICATION, text);
        break;
    case JL_AS_TID:
    case JL_AS_HEX_TID:
        jl_set(record, JL_TID, number_of(text, role == JL_AS_TID ? 10 : 16));
        break;
    case JL_AS_THREAD_PLACE:
        set_place(prefix, logged, split_last(&text, ':'));
        jl_set_text(record, JL_APP_THREAD, text);
        break;
    case JL_AS_THREAD:
        jl_set_text(record, JL_APP_THREAD, text);
        break;
    case JL_AS_THREAD_IDS:
        set_thread_ids(record, text);
        break;
    case JL_AS_LOGGER_MARKER:
        add_context(record, JL_LITERAL("marker"), split_last(&text, '/'));
        set_logger(prefix, logged, text);
        break;
    case JL_AS_CALLER:
        /* Before a separator it is likelier to be a logger such as `org.a.FSNamesystem.audit`. */
        if (text.at == prefix->parts[prefix->kept - 1].text.at)
            jl_set_text(record, JL_APP_METHOD, split_last(&text, '.'));
        set_logger(prefix, logged, text);
        break;
    case JL_AS_SOURCE:
        set_logger(prefix, logged, jl_text_split(&text, ' '));
        jl_set_text(record, JL_APP_METHOD, text);
        break;
    case JL_AS_LOGGER:
    case JL_AS_CLASS:
        set_logger(prefix, logged, text);
        break;
    case JL_AS_PLACE:
        set_place(prefix, logged, text);
        break;
    case JL_AS_METHOD:
        jl_set_text(record, JL_APP_METHOD, text);
        break;
    case JL_AS_SETTINGS:
        add_settings(record, text);
        break;
    default:
        add_part(record, role, text);
    }
}

void jl_prefix_fill(jl_prefix *prefix, jl_logged *logged) {
    settle(prefix);
    for (int64_t i = 0; i < prefix->count; i++)
        set_part(prefix, logged, prefix->parts[i].role, prefix->parts[i].text);
}
