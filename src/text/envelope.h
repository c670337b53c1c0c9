/* Takes a line out of what a container runtime, a system logger or a mail program put around it. */
#ifndef JL_TEXT_ENVELOPE_H
#define JL_TEXT_ENVELOPE_H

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

/* A quick test that nearly all of a JVM's own lines fail. */
static inline bool jl_may_have_envelope(jl_text line) {
    char first = line.at[0];
    if (first == '[')
        return line.length > 16 && (line.at[4] == '/' || line.at[1] == ' ' ||
                                    (line.at[13] == ']' && line.at[14] == ' ') ||
                                    (line.at[14] == ']' && line.at[15] == ' ') ||
                                    (line.at[15] == ']' && line.at[16] == ' '));
    if (jl_is_digit(first))
        return line.length > 19 && (line.at[10] == 'T' ? line.length < 30 || line.at[28] != ':'
                                                       : line.at[10] == '.' && line.at[17] == ' ');
    return (first > ' ' || first == '\33') && first != '-' && first != ':' && first != ',';
}

/* False if the line has no envelope. The result is valid until the next call. */
bool jl_envelope_open(jl_envelopes *envelopes, jl_text line, jl_jvm_test *starts_like_jvm,
                      jl_enveloped *wrapped);
void jl_envelopes_free(jl_envelopes *envelopes);

#endif
