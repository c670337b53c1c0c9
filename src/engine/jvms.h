/* The JVMs of one source, told apart by their envelope and their pid decorator. */
#ifndef JL_ENGINE_JVMS_H
#define JL_ENGINE_JVMS_H

#include "engine/jvm.h"
#include "grammar/app/finder.h"
#include "grammar/secrets/secrets.h"

/* So many lines of others make a JVM silent. */
enum { JL_SILENT_LINES = 2000 };

/* All zero, but for the settings in `reading`, is empty. */
typedef struct jl_jvms {
    jl_jvm *all[JL_MAX_JVMS];
    unsigned char hashes[JL_MAX_JVMS]; /* of their senders */
    size_t count;
    jl_jvm *latest;
    jl_secrets secrets;
    jl_message_finder finder;
    jl_reading reading;
} jl_jvms;

/* The caller sets the line's `whole`, `number`, `serial`, `opaque` and `origin`. Afterwards
 * `whole` is the text with its secrets redacted, which is valid until the next line. */
void jl_jvms_read(jl_jvms *jvms, jl_text sender, jl_line *line);
/* The same, for a line whose JVM is known. */
void jl_jvms_give(jl_jvms *jvms, jl_jvm *jvm, jl_line *line);
/* Dates an envelope that has no zone, and whose line is about to be read. */
int64_t jl_jvms_assume_zone(jl_jvms *jvms, jl_text sender, int64_t local_ns);
jl_jvm *jl_jvms_add(jl_jvms *jvms, jl_text sender);
/* To be called now and then: writes what silent JVMs hold back, and bounds memory. */
void jl_jvms_check(jl_jvms *jvms, int64_t serial);
void jl_jvms_flush(jl_jvms *jvms, jl_flush flush);
bool jl_jvms_hold_lines(const jl_jvms *jvms);
void jl_jvms_close(jl_jvms *jvms);

#endif
