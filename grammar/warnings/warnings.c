#include "warnings.parser.h"

JL_READER(warnings, jl_warnings)
int jl_warnings_lex(jl_semantic *value, void *scanner);

void jl_warning_emit(jl_reader *reader, int64_t kind) {
    jl_jvm *jvm = reader->jvm;
    jl_record *record = &((jl_warnings *)reader)->warning;
    jl_unmatched_message(jvm, record);
    jl_set_text(record, JL_MESSAGE, jl_text_trim(jl_body_of(jvm->line)));
    jl_set(record, JL_KIND, kind);
    jl_set(record, JL_DIALECT, jl_either(jvm->run.dialect, jl_hotspot_form(reader)));
    jl_merge(jl_root(record), jl_view(&reader->draft), JL_REPLACE);
    jl_emit(jvm, record);
}

/* A JVM that logs without decorators has shown so by its collections. */
static int condition_of(const jl_jvm *jvm, const jl_line *line) {
    return line->unified || jvm->run.layout == 0 ? JL_WARNINGS_DECORATED : JL_WARNINGS_PLAIN;
}

static bool starts(jl_text text) {
    return jl_warnings_scanner_opens(text, JL_WARNINGS_PLAIN);
}

static bool opens(const jl_line *line) {
    return jl_warnings_scanner_opens(jl_body_of(line), JL_WARNINGS_DECORATED);
}

/* A list that has lost its last line leaves a record open. */
static void end_list(jl_warnings *w) {
    jl_reader *reader = &w->reader;
    jl_semantic none = {0};
    if (w->in_rule)
        jl_warnings_push_parse(w->parser, T_YYEOF, &none, reader, &reader->draft, reader->scanner);
    jl_emit_incomplete(reader->jvm, &reader->event);
    w->in_rule = false;
    reader->mode = 0;
    reader->foreign_lines = 0;
}

/* Gives the parser the line's tokens. The list is over once it accepts one, or refuses one. */
static void push_line(jl_warnings *w, jl_text text) {
    jl_reader *reader = &w->reader;
    if (!w->parser)
        w->parser = jl_warnings_pstate_new();
    jl_record_reset(&reader->draft);
    jl_warnings_scanner_start(reader, text, JL_WARNINGS_LIST);
    reader->mode = 1;
    reader->foreign_lines = 0;
    int token;
    do {
        jl_semantic value = {0};
        token = jl_warnings_lex(&value, reader->scanner);
        w->in_rule = jl_warnings_push_parse(w->parser, token, &value, reader, &reader->draft,
                                            reader->scanner) == YYPUSH_MORE;
    } while (w->in_rule && token != T_EOL);
    if (!w->in_rule)
        end_list(w);
}

/* A list is printed at once, so few lines of others can come between its own, and none about a
 * safepoint. */
static void read_in_list(jl_warnings *w, const jl_line *line) {
    enum { MAX_GAP = 8 };
    bool own_tags = jl_text_is(line->tags, "safepoint");
    jl_text text = jl_body_of(line);
    if (!line->opaque &&
        (jl_text_is_blank(text) ? own_tags || !line->tags.length
                                : jl_warnings_scanner_opens(text, JL_WARNINGS_LIST)))
        push_line(w, text);
    else if (own_tags || jl_reader_gap_exceeded(&w->reader, MAX_GAP))
        end_list(w);
}

static void read_line(void *state, jl_line *line) {
    jl_warnings *w = state;
    if (w->reader.mode)
        read_in_list(w, line);
    if (line->claimed || line->opaque)
        return;
    if (jl_warnings_scanner_opens(jl_body_of(line), JL_WARNINGS_TIMEOUT))
        push_line(w, jl_body_of(line));
    else
        parse(state, jl_body_of(line), condition_of(w->reader.jvm, line));
}

/* Silence ends no list, since every list has a last line. */
static void flush_warnings(void *state, jl_flush flush) {
    if (flush == JL_FLUSH_ALL)
        end_list(state);
}

static void close_warnings(void *state) {
    jl_warnings *w = state;
    jl_warnings_pstate_delete(w->parser);
    jl_reader_close(state);
}

const jl_grammar jl_warnings_grammar = {
    .dialects = JL_IN(UNIFIED) | JL_IN(LEGACY) | JL_IN(OPENJ9) | JL_IN(GRAAL),
    .yields = "out_of_memory",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = flush_warnings,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    .opens = opens,
    .state_type = state_type,
    .open = open_reader,
    .read = read_line,
    .close = close_warnings,
};
