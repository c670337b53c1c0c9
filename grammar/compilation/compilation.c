#include "compilation.parser.h"

JL_READER(compilation, jl_reader)

void jl_compilation_flags(jl_record *draft, jl_text letters) {
    static const int attributes[] = {
        ['%'] = JL_METHOD_OSR,
        ['s'] = JL_METHOD_SYNCHRONIZED,
        ['!'] = JL_METHOD_EXCEPTION_HANDLER,
        ['b'] = JL_METHOD_BLOCKING,
        ['n'] = JL_METHOD_NATIVE,
        ['*'] = JL_METHOD_NATIVE,
        ['m'] = JL_METHOD_MONITORS,
    };
    for (size_t i = 0; i < letters.length; i++)
        if (letters.at[i] != ' ')
            jl_set_choice(draft, JL_COMPILATION_ATTRIBUTES,
                          attributes[(unsigned char)letters.at[i]]);
}

void jl_compilation_indent(jl_reader *reader, jl_text mark) {
    jl_set(&reader->draft, JL_COMPILATION_INDENT,
           mark.at - reader->jvm->reading->caches->scanned_diagnostic);
}

static void emit(jl_reader *reader) {
    jl_line *line = reader->jvm->line;
    /* The wording settles that doubtful brackets, such as a lone `[12ms]`, are decorators. */
    line->unified |= line->layout != 0;
    jl_reader_emit(reader, JL_KIND_COMPILATION, jl_hotspot_form(reader));
}

static bool starts(jl_text text) {
    return jl_compilation_scanner_opens(text, JL_COMPILATION_TASK);
}

static bool opens(const jl_line *line) {
    return (!line->tags.length || jl_text_starts(line->tags, "jit,")) &&
           jl_compilation_scanner_opens(line->text, JL_COMPILATION_LINE);
}

/* HotSpot writes a task's line in one go, but an inlining row in pieces, between which another
 * thread's task can land. Gives NULL if none has. */
static const char *find_intruder(jl_text text) {
    const char *end = jl_text_end(text);
    const char *at = text.at + jl_text_indent(text);
    if (at == end || jl_is_digit(*at))
        return NULL;
    while (++at < end)
        if (jl_is_digit(*at) && !jl_is_digit(at[-1]) &&
            jl_compilation_scanner_opens(jl_text_between(at, end), JL_COMPILATION_INTRUDER))
            return at;
    return NULL;
}

/* The row's rest comes on a later line, where nothing shows whose it is. */
static bool read_piece(jl_reader *reader, jl_text piece) {
    jl_record *draft = &reader->draft;
    if (!parse(reader, piece, JL_COMPILATION_LINE))
        return false;
    if (jl_get(draft, JL_COMPILATION_EVENT) == JL_JIT_INLINING &&
        !jl_has(draft, JL_COMPILATION_REASON))
        jl_set(draft, JL_INCOMPLETE, true);
    emit(reader);
    return true;
}

static void read_torn(jl_reader *reader, jl_text piece, jl_text task) {
    /* A GC line can have begun inside the task, and is then found if this line is left whole. */
    if (!parse(reader, task, JL_COMPILATION_LINE))
        return;
    bool blurred = false;
    if (!read_piece(reader, piece)) {
        /* Some JDKs do not pad the time, so its first digits may be the last of a name. */
        blurred = !strchr(" :", task.at[-1]);
        const char *end = blurred ? jl_figure_read(task.at).end : task.at;
        jl_unmatched_unparsed(reader->jvm, jl_text_between(piece.at, end));
    }
    parse(reader, task, JL_COMPILATION_LINE);
    if (blurred)
        jl_remove(jl_root(&reader->draft), JL_UPTIME_NS);
    emit(reader);
}

static void read_line(void *state, jl_line *line) {
    jl_text text = line->text;
    const char *task = line->layout ? NULL : find_intruder(text);
    if (task)
        read_torn(state, jl_text_between(text.at, task), jl_text_between(task, jl_text_end(text)));
    else if (parse(state, text, JL_COMPILATION_LINE))
        emit(state);
}

const jl_grammar jl_compilation_grammar = {
    .dialects = JL_IN(UNIFIED) | JL_IN(LEGACY),
    .yields = "compilation",
    .diagnostic = true,
    .flush = jl_reader_flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
