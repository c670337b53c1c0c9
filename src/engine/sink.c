#include "engine/sink.h"

static void ignore_record(void *user, const jl_object *record) {
    (void)user, (void)record;
}

static void ignore_message(void *user, jl_text file, int64_t line, const char *message) {
    (void)user, (void)file, (void)line, (void)message;
}

const jl_sink jl_no_sink = {
    .record = ignore_record, .warn = ignore_message, .reject = ignore_message};
