/* What lies behind the public handles. */
#ifndef JL_LIBRARY_HANDLES_H
#define JL_LIBRARY_HANDLES_H

#include "base/calendar.h"
#include "engine/layout.h"
#include "engine/pipeline.h"
#include "jvmlog.h"
#include "record/path.h"

/* The item of a list that was last asked for. Going on from it keeps a loop over a list linear. */
typedef struct jl_list_place {
    const void *list;
    size_t index;
    const void *item;
} jl_list_place;

struct jvmlog_record {
    const jl_object *object;
    jl_guard *guard;
    jl_buffer encoded;
    char timestamp[JL_DATE_LENGTH];
    jl_list_place places[JL_MAX_PATH_STEPS]; /* one for each step of a path */
};

struct jvmlog_parser {
    jl_guard guard; /* It owns all the memory that the other members point to. */
    jvmlog_on_record *on_record;
    jvmlog_on_warning *on_warning;
    void *user;
    jl_settings settings;
    jl_zone *zone;
    jl_pattern *layout;
    jl_buffer fault; /* why the latest layout was refused */
    char *encoding, *file;
    jl_date start;         /* Its length is 0 for none. */
    jl_pipeline *pipeline; /* It is NULL until the first input. */
    jvmlog_record record;
    jvmlog_status ended; /* what any more input is answered with, or JVMLOG_OK */
    bool busy;
};

/* Every call that allocates goes through this. */
jvmlog_status jl_library_run(jl_guard *guard, void (*work)(void *argument), void *argument);

#endif
