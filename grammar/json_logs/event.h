/* One line's JSON values, in order, each with what its key means. Keys come in any order, and one
 * can outrank another, so the parser lists them all before any is used. */
#ifndef JL_JSON_EVENT_H
#define JL_JSON_EVENT_H

#include "grammar/common/logged.h"
#include "grammar/common/scanning.h"

/* What a key means. */
typedef enum jl_json_role {
    JL_KEY_OTHER,
    /* An event has one of each of these. */
    JL_KEY_MESSAGE,
    JL_KEY_SHORT_MESSAGE,
    JL_KEY_ARGUMENTS,
    JL_KEY_LEVEL,
    JL_KEY_LOGGER,
    JL_KEY_CLASS,
    JL_KEY_THREAD,
    JL_KEY_METHOD,
    JL_KEY_FILE,
    JL_KEY_TIME,
    JL_KEY_LINE,
    JL_KEY_PID,
    JL_KEY_TID,
    JL_KEY_SECONDS,
    JL_KEY_NANOS,
    JL_KEY_SEVERITY, /* a level that is a number */
    JL_KEY_OURS,     /* Only jvmlog writes it. */
    JL_EVENT_KEYS,
    JL_KEY_MDC = JL_EVENT_KEYS,
    /* A throwable, its parts, and the parts of a frame. */
    JL_KEY_THROWN,
    JL_KEY_FULL_MESSAGE,
    JL_KEY_TYPE,
    JL_KEY_REASON,
    JL_KEY_LOCAL_REASON,
    JL_KEY_STACK,
    JL_KEY_CAUSE,
    JL_KEY_SUPPRESSED,
    JL_KEY_OMITTED,
    JL_KEY_CIRCULAR,
    JL_KEY_REFERENCE,
    JL_KEY_FRAME_MODULE,
    JL_KEY_FRAME_CLASS,
    JL_KEY_FRAME_METHOD,
    JL_KEY_FRAME_FILE,
    JL_KEY_FRAME_LINE,
    JL_KEY_FRAME_JAR,
    JL_KEY_FRAME_VERSION,
    JL_KEY_FRAME_EXACT,
    JL_KEYS,
} jl_json_role;

/* A WEAK key often means something else. A BEST one outranks the usual key beside it. */
typedef enum jl_json_rank { JL_RANK_WEAK, JL_RANK_USUAL, JL_RANK_BEST } jl_json_rank;

/* The kinds of object, each with its own keys. Only in the last three do a list's items count. */
typedef enum jl_json_scope {
    JL_SCOPE_OTHER,
    JL_SCOPE_EVENT,
    JL_SCOPE_LOG,
    JL_SCOPE_SOURCE,
    JL_SCOPE_SOURCE_FILE,
    JL_SCOPE_PROCESS,
    JL_SCOPE_THREAD,
    JL_SCOPE_INSTANT,
    JL_SCOPE_ITEMS,
    JL_SCOPE_THROWN,
    JL_SCOPE_FRAME,
} jl_json_scope;

typedef enum jl_json_type {
    JL_JSON_ABSENT,
    JL_JSON_STRING,
    JL_JSON_ESCAPED,
    JL_JSON_NUMBER,
    JL_JSON_BOOLEAN,
    JL_JSON_NULL,
    JL_JSON_OBJECT,
    JL_JSON_LIST,
} jl_json_type;

typedef struct jl_json_value {
    jl_text name, text; /* in the line, still escaped, and without a string's quotes */
    uint32_t size;      /* This value and all within it, which follow it. */
    uint32_t up;        /* how far back the value around it is */
    uint8_t type, role, rank, scope;
    bool escaped_name;
    bool used, partly_used; /* What is used does not go into the context. */
} jl_json_value;

#define JL_EACH_WITHIN(inner, outer)                                                               \
    for (jl_json_value * (inner) = (outer) + 1; (inner) < (outer) + (outer)->size;                 \
         (inner) += (inner)->size)

typedef struct jl_json_event {
    void *scanner;
    jl_key_cache *keys;
    jl_text line;
    const char *copy; /* which the scanner reads */

    jl_buffer values;
    jl_json_value next; /* its key has been read */
    uint32_t open, depth;
    bool may_have_trace;
    uint32_t chosen[JL_EVENT_KEYS]; /* 0 for none, as the first value is the event itself */

    jl_buffer message, trace, name, scratch;
} jl_json_event;

static inline jl_json_value *jl_json_root(const jl_json_event *event) {
    return (jl_json_value *)event->values.bytes;
}

/* NULL if the event has none. */
static inline jl_json_value *jl_json_chosen(const jl_json_event *event, jl_json_role role) {
    return event->chosen[role] ? jl_json_root(event) + event->chosen[role] : NULL;
}

static inline bool jl_json_is(const jl_json_value *value, jl_json_type type) {
    return value && value->type == type;
}

static inline bool jl_json_is_string(const jl_json_value *value) {
    return jl_json_is(value, JL_JSON_STRING) || jl_json_is(value, JL_JSON_ESCAPED);
}

/* values.c: the parser's actions. A known key's meaning is made by JL_MEANING. */
#define JL_MEANING(role, rank, scope) ((role) | (rank) << 8 | (scope) << 16)
void jl_json_begin(jl_json_event *event);
void jl_json_key(jl_json_event *event, jl_text name, uint32_t meaning, bool escaped);
void jl_json_add(jl_json_event *event, jl_json_type type, jl_text text);
/* A key and its plain string. */
void jl_json_add_pair(jl_json_event *event, const jl_pair *pair);
/* False if it is nested too deeply. */
bool jl_json_enter(jl_json_event *event, jl_json_type type, jl_text bracket);
void jl_json_leave(jl_json_event *event, jl_text bracket);

/* values.c: reading them. A value can be NULL. */
void jl_json_use(jl_json_value *value);
/* A string is unescaped, and anything else is its JSON text. */
void jl_json_print(jl_buffer *out, const jl_json_value *value);
/* The same, in the line if it can be, and else in `room`. */
jl_text jl_json_read(jl_buffer *room, const jl_json_value *value);
/* Of a number or a string that is only digits, or JL_NONE. */
int64_t jl_json_count(const jl_json_value *value);

/* times.c */
int64_t jl_json_epoch_ns(jl_text number);
/* Returns whether the event has a time, dated or not. */
bool jl_json_take_time(jl_json_event *event, jl_logged *logged);

/* traces.c, which leaves the trace in `event->trace`, and takes a copy of it off the message. */
void jl_json_take_trace(jl_json_event *event, jl_text *message);

/* context.c */
void jl_json_put_context(jl_json_event *event, jl_record *record);

/* json_logs.l */
typedef enum jl_json_question {
    JL_IS_LEVEL,
    JL_IS_STREAM,
    JL_IS_THROWABLE,
    JL_IS_FRAME,
    JL_IS_BARE_FRAME,
    JL_IS_INDENTED, /* in a printed trace */
    JL_IS_CAUSE,
    JL_IS_HASHED, /* Logstash's encoder can put `<#1a2b3c4d> ` before a class. */
} jl_json_question;

/* About one line of text. */
bool jl_json_logs_scanner_says(jl_json_question question, jl_text text);
void *jl_json_logs_scanner_open(void);
void jl_json_logs_scanner_close(void *scanner);
/* `copy` has room for the line and JL_SLACK. */
void jl_json_logs_scanner_start(void *scanner, jl_text line, char *copy);
int jl_json_logs_scanner_next(void *scanner, jl_key_cache *cache, jl_semantic *value);
void jl_json_logs_scanner_enter(void *scanner, jl_json_scope scope);

#endif
