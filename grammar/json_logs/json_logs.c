/* Decides whether a JSON line is a log event, and takes its parts. */
#include "grammar/json_logs/json_logs.h"

#include "json_logs.parser.h"

/* More room than this is given back, as each JVM has a reader of its own. */
enum { KEPT_BYTES = 64 * 1024 };
/* A thread dump is no event, and from this length it pays to see that before parsing it. */
enum { LONG_LINE_BYTES = 4096 };

extern const jl_grammar jl_json_threads_grammar;

static void release(jl_buffer *buffer, size_t kept) {
    if (buffer->capacity > kept)
        jl_buffer_free(buffer);
}

static void release_working_room(jl_json_event *event, size_t kept) {
    release(&event->values, kept);
    release(&event->name, kept);
    release(&event->scratch, kept);
}

static void release_results(jl_json_event *event, size_t kept) {
    release(&event->message, kept);
    release(&event->trace, kept);
}

void *jl_json_logs_open(void) {
    return jl_allocate(sizeof(jl_json_event));
}

void jl_json_logs_close(void *reader) {
    jl_json_event *event = reader;
    if (event->scanner)
        jl_json_logs_scanner_close(event->scanner);
    release_working_room(event, 0);
    release_results(event, 0);
    jl_free(event);
}

static bool parse(jl_json_event *event, jl_reading *reading, jl_text line) {
    /* The scanner would take a newline for the line's end. */
    if (!jl_text_ends(jl_text_trim(line), "}") || memchr(line.at, '\n', line.length))
        return false;
    if (line.length > LONG_LINE_BYTES && jl_json_threads_grammar.starts(line))
        return false;
    if (!event->scanner)
        event->scanner = jl_json_logs_scanner_open();
    char *copy = line.length <= JL_MAX_SCANNED_BYTES
                     ? reading->caches->scanned_diagnostic
                     : jl_buffer_reserve(&event->scratch, line.length);
    event->keys = &reading->caches->keys;
    event->line = line;
    event->copy = copy;
    jl_json_begin(event);
    jl_json_logs_scanner_start(event->scanner, line, copy);
    return jl_json_logs_parse(event) == 0;
}

static jl_text take_text(jl_json_event *event, jl_json_value *value, jl_record *record,
                         jl_field field) {
    jl_text text = jl_text_trim(jl_json_read(&event->scratch, value));
    jl_set_text(record, field, text);
    jl_json_use(value);
    return text;
}

static void take_count(jl_json_value *value, jl_record *record, jl_field field) {
    jl_set(record, field, jl_json_count(value));
    jl_json_use(value);
}

static bool is_sure(const jl_json_value *value) {
    return value && value->rank != JL_RANK_WEAK;
}

/* Returns whether the line is surely a log's: by its logger, or by a level that only a log has. */
static bool take_level(jl_json_event *event, jl_record *record) {
    bool has_logger = is_sure(jl_json_chosen(event, JL_KEY_LOGGER));
    /* GELF has syslog's numbers. */
    static const char *const names[] = {"EMERGENCY", "ALERT",  "CRITICAL", "ERROR",
                                        "WARN",      "NOTICE", "INFO",     "DEBUG"};
    jl_json_value *level = jl_json_chosen(event, JL_KEY_LEVEL);
    if (level) {
        jl_text name = take_text(event, level, record, JL_LOG_LEVEL);
        return has_logger || jl_json_logs_scanner_says(JL_IS_LEVEL, name);
    }
    int64_t severity = jl_json_count(jl_json_chosen(event, JL_KEY_SEVERITY));
    if (!event->chosen[JL_KEY_SHORT_MESSAGE] || severity < 0 || severity >= (int)JL_COUNT(names))
        return has_logger;
    jl_set_text(record, JL_LOG_LEVEL, jl_text_of(names[severity]));
    return true;
}

static jl_json_value *find_logger(const jl_json_event *event) {
    jl_json_value *logger = jl_json_chosen(event, JL_KEY_LOGGER);
    jl_json_value *class = jl_json_chosen(event, JL_KEY_CLASS);
    return is_sure(logger) || !class ? logger : class;
}

static jl_json_value *find_place(const jl_json_event *event, jl_json_role role) {
    jl_json_value *value = jl_json_chosen(event, role);
    return is_sure(value) || event->chosen[JL_KEY_CLASS] ? value : NULL;
}

/* Logback's own encoder leaves each `{}` in the message, and lists what belongs there. Returns
 * whether any was filled. */
static bool fill_in(jl_buffer *out, jl_text pattern, jl_json_value *arguments) {
    out->length = 0;
    jl_json_value *next = arguments + 1;
    while (pattern.length) {
        bool remains = next < arguments + arguments->size;
        if (remains && jl_text_skip(&pattern, "{}")) {
            jl_json_print(out, next);
            next += next->size;
            continue;
        }
        /* A backslash before the braces escapes them, unless another escapes it. */
        if (remains && (jl_text_starts(pattern, "\\{}") || jl_text_starts(pattern, "\\\\{}")))
            pattern = jl_text_after(pattern, 1);
        jl_buffer_putc(out, *pattern.at);
        pattern = jl_text_after(pattern, 1);
    }
    return next > arguments + 1;
}

static jl_text take_message(jl_json_event *event, jl_json_value *message) {
    jl_json_value *arguments = jl_json_chosen(event, JL_KEY_ARGUMENTS);
    if (arguments && message->rank != JL_RANK_BEST && jl_json_is_string(message) &&
        fill_in(&event->message, jl_json_read(&event->scratch, message), arguments))
        return jl_buffer_text(&event->message);
    jl_json_use(message);
    return message->type == JL_JSON_NULL ? JL_NO_TEXT : jl_json_read(&event->message, message);
}

/* A linter's finding has a message and a severity too. */
static bool is_finding(const jl_json_event *event) {
    const jl_json_value *level = jl_json_chosen(event, JL_KEY_LEVEL);
    return !find_logger(event) && !event->may_have_trace && level && !is_sure(level);
}

static bool take_event(jl_json_event *event, jl_logged *logged) {
    jl_record *record = logged->record;
    jl_json_value *message = jl_json_chosen(event, JL_KEY_SHORT_MESSAGE);
    message = message ? message : jl_json_chosen(event, JL_KEY_MESSAGE);
    /* ECS leaves out a null message, as when only a throwable is logged. */
    bool thrown_only = event->may_have_trace && event->chosen[JL_KEY_LEVEL] &&
                       is_sure(jl_json_chosen(event, JL_KEY_LOGGER));
    if (!(message || thrown_only) || event->chosen[JL_KEY_OURS])
        return false;

    /* A level of unknown name, as in another language, needs a time and a thread to vouch for it.
     */
    bool is_log = take_level(event, record);
    bool timed = jl_json_take_time(event, logged);
    jl_json_value *thread = jl_json_chosen(event, JL_KEY_THREAD);
    if (!is_log && !(event->chosen[JL_KEY_LEVEL] && timed && thread))
        return false;
    if (!timed && !thread && is_finding(event))
        return false;

    jl_text logger = take_text(event, find_logger(event), record, JL_APP_LOGGER);
    logged->carries = jl_json_logs_scanner_says(JL_IS_STREAM, logger);
    take_text(event, thread, record, JL_APP_THREAD);
    take_text(event, find_place(event, JL_KEY_METHOD), record, JL_APP_METHOD);
    take_text(event, find_place(event, JL_KEY_FILE), record, JL_APP_FILE);
    take_count(find_place(event, JL_KEY_LINE), record, JL_APP_LINE);
    take_count(jl_json_chosen(event, JL_KEY_PID), record, JL_PID);
    take_count(jl_json_chosen(event, JL_KEY_TID), record, JL_TID);

    logged->message = message ? take_message(event, message) : JL_NO_TEXT;
    if (event->may_have_trace)
        jl_json_take_trace(event, &logged->message);
    while (jl_text_ends(logged->message, "\n") || jl_text_ends(logged->message, "\r"))
        logged->message.length--;
    logged->trace = jl_buffer_text(&event->trace);
    logged->trace.length -= jl_text_ends(logged->trace, "\n");
    jl_json_put_context(event, record);
    return true;
}

bool jl_json_logs_read(void *reader, jl_reading *reading, jl_text line, jl_logged *logged) {
    jl_json_event *event = reader;
    release_results(event, KEPT_BYTES);
    event->scratch.length = 0;
    bool is_event = parse(event, reading, line) && take_event(event, logged);
    release_working_room(event, KEPT_BYTES);
    return is_event;
}
