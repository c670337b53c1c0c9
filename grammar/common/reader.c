#include "grammar/common/reader.h"

bool jl_reader_in_block(const void *state) {
    return ((const jl_reader *)state)->mode != 0;
}

static void write_event(jl_reader *reader) {
    (reader->awaits_row ? jl_emit_incomplete : jl_emit)(reader->jvm, &reader->event);
    reader->awaits_row = false;
}

void jl_reader_flush(void *state, jl_flush flush) {
    jl_reader *reader = state;
    if (flush == JL_FLUSH_ALL || !reader->awaits_row)
        write_event(reader);
    if (flush == JL_FLUSH_ALL)
        reader->mode = 0;
}

void jl_reader_close(void *state) {
    jl_reader *reader = state;
    reader->close_scanner(reader->scanner);
}

static void claim_draft(jl_reader *reader, int64_t kind, int64_t dialect) {
    jl_line *line = reader->jvm->line;
    if (!line->unified && line->layout)
        jl_decorators_forget(line);
    jl_set(&reader->draft, JL_KIND, kind);
    jl_set(&reader->draft, JL_DIALECT, dialect);
    jl_claim(reader->jvm, &reader->draft);
}

void jl_reader_emit(jl_reader *reader, int64_t kind, int64_t dialect) {
    claim_draft(reader, kind, dialect);
    jl_emit(reader->jvm, &reader->draft);
}

void jl_reader_begin(jl_reader *reader, int64_t kind, int64_t dialect) {
    write_event(reader);
    claim_draft(reader, kind, dialect);
    jl_record_swap(&reader->event, &reader->draft);
}

void jl_reader_extend(jl_reader *reader) {
    if (!jl_record_begun(&reader->event))
        return;
    jl_merge(jl_root(&reader->event), jl_view(&reader->draft), JL_REPLACE);
    jl_claim(reader->jvm, &reader->event);
}

void jl_reader_message(jl_reader *reader, int64_t dialect) {
    jl_record_reset(&reader->draft);
    jl_set_text(&reader->draft, JL_MESSAGE, reader->jvm->line->whole);
    jl_reader_emit(reader, JL_KIND_MESSAGE, dialect);
}

void jl_reader_heading(jl_reader *reader, int64_t kind, int64_t dialect) {
    jl_set(&reader->draft, JL_PID, jl_unmatched_pid(reader->jvm));
    jl_adopt(&reader->draft, &reader->jvm->pid_line);
    jl_reader_begin(reader, kind, dialect);
    reader->awaits_row = true;
}

void jl_reader_row(jl_reader *reader, int64_t kind, int64_t dialect) {
    if (reader->awaits_row)
        jl_reader_extend(reader);
    else
        jl_reader_begin(reader, kind, dialect);
    reader->awaits_row = false;
}
