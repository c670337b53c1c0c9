#include "compilation.parser.h"

JL_READER(compilation, jl_reader)

void jl_compilation_attribute(jl_record *draft, const char *name) {
    jl_set_more(draft, JL_COMPILATION_ATTRIBUTES, jl_text_of(name));
}

void jl_compilation_flags(jl_record *draft, jl_text letters) {
    static const char *const names[] = {
        ['%'] = "osr",    ['s'] = "synchronized", ['!'] = "exception_handler", ['b'] = "blocking",
        ['n'] = "native", ['*'] = "native",       ['m'] = "monitors",
    };
    for (size_t i = 0; i < letters.length; i++)
        if (letters.at[i] != ' ')
            jl_compilation_attribute(draft, names[(unsigned char)letters.at[i]]);
}

void jl_compilation_indent(jl_reader *reader, jl_text mark) {
    jl_set(&reader->draft, JL_COMPILATION_INDENT, mark.at - reader->jvm->reading->scanned_aside);
}

void jl_compilation_emit(jl_reader *reader, jl_text event) {
    jl_line *line = reader->jvm->line;
    /* The wording settles that doubtful brackets, such as a lone `[12ms]`, are decorators. */
    line->unified |= line->layout != 0;
    jl_set_text(&reader->draft, JL_COMPILATION_EVENT, event);
    jl_reader_emit(reader, JL_KIND_COMPILATION, jl_hotspot_form(reader));
}

static bool opens(const jl_line *line) {
    return (!line->tags.length || jl_text_starts(line->tags, "jit,")) &&
           jl_compilation_scanner_opens(line->text, 0);
}

static void read_line(void *state, jl_line *line) {
    parse(state, line->text, 0);
}

const jl_dialect jl_compilation_dialect = {
    .dialects = JL_IN(UNIFIED) | JL_IN(LEGACY),
    .flags = "-XX:+PrintCompilation, -XX:+PrintInlining or -Xlog:jit+compilation,jit+inlining",
    .yields = "compilation",
    .aside = true,
    .opens = opens,
    .open = open_reader,
    .read = read_line,
    .flush = jl_reader_flush,
    .records = jl_reader_records,
    .close = jl_reader_close,
};
