#include "formats/stack_trace.h"

#include <inttypes.h>

#include "formats/json.h"
#include "record/application.h"

/* A stored record can claim any depth, and each of its lines would be indented by that much. */
enum { MOST_TABS = 64 };

bool jl_has_stack_trace(const jl_object *record) {
    const jl_object *thrown = jl_object_in(record, JL_THROWABLE);
    return jl_holds(thrown, JL_THROWABLE_FRAMES) || jl_holds(thrown, JL_THROWABLE_CAUSES) ||
           (thrown->present && jl_is_applications(record));
}

static void indent(jl_buffer *out, int64_t depth) {
    for (int64_t i = 0; i < depth && i < MOST_TABS; i++)
        jl_buffer_puts(out, "\\t");
}

/* An exception that overrides toString may have printed no class. */
static void add_heading(jl_buffer *out, jl_text type, jl_text message) {
    jl_json_characters(out, type);
    jl_buffer_puts(out, type.length && message.length ? ": " : "");
    jl_json_characters(out, message);
}

static void add_frames(jl_buffer *out, jl_text frames, int64_t omitted, int64_t depth) {
    while (frames.length) {
        indent(out, depth);
        jl_buffer_puts(out, "\\tat ");
        jl_json_characters(out, jl_text_split(&frames, '\n'));
        jl_buffer_puts(out, "\\n");
    }
    if (omitted > 0) {
        indent(out, depth);
        jl_buffer_printf(out, "\\t... %" PRId64 " more\\n", omitted);
    }
}

static void add_nested(jl_buffer *out, const jl_object *nested) {
    int64_t depth = jl_number_in(nested, JL_NESTED_DEPTH);
    bool suppressed = jl_number_in(nested, JL_NESTED_SUPPRESSED) == true;
    bool circular = jl_number_in(nested, JL_NESTED_CIRCULAR) == true;
    indent(out, depth);
    jl_buffer_puts(out, suppressed ? "Suppressed: " : "Caused by: ");
    jl_buffer_puts(out, circular ? "[CIRCULAR REFERENCE: " : "");
    add_heading(out, jl_text_in(nested, JL_NESTED_TYPE), jl_text_in(nested, JL_NESTED_MESSAGE));
    jl_buffer_puts(out, circular ? "]\\n" : "\\n");
    add_frames(out, jl_text_in(nested, JL_NESTED_FRAMES),
               jl_number_in(nested, JL_NESTED_OMITTED_FRAMES), depth);
}

void jl_write_stack_trace(jl_buffer *out, const jl_object *record) {
    const jl_object *thrown = jl_object_in(record, JL_THROWABLE);
    jl_text type = jl_text_in(thrown, JL_THROWABLE_TYPE);
    jl_text message = jl_text_in(thrown, JL_THROWABLE_MESSAGE);
    jl_buffer_putc(out, '"');
    add_heading(out, type, message);
    /* A trace whose beginning is missing has no heading. */
    jl_buffer_puts(out, type.length || message.length ? "\\n" : "");
    add_frames(out, jl_text_in(thrown, JL_THROWABLE_FRAMES),
               jl_number_in(thrown, JL_THROWABLE_OMITTED_FRAMES), 0);
    JL_EACH_ITEM (nested, thrown, JL_THROWABLE_CAUSES)
        add_nested(out, nested);
    jl_buffer_putc(out, '"');
}
