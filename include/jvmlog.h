/* libjvmlog turns the bytes of a JVM's log into records. docs/library.md is its manual.
 *
 * It never prints or exits, and never changes the environment, the locale or a signal's handler.
 * One thread at a time may use a parser, and parsers share nothing. */
#ifndef JVMLOG_H
#define JVMLOG_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct jvmlog_parser jvmlog_parser;
typedef struct jvmlog_record jvmlog_record;

/* A later release may add to the enums, but keeps every number. */
typedef enum jvmlog_status {
    JVMLOG_OK = 0,
    JVMLOG_STOPPED = 1,       /* The record callback asked to stop. */
    JVMLOG_NO_MEMORY = 2,     /* An allocation failed. */
    JVMLOG_SYSTEM_ERROR = 3,  /* The system failed in another way, such as iconv lacking a table. */
    JVMLOG_BAD_ARGUMENT = 4,  /* Such as an unknown zone, or NULL where that is not allowed. */
    JVMLOG_OUT_OF_TURN = 5,   /* The call came too late, or from inside a callback. */
    JVMLOG_ABSENT = 6,        /* This record does not have the field. */
    JVMLOG_UNKNOWN_FIELD = 7, /* No record has such a field. */
    JVMLOG_WRONG_TYPE = 8     /* Another function reads this field. */
} jvmlog_status;

typedef enum jvmlog_flag {
    JVMLOG_RAW = 1,         /* Give each record its lines of the log, in `raw`. */
    JVMLOG_KEEP_SECRETS = 2 /* Do not redact the passwords and tokens that a JVM echoes. */
} jvmlog_flag;

typedef enum jvmlog_option {
    JVMLOG_TIMEZONE = 0,   /* For stamps that have none: "Europe/Paris" or "+01:00". */
    JVMLOG_START_TIME = 1, /* For a log of uptimes: "2026-03-02T09:14:07.250+01:00". */
    JVMLOG_DIALECT = 2,    /* Read only this one, such as "hotspot-unified". */
    JVMLOG_ENCODING = 3,   /* Any of iconv's. Default: UTF-8, or UTF-16 by its byte-order mark. */
    JVMLOG_FILE_NAME = 4,  /* For `src_file`. The library opens no such file. */
    JVMLOG_LAYOUT = 5      /* A Logback or Log4j pattern. Each call adds one. */
} jvmlog_option;

typedef enum jvmlog_format { JVMLOG_JSON = 0, JVMLOG_MSGPACK = 1 } jvmlog_format;

/* The record is valid until this returns. Return 0 to go on, or anything else to stop. */
typedef int jvmlog_on_record(void *user, jvmlog_record *record);
/* `line` counts from 1, and is 0 for a warning about the whole input. */
typedef void jvmlog_on_warning(void *user, int64_t line, const char *message);

/* `flags` is a sum of jvmlog_flag. `on_warning` may be NULL. On failure, `*parser` is NULL. */
jvmlog_status jvmlog_open(jvmlog_parser **parser, unsigned flags, jvmlog_on_record *on_record,
                          jvmlog_on_warning *on_warning, void *user);
/* Only before the first jvmlog_feed or jvmlog_idle. The value is copied. If a layout cannot be
 * used, `on_warning` is told why. */
jvmlog_status jvmlog_set(jvmlog_parser *parser, jvmlog_option option, const char *value);

/* These three run the callbacks. Once one has returned JVMLOG_STOPPED, JVMLOG_NO_MEMORY or
 * JVMLOG_SYSTEM_ERROR, they all return that, and the parser can only be closed. */

/* The bytes may be cut anywhere. */
jvmlog_status jvmlog_feed(jvmlog_parser *parser, const void *bytes, size_t length);
/* The input has been silent for a second: delivers the records that waited only to see whether
 * more of their lines would come. */
jvmlog_status jvmlog_idle(jvmlog_parser *parser);
/* The input has ended: delivers all the rest. */
jvmlog_status jvmlog_finish(jvmlog_parser *parser);

/* Frees everything, and runs no callback. Do not call it from one. The parser may be NULL. */
void jvmlog_close(jvmlog_parser *parser);

/* A path is keys and list positions between dots: "kind", "gc.cause", "phases.0.name". Unless these
 * return JVMLOG_OK, they leave their results alone. */

/* An integer, a boolean as 0 or 1, or "@timestamp" as nanoseconds since 1970. */
jvmlog_status jvmlog_get_integer(jvmlog_record *record, const char *path, int64_t *value);
/* Any number. */
jvmlog_status jvmlog_get_real(jvmlog_record *record, const char *path, double *value);
/* UTF-8 with NO terminator, which is valid as long as the record. */
jvmlog_status jvmlog_get_text(jvmlog_record *record, const char *path, const char **text,
                              size_t *length);
/* How many items a list has. */
jvmlog_status jvmlog_get_count(jvmlog_record *record, const char *path, size_t *count);

/* The whole record as the program writes it, but with no newline. The bytes are valid until the
 * record is encoded again or its callback returns. A NUL follows them. `length` may be NULL. */
jvmlog_status jvmlog_encode(jvmlog_record *record, jvmlog_format format, const char **bytes,
                            size_t *length);

/* A few words for a message. Never NULL. */
const char *jvmlog_status_text(jvmlog_status status);
/* Of the library that is running, such as "1.0.0". */
const char *jvmlog_version(void);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
