/* A whole record as bytes. */
#include "formats/json.h"
#include "formats/msgpack_output.h"
#include "library/handles.h"

static void write_json(void *argument) {
    jvmlog_record *record = argument;
    jl_json_object(&record->encoded, record->object, 0);
}

static void write_msgpack(void *argument) {
    jvmlog_record *record = argument;
    jl_pack_object(&record->encoded, record->object);
}

jvmlog_status jvmlog_encode(jvmlog_record *record, jvmlog_format format, const char **bytes,
                            size_t *length) {
    if (!record || !bytes || (format != JVMLOG_JSON && format != JVMLOG_MSGPACK))
        return JVMLOG_BAD_ARGUMENT;
    if (!record->object)
        return JVMLOG_OUT_OF_TURN;
    jl_buffer *encoded = &record->encoded;
    encoded->length = 0;
    jvmlog_status status =
        jl_library_run(record->guard, format == JVMLOG_JSON ? write_json : write_msgpack, record);
    if (status != JVMLOG_OK)
        return status;
    encoded->bytes[encoded->length] = '\0'; /* A buffer always has JL_SLACK. */
    *bytes = encoded->bytes;
    if (length)
        *length = encoded->length;
    return JVMLOG_OK;
}
