/* Saves a JVM's journal, and reads it again. */
#include <stddef.h>

#include "engine/resume/parts.h"
#include "text/colours.h"

/* These names are part of the checkpoint format. */
static const char *const kinds[JL_ENTRY_KINDS] = {"line", "opaque", "file", "idle", "end", "facts"};

static const struct {
    const char *name;
    size_t offset;
} origin_texts[] = {
#define TEXT(member, field) {#member, offsetof(jl_origin, member)},
    JL_ORIGIN_TEXTS(TEXT)
#undef TEXT
};

static void put_number(json_t *object, const char *name, int64_t number) {
    if (number != JL_NONE)
        json_object_set_new(object, name, json_integer(number));
}

static int64_t number_in(const json_t *object, const char *name) {
    return jl_json_number(json_object_get(object, name), -JL_MOST_SAVED, INT64_MAX);
}

static void save_origin(json_t *notes, const jl_origin *origin) {
    json_object_set_new(notes, "envelope",
                        jl_json_string(jl_choice_value(JL_ORIGIN_ENVELOPE, origin->envelope)));
    put_number(notes, "pid", origin->pid);
    put_number(notes, "time_ns", origin->time_ns);
    for (size_t i = 0; i < JL_COUNT(origin_texts); i++) {
        jl_text text = *(const jl_text *)((const char *)origin + origin_texts[i].offset);
        if (text.length)
            json_object_set_new(notes, origin_texts[i].name, jl_json_string(text));
    }
}

/* False if the line had no envelope. */
static bool restore_origin(jl_origin *origin, const json_t *notes) {
    origin->envelope =
        jl_choice_find(JL_LIST_ENVELOPE, jl_json_text(json_object_get(notes, "envelope")));
    origin->pid = number_in(notes, "pid");
    origin->time_ns = number_in(notes, "time_ns");
    for (size_t i = 0; i < JL_COUNT(origin_texts); i++)
        *(jl_text *)((char *)origin + origin_texts[i].offset) =
            jl_json_text(json_object_get(notes, origin_texts[i].name));
    return origin->envelope >= 0;
}

static json_t *notes_on(const jl_entry *entry) {
    json_t *notes = json_object();
    if (entry->open && entry->fate != JL_FATE_WRITTEN)
        json_object_set_new(notes, entry->written ? "shared" : "owed", json_true());
    if (entry->repeats)
        put_number(notes, "repeats", entry->repeats);
    if (entry->origin)
        save_origin(notes, entry->origin);
    return notes;
}

json_t *jl_journal_save(jl_jvm *jvm) {
    jl_journal_thin(jvm);
    json_t *entries = json_array();
    for (size_t i = 0; i < jvm->journal->count; i++) {
        const jl_entry *entry = jvm->journal->entries[i];
        json_t *saved = json_pack("[sIo]", kinds[entry->kind], (json_int_t)entry->number,
                                  entry->kind == JL_ENTRY_FACTS ? jl_facts_save(entry->facts)
                                                                : jl_json_string(entry->text));
        json_t *notes = jl_entry_is_line(entry->kind) ? notes_on(entry) : NULL;
        if (json_object_size(notes))
            json_array_append(saved, notes);
        json_decref(notes);
        json_array_append_new(entries, saved);
    }
    return entries;
}

static void replay_line(jl_pipeline *pipeline, jl_jvm *jvm, jl_line line, const json_t *notes) {
    jl_origin origin;
    line.origin = restore_origin(&origin, notes) ? &origin : NULL;
    line.opaque |= !jl_is_scannable(line.whole);
    jl_text text = line.whole;
    line.whole = line.opaque ? text : jl_colours_remove(&pipeline->uncoloured, text);
    line.coloured = line.whole.length != text.length ? text : JL_NO_TEXT;
    if (!jl_is_worth_reading(&line))
        return;
    jvm->journal->next_fate = json_object_get(notes, "owed")     ? JL_FATE_OWED
                              : json_object_get(notes, "shared") ? JL_FATE_SHARED
                                                                 : JL_FATE_WRITTEN;
    for (uint16_t left = (uint16_t)jl_either(number_in(notes, "repeats"), 0);; left--) {
        jl_line again = line;
        again.serial = ++pipeline->serial;
        jl_jvms_give(&pipeline->jvms, jvm, &again);
        if (!left)
            break;
    }
    jvm->journal->next_fate = JL_FATE_NEW;
}

bool jl_journal_replay(jl_pipeline *pipeline, jl_jvm *jvm, const json_t *saved) {
    for (size_t i = 0; i < json_array_size(saved); i++) {
        const json_t *entry = json_array_get(saved, i);
        size_t kind = 0;
        while (kind < JL_ENTRY_KINDS &&
               !jl_text_is(jl_json_text(json_array_get(entry, 0)), kinds[kind]))
            kind++;
        int64_t number = jl_json_count(json_array_get(entry, 1));
        jl_text text = jl_json_text(json_array_get(entry, 2));
        if (jl_entry_is_line((jl_entry_kind)kind)) {
            jl_line line = {.whole = text, .number = number, .opaque = kind == JL_ENTRY_OPAQUE};
            replay_line(pipeline, jvm, line, json_array_get(entry, 3));
        } else if (kind == JL_ENTRY_FILE) {
            jl_pipeline_name(pipeline, text);
        } else if (kind == JL_ENTRY_IDLE || kind == JL_ENTRY_END) {
            jl_jvm_flush(jvm, kind == JL_ENTRY_IDLE ? JL_FLUSH_IDLE : JL_FLUSH_ALL);
        } else if (kind == JL_ENTRY_FACTS) {
            jl_facts_restore(&jvm->run, json_array_get(entry, 2));
            pipeline->jvms.reading.runs = number;
            jl_journal_note_facts(jvm);
        } else {
            return false;
        }
    }
    return json_is_array(saved);
}
