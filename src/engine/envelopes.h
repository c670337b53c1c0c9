/* Takes a line out of what other programs have put around it, one envelope after another. */
#ifndef JL_ENGINE_ENVELOPES_H
#define JL_ENGINE_ENVELOPES_H

#include "engine/jvms.h"
#include "text/json_envelopes.h"

enum { JL_LONGEST_HANGING_PREFIX = 256 };

/* What the lines so far have shown. All zero is the start of a source. */
typedef struct jl_envelopes {
    uint64_t previous; /* a bit for each kind that the previous line had */
    uint64_t proven;   /* those of them that have stood before text that no layout accounts for */
    bool bare_jvm;     /* A JVM's line has come with none. */

    /* Lines with this indent go on with the prefix of the line before: see jl_prefix. */
    size_t hanging;
    char hanging_prefix[1][JL_LONGEST_HANGING_PREFIX];
} jl_envelopes;

/* Holds the texts of one line's envelopes. All zero is empty. */
typedef struct jl_envelope_room {
    void *scanner;
    jl_json_envelopes json;
    jl_buffer uncoloured[2]; /* the line, and what a runtime captured */
    jl_buffer restored;
    jl_record draft; /* for trying the user's layout */
} jl_envelope_room;

typedef struct jl_opener {
    jl_envelopes *known;
    jl_envelope_room *room;
    jl_jvms *jvms;
} jl_opener;

/* Takes the envelopes off, but stops at a container runtime's, as that may hold only a piece of a
 * line. The result is valid until the room is used again. */
void jl_envelopes_open(const jl_opener *opener, jl_text text, jl_enveloped *line);
/* Takes off those within a runtime's, once the text is whole. */
void jl_envelopes_open_captured(const jl_opener *opener, jl_enveloped *line);
void jl_envelope_room_free(jl_envelope_room *room);

#endif
