/* Undoes what a tracker or a mail program does to a pasted log: indents, HTML escapes and tags. */
#ifndef JL_TEXT_PASTE_H
#define JL_TEXT_PASTE_H

#include "text/lines.h"

/* All zero is the start of a source. */
typedef struct jl_paste {
    bool escaped;  /* an escape has come that only a JVM's line would have */
    bool begun;    /* the JVM's first line has come, */
    size_t indent; /* with this many blanks before it */
    jl_buffer unescaped;
} jl_paste;

/* Replaces no-break spaces, and HTML's escapes too if `html`. Valid until the next call. */
jl_text jl_paste_unescape(jl_paste *paste, jl_text line, bool html, jl_jvm_test *starts_like_jvm);
jl_text jl_paste_outdent(jl_paste *paste, jl_text line, jl_jvm_test *starts_like_jvm);
/* The length of the tag that closes a tracker's block at the end of a JVM's line, or 0. */
size_t jl_paste_closing_tag(jl_text line, jl_jvm_test *starts_like_jvm);

#endif
