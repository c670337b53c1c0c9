/* Gives the parser the lines of pauses, and follows the JVM's runs by their tags. */
#include "ibm.parser.h"

extern const jl_grammar jl_ibm_grammar;
void *jl_ibm_scanner_open(void);
void jl_ibm_scanner_close(void *scanner);
bool jl_ibm_scanner_opens(jl_text text, int condition);
void jl_ibm_scanner_start(jl_reader *reader, jl_text text, int condition);
int jl_ibm_lex(jl_semantic *value, void *scanner);

static bool is_open(const jl_ibm *i) {
    return jl_record_begun(&i->reader.event);
}

static bool has_collected(const jl_ibm *i) {
    return is_open(i) && i->pause.collection_ns != JL_NONE;
}

/* False if the parser has stopped, which its rules do once they have written the pause. */
static bool push(jl_ibm *i, int token, jl_semantic value) {
    return jl_ibm_push_parse(i->parser, token, &value, i, &i->reader.event) == YYPUSH_MORE;
}

static void end_pause(jl_ibm *i) {
    if (is_open(i))
        push(i, T_YYEOF, (jl_semantic){0});
}

/* Returns whether the line's first token fits. The rest then do, as the scanner has checked them.
 */
static bool give_line(jl_ibm *i, int tag, int token, jl_semantic value) {
    jl_jvm *jvm = i->reader.jvm;
    if (!is_open(i)) {
        jl_begin(&i->reader.event, JL_KIND_GC_PAUSE, JL_DIALECT_IBM);
        i->pause =
            (jl_ibm_pause){.number = JL_NONE, .needed_bytes = JL_NONE, .collection_ns = JL_NONE};
    }
    bool next = tag == T_GC_TAG && has_collected(i) && i->id != jvm->run.last_gc_id;
    if ((next && !push(i, T_NEXT_GC, value)) || !push(i, token, value))
        return false;
    jl_claim(jvm, &i->reader.event);
    jvm->run.busy = true;
    if (tag == T_PAUSE_TAG)
        i->pause.number = i->id;
    while (token != T_EOL && is_open(i)) {
        jl_semantic figure = {0};
        token = jl_ibm_lex(&figure, i->reader.scanner);
        push(i, token, figure);
    }
    return true;
}

/* Collections are numbered from 1 in each run. The first to show a new run can be inside a pause,
 * whose earlier lines are then the new run's too. */
static void restart(jl_ibm *i, bool in_pause) {
    jl_reader *reader = &i->reader;
    bool carried = in_pause && is_open(i) && !has_collected(i);
    if (carried) {
        jl_record_clear(&reader->draft);
        jl_record_swap(&reader->event, &reader->draft);
    }
    jl_jvm_restart(reader->jvm);
    jl_jvm_enter(reader->jvm, JL_DIALECT_IBM);
    if (carried) {
        jl_begin(&reader->event, JL_KIND_GC_PAUSE, JL_DIALECT_IBM);
        jl_unmatched_reclaim(reader->jvm, &reader->event, &reader->draft);
    }
}

static bool begins_collection(int token) {
    return token == T_STARTED || token == T_FREED || token == T_CLASS || token == T_UNLOADED ||
           token == T_TRACED;
}

static void follow_run(jl_ibm *i, int tag, int token) {
    jl_jvm_enter(i->reader.jvm, JL_DIALECT_IBM);
    int64_t step = jl_minus(i->id, i->reader.jvm->run.last_gc_id);
    if (tag == T_PAUSE_TAG) {
        if (is_open(i) && i->pause.number != JL_NONE && i->pause.number != i->id)
            end_pause(i);
    } else if (step != JL_NONE && (step < 0 || (step == 0 && begins_collection(token)))) {
        restart(i, tag == T_GC_TAG);
    }
}

static bool starts(jl_text text) {
    return jl_ibm_scanner_opens(text, 0);
}

static bool opens(const jl_line *line) {
    return !line->unified && starts(line->whole);
}

static void read_line(void *state, jl_line *line) {
    jl_ibm *i = state;
    if (line->opaque || !opens(line))
        return;
    jl_semantic value = {0};
    jl_ibm_scanner_start(&i->reader, jl_text_trim(line->whole), 0);
    int tag = jl_ibm_lex(&value, i->reader.scanner);
    i->id = value.number;
    int token = tag == T_REMARK_TAG ? T_JUNK : jl_ibm_lex(&value, i->reader.scanner);
    follow_run(i, tag, token);
    if (token == T_CLASS) {
        jl_record_reset(&i->reader.draft);
        jl_set_text(&i->reader.draft, JL_CLASS_NAME, value.text);
        jl_reader_emit(&i->reader, JL_KIND_CLASS_UNLOAD, JL_DIALECT_IBM);
        return;
    }
    if (token != T_JUNK && token != T_EOL && is_open(i) && give_line(i, tag, token, value))
        return;
    /* A line of a collection that has been written begins no other. */
    bool late = tag == T_GC_TAG && i->id != JL_NONE && i->id == i->reader.jvm->run.last_gc_id;
    if (token == T_JUNK || token == T_EOL || late || !give_line(i, tag, token, value))
        jl_reader_message(&i->reader, JL_DIALECT_IBM);
}

/* In silence, only a collection with no lines around it waits for nothing but optional ones. */
static void flush(void *state, jl_flush flush) {
    jl_ibm *i = state;
    if (flush == JL_FLUSH_ALL ||
        (has_collected(i) && !i->pause.has_heading && i->pause.number == JL_NONE))
        end_pause(i);
}

static void open_ibm(void *state, jl_jvm *jvm) {
    jl_ibm *i = state;
    i->reader.grammar = &jl_ibm_grammar;
    i->reader.jvm = jvm;
    i->reader.scanner = jl_ibm_scanner_open();
    i->parser = jl_ibm_pstate_new();
}

static void close_ibm(void *state) {
    jl_ibm *i = state;
    jl_ibm_scanner_close(i->reader.scanner);
    jl_ibm_pstate_delete(i->parser);
}

static const jl_state_type *state_type(void) {
    return jl_ibm_type();
}

const jl_grammar jl_ibm_grammar = {
    .dialects = JL_IN(IBM),
    .flags = "-verbose:gc (IBM Java 1.2.2 to 1.4.2)",
    .yields = "gc_pause class_unload",
    .opens = opens,
    .starts = starts,
    .state_type = state_type,
    .open = open_ibm,
    .close = close_ibm,
    .read = read_line,
    .flush = flush,
};
