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

/* A run is numbered when a typed record claims its first line, and this one had no type then. */
static void number_run(jl_jvm *jvm, const jl_record *record) {
    jl_begin(&jvm->loose, jl_get(record, JL_KIND), jl_get(record, JL_DIALECT));
    jl_claim(jvm, &jvm->loose);
    jl_record_clear(&jvm->loose);
}

void jl_loose_reclaim(jl_jvm *jvm, jl_record *record, jl_record *held) {
    if (!jl_record_begun(held))
        return;
    if (!record->lines) {
        jl_remove(jl_root(held), JL_MESSAGE);
        jl_merge(jl_root(record), jl_view(held), JL_KEEP);
        record->first_serial = held->first_serial;
        record->envelope_ns = held->envelope_ns;
        number_run(jvm, record);
    }
    record->lines += held->lines;
    jl_adopt(record, held);
}

bool jl_loose_continue(jl_jvm *jvm) {
    const jl_line *line = jvm->line;
    bool blank_bracket = line->layout == JL_LAYOUT_CONTINUATION;
    /* Before JDK 25 nothing marks a continuation, so only the likely ones are taken. */
    bool likely = !line->unified && line->whole.at[0] == ' ' && jl_text_indent(line->whole) == 1;
    if (!blank_bracket && !likely) {
        jl_emit(jvm, &jvm->held);
        return false;
    }
    jl_set_more(&jvm->held, JL_MESSAGE, blank_bracket ? line->text : line->whole);
    jl_claim(jvm, &jvm->held);
    return true;
}
