/* Reads the first line of an event in the usual layouts of logging frameworks. */
#ifndef JL_LAYOUTS_H
#define JL_LAYOUTS_H

#include "grammar/common/logged.h"
#include "grammar/engine.h"

void *jl_layouts_open(void);
void jl_layouts_close(void *reader);

bool jl_layouts_read(void *reader, jl_reading *reading, jl_text line, jl_logged *logged);
/* Reads the line after a `first_half`, such as `SEVERE: text`, and adds to what that gave. */
bool jl_layouts_read_rest(void *reader, jl_reading *reading, jl_text line, jl_logged *logged);

/* Whether it begins with a GC log's `12.345: ` or `2026-03-02T10:00:01.120+0000: `. */
static inline bool jl_layouts_is_gc_stamp(jl_text line) {
    if (line.length > 29 && line.at[28] == ':' && line.at[29] == ' ' && line.at[10] == 'T' &&
        (line.at[23] == '+' || line.at[23] == '-'))
        return true;
    size_t i = 1;
    while (i < line.length && jl_is_digit(line.at[i]))
        i++;
    return i + 4 < line.length && line.at[i + 4] == ':' && (line.at[i] == '.' || line.at[i] == ',');
}

/* A quick test, which most lines of a GC log or a stack trace fail. */
static inline bool jl_layouts_may_open(jl_text line) {
    if (line.length < sizeof "INFO - " - 1)
        return false;
    const unsigned char *at = (const unsigned char *)line.at;
    switch (at[0]) {
    case '\t':
        return false;
    case ' ': /* A level can be padded on its left. */
        at += at[1] == ' ' ? 2 : 1;
        return at[0] >= 'A' && at[0] <= 'Z' && at[1] >= 'A' && at[1] <= 'Z';
    case '[':
        return !jl_text_starts(line, "[GC ") && !jl_text_starts(line, "[Full GC") &&
               !jl_text_starts(line, "[Loaded ");
    case '#':
        return at[4] == '<';
    case '<':
        return jl_is_digit(line.at[1]) || at[1] >= 0x80 || at[4] == ' ' || at[4] == '.';
    default:
        if (jl_is_digit(line.at[0]))
            return !jl_layouts_is_gc_stamp(line);
        /* It is a level, or the short name of a month or a day, which can be in lower case. */
        return at[0] >= 'a' ? at[0] != '{' && at[0] != '}'
                            : at[0] >= '?' && (at[1] <= 'Z' || at[1] >= 0x80 || at[3] <= '.' ||
                                               (at[4] <= '.' && line.at[5] <= '9'));
    }
}

#endif
