/* Finds an event's throwable among its values, and prints it as Java would. */
#include "grammar/json_logs/printed.h"

/* The first member of an object that has each meaning. */
typedef struct members {
    jl_json_value *with[JL_KEYS];
} members;

static members members_of(jl_json_value *object) {
    members found = {0};
    JL_EACH_WITHIN (member, object)
        if (!found.with[member->role])
            found.with[member->role] = member;
    return found;
}

static bool has_text(const jl_json_value *value) {
    return value && jl_json_is_string(value) && value->text.length;
}

/* A null or an empty list says only that there is no such part. */
static void use_if_empty(jl_json_value *value) {
    if (jl_json_is(value, JL_JSON_NULL) || (jl_json_is(value, JL_JSON_LIST) && value->size == 1))
        jl_json_use(value);
}

static void begin_line(jl_buffer *out, size_t indent, const char *words) {
    memset(jl_buffer_reserve(out, indent), '\t', indent);
    out->length += indent;
    jl_buffer_puts(out, words);
}

static void print_place(jl_buffer *out, const jl_json_value *file, const jl_json_value *line) {
    if (line && jl_text_is(line->text, "-2")) {
        jl_buffer_puts(out, "Native Method");
        return;
    }
    /* Logback writes a missing name as "null". */
    if (has_text(file) && !jl_text_is(file->text, "null"))
        jl_json_print(out, file);
    else
        jl_buffer_puts(out, "Unknown Source");
    if (jl_json_count(line) != JL_NONE) {
        jl_buffer_putc(out, ':');
        jl_json_print(out, line);
    }
}

/* Log4j's own form. */
static void print_jar(jl_buffer *out, const members *frame) {
    if (!has_text(frame->with[JL_KEY_FRAME_JAR]))
        return;
    const jl_json_value *exact = frame->with[JL_KEY_FRAME_EXACT];
    jl_buffer_puts(out, exact && jl_text_is(exact->text, "true") ? " [" : " ~[");
    jl_json_print(out, frame->with[JL_KEY_FRAME_JAR]);
    jl_buffer_putc(out, ':');
    jl_json_print(out, frame->with[JL_KEY_FRAME_VERSION]);
    jl_buffer_putc(out, ']');
}

/* Prints all of a list of frames, or nothing. */
static bool print_frames(jl_buffer *out, jl_json_value *list, size_t indent) {
    if (!jl_json_is(list, JL_JSON_LIST) || list->size == 1)
        return false;
    size_t before = out->length;
    JL_EACH_WITHIN (item, list) {
        members frame = members_of(item);
        if (!has_text(frame.with[JL_KEY_FRAME_CLASS]) ||
            !has_text(frame.with[JL_KEY_FRAME_METHOD])) {
            out->length = before;
            return false;
        }
        begin_line(out, indent, "\tat ");
        if (has_text(frame.with[JL_KEY_FRAME_MODULE])) {
            jl_json_print(out, frame.with[JL_KEY_FRAME_MODULE]);
            jl_buffer_putc(out, '/');
        }
        jl_json_print(out, frame.with[JL_KEY_FRAME_CLASS]);
        jl_buffer_putc(out, '.');
        jl_json_print(out, frame.with[JL_KEY_FRAME_METHOD]);
        jl_buffer_putc(out, '(');
        print_place(out, frame.with[JL_KEY_FRAME_FILE], frame.with[JL_KEY_FRAME_LINE]);
        jl_buffer_putc(out, ')');
        print_jar(out, &frame);
        jl_buffer_putc(out, '\n');
    }
    jl_json_use(list);
    return true;
}

static void print_heading(jl_buffer *out, const members *thrown) {
    jl_json_value *reason = thrown->with[JL_KEY_REASON];
    jl_json_value *local = thrown->with[JL_KEY_LOCAL_REASON];
    jl_json_print(out, thrown->with[JL_KEY_TYPE]);
    jl_json_use(thrown->with[JL_KEY_TYPE]);
    if (has_text(reason)) {
        jl_buffer_puts(out, ": ");
        jl_json_print(out, reason);
    }
    if (jl_json_is_string(reason))
        jl_json_use(reason);
    if (local && reason && jl_text_equal(local->text, reason->text))
        jl_json_use(local);
    use_if_empty(reason);
}

/* Takes the value's text off `rest`, if that begins with it. */
static bool skip_value(jl_json_event *event, jl_text *rest, const jl_json_value *value) {
    jl_text text = jl_json_read(&event->name, value);
    if (!value || text.length > rest->length ||
        !jl_text_equal((jl_text){rest->at, text.length}, text))
        return false;
    *rest = jl_text_after(*rest, text.length);
    return true;
}

/* A type and a message beside a printed trace are used only if its heading repeats them. */
static void use_repeated(jl_json_event *event, const members *thrown) {
    jl_text rest = jl_buffer_text(&event->trace);
    if (!skip_value(event, &rest, thrown->with[JL_KEY_TYPE]))
        return;
    jl_json_use(thrown->with[JL_KEY_TYPE]);
    use_if_empty(thrown->with[JL_KEY_REASON]);
    if (jl_text_skip(&rest, ": ") && skip_value(event, &rest, thrown->with[JL_KEY_REASON]))
        jl_json_use(thrown->with[JL_KEY_REASON]);
}

static void print_stack(jl_json_event *event, jl_json_value *stack, size_t indent) {
    use_if_empty(stack);
    if (print_frames(&event->trace, stack, indent) ||
        jl_json_read_printed(event, stack, JL_NO_TEXT) != JL_ONLY_FRAMES)
        return;
    for (jl_text rest = jl_buffer_text(&event->scratch); rest.length;) {
        begin_line(&event->trace, indent, "");
        jl_buffer_add(&event->trace, jl_text_split(&rest, '\n'));
        jl_buffer_putc(&event->trace, '\n');
    }
    jl_json_use(stack);
}

static void print_inner(jl_json_event *event, jl_json_value *object, size_t indent,
                        const char *caption);

static void print_throwable(jl_json_event *event, const members *thrown, size_t indent) {
    jl_buffer *out = &event->trace;
    jl_json_value *circular = thrown->with[JL_KEY_CIRCULAR];
    bool repeats = circular && !jl_text_is(circular->text, "false");
    jl_buffer_puts(out, repeats ? "[CIRCULAR REFERENCE: " : "");
    print_heading(out, thrown);
    jl_buffer_puts(out, repeats ? "]\n" : "\n");
    jl_json_use(circular);
    jl_json_use(thrown->with[JL_KEY_REFERENCE]);
    print_stack(event, thrown->with[JL_KEY_STACK], indent);

    jl_json_value *omitted = thrown->with[JL_KEY_OMITTED];
    if (jl_json_count(omitted) > 0) {
        begin_line(out, indent, "\t... ");
        jl_json_print(out, omitted);
        jl_buffer_puts(out, " more\n");
    }
    if (jl_json_count(omitted) != JL_NONE)
        jl_json_use(omitted);

    jl_json_value *suppressed = thrown->with[JL_KEY_SUPPRESSED];
    use_if_empty(suppressed);
    if (jl_json_is(suppressed, JL_JSON_LIST))
        JL_EACH_WITHIN (item, suppressed)
            print_inner(event, item, indent + 1, "Suppressed: ");
    print_inner(event, thrown->with[JL_KEY_CAUSE], indent, "Caused by: ");
}

static void print_inner(jl_json_event *event, jl_json_value *object, size_t indent,
                        const char *caption) {
    use_if_empty(object);
    if (!jl_json_is(object, JL_JSON_OBJECT))
        return;
    members thrown = members_of(object);
    if (!has_text(thrown.with[JL_KEY_TYPE])) {
        print_inner(event, thrown.with[JL_KEY_THROWN], indent, caption);
        return;
    }
    begin_line(&event->trace, indent, caption);
    print_throwable(event, &thrown, indent);
}

/* With no frames, only its name shows that a type is a throwable's. */
static bool is_throwable(jl_json_event *event, const members *thrown) {
    const jl_json_value *type = thrown->with[JL_KEY_TYPE];
    jl_json_value *stack = thrown->with[JL_KEY_STACK];
    if (!has_text(type))
        return false;
    if (type->type == JL_JSON_STRING && jl_json_logs_scanner_says(JL_IS_THROWABLE, type->text))
        return true;
    if (jl_json_is(stack, JL_JSON_LIST) && stack->size > 1 &&
        has_text(members_of(stack + 1).with[JL_KEY_FRAME_METHOD]))
        return true;
    return jl_json_read_printed(event, stack, JL_NO_TEXT) == JL_ONLY_FRAMES;
}

static bool take_parts(jl_json_event *event, jl_json_value *object) {
    members thrown = members_of(object);
    if (!is_throwable(event, &thrown))
        return false;
    print_throwable(event, &thrown, 0);
    return true;
}

/* A throwable that overrides `toString` prints a heading with no class. The type beside it then
 * gives one, and the printed form stays in the context. */
static bool replace_heading(jl_json_event *event, const members *thrown) {
    const jl_json_value *type = thrown->with[JL_KEY_TYPE];
    if (!type || type->type != JL_JSON_STRING ||
        !jl_json_logs_scanner_says(JL_IS_THROWABLE, type->text))
        return false;
    jl_text frames = jl_buffer_text(&event->scratch);
    for (jl_text rest = frames; rest.length; frames = rest) {
        jl_text line = jl_text_split(&rest, '\n');
        if (jl_json_logs_scanner_says(JL_IS_THROWABLE, line))
            return false;
        if (jl_json_logs_scanner_says(JL_IS_FRAME, line))
            break;
    }
    event->trace.length = 0;
    print_heading(&event->trace, thrown);
    jl_buffer_putc(&event->trace, '\n');
    jl_buffer_add(&event->trace, frames);
    return true;
}

static bool take_printed(jl_json_event *event, jl_json_value *value, jl_printed wanted,
                         jl_text preface) {
    if (!value || jl_json_read_printed(event, value, preface) != wanted)
        return false;
    members beside = members_of(value - value->up);
    if (replace_heading(event, &beside))
        return true;
    jl_buffer_assign(&event->trace, jl_buffer_text(&event->scratch));
    jl_json_use(value);
    use_repeated(event, &beside);
    return true;
}

static bool take_any_printed(jl_json_event *event, jl_printed wanted) {
    JL_EACH_WITHIN (value, jl_json_root(event)) {
        if (value->role != JL_KEY_THROWN && value->role != JL_KEY_STACK)
            continue;
        bool has_parts = value->role == JL_KEY_THROWN && value->type == JL_JSON_OBJECT;
        jl_json_value *printed = has_parts ? members_of(value).with[JL_KEY_STACK] : value;
        if (take_printed(event, printed, wanted, JL_NO_TEXT))
            return true;
    }
    return false;
}

static bool take_any_parts(jl_json_event *event) {
    JL_EACH_WITHIN (value, jl_json_root(event))
        if (value->role == JL_KEY_THROWN && value->type == JL_JSON_OBJECT &&
            take_parts(event, value))
            return true;
    return take_parts(event, jl_json_root(event));
}

/* Its frames can be under another key. */
static bool take_heading(jl_json_event *event) {
    if (!take_any_printed(event, JL_ONLY_HEADING))
        return false;
    print_stack(event, members_of(jl_json_root(event)).with[JL_KEY_STACK], 0);
    return true;
}

/* What precedes the first frame. */
static jl_text before_frames(jl_text text) {
    for (jl_text rest = text; rest.length;) {
        const char *end = jl_text_end(jl_text_split(&rest, '\n'));
        if (jl_text_starts(rest, "\tat "))
            return jl_text_between(text.at, end > text.at && end[-1] == '\r' ? end - 1 : end);
    }
    return JL_NO_TEXT;
}

/* Log4j's GCP template prints the trace after the message too. */
static void cut_copy(jl_text trace, jl_text *message) {
    jl_text heading = before_frames(trace);
    jl_text start = before_frames(*message);
    if (!heading.length || start.length < heading.length)
        return;
    size_t own = start.length - heading.length;
    if (jl_text_equal(jl_text_after(start, own), heading))
        *message = (jl_text){message->at, own - (own && jl_is_blank(message->at[own - 1]))};
}

void jl_json_take_trace(jl_json_event *event, jl_text *message) {
    jl_json_value *full = NULL;
    JL_EACH_WITHIN (value, jl_json_root(event)) {
        if (value->role == JL_KEY_THROWN || value->role == JL_KEY_STACK)
            use_if_empty(value);
        if (value->role == JL_KEY_FULL_MESSAGE && !full)
            full = value;
    }
    /* A printed trace comes before one in parts, which can lack the files. */
    if (!take_any_printed(event, JL_WHOLE_TRACE) &&
        !take_printed(event, full, JL_WHOLE_TRACE, *message) && !take_any_parts(event) &&
        !take_heading(event))
        return;
    jl_text trace = jl_buffer_text(&event->trace);
    if (jl_json_read_printed(event, full, *message) != JL_NO_TRACE &&
        jl_text_equal(jl_buffer_text(&event->scratch), trace))
        jl_json_use(full);
    cut_copy(trace, message);
}
