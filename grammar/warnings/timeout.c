/* The threads that -XX:+SafepointTimeout names. */
#include "grammar/warnings/warnings.h"

static void begin_record(jl_reader *reader) {
    bool unified = reader->jvm->run.dialect == JL_DIALECT_UNIFIED;
    jl_reader_begin(reader, JL_KIND_SAFEPOINT_TIMEOUT,
                    unified ? JL_DIALECT_UNIFIED : jl_hotspot_form(reader));
}

void jl_timeout_begin(jl_reader *reader, bool whole) {
    if (whole)
        jl_run_take_late_threads(&reader->jvm->run, NULL);
    else
        jl_set(&reader->draft, JL_INCOMPLETE, true);
    begin_record(reader);
}

void jl_timeout_thread(jl_reader *reader, jl_text name) {
    jl_set_text(&reader->draft, JL_THREAD_NAME, name);
    jl_run_note_late_thread(&reader->jvm->run, name);
    if (!jl_record_begun(&reader->event))
        jl_timeout_begin(reader, false);
    else if (jl_has(&reader->event, JL_JAVA_THREAD))
        begin_record(reader);
    else
        jl_reader_extend(reader);
}

void jl_timeout_end(jl_reader *reader) {
    jl_reader_extend(reader);
    jl_emit(reader->jvm, &reader->event);
}
