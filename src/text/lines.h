/* Cuts bytes into lines of valid UTF-8. A line ends with LF, CRLF or CR. The NULs that
 * `copytruncate` or a crash leaves are skipped: any before a line, and a long run within one. */
#ifndef JL_TEXT_LINES_H
#define JL_TEXT_LINES_H

#include <stdint.h>

#include "text/utf8.h"

typedef struct jl_input_line {
    jl_text text;
    int64_t number;
    bool opaque;  /* a piece of an overlong line, or one with NULs: not for a scanner */
    bool unusual; /* it may have an ampersand, an escape, a character outside ASCII or columns of
                     tabs */
} jl_input_line;

/* Whether the text begins as the first line of a JVM's event does. Only the grammars know that. */
typedef bool jl_jvm_test(jl_text text);

/* All zero is the start of a file. */
typedef struct jl_lines {
    jl_text unread;
    jl_buffer partial; /* the start of a line whose end has not come */
    jl_utf8 utf8;
    int64_t ended;  /* lines so far */
    size_t nul_run; /* read, and not yet known to be padding or text */
    bool after_cr, overlong, high_bytes, nuls, escapes, tabs;
} jl_lines;

/* The bytes must stay until jl_lines_next has returned false. */
void jl_lines_feed(jl_lines *lines, jl_text bytes);
/* The line is valid until the next call. */
bool jl_lines_next(jl_lines *lines, jl_input_line *line);
/* At the end of the file: its last line, if that has no line end. */
bool jl_lines_last(jl_lines *lines, jl_input_line *line);
/* Begins the next file. */
void jl_lines_restart(jl_lines *lines);

static inline bool jl_lines_in_line(const jl_lines *lines) {
    return lines->partial.length || lines->overlong;
}

void jl_lines_free(jl_lines *lines);

#endif
