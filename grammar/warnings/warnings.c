#include "warnings.parser.h"

JL_READER(warnings, jl_reader)

void jl_warning_emit(jl_reader *reader, int64_t kind) {
    jl_jvm *jvm = reader->jvm;
    jl_record *record = &reader->event;
    jl_unmatched_message(jvm, record);
    jl_set_text(record, JL_MESSAGE, jl_text_trim(jl_body_of(jvm->line)));
    jl_set(record, JL_KIND, kind);
    jl_set(record, JL_DIALECT, jl_either(jvm->run.dialect, jl_hotspot_form(reader)));
    jl_merge(jl_root(record), jl_view(&reader->draft), JL_REPLACE);
    jl_emit(jvm, record);
}

/* A JVM that logs without decorators has shown so by its collections. */
static int condition_of(const jl_jvm *jvm, const jl_line *line) {
    return line->unified || jvm->run.layout == 0 ? JL_WARNINGS_DECORATED : JL_WARNINGS_PLAIN;
}

static bool starts(jl_text text) {
    return jl_warnings_scanner_opens(text, JL_WARNINGS_PLAIN);
}

static bool opens(const jl_line *line) {
    return jl_warnings_scanner_opens(jl_body_of(line), JL_WARNINGS_DECORATED);
}

static void read_line(void *state, jl_line *line) {
    const jl_reader *reader = state;
    parse(state, jl_body_of(line), condition_of(reader->jvm, line));
}

const jl_grammar jl_warnings_grammar = {
    .dialects = JL_IN(UNIFIED) | JL_IN(LEGACY) | JL_IN(OPENJ9) | JL_IN(GRAAL),
    .yields = "out_of_memory",
    .diagnostic = true,
    .flush = jl_reader_flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
