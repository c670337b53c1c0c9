/* Replaces the secrets that a JVM echoes from its command line, properties or environment. */
#ifndef JL_SECRETS_H
#define JL_SECRETS_H

#include "grammar/common/run.h"

/* Room to work in. All zero is ready. */
typedef struct jl_secrets {
    void *line_scanner, *name_scanner;
    jl_buffer line, name; /* the scanners' copies */
    jl_buffer redacted;
    jl_buffer string, json; /* one string of a JSON line, and the line with its strings redacted */
    jl_buffer logged;       /* a line with its message redacted */
} jl_secrets;

/* Where a line with a layout has its message. */
typedef struct jl_message_place {
    jl_text part; /* of the line */
    bool is_json; /* The part is a JSON event, and the message is this string of it. */
    jl_text string;
} jl_message_place;

/* The kinds of list: `name=value`, and `name = value`. Checkpoints store these numbers. */
enum { JL_LIST_OF_PAIRS, JL_LIST_OF_SPACED_PAIRS };

/* For text whose earlier lines are unknown, and which may therefore be inside a list. */
#define JL_UNKNOWN_ECHO ((jl_echo){JL_LIST_OF_PAIRS, 0, JL_NONE})

/* Redacts one line or several. `echo` carries what they mean for the lines that follow.
 * Returns `text` itself if it holds no secret, and otherwise text that is valid until the next
 * call. Redacting that again changes nothing. */
jl_text jl_secrets_redact(jl_secrets *secrets, jl_echo *echo, jl_text text);
/* The same for a line with a layout. */
jl_text jl_secrets_redact_message(jl_secrets *secrets, jl_echo *echo, jl_text line,
                                  const jl_message_place *place);
/* Adds text that has no context to `out`, redacted. It may be part of a line. */
void jl_secrets_redact_alone(jl_text text, jl_buffer *out);
/* Redacts every field of a record that was stored with its secrets. */
void jl_secrets_redact_record(jl_secrets *secrets, jl_echo *echo, jl_record *record);
void jl_secrets_free(jl_secrets *secrets);

/* A quick test that few lines pass, and every line does that could be or begin an echo. */
bool jl_secrets_may_echo(jl_text line);
/* The same for a message that could begin at any word of the line. If the user `has_pattern`, even
 * a line that begins as JSON does may have a text layout. */
bool jl_secrets_message_may_echo(jl_text line, bool has_pattern);

/* A quicker test for a run with a legacy GC log. It knows the collector's commonest lines by their
 * ends, and so spares them a search. */
JL_INLINE bool jl_is_legacy_gc_line(jl_text line) {
    enum { STOP_TAIL = sizeof "threads took: 0.0000000 seconds" - 1 };
    if (line.length < strlen(", 0.00 secs]"))
        return false;
    char last = jl_text_end(line)[-1];
    if (last == 'l')
        return jl_text_starts(line, "- age ");
    if (last == ']')
        return jl_text_starts(line, "      [") || jl_text_starts(line, "   [") ||
               jl_text_starts(line, "         [") || jl_text_ends(line, " secs]");
    if (last == ')')
        return jl_text_starts(line, "Desired survivor") || jl_text_ends(line, " (young)");
    if (last == 's')
        return line.length > STOP_TAIL &&
               jl_text_starts(jl_text_after(line, line.length - STOP_TAIL), "threads took: 0.");
    return jl_text_ends(line, " secs] ") || jl_text_ends(line, " [ParNew");
}

static inline bool jl_echo_is_open(const jl_echo *echo) {
    return echo->list != JL_NONE || echo->ending != JL_NONE;
}

#endif
