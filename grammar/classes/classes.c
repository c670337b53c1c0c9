#include "classes.parser.h"

JL_READER(classes, jl_reader)

static bool opens(const jl_line *line) {
    return !line->unified && jl_classes_scanner_opens(jl_body_of(line), JL_CLASSES_LEGACY);
}

static void read_line(void *state, jl_line *line) {
    parse(state, jl_body_of(line), JL_CLASSES_LEGACY);
}

const jl_dialect jl_classes_dialect = {
    .dialects = JL_IN(UNIFIED) | JL_IN(LEGACY),
    .flags = "-Xlog:class+load,class+unload or -verbose:class",
    .yields = "class_load class_unload",
    .aside = true,
    .opens = opens,
    .open = open_reader,
    .read = read_line,
    .flush = jl_reader_flush,
    .records = jl_reader_records,
    .close = jl_reader_close,
};
