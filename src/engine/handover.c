#include "engine/handover.h"

#include "engine/stages.h"

static void seed_jvm(jl_jvms *jvms, const jl_jvm *from, int64_t serial) {
    jl_jvm *jvm = jl_jvms_add(jvms, jl_buffer_text(&from->sender));
    jvm->last_serial = from->last_serial - serial;
    jvm->last_gc_grammar = from->last_gc_grammar;
    jvm->run = from->run;
    /* A restart since then should look like the same run, which probably has the same header. */
    if (serial - from->last_serial <= JL_SILENT_LINES)
        jvm->run.last_uptime_ns = jvm->run.last_event_id = jvm->run.last_gc_id = JL_NONE;
    for (size_t i = 0; jl_grammars[i]; i++) {
        if (!from->states[i] || jl_grammars[i]->diagnostic)
            continue;
        jvm->states[i] = jl_grammars[i]->open(jvm);
        if (jl_grammars[i]->seed)
            jl_grammars[i]->seed(jvm->states[i], from->states[i]);
    }
}

void jl_pipeline_seed(jl_pipeline *pipeline, const jl_pipeline *from) {
    pipeline->warned = from->warned;
    pipeline->hinted = from->hinted;
    pipeline->any_text = from->any_text;
    pipeline->binary = from->binary;
    pipeline->stored_echo = from->stored_echo;
    pipeline->envelopes.previous = from->envelopes.previous;
    pipeline->envelopes.bare_jvm = from->envelopes.bare_jvm;
    pipeline->paste.escaped = from->paste.escaped;
    pipeline->paste.begun = from->paste.begun;
    pipeline->paste.indent = from->paste.indent;
    pipeline->rejoin.wrapped = from->rejoin.wrapped;
    bool never_wrapped = from->serial && !from->rejoin.wrapped;
    pipeline->rejoin.whole_lines = never_wrapped ? JL_MOST_WHOLE_LINES : from->rejoin.whole_lines;
    pipeline->jvms.reading.runs = from->jvms.reading.runs;
    pipeline->jvms.reading.typed = from->jvms.reading.typed;
    for (size_t i = 0; i < from->jvms.count; i++)
        seed_jvm(&pipeline->jvms, from->jvms.all[i], from->serial);
}

void jl_pipeline_seek(jl_pipeline *pipeline, int64_t offset) {
    pipeline->offset = offset;
}

static void snapshot_text(jl_buffer *out, jl_text text) {
    JL_SNAPSHOT(out, (int64_t)text.length);
    jl_buffer_add(out, text);
}

/* An arena cannot be compared as bytes, since absent fields are never cleared. */
static void snapshot_object(jl_buffer *out, const jl_object *object, int64_t lines) {
    JL_SNAPSHOT(out, (int64_t)object->present);
    JL_EACH_FIELD (rest, object) {
        jl_field field = jl_first_field(object, rest);
        jl_type type = jl_fields[field].type;
        if (type == JL_TYPE_TEXT || type == JL_TYPE_TEXTS) {
            snapshot_text(out, jl_text_in(object, field));
        } else if (jl_type_has_fields(type)) {
            JL_EACH_ITEM (item, object, field)
                snapshot_object(out, item, lines);
            JL_SNAPSHOT(out, JL_NONE);
        } else {
            JL_SNAPSHOT(out, jl_number_in(object, field) - (field == JL_SRC_LINE ? lines : 0));
        }
    }
}

/* A record's line is counted in its own file, which need not be this one. */
static bool snapshot_records(const jl_pipeline *pipeline, jl_record *const *records, size_t count,
                             jl_buffer *out) {
    for (size_t i = 0; i < count; i++) {
        const jl_record *record = records[i];
        if (!record->lines)
            continue;
        if (!jl_text_equal(jl_get_text(record, JL_SRC_FILE), pipeline->jvms.reading.file))
            return false;
        JL_SNAPSHOT(out, (int64_t)i, record->lines, record->envelope_ns,
                    (int64_t)record->arena.length);
        snapshot_text(out, jl_buffer_text(&record->raw));
        snapshot_object(out, jl_view(record), pipeline->lines.ended);
    }
    JL_SNAPSHOT(out, JL_NONE);
    return true;
}

static bool snapshot_grammars(const jl_pipeline *pipeline, jl_jvm *jvm, jl_buffer *out) {
    jl_record *records[JL_MAX_RECORDS] = {&jvm->held, &jvm->pid_line};
    bool told = !jvm->in_block && snapshot_records(pipeline, records, 2, out);
    for (size_t i = 0; told && jl_grammars[i]; i++) {
        const jl_grammar *dialect = jl_grammars[i];
        if (!dialect->diagnostic && !jvm->states[i])
            jvm->states[i] = dialect->open(jvm);
        size_t count = jvm->states[i] ? dialect->records(jvm->states[i], records) : 0;
        told = (dialect->diagnostic || dialect->snapshot(jvm->states[i], out)) &&
               snapshot_records(pipeline, records, count, out);
    }
    return told;
}

/* Of a silent JVM's last line, only its order among the others' matters. */
static bool snapshot_jvm(const jl_pipeline *pipeline, jl_jvm *jvm, jl_buffer *out) {
    const jl_jvms *jvms = &pipeline->jvms;
    int64_t silence = pipeline->serial - jvm->last_serial;
    int64_t rank = 0;
    for (size_t i = 0; i < jvms->count; i++)
        rank += jvms->all[i]->last_serial < jvm->last_serial;
    JL_SNAPSHOT(out, silence > JL_SILENT_LINES ? -1 : silence, rank, jvm == jvms->latest,
                (int64_t)jvm->last_gc_grammar);
    snapshot_text(out, jl_buffer_text(&jvm->sender));
    jl_run run = jvm->run;
    run.number = jl_minus(run.number, jvms->reading.runs);
    run.former.number = jl_minus(run.former.number, jvms->reading.runs);
    jl_buffer_add(out, (jl_text){(const char *)&run, sizeof run});
    return snapshot_grammars(pipeline, jvm, out);
}

static bool is_between_lines(const jl_pipeline *pipeline) {
    return !jl_lines_in_line(&pipeline->lines) && !pipeline->lines.nul_run &&
           pipeline->decoder.decided && !pipeline->decoder.encoding && !pipeline->unended.held &&
           !pipeline->rejoin.count && !pipeline->pieces[0].held && !pipeline->pieces[1].held &&
           !jl_stored_is_binary(pipeline->stored);
}

bool jl_pipeline_snapshot(jl_pipeline *pipeline, jl_buffer *out) {
    const jl_reading *reading = &pipeline->jvms.reading;
    out->length = 0;
    JL_SNAPSHOT(out, pipeline->offset, pipeline->lines.after_cr, pipeline->warned, pipeline->hinted,
                pipeline->any_text, pipeline->binary, (int64_t)pipeline->envelopes.previous,
                pipeline->envelopes.bare_jvm, pipeline->paste.escaped, pipeline->paste.begun,
                (int64_t)pipeline->paste.indent, reading->typed, reading->runs > 0,
                (int64_t)pipeline->jvms.count);
    const jl_echo *echo = &pipeline->stored_echo;
    JL_SNAPSHOT(out, echo->list, echo->patience, echo->ending);
    JL_SNAPSHOT(out, pipeline->rejoin.wrapped, (int64_t)pipeline->rejoin.whole_lines);
    bool told = is_between_lines(pipeline);
    for (size_t i = 0; told && i < pipeline->jvms.count; i++)
        told = snapshot_jvm(pipeline, pipeline->jvms.all[i], out);
    return told;
}

jl_counts jl_pipeline_counts(const jl_pipeline *pipeline) {
    return (jl_counts){pipeline->lines.ended, pipeline->jvms.reading.runs};
}

void jl_record_shift(jl_object *record, jl_counts by) {
    if (jl_holds(record, JL_SRC_LINE))
        record->values[jl_place_of(JL_SRC_LINE)].number += by.lines;
    if (jl_holds(record, JL_JVM_RUN))
        record->values[jl_place_of(JL_JVM_RUN)].number += by.runs;
}

void jl_pipeline_shift(jl_pipeline *pipeline, jl_counts by) {
    pipeline->lines.ended += by.lines;
    pipeline->number += by.lines;
    for (size_t i = 0; i < pipeline->rejoin.count; i++)
        pipeline->rejoin.lines[i].number += by.lines;
    pipeline->unended.number += by.lines;
    for (size_t i = 0; i < JL_COUNT(pipeline->pieces); i++)
        pipeline->pieces[i].number += by.lines;
    pipeline->jvms.reading.runs += by.runs;
    for (size_t i = 0; i < pipeline->jvms.count; i++) {
        jl_jvm *jvm = pipeline->jvms.all[i];
        jvm->run.number = jl_plus(jvm->run.number, by.runs);
        jvm->run.former.number = jl_plus(jvm->run.former.number, by.runs);
        jl_record *records[JL_MAX_RECORDS];
        for (size_t j = jl_jvm_records(jvm, records); j-- > 0;)
            if (jl_record_begun(records[j]))
                jl_record_shift(jl_object_at(jl_root(records[j])), by);
    }
}

void jl_pipeline_redirect(jl_pipeline *pipeline, jl_sink sink) {
    pipeline->sink = sink;
}
