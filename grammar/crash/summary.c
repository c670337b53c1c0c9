/* The one record that sums up a report. */
#include "grammar/crash/crash.h"
#include "grammar/hotspot/printout.h"

void jl_crash_allocation(jl_crash *c, jl_text sentence) {
    int64_t bytes;
    jl_figures_read(sentence.at, 1, &bytes, 1);
    jl_set(&c->reader.draft, JL_CRASH_REQUESTED_BYTES, bytes);
    jl_set_text(&c->reader.draft, JL_CRASH_DETAIL, sentence);
    jl_set_out_of_memory(&c->reader.draft, JL_SIGN_CRASH, JL_NO_NATIVE_MEMORY);
    jl_set(&c->reader.draft, JL_OOM_REQUESTED_BYTES, bytes);
}

void jl_crash_out_of_memory(jl_crash *c, jl_text sentence) {
    jl_set_text(&c->reader.draft, JL_CRASH_DETAIL, sentence);
    jl_text reason = jl_text_after(sentence, strlen("fatal error: OutOfMemory encountered:"));
    jl_set_out_of_memory(&c->reader.draft, JL_SIGN_CRASH, jl_text_trim(reason));
}

/* The JVM may have crashed of something else, long after. */
void jl_crash_earlier_errors(jl_crash *c, jl_text reason) {
    jl_record *summary = &c->reader.event;
    if (!jl_record_begun(summary) || jl_has(summary, JL_OUT_OF_MEMORY))
        return;
    jl_set_out_of_memory(summary, JL_SIGN_THROWN, reason);
    jl_keep_line(c->reader.jvm, summary);
}

void jl_crash_frame(jl_crash *c, jl_field stack, jl_text type, jl_text frame) {
    jl_node item = jl_item(&c->reader.draft, stack);
    if (type.length)
        jl_put_text(item, JL_STACK_FRAME_TYPE, type);
    jl_put_text(item, JL_STACK_FRAME_TEXT, frame);
}

void jl_crash_short_version(jl_crash *c, jl_text version) {
    jl_buffer *spelt = &c->reader.text;
    jl_buffer_assign(spelt, JL_LITERAL("1."));
    jl_buffer_add(spelt, version);
    jl_set_text(&c->reader.draft, JL_VM_VERSION, jl_buffer_text(spelt));
}

/* From JDK 9 on, HotSpot's release is the version that a GC log gives. The line before has only its
 * first figures if the JVM died while it started. */
void jl_crash_vm_release(jl_crash *c, jl_text release) {
    const jl_record *summary = &c->reader.event;
    jl_text known = jl_record_begun(summary) ? jl_get_text(summary, JL_VM_VERSION) : JL_NO_TEXT;
    if (known.length && !jl_text_starts(known, "1."))
        jl_set_text(&c->reader.draft, JL_VM_VERSION, release);
}

/* The run that goes on after the report is another JVM's, so it must learn nothing from this. */
void jl_crash_heap_row(jl_crash *c) {
    jl_record *draft = &c->reader.draft;
    jl_record row = {0};
    jl_run unused = {0};
    jl_record_swap(&row, draft);
    jl_record_reset(draft);
    jl_printout_apply(&unused, draft, &row, JL_SIDE_BOTH);
    jl_set(draft, JL_VM_COLLECTOR, jl_get(draft, JL_GC_COLLECTOR));
    jl_remove(jl_root(draft), JL_GC);
    jl_record_free(&row);
}

void jl_crash_forget(jl_crash *c, jl_field field) {
    jl_record *summary = &c->reader.event;
    if (jl_record_begun(summary) && jl_has(summary, field))
        jl_remove(jl_home(summary, field), field);
}

void jl_crash_is_certain(jl_crash *c) {
    c->from_top &= c->crashed;
    c->crashed = true;
}

void jl_crash_release_hash(jl_crash *c) {
    jl_reader *r = &c->reader;
    if (!jl_record_begun(&c->hash_line))
        return;
    jl_emit(r->jvm, &c->pid_line);
    if (jl_record_begun(&r->event)) {
        jl_adopt(&r->event, &c->hash_line);
        r->jvm->crowded |= ++r->event.from.lines >= JL_MAX_EVENT_LINES;
    } else if (r->mode) {
        jl_set(&c->hash_line, JL_KIND, JL_KIND_MESSAGE);
        jl_set(&c->hash_line, JL_DIALECT, JL_DIALECT_CRASH);
    }
    jl_unmatched_release(r->jvm, &c->hash_line);
}

void jl_crash_message(jl_crash *c) {
    jl_crash_go_on(c);
    jl_crash_release_hash(c);
    jl_reader_message(&c->reader, JL_DIALECT_CRASH);
}

void jl_crash_keep(jl_crash *c) {
    jl_reader *r = &c->reader;
    jl_crash_go_on(c);
    if (jl_record_begun(&r->event)) {
        jl_crash_release_hash(c);
        jl_reader_extend(r);
    } else if (c->from_top || c->in_sections || jl_has(&r->draft, JL_CRASH) ||
               jl_has(&r->draft, JL_VM)) {
        if (jl_record_begun(&c->pid_line))
            jl_set(&r->draft, JL_PID, c->pid);
        jl_adopt(&r->draft, &c->pid_line);
        jl_adopt(&r->draft, &c->hash_line);
        jl_reader_begin(r, JL_KIND_CRASH, JL_DIALECT_CRASH);
    } else {
        jl_crash_message(c);
    }
}

void jl_crash_keep_title(jl_crash *c) {
    jl_keep_heading(c->reader.jvm, &c->title_line);
    jl_crash_keep(c);
}

/* The short form ends by naming the file. */
bool jl_crash_is_short_form(const jl_crash *c) {
    return jl_record_begun(&c->reader.event) && jl_has(&c->reader.event, JL_CRASH_REPORT_FILE);
}

void jl_crash_write(jl_crash *c, bool whole) {
    jl_jvm *jvm = c->reader.jvm;
    jl_record *summary = &c->reader.event;
    if (!jl_record_begun(summary))
        return;
    jl_set(summary, JL_KIND, c->crashed ? JL_KIND_CRASH : JL_KIND_VM_INFO);
    if (c->local_ns != JL_NONE && c->offset_ns == JL_NONE)
        jl_set_local_start(jvm, summary, c->local_ns);
    else
        jl_set(summary, JL_TIMESTAMP, jl_minus(c->local_ns, c->offset_ns));
    whole = c->from_top && (whole || (jl_crash_is_short_form(c) && !c->in_sections));
    c->from_top = false;
    /* What follows may be another JVM's, and must not be dated from this one's start. */
    int64_t start_time_ns = jvm->run.start_time_ns;
    (whole ? jl_emit : jl_emit_incomplete)(jvm, summary);
    jvm->run.start_time_ns = start_time_ns;
}
