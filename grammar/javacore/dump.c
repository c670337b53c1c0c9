/* What a javacore's records share, and the sections that are kept as text. */
#include "base/calendar.h"
#include "grammar/javacore/javacore.h"
#include "record/out_of_memory.h"

/* A longer section becomes several messages. */
enum { MESSAGE_LINES = 1000, MESSAGE_BYTES = 128 * 1024 };

jl_record *jl_javacore_record(jl_javacore *j, int64_t kind) {
    if (jl_javacore_is_in(j, kind))
        return &j->reader.event;
    jl_record_reset(&j->reader.draft);
    return &j->reader.draft;
}

jl_record *jl_javacore_facts(jl_javacore *j) {
    jl_keep_line(j->reader.jvm, &j->dump);
    return &j->dump;
}

void jl_javacore_forget_dump(jl_javacore *j) {
    jl_record_clear(&j->dump);
    jl_record_clear(&j->monitors);
    jl_buffer_free(&j->ties);
    jl_buffer_free(&j->chains);
    j->place = (jl_javacore_place){0};
    j->current = JL_NONE;
    j->listed = false;
    j->reader.mode = 0;
}

void jl_javacore_begin_dump(jl_javacore *j) {
    jl_javacore_forget_dump(j);
    j->reader.mode = 1;
    jl_record_reset(&j->dump);
    jl_record_reset(&j->monitors);
    jl_set(jl_javacore_facts(j), JL_THREAD_DUMP, jl_run_next_dump(&j->reader.jvm->run));
}

static bool has_fields(const jl_javacore *j) {
    return jl_javacore_is_in(j, JL_KIND_THREAD) || jl_javacore_is_in(j, JL_KIND_DEADLOCK);
}

void jl_javacore_write(jl_javacore *j) {
    jl_record *event = &j->reader.event;
    /* Damage in its first line leaves a record with none. */
    if (!event->from.lines) {
        jl_record_clear(event);
        return;
    }
    const jl_object *dump = jl_view(&j->dump);
    if (jl_has(&j->dump, JL_TIMESTAMP))
        jl_remove(jl_root(event), JL_TIME_BASIS);
    if (has_fields(j)) {
        jl_merge(jl_root(event), dump, JL_REPLACE);
    } else {
        jl_copy_field(jl_root(event), dump, JL_TIMESTAMP, JL_REPLACE);
        jl_copy_field(jl_root(event), dump, JL_TIME_BASIS, JL_REPLACE);
        jl_copy_field(jl_root(event), dump, JL_PID, JL_REPLACE);
    }
    jl_emit(j->reader.jvm, event);
}

void jl_javacore_begin(jl_javacore *j, int64_t kind) {
    jl_javacore_write(j);
    jl_begin(&j->reader.event, kind, JL_DIALECT_JAVACORE);
    j->place.end = JL_MUST_GO_ON;
    j->place.is_closed = false;
}

void jl_javacore_claim(jl_javacore *j) {
    jl_jvm *jvm = j->reader.jvm;
    jl_record *event = &j->reader.event;
    if (jvm->line->layout)
        jl_decorators_forget(jvm->line);
    if (has_fields(j)) {
        jl_claim(jvm, event);
        return;
    }
    if (!jl_record_begun(event) || event->from.lines >= MESSAGE_LINES ||
        event->arena.length >= MESSAGE_BYTES)
        jl_javacore_begin(j, JL_KIND_MESSAGE);
    jl_claim(jvm, event);
    jl_set_more(event, JL_MESSAGE, jvm->line->whole);
}

/* Older JVMs begin the file with a line of dashes, which belongs to the first section. */
void jl_javacore_section(jl_javacore *j) {
    if (j->reader.event.from.lines > 1)
        jl_javacore_write(j);
}

/* Extracts that were saved one after another have no titles to part them. */
void jl_javacore_heading(jl_javacore *j, bool of_current) {
    if (j->listed) {
        jl_javacore_write(j);
        jl_javacore_begin_dump(j);
        j->place.past_opening = true;
    }
    j->place.under_current = of_current;
}

void jl_javacore_damage(jl_javacore *j) {
    if (!has_fields(j))
        return;
    jl_set(&j->reader.event, JL_INCOMPLETE, true);
    jl_javacore_write(j);
}

/* The date is like `2026/03/02 at 09:14:07:264`, and older JVMs leave out the milliseconds. */
void jl_javacore_date(jl_javacore *j, jl_text date, bool utc) {
    jl_buffer *iso = &j->reader.text;
    jl_text time = jl_text_after(date, strlen("2026/03/02 at "));
    jl_buffer_assign(iso, (jl_text){date.at, strlen("2026/03/02 ")});
    jl_buffer_add(iso, time);
    iso->bytes[strlen("2026")] = iso->bytes[strlen("2026/03")] = '-';
    if (time.length > strlen("09:14:07"))
        iso->bytes[strlen("2026/03/02 09:14:07")] = '.';
    jl_date read;
    if (jl_has(&j->dump, JL_TIMESTAMP) || !jl_date_read(jl_buffer_text(iso), &read))
        return;
    if (utc)
        jl_set(jl_javacore_facts(j), JL_TIMESTAMP, read.local_ns);
    else
        jl_set_local_start(j->reader.jvm, jl_javacore_facts(j), read.local_ns);
}

void jl_javacore_out_of_memory(jl_javacore *j, jl_text reason) {
    if (!jl_javacore_is_in(j, JL_KIND_MESSAGE))
        jl_javacore_begin(j, JL_KIND_MESSAGE);
    jl_set(&j->reader.event, JL_KIND, JL_KIND_OUT_OF_MEMORY);
    jl_set_out_of_memory(&j->reader.event, JL_SIGN_DUMP, reason);
}

/* No package begins with a digit. The slash before a hidden class's number is part of its name. */
jl_text jl_javacore_dotted(jl_javacore *j, jl_text name) {
    jl_buffer *dotted = &j->reader.text;
    jl_buffer_assign(dotted, name);
    char *end = dotted->bytes + name.length;
    for (char *at = dotted->bytes; (at = memchr(at, '/', (size_t)(end - at))) && ++at < end;)
        if (!jl_is_digit(*at))
            at[-1] = '.';
    return jl_buffer_text(dotted);
}

/* Older JVMs add the address of the object's body, after a slash. */
void jl_javacore_object(jl_javacore *j, jl_node node, jl_field class_name, jl_field address,
                        jl_text object) {
    jl_put_text(node, class_name, jl_javacore_dotted(j, jl_text_split(&object, '@')));
    jl_put_text(node, address, jl_text_split(&object, '/'));
}
