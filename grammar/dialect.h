/* A dialect reads the lines that it knows into records, and leaves the others alone. */
#ifndef JL_DIALECT_H
#define JL_DIALECT_H

#include "grammar/line.h"

typedef struct jl_jvm jl_jvm;

typedef enum jl_flush {
    JL_FLUSH_IDLE, /* silence: write what waits only for an optional line */
    JL_FLUSH_ALL,  /* nothing more will come for any open event */
} jl_flush;

typedef struct jl_dialect {
    const char *name;
    const char *flags;  /* what makes a JVM print it */
    const char *yields; /* the kinds of record */
    void *(*open)(jl_jvm *jvm);
    /* Takes the line by claiming it for a record: see jl_claim. */
    void (*read)(void *state, jl_line *line);
    void (*flush)(void *state, jl_flush flush);
    /* Lists every record that it keeps, open or not, and returns how many. */
    size_t (*records)(void *state, jl_record **list);
    /* Its records have been freed already. */
    void (*close)(void *state);
} jl_dialect;

enum { JL_MAX_DIALECTS = 16, JL_MAX_RECORDS = 128 };

/* In the order in which a line is offered to them. Ends with NULL. */
extern const jl_dialect *const jl_dialects[];

#endif
