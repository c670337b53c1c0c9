/* The envelopes that are JSON: Docker's json-file and `journalctl -o json`. */
#ifndef JL_TEXT_JSON_ENVELOPES_H
#define JL_TEXT_JSON_ENVELOPES_H

#include "text/enveloped.h"
#include "text/utf8.h"

/* Room for the texts of one envelope. All zero is empty. */
typedef struct jl_json_envelopes {
    struct jl_json_tree *json;
    jl_buffer unescaped;
    jl_utf8 utf8;
} jl_json_envelopes;

/* Takes the envelope off a text that begins with a brace, if it is one. The result is valid until
 * the next call. */
bool jl_json_envelope_open(jl_json_envelopes *envelopes, jl_enveloped *line);
void jl_json_envelopes_free(jl_json_envelopes *envelopes);

#endif
