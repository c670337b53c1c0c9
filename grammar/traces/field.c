/* A trace that one field of a JSON line holds. */
#include "grammar/traces/events.h"
#include "grammar/traces/tokens.h"

/* Returns false if the line is no part of the trace, or if nothing more can be. */
static bool read_line_of_field(jl_traces *t, jl_text text) {
    if (jl_trace_read_frame(t, text))
        return t->reader.mode;
    jl_trace_token first = {.kind = T_TEXT};
    if (text.length <= JL_MAX_SCANNED_BYTES && !memchr(text.at, 0, text.length))
        first = jl_trace_in_context(t, jl_trace_classify(t, text), text);
    t->trace.has_leftovers |= first.kind == T_NAMED && first.column > strlen(": ");
    return jl_trace_push(t, first, text);
}

void jl_traces_read_field(jl_jvm *jvm, const jl_logged *logged) {
    jl_traces *t = jl_jvm_state_of(jvm, &jl_traces_grammar);
    bool whole = false;
    if (t) {
        jl_line *line = jvm->line;
        jl_line part = *line;
        jvm->line = &part;
        jl_trace_open(t, logged->trace.length ? JL_FROM_FIELD : JL_FROM_MESSAGE);
        for (jl_text rest = logged->trace.length ? logged->trace : logged->message;
             rest.length && t->reader.mode;) {
            part.whole = jl_text_split(&rest, '\n');
            part.whole.length -= jl_text_ends(part.whole, "\r");
            if (!jl_text_is_blank(part.whole) && !read_line_of_field(t, part.whole))
                t->trace.has_leftovers = true;
        }
        if (t->reader.mode)
            jl_trace_end(t);
        jvm->line = line;
        whole = t->trace.whole && !t->trace.has_leftovers;
    }
    if (logged->trace.length && !whole)
        jl_put_entry(jl_home(&jvm->event, JL_APP_CONTEXT), JL_APP_CONTEXT,
                     JL_LITERAL("stack_trace"), logged->trace);
    if (t && jl_record_begun(&t->reader.event)) {
        jl_claim(jvm, &t->reader.event);
        jl_emit(jvm, &t->reader.event);
    }
}
