/* Saving a pipeline and restoring it. The parsers' insides change from release to release, so they
 * are not saved: the lines of the open events are, and are read again with the output muted. */
#include <jansson.h>
#include <stddef.h>

#include "base/json_text.h"
#include "stages.h"

/* Lines before the oldest open event are kept too, for the headings of a table in progress. */
enum { RUN_UP_LINES = 100, MOST_JOURNAL_BYTES = 1024 * 1024 };

typedef struct entry {
    jl_entry_kind kind;
    int64_t serial, number;
    size_t length; /* of the text that follows */
} entry;

/* These names are part of the checkpoint format. */
static const char *const entry_names[] = {"line", "opaque", "file", "idle"};

static const struct {
    const char *name;
    size_t offset;
    jl_list list; /* JL_LISTS for a plain number */
} facts[] = {
#define FACT(name, member, list)                                                                   \
    { name, offsetof(jl_run, member), list }
    FACT("number", number, JL_LISTS),
    FACT("dialect", dialect, JL_LIST_DIALECT),
    FACT("collector", collector, JL_LIST_COLLECTOR),
    FACT("region_bytes", region_bytes, JL_LISTS),
    FACT("last_uptime_ns", last_uptime_ns, JL_LISTS),
    FACT("start_time_ns", start_time_ns, JL_LISTS),
    FACT("pause_time_ns", last_pause.time_ns, JL_LISTS),
    FACT("pause_uptime_ns", last_pause.uptime_ns, JL_LISTS),
    FACT("pause_clock_ns", last_pause.clock_ns, JL_LISTS),
    FACT("heap_bytes", last_heap_bytes, JL_LISTS),
    FACT("retaining", retaining, JL_LISTS),
    FACT("pid", pid, JL_LISTS),
    FACT("pause_thread", pause_thread, JL_LISTS),
    FACT("layout", layout, JL_LISTS),
    FACT("lone_is_tid", lone_is_tid, JL_LISTS),
    FACT("lone_is_uptime", lone_is_uptime, JL_LISTS),
    FACT("header", header, JL_LISTS),
    FACT("busy", busy, JL_LISTS),
    FACT("start_lines", start_lines, JL_LISTS),
    FACT("cpu_lines", cpu_lines, JL_LISTS),
    FACT("last_event_id", last_event_id, JL_LISTS),
    FACT("reopened", reopened, JL_LISTS),
    FACT("offset_ns", offset_ns, JL_LISTS),
    FACT("last_gc_id", last_gc_id, JL_LISTS),
    FACT("shared", shared, JL_LISTS),
    FACT("former_pauses_left", former.pauses_left, JL_LISTS),
    FACT("former_number", former.number, JL_LISTS),
    FACT("former_collector", former.collector, JL_LIST_COLLECTOR),
    FACT("former_region_bytes", former.region_bytes, JL_LISTS),
    FACT("former_start_time_ns", former.start_time_ns, JL_LISTS),
    FACT("former_last_uptime_ns", former.last_uptime_ns, JL_LISTS),
    FACT("former_last_gc_id", former.last_gc_id, JL_LISTS),
    FACT("former_shared", former.shared, JL_LISTS),
    FACT("echo_list", echo.list, JL_LISTS),
    FACT("echo_patience", echo.patience, JL_LISTS),
    FACT("echo_ending", echo.ending, JL_LISTS),
#undef FACT
};

static entry entry_at(const jl_pipeline *pipeline, size_t offset, jl_text *text) {
    entry found;
    memcpy(&found, pipeline->journal.bytes + offset, sizeof found);
    *text = (jl_text){pipeline->journal.bytes + offset + sizeof found, found.length};
    return found;
}

/* Drops the entries before that serial, and any more that it takes to fit. */
static void trim(jl_pipeline *pipeline, int64_t serial) {
    jl_buffer *journal = &pipeline->journal;
    size_t start = 0;
    while (start < journal->length) {
        jl_text text;
        entry oldest = entry_at(pipeline, start, &text);
        if (oldest.serial >= serial && journal->length - start <= MOST_JOURNAL_BYTES)
            break;
        if (oldest.kind == JL_ENTRY_FILE)
            jl_buffer_assign(&pipeline->journal_file, text);
        start += sizeof oldest + oldest.length;
    }
    journal->length -= start;
    if (start)
        memmove(journal->bytes, journal->bytes + start, journal->length);
}

void jl_journal_add(jl_pipeline *pipeline, jl_entry_kind kind, int64_t number, jl_text text) {
    if (pipeline->journal.length > 2 * (size_t)MOST_JOURNAL_BYTES)
        trim(pipeline, 0);
    entry added = {kind, pipeline->serial, number, text.length};
    jl_buffer_add(&pipeline->journal, (jl_text){(const char *)&added, sizeof added});
    jl_buffer_add(&pipeline->journal, text);
}

static json_t *string_of(jl_text text) {
    return json_stringn_nocheck(text.at, text.length);
}

static json_t *save_journal(jl_pipeline *pipeline) {
    int64_t oldest = jl_either(jl_jvms_oldest(&pipeline->jvms), pipeline->serial);
    for (size_t i = 0; i < JL_COUNT(pipeline->pieces); i++)
        if (pipeline->pieces[i].held && pipeline->pieces[i].serial < oldest)
            oldest = pipeline->pieces[i].serial;
    trim(pipeline, oldest - RUN_UP_LINES);
    json_t *entries = json_pack("[[sIo]]", entry_names[JL_ENTRY_FILE], (json_int_t)0,
                                string_of(jl_buffer_text(&pipeline->journal_file)));
    for (size_t offset = 0; offset < pipeline->journal.length;) {
        jl_text text;
        entry next = entry_at(pipeline, offset, &text);
        json_array_append_new(entries, json_pack("[sIo]", entry_names[next.kind],
                                                 (json_int_t)next.number, string_of(text)));
        offset += sizeof next + next.length;
    }
    return entries;
}

static json_t *save_jvm(const jl_jvm *jvm) {
    json_t *saved = json_pack("{so}", "sender", string_of(jl_buffer_text(&jvm->sender)));
    if (jvm->heading.length && jvm->engaged)
        json_object_set_new(saved, "heading", string_of(jl_buffer_text(&jvm->heading)));
    for (size_t i = 0; i < JL_COUNT(facts); i++) {
        int64_t value = *(const int64_t *)((const char *)&jvm->run + facts[i].offset);
        if (value != JL_NONE)
            json_object_set_new(saved, facts[i].name,
                                facts[i].list == JL_LISTS
                                    ? json_integer(value)
                                    : string_of(jl_lists[facts[i].list].items[value].value));
    }
    return saved;
}

json_t *jl_pipeline_save(jl_pipeline *pipeline) {
    const jl_decoder *decoder = &pipeline->decoder;
    if (jl_lines_in_line(&pipeline->lines) || decoder->held.length || pipeline->unended.held)
        return NULL;
    json_t *jvms = json_array();
    for (size_t i = 0; i < pipeline->jvms.count; i++)
        json_array_append_new(jvms, save_jvm(pipeline->jvms.all[i]));
    return json_pack(
        "{sI so sI sb sI sb sb ss sI so so}", "indent", (json_int_t)pipeline->paste.indent, "set",
        string_of(jl_buffer_text(&pipeline->set)), "lines", (json_int_t)pipeline->lines.ended,
        "after_cr", pipeline->lines.after_cr, "width", (json_int_t)pipeline->rejoin.whole_lines,
        "escaped", pipeline->paste.escaped, "bare_jvm", pipeline->envelopes.bare_jvm, "encoding",
        decoder->encoding  ? decoder->encoding
        : decoder->decided ? "UTF-8"
                           : "",
        "runs", (json_int_t)pipeline->jvms.reading.runs, "jvms", jvms, "journal",
        save_journal(pipeline));
}

static void restore_facts(jl_run *run, const json_t *saved) {
    jl_run_begin(run);
    for (size_t i = 0; i < JL_COUNT(facts); i++) {
        const json_t *value = json_object_get(saved, facts[i].name);
        int64_t *fact = (int64_t *)((char *)run + facts[i].offset);
        int choice =
            facts[i].list == JL_LISTS ? -1 : jl_choice_find(facts[i].list, jl_json_text(value));
        if (choice >= 0)
            *fact = choice;
        else if (facts[i].list == JL_LISTS && json_is_integer(value))
            *fact = json_integer_value(value);
    }
}

static bool is_scannable(jl_text text) {
    return !memchr(text.at, 0, text.length) && !memchr(text.at, '\n', text.length);
}

/* The lines are older than the facts, which must not make them look like a restart. */
static void prepare_jvms(jl_pipeline *pipeline, const json_t *saved_jvms) {
    for (size_t i = 0; i < json_array_size(saved_jvms); i++) {
        const json_t *saved = json_array_get(saved_jvms, i);
        jl_text sender = jl_json_text(json_object_get(saved, "sender"));
        jl_run *run = &jl_jvms_add(&pipeline->jvms, sender)->run;
        restore_facts(run, saved);
        run->last_uptime_ns = run->last_event_id = run->reopened = JL_NONE;
        run->last_pause = JL_NO_STAMP;
        if (run->busy != true) /* the header may be among them */
            run->header = JL_NONE;
        jl_text heading = jl_json_text(json_object_get(saved, "heading"));
        if (!jl_text_is_blank(heading) && heading.length <= JL_MAX_SCANNED_BYTES &&
            is_scannable(heading))
            jl_jvms_read(&pipeline->jvms, sender, &(jl_line){.whole = heading, .number = 1});
        jl_jvms_flush(&pipeline->jvms, JL_FLUSH_IDLE);
    }
}

static bool replay(jl_pipeline *pipeline, json_t *saved) {
    const char *kind;
    json_int_t number;
    json_t *string;
    if (json_unpack(saved, "[sIo]", &kind, &number, &string) != 0)
        return false;
    jl_text text = jl_json_text(string);
    bool opaque = strcmp(kind, entry_names[JL_ENTRY_LINE]) != 0 || !is_scannable(text);
    if (strcmp(kind, entry_names[JL_ENTRY_FILE]) == 0)
        jl_pipeline_name(pipeline, text);
    else if (strcmp(kind, entry_names[JL_ENTRY_IDLE]) == 0)
        jl_pipeline_idle(pipeline);
    else
        jl_pipeline_line(pipeline, &(jl_input_line){text, number, opaque, true});
    return true;
}

static void restore_decoder(jl_pipeline *pipeline, const char *encoding) {
    static const char *const marked[] = {"UTF-16LE", "UTF-16BE"};
    const char *chosen = pipeline->encoding;
    for (size_t i = 0; i < JL_COUNT(marked) && !chosen; i++)
        if (strcmp(encoding, marked[i]) == 0)
            chosen = marked[i];
    if (chosen || *encoding)
        jl_decoder_choose(&pipeline->decoder, chosen);
}

/* The first entry names the file that the dropped lines ended in, so it is empty if none were. */
static jl_text file_of_dropped(const json_t *journal) {
    return jl_json_text(json_array_get(json_array_get(journal, 0), 2));
}

bool jl_pipeline_restore(jl_pipeline *pipeline, json_t *state) {
    json_t *set, *jvms, *journal;
    json_int_t lines, width, indent, runs;
    int after_cr, escaped, bare_jvm;
    const char *encoding;
    if (json_unpack(state, "{sI so sI sb sI sb sb ss sI so so}", "indent", &indent, "set", &set,
                    "lines", &lines, "after_cr", &after_cr, "width", &width, "escaped", &escaped,
                    "bare_jvm", &bare_jvm, "encoding", &encoding, "runs", &runs, "jvms", &jvms,
                    "journal", &journal) != 0 ||
        json_array_size(jvms) > JL_MAX_JVMS)
        return false;
    jl_buffer_assign(&pipeline->set, jl_json_text(set));
    pipeline->jvms.reading.set = jl_buffer_text(&pipeline->set);
    pipeline->lines.ended = lines;
    pipeline->lines.after_cr = after_cr;
    restore_decoder(pipeline, encoding);

    bool whole = true;
    pipeline->muted = true;
    /* What was learnt later would change how a source's first lines are read. */
    jl_buffer_assign(&pipeline->journal_file, file_of_dropped(journal));
    if (pipeline->journal_file.length) {
        pipeline->rejoin.whole_lines = (size_t)width;
        pipeline->paste.escaped = escaped;
        pipeline->paste.indent = (size_t)indent;
        pipeline->paste.begun = runs > 0;
        pipeline->envelopes.bare_jvm = bare_jvm;
        prepare_jvms(pipeline, jvms);
    }
    jl_buffer_assign(&pipeline->file, jl_buffer_text(&pipeline->journal_file));
    pipeline->jvms.reading.file = jl_buffer_text(&pipeline->file);
    for (size_t i = 1; whole && i < json_array_size(journal); i++)
        whole = replay(pipeline, json_array_get(journal, i));
    pipeline->muted = pipeline->warned = false;

    for (size_t i = 0; i < json_array_size(jvms) && i < pipeline->jvms.count; i++)
        restore_facts(&pipeline->jvms.all[i]->run, json_array_get(jvms, i));
    pipeline->jvms.reading.runs = runs;
    pipeline->jvms.reading.typed |= runs > 0;
    jl_buffer_assign(&pipeline->next_file, jl_buffer_text(&pipeline->file));
    return whole;
}
