#include "grammar/loose.h"

/* Whatever looked like decorators on such a line was not, so it gets no time from them. */
static void make_unparsed(jl_jvm *jvm, jl_record *record, jl_text text) {
    jl_decorators_forget(jvm->line);
    jl_begin(record, JL_KIND_UNPARSED, JL_NONE);
    jl_set_text(record, JL_MESSAGE, text);
    jl_claim(jvm, record);
}

void jl_loose_message(jl_jvm *jvm, jl_record *record) {
    const jl_line *line = jvm->line;
    jl_begin(record, JL_KIND_MESSAGE, jl_either(jvm->run.dialect, JL_DIALECT_UNIFIED));
    jl_set_text(record, JL_LOG_LEVEL, line->level);
    for (jl_text tags = line->tags; tags.length;)
        jl_set_more(record, JL_LOG_TAGS, jl_text_split(&tags, ','));
    jl_set(record, JL_GC_ID, line->gc_id);
    jl_set(record, JL_GC_GENERATION, line->generation);
    jl_claim(jvm, record);
    jl_put_text(jl_root(record), JL_MESSAGE, line->text);
}

void jl_loose_make(jl_jvm *jvm, jl_record *record) {
    if (jvm->line->unified)
        jl_loose_message(jvm, record);
    else
        make_unparsed(jvm, record, jvm->line->whole);
}

void jl_loose_unparsed(jl_jvm *jvm, jl_text text) {
    make_unparsed(jvm, &jvm->loose, text);
    jl_emit(jvm, &jvm->loose);
}

void jl_loose_line(jl_jvm *jvm) {
    const jl_line *line = jvm->line;
    /* The collectors write one line at a time, so their messages need not wait. */
    bool may_go_on = line->unified && line->gc_id == JL_NONE && !jl_tags_are_gc(line->tags);
    jl_loose_make(jvm, may_go_on ? &jvm->held : &jvm->loose);
    jl_emit(jvm, &jvm->loose);
}

/* An exception's own text can hold anything, but its report ends by naming the thread. */
static bool is_unfinished_report(jl_text message) {
    if (!jl_text_starts(message, "Exception <"))
        return false;
    const char *end = jl_text_end(message);
    const char *last = end;
    while (last > message.at && last[-1] != '\n')
        last--;
    jl_text line = jl_text_trim(jl_text_between(last, end));
    return !jl_text_starts(line, "at bci ") && !jl_text_starts(line, "for thread ");
}

bool jl_loose_continue(jl_jvm *jvm) {
    const jl_line *line = jvm->line;
    bool blank_bracket = line->layout == JL_LAYOUT_CONTINUATION;
    /* Before JDK 25 nothing marks a continuation, so only the likely ones are taken. */
    bool likely =
        !line->unified && (is_unfinished_report(jl_get_text(&jvm->held, JL_MESSAGE)) ||
                           (line->whole.at[0] == ' ' && jl_text_indent(line->whole) == 1));
    if (!blank_bracket && !likely) {
        jl_emit(jvm, &jvm->held);
        return false;
    }
    jl_set_more(&jvm->held, JL_MESSAGE, blank_bracket ? line->text : line->whole);
    jl_claim(jvm, &jvm->held);
    return true;
}
