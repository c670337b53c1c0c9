/* What the library says of itself and of its failures. */
#include "library/handles.h"

jvmlog_status jl_library_run(jl_guard *guard, void (*work)(void *argument), void *argument) {
    const char *reason = jl_guard_run(guard, work, argument);
    if (!reason)
        return JVMLOG_OK;
    return strcmp(reason, JL_NO_MEMORY) == 0 ? JVMLOG_NO_MEMORY : JVMLOG_SYSTEM_ERROR;
}

const char *jvmlog_status_text(jvmlog_status status) {
    switch (status) {
    case JVMLOG_OK:
        return "no error";
    case JVMLOG_STOPPED:
        return "the record callback stopped the parser";
    case JVMLOG_NO_MEMORY:
        return JL_NO_MEMORY;
    case JVMLOG_SYSTEM_ERROR:
        return "a system library failed";
    case JVMLOG_BAD_ARGUMENT:
        return "an argument is not valid";
    case JVMLOG_OUT_OF_TURN:
        return "the parser cannot take this call now";
    case JVMLOG_ABSENT:
        return "this record does not have the field";
    case JVMLOG_UNKNOWN_FIELD:
        return "no record has such a field";
    case JVMLOG_WRONG_TYPE:
        return "the field is of another type";
    }
    return "unknown status";
}

const char *jvmlog_version(void) {
    return JVMLOG_VERSION;
}
