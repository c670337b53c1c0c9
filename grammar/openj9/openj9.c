/* Finds the tags in a line, and gives each to its record. */
#include "openj9.parser.h"

extern const jl_grammar jl_openj9_grammar;
void *jl_openj9_scanner_open(void);
void jl_openj9_scanner_close(void *scanner);
bool jl_openj9_scanner_opens(jl_text text, int condition);
void jl_openj9_scanner_start(jl_reader *reader, jl_text text, int condition);
int jl_openj9_lex(jl_j9_tag *tag, void *scanner);

enum { LONGEST_WRAPPED_TAG = 1024 };

static void hold(jl_j9 *j, jl_text text, bool prolog) {
    jl_begin(&j->held, JL_KIND_UNPARSED, JL_NONE);
    jl_set_text(&j->held, JL_MESSAGE, text);
    jl_claim(j->reader.jvm, &j->held);
    j->prolog = prolog;
}

static void claim(jl_j9 *j, jl_record *record) {
    jl_jvm *jvm = j->reader.jvm;
    if (j->before.length)
        jl_unmatched_unparsed(jvm, j->before);
    j->before = JL_NO_TEXT;
    if (j->prolog && record != &j->header)
        jl_emit(jvm, &j->held);
    if (jl_record_begun(&j->held) && j->prolog && j->claimer == &j->held)
        jl_record_clear(&j->held); /* the same line */
    jl_adopt(record, &j->held);
    if (record != j->claimer || !record->from.lines)
        jl_claim(jvm, record);
    j->claimer = record;
}

/* Adds the current tag to its record. */
static void settle(jl_j9 *j, jl_record *record) {
    jl_text end = j->tag.end;
    jl_jvm *jvm = j->reader.jvm;
    jl_text tag =
        jl_text_trim(jl_text_between(jvm->reading->caches->scanned + j->taken, jl_text_end(end)));
    j->taken = (size_t)(jl_text_end(end) - jvm->reading->caches->scanned);
    if (record == &j->held) {
        jl_emit(jvm, &j->held);
        hold(j, j->claimer ? tag : jvm->line->whole, true);
        j->claimer = record;
        return;
    }
    if (record == &j->reader.draft) {
        jl_begin(record, j->tag.exhausted.length ? JL_KIND_OUT_OF_MEMORY : JL_KIND_MESSAGE,
                 JL_DIALECT_OPENJ9);
        jl_set_text(record, JL_MESSAGE, tag);
        jl_j9_date(j, record, 0);
    } else if (record != &j->header) {
        jl_j9_keep_rest(j, record);
    }
    if (j->tag.exhausted.length)
        jl_set_out_of_memory(record, JL_SIGN_ALLOCATION, j->tag.exhausted);
    claim(j, record);
    /* Only now has a new run its number. */
    if (record != &j->header && jl_j9_run(j)->reopened != true)
        jl_j9_write(j, &j->header, true);
    if (j->tag.last)
        jl_j9_write(j, record, true);
}

/* Scans a whole tag, and returns its token. */
static int next_tag(jl_j9 *j) {
    j->tag.end_token = 0;
    int token = jl_openj9_lex(&j->tag, j->reader.scanner);
    if (token == T_EOL || token == T_JUNK)
        return token;
    int part = T_IN_TAG;
    while (part == T_IN_TAG)
        part = jl_openj9_lex(&j->tag, j->reader.scanner);
    j->unfinished = part == T_EOL;
    return part == T_TAG_END ? token : T_JUNK;
}

static void read_tags(jl_j9 *j, jl_text text) {
    j->taken = 0;
    j->unfinished = false;
    j->claimer = NULL;
    jl_openj9_scanner_start(&j->reader, text, JL_OPENJ9_TAGS);
    for (int token = next_tag(j); token != T_JUNK; token = next_tag(j)) {
        if (token == T_EOL)
            return;
        jl_record *record = jl_j9_push(j, token);
        if (!record)
            break;
        settle(j, record);
    }
    jl_text rest = jl_text_trim(jl_text_after(text, j->taken));
    if (j->unfinished && !j->before.length && rest.length < LONGEST_WRAPPED_TAG &&
        jl_openj9_scanner_opens(rest, JL_OPENJ9_ANY_NAME) && !jl_record_begun(&j->held))
        hold(j, j->taken ? rest : text, false);
    else if (j->taken)
        jl_unmatched_unparsed(j->reader.jvm, rest);
}

/* A paste may have wrapped a long tag at a blank, once or more. */
static bool read_rest_of_tag(jl_j9 *j, jl_line *line) {
    jl_text rest = jl_text_trim(line->whole);
    jl_text start = jl_get_text(&j->held, JL_MESSAGE);
    bool fits = rest.at[0] != '<' && start.length + rest.length < LONGEST_WRAPPED_TAG;
    if (!fits || !(jl_text_ends(rest, ">") || jl_text_has(rest, "=\"")))
        return false;
    jl_buffer_assign(&j->reader.line, start);
    jl_buffer_putc(&j->reader.line, ' ');
    jl_buffer_add(&j->reader.line, rest);
    read_tags(j, jl_buffer_text(&j->reader.line));
    if (!line->claimed && j->unfinished) {
        jl_set_text(&j->held, JL_MESSAGE, jl_buffer_text(&j->reader.line));
        jl_claim(j->reader.jvm, &j->held);
    }
    return line->claimed;
}

static bool is_escaped(jl_text text) {
    return jl_text_starts(text, "&lt;") && jl_text_ends(text, "&gt;");
}

static bool starts(jl_text text) {
    return jl_openj9_scanner_opens(text, JL_OPENJ9_OPENING);
}

static bool opens(const jl_line *line) {
    if (line->unified)
        return false;
    jl_text text = jl_text_trim(line->whole);
    return jl_text_starts(text, "<") || jl_text_ends(text, ">") || is_escaped(text);
}

static void read_own_line(jl_j9 *j, jl_text whole) {
    jl_text text = jl_text_trim(whole);
    if (is_escaped(text)) {
        jl_buffer_assign(&j->reader.line, JL_NO_TEXT);
        jl_j9_decode(&j->reader.line, text);
        read_tags(j, jl_buffer_text(&j->reader.line));
    } else if (text.at[0] == '<') {
        read_tags(j, whole);
    } else {
        /* On a console the JVM can start its line while the application's is unfinished. */
        const char *tag = memchr(text.at, '<', text.length);
        if (!tag)
            return;
        j->before = jl_text_between(whole.at, tag);
        read_tags(j, jl_text_between(tag, jl_text_end(text)));
    }
}

static void read_line(void *state, jl_line *line) {
    jl_j9 *j = state;
    j->before = JL_NO_TEXT;
    if (jl_record_begun(&j->held) && !j->prolog) {
        if (!line->opaque && !line->unified && read_rest_of_tag(j, line))
            return;
        jl_emit(j->reader.jvm, &j->held);
    }
    if (!line->opaque && opens(line))
        read_own_line(j, line->whole);
    if (!line->claimed)
        jl_emit(j->reader.jvm, &j->held);
}

static bool in_block(const void *state) {
    return jl_record_begun(&((const jl_j9 *)state)->held);
}

static void flush(void *state, jl_flush flush) {
    jl_j9 *j = state;
    /* While a line is read, what is held may be the start of the tag that ends the run. */
    if (!j->reader.jvm->line || j->reader.jvm->crowded)
        jl_emit(j->reader.jvm, &j->held);
    /* The Java 5 form has nothing after `<verbosegc>`, which must wait only to learn its run. */
    if (j->open != &j->header && (flush == JL_FLUSH_ALL || jl_j9_run(j)->reopened != true))
        jl_j9_write(j, &j->header, true);
    if (flush == JL_FLUSH_IDLE)
        return;
    jl_j9_push_end(j);
    jl_j9_write(j, &j->scavenge, false);
    jl_j9_write(j, &j->marking, false);
    jl_j9_write(j, &j->cycle, false);
}

static void open_log(void *state, jl_jvm *jvm) {
    jl_j9 *j = state;
    j->reader.grammar = &jl_openj9_grammar;
    j->reader.jvm = jvm;
    j->reader.scanner = jl_openj9_scanner_open();
    j->parser = jl_openj9_pstate_new();
}

static void close_log(void *state) {
    jl_j9 *j = state;
    jl_openj9_scanner_close(j->reader.scanner);
    jl_openj9_pstate_delete(j->parser);
}

const jl_grammar jl_openj9_grammar = {
    .dialects = JL_IN(OPENJ9),
    .flags = "-verbose:gc or -Xverbosegclog",
    .yields = "gc_pause gc_concurrent gc_trigger gc_cycle gc_stats vm_info",
    .in_block = in_block,
    .flush = flush,
    .starts = starts,
    .sifts = JL_SIFT_STARTS,
    .opens = opens,
    .state_type = jl_j9_type,
    .open = open_log,
    .read = read_line,
    .close = close_log,
};
