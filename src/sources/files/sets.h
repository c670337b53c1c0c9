/* Which files are one rotated log, and in what order. */
#ifndef JL_FILES_SETS_H
#define JL_FILES_SETS_H

#include "engine/pipeline.h"

/* What the records at one end of a file say of their JVM. Each is JL_NONE if they do not. */
typedef struct edge {
    int64_t time_ns, uptime_ns, gc_id, pid;
    int64_t start_ns;           /* of the JVM */
    int64_t dialect, collector; /* of its pauses */
    bool header;                /* the JVM introduces itself before any collection */
} edge;

#define NO_EDGE ((edge){JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, JL_NONE, false})

/* One file, or one member of an archive, that may be part of a set. */
typedef struct piece {
    char *name, *set;
    size_t index; /* where it was listed */
    size_t first; /* the least index in its set */
    bool alone;   /* it cannot be part of a set, or has proved not to be */
    bool found;   /* in a folder, and not named */
    jl_beginning begins;
    int64_t logged_ns;      /* the date of the application's first event, or JL_NONE */
    int64_t late_uptime_ns; /* of a line near its end */
    int64_t modified_ns;    /* 0 if that is not known */
    int64_t key;
    char *family; /* the set that its content may show it to be in, or NULL: see families.h */
    bool like_instance;
    edge opening, closing;
} piece;

typedef struct pieces {
    piece *items;
    size_t count;
} pieces;

piece *pieces_add(pieces *pieces, const char *name);
/* Sets `first` in every piece, and `alone` in those that have no family. */
void pieces_group(pieces *pieces);
/* Puts the sets in the order in which they were listed, and each one's files in that of `begins`.
 */
void pieces_order(pieces *pieces);
void pieces_free(pieces *pieces);

#endif
