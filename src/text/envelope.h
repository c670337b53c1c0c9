/* Takes a line out of what a container runtime, a system logger or a mail program put around it. */
#ifndef JL_TEXT_ENVELOPE_H
#define JL_TEXT_ENVELOPE_H

#include "text/colours.h"
#include "text/lines.h"
#include "text/prefixes.h"

/* All zero is the start of a source. */
typedef struct jl_envelopes {
    uint64_t previous;         /* a bit for each kind that the previous line had */
    bool bare_jvm;             /* a JVM's line has come with none */
    struct jl_json_tree *json; /* holds the text of a JSON envelope */
    jl_buffer unescaped, uncoloured, restored;
    jl_utf8 utf8;
} jl_envelopes;

/* A prefix can begin with its colour. */
JL_INLINE bool jl_begins_like_envelope(jl_text line) {
    return line.length &&
           (line.at[0] == '{' || line.at[0] == JL_ESCAPE || jl_may_have_prefix(line));
}

/* A quick test that most lines with no envelope fail. The branches are all alike, but each lets
 * the compiler drop most of the tests of prefixes.def and their checks of the length. */
JL_INLINE bool jl_may_have_envelope(jl_text line) {
    enum { LONG_LINE = 32 };
    if (line.length && line.at[0] == ' ')
        return jl_begins_like_envelope(line);
    if (line.length >= LONG_LINE && line.at[0] == '[')
        return jl_begins_like_envelope(line);
    if (line.length >= LONG_LINE && jl_is_digit(line.at[0]))
        return jl_begins_like_envelope(line);
    return jl_begins_like_envelope(line);
}

/* False if the line has no envelope. The result is valid until the next call. */
bool jl_envelope_open(jl_envelopes *envelopes, jl_text line, jl_jvm_test *starts_like_jvm,
                      jl_enveloped *enveloped);
void jl_envelopes_free(jl_envelopes *envelopes);

#endif
