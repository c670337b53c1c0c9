/* What the scanner of secrets and the C beside it share. */
#ifndef JL_SECRETS_SCANNER_H
#define JL_SECRETS_SCANNER_H

#include "grammar/secrets/secrets.h"

/* How the previous line of an echo ended. Checkpoints store these numbers. */
enum {
    JL_ENDS_IN_ARGUMENTS,
    JL_ENDS_IN_SECRET,
    JL_ENDS_IN_KEY, /* a full line of Base64 that belongs to a secret */
    JL_CUT_IN_ARGUMENTS,
    JL_CUT_IN_SECRET,
};

/* What a text is known to be before it is scanned. */
typedef enum jl_secrets_start {
    JL_ANY_LINE,
    JL_ONE_ARGUMENT,
    JL_ARGUMENTS,
    JL_REST_OF_SECRET,
} jl_secrets_start;

/* What a name says of its value. Under the last two, a plain value is no secret. */
typedef enum jl_secrecy {
    JL_NO_SECRET,
    JL_SECRET,
    JL_SECRET_OR_SETTING,
    JL_SECRET_OR_QUANTITY,
} jl_secrecy;

/* One text on its way to `secrets->redacted`. */
typedef struct jl_redaction {
    jl_secrets *secrets;
    jl_echo *echo;
    const char *written; /* the text before this has been added to the result */
    bool changed;

    /* The scanner's copy lacks the line's NULs. These two are the same place in each. */
    const char *in_line, *in_copy;

    /* For the line being scanned. */
    int64_t previous;   /* how the line before it ended */
    char quote;         /* that is open, or 0 */
    const char *value;  /* where the secret being read begins */
    jl_secrecy secrecy; /* by its name */
    char separator;     /* what precedes its name inside a URL or a list of settings, or 0 */
    bool enclosed;      /* a quote opens just before its name, so only that quote ends it */
    bool in_json;       /* the echo is in a string of a JSON line, and ends with that */
} jl_redaction;

/* json.c. It returns `line` itself if that holds no secret. `echo`, which can be NULL, goes
 * on from line to line through the string that is `message`. */
jl_text jl_secrets_redact_strings(jl_secrets *secrets, jl_text line, jl_text message,
                                  jl_echo *echo);

/* secrets.c */
jl_text jl_secrets_redact_as(jl_secrets *secrets, jl_echo *echo, jl_text text,
                             jl_secrets_start start);

/* actions.c */
/* Replaces this stretch of the scanner's copy. */
void jl_secrets_hide(jl_redaction *r, const char *from, const char *to);
/* Whether the name is that of a secret. If so, the value begins where this text ends. */
bool jl_secrets_begin(jl_redaction *r, jl_text name);
/* The password begins where this text ends, which is a login option and a user's name. */
void jl_secrets_begin_password(jl_redaction *r, jl_text login);
/* A heading has been found in the middle of a line. */
void jl_secrets_begin_echo(jl_redaction *r);
/* Whether this quote closes the JSON string that holds the echo. */
bool jl_secrets_ends_string(const jl_redaction *r, const char *quote);
bool jl_secrets_ends_setting(const jl_redaction *r, char separator);
/* The character before a place in the copy, which is a blank at its start. */
char jl_secrets_before(const jl_redaction *r, const char *at);
/* The line is not one of the open list's. */
void jl_secrets_pass_line(jl_echo *echo);

/* secrets.l. Each of the first two scans the copy that `secrets` holds. */
void jl_secrets_scan_line(jl_redaction *r, jl_secrets_start start);
jl_secrecy jl_secrets_scan_name(jl_secrets *secrets);
bool jl_secrets_is_plain(jl_secrets *secrets, jl_secrecy secrecy, jl_text value);
bool jl_secrets_scanner_opens(jl_text line);
/* Whether an echo opens, or a heading begins, at one of the first 64 bytes that has its bit set. */
bool jl_secrets_scanner_opens_at(jl_text line, uint64_t places);
bool jl_secrets_scanner_has_heading_at(jl_text line, uint64_t places);
void jl_secrets_scanner_close(void *scanner);

#endif
