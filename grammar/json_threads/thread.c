/* One thread of a JSON dump, in the words of the text dumps. */
#include <inttypes.h>

#include "base/calendar.h"
#include "base/json_string.h"
#include "grammar/json_threads/json_threads.h"

jl_record *jl_json_thread(jl_json_threads *t) {
    if (jl_json_has_thread(t))
        return &t->reader.event;
    jl_record_reset(&t->reader.draft);
    return &t->reader.draft;
}

/* The lines between two threads belong to the first, which is therefore written only now. */
void jl_json_thread_begin(jl_json_threads *t) {
    jl_record *event = &t->reader.event;
    if (t->place.has_listed) {
        jl_json_dump_claim(t);
        jl_json_dump_write(t);
        t->place.has_written = true;
        jl_begin(event, JL_KIND_THREAD, JL_DIALECT_JSON_THREADS);
    }
    jl_merge(jl_root(event), jl_view(&t->container), JL_REPLACE);
    t->place.has_listed = t->place.list_has_threads = t->place.in_thread = true;
    t->place.parks = false;
}

void jl_json_thread_end(jl_json_threads *t) {
    t->place.in_thread = false;
}

jl_text jl_json_thread_unescape(jl_json_threads *t, jl_text inside) {
    t->reader.text.length = 0;
    jl_json_unescape(&t->reader.text, inside);
    return jl_buffer_text(&t->reader.text);
}

int64_t jl_json_thread_count(jl_text digits) {
    int64_t count = digits.length ? 0 : JL_NONE;
    for (size_t i = 0; i < digits.length; i++)
        count =
            jl_is_digit(digits.at[i]) ? jl_plus(jl_times(count, 10), digits.at[i] - '0') : JL_NONE;
    return count;
}

void jl_json_thread_date(jl_record *record, jl_text date) {
    jl_date read;
    if (jl_date_read(date, &read))
        jl_set(record, JL_TIMESTAMP, jl_date_utc(&read));
}

void jl_json_thread_part(jl_json_threads *t, jl_frame_part part, jl_text text) {
    if (t->parts.length > JL_MAX_EVENT_BYTES)
        return;
    t->place.frame.parts[part].from = t->parts.length;
    t->place.frame.parts[part].length = text.length;
    jl_buffer_add(&t->parts, text);
}

static jl_text part_of(const jl_json_threads *t, jl_frame_part part) {
    size_t length = t->place.frame.parts[part].length;
    return length ? (jl_text){t->parts.bytes + t->place.frame.parts[part].from, length}
                  : JL_NO_TEXT;
}

/* Returns whether the frame has this part. */
static bool add_part(jl_json_threads *t, const char *before, jl_frame_part part) {
    jl_text text = part_of(t, part);
    if (text.length) {
        jl_buffer_puts(&t->reader.text, before);
        jl_buffer_add(&t->reader.text, text);
    }
    return text.length > 0;
}

static void add_place(jl_json_threads *t) {
    jl_buffer *frame = &t->reader.text;
    if (t->place.frame.native || jl_text_is(part_of(t, JL_PART_LINE), "-2"))
        jl_buffer_puts(frame, "Native Method");
    else if (!add_part(t, "", JL_PART_FILE))
        jl_buffer_puts(frame, "Unknown Source");
    else if (!jl_text_starts(part_of(t, JL_PART_LINE), "-"))
        add_part(t, ":", JL_PART_LINE);
}

/* The frame is worded as the actuator's text form has it. */
void jl_json_thread_frame(jl_json_threads *t) {
    jl_buffer *frame = &t->reader.text;
    frame->length = 0;
    if (add_part(t, "", JL_PART_LOADER))
        jl_buffer_putc(frame, '/');
    if (add_part(t, "", JL_PART_MODULE))
        add_part(t, "@", JL_PART_MODULE_VERSION);
    add_part(t, frame->length ? "/" : "", JL_PART_CLASS);
    add_part(t, ".", JL_PART_METHOD);
    jl_record *thread = jl_json_thread(t);
    if (!jl_has(thread, JL_THREAD_FRAMES))
        t->place.parks = jl_text_ends(jl_buffer_text(frame), ".misc.Unsafe.park");
    jl_buffer_putc(frame, '(');
    add_place(t);
    jl_buffer_putc(frame, ')');
    jl_set_more(thread, JL_THREAD_FRAMES, jl_buffer_text(frame));
    t->place.frame = (jl_json_frame){0};
    t->parts.length = 0;
}

void jl_json_thread_object(jl_node lock, jl_text object) {
    jl_text class_name = jl_text_split(&object, '@');
    if (class_name.length)
        jl_put_text(lock, JL_LOCK_CLASS, class_name);
    if (object.length)
        jl_put_text(lock, JL_LOCK_ADDRESS, object);
}

jl_node jl_json_thread_lock(jl_json_threads *t, jl_text relation, jl_text object, int64_t depth) {
    jl_node lock = jl_item(jl_json_thread(t), JL_THREAD_LOCKS);
    jl_put_text(lock, JL_LOCK_RELATION, relation);
    jl_json_thread_object(lock, object);
    jl_put(lock, JL_LOCK_DEPTH, depth);
    return lock;
}

jl_node jl_json_thread_awaited(jl_json_threads *t) {
    if (!t->place.awaited.record || !jl_json_has_thread(t))
        t->place.awaited = jl_json_thread_lock(t, JL_LITERAL("waiting on"), JL_NO_TEXT, 0);
    return t->place.awaited;
}

jl_node jl_json_thread_held(jl_json_threads *t) {
    return jl_json_has_thread(t) ? t->place.held : jl_item(jl_json_thread(t), JL_THREAD_LOCKS);
}

void jl_json_thread_hash(jl_json_threads *t, int64_t hash) {
    if (hash == JL_NONE)
        return;
    t->reader.text.length = 0;
    jl_buffer_printf(&t->reader.text, "%" PRIx64, (uint64_t)hash);
    jl_put_text(jl_json_thread_held(t), JL_LOCK_ADDRESS, jl_buffer_text(&t->reader.text));
}

void jl_json_thread_relate(jl_json_threads *t) {
    if (!t->place.awaited.record || !jl_json_has_thread(t))
        return;
    if (jl_text_is(jl_get_text(&t->reader.event, JL_THREAD_STATE), "BLOCKED"))
        jl_put_text(t->place.awaited, JL_LOCK_RELATION, JL_LITERAL("waiting to lock"));
    else if (t->place.parks)
        jl_put_text(t->place.awaited, JL_LOCK_RELATION, JL_LITERAL("parking to wait for"));
}
