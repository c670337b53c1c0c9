#include "classes.parser.h"

JL_READER(classes, jl_reader)

static bool is_tagged(const jl_line *line) {
    return jl_text_is(line->tags, "class,load") || jl_text_is(line->tags, "class,unload");
}

/* The wording settles that doubtful brackets, such as a lone `[12ms]`, are decorators. */
static void trust_decorators(jl_reader *reader) {
    reader->jvm->line->unified = true;
}

static bool is_first_class(const jl_reader *reader) {
    return jl_text_is(jl_get_text(&reader->draft, JL_CLASS_NAME), "java.lang.Object");
}

/* The JVM pads `info` once it has logged at debug level, which it has after the first class. */
static bool details_may_follow(const jl_reader *reader) {
    jl_text level = reader->jvm->line->level;
    return !level.length || *jl_text_end(level) == ' ' || is_first_class(reader);
}

/* These lines have no clock to show a restart. */
void jl_class_loaded_legacy(jl_reader *reader) {
    if (is_first_class(reader) && reader->jvm->run.busy == true)
        jl_jvm_restart(reader->jvm);
    jl_reader_emit(reader, JL_KIND_CLASS_LOAD, JL_DIALECT_LEGACY);
}

void jl_class_loaded(jl_reader *reader) {
    trust_decorators(reader);
    if (details_may_follow(reader)) {
        jl_reader_begin(reader, JL_KIND_CLASS_LOAD, JL_DIALECT_UNIFIED);
        reader->mode = JL_CLASSES_DETAILS;
    } else {
        jl_reader_emit(reader, JL_KIND_CLASS_LOAD, JL_DIALECT_UNIFIED);
    }
}

void jl_class_unloaded(jl_reader *reader) {
    trust_decorators(reader);
    jl_reader_emit(reader, JL_KIND_CLASS_UNLOAD, JL_DIALECT_UNIFIED);
}

void jl_class_archive(jl_reader *reader, int64_t dialect) {
    const jl_line *line = reader->jvm->line;
    /* With decorators it is a message as it stands, and keeps its level and tags. */
    if (line->unified)
        return;
    jl_set_text(&reader->draft, JL_MESSAGE, jl_text_trim(line->text));
    jl_reader_emit(reader, JL_KIND_MESSAGE, dialect);
}

static bool starts(jl_text text) {
    /* The other forms are unified logging's, which begin with their decorators. */
    return text.at[0] == '[' && jl_classes_scanner_opens(text, JL_CLASSES_UNTAGGED);
}

static bool opens(const jl_line *line) {
    if (line->tags.length)
        return is_tagged(line);
    return jl_classes_scanner_opens(line->text, JL_CLASSES_UNTAGGED);
}

/* Silence ends the wait for details too. */
static void flush(void *state, jl_flush flush) {
    (void)flush;
    jl_reader_flush(state, JL_FLUSH_ALL);
}

/* A line that is not the details is dispatched again, once the block has ended. */
static void read_line(void *state, jl_line *line) {
    if (!jl_reader_in_block(state)) {
        parse(state, line->text, line->tags.length ? JL_CLASSES_TAGGED : JL_CLASSES_UNTAGGED);
        return;
    }
    if (jl_classes_scanner_opens(line->text, JL_CLASSES_DETAILS))
        parse(state, line->text, JL_CLASSES_DETAILS);
    jl_reader_flush(state, JL_FLUSH_ALL);
}

const jl_grammar jl_classes_grammar = {
    .dialects = JL_IN(UNIFIED) | JL_IN(LEGACY),
    .yields = "class_load class_unload",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
