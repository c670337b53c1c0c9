/* Gives the parser the lines that fit a report, and leaves the others to their own grammars. */
#include "crash.parser.h"

JL_EXPECTING(crash)

extern const jl_grammar jl_traces_grammar;

/* A report that was cut off is over after so many lines of others in a row, or so many that no
 * grammar knows. */
enum { MAX_BANNER_GAP = 20, MAX_GAP = 100, MOST_UNFAMILIAR = 500 };

static void close_report(jl_crash *c, bool whole) {
    jl_crash_write(c, whole);
    jl_crash_release_held(c, false);
    c->section_line = c->title_line = 0;
    c->in_sections = c->crashed = c->from_top = c->interrupted = false;
    c->reader.mode = 0;
    c->reader.foreign_lines = c->unfamiliar = 0;
}

static void cut_off(jl_crash *c) {
    if (c->reader.mode)
        push(c, T_YYEOF, &(jl_semantic){0});
    close_report(c, false);
}

static bool starts(jl_text text) {
    return jl_crash_scanner_opens(text, JL_CRASH_OPENING);
}

static bool opens(const jl_line *line) {
    return !line->unified && !line->opaque && starts(line->whole);
}

static void begin_report(jl_crash *c) {
    cut_off(c);
    c->reader.mode = 1;
    c->local_ns = c->offset_ns = JL_NONE;
}

/* In the answer to VM.info, it comes after jcmd's `PID:`. */
static void read_hash(jl_crash *c) {
    jl_jvm *jvm = c->reader.jvm;
    jl_crash_release_hash(c);
    jl_unmatched_make(jvm, &c->hash_line);
    if (c->reader.mode && jl_crash_expects(c->parser, T_HASH))
        push(c, T_HASH, &(jl_semantic){0});
    c->pid = jl_unmatched_pid(jvm);
    jl_record_swap(&c->pid_line, &jvm->pid_line);
}

static bool read_own(jl_crash *c, const jl_line *line) {
    jl_reader *r = &c->reader;
    jl_semantic value;
    int token = first_token(c, c->interrupted ? JL_CRASH_RESUMED : JL_CRASH_LINE, &value);
    if (token == T_HASH) {
        read_hash(c);
        return true;
    }
    if (!r->mode || token == T_JUNK || !jl_crash_expects(c->parser, token)) {
        if (!opens(line))
            return false;
        begin_report(c);
    }
    int status = push_line(c, token, &value);
    if (status != YYPUSH_MORE)
        close_report(c, status == 0);
    return true;
}

/* Whether the line is an event of the application's, and the report came without a layout. */
static bool is_logged_apart(const jl_crash *c) {
    const jl_record *summary = &c->reader.event;
    return c->reader.jvm->own_words &&
           (!jl_record_begun(summary) || jl_get(summary, JL_ORIGIN_ENVELOPE) == JL_NONE);
}

/* Whether another log's line begins in the middle of this one, which was then cut short. */
static bool is_broken_into(jl_jvm *jvm, const jl_line *line) {
    for (jl_text text = line->whole; text.length;) {
        jl_text_split(&text, '[');
        if (text.length && jl_crash_scanner_opens(text, JL_CRASH_COLLECTION))
            return true;
    }
    jl_line rest = *line;
    return jl_decorators_find(&jvm->reading->caches->memo, &jvm->run, &rest);
}

/* The sections differ with every release and vendor, so a line that no rule knows may be theirs. */
static bool may_be_unfamiliar(const jl_crash *c, const jl_line *line) {
    return c->in_sections && !c->interrupted && !line->unified && !line->opaque &&
           !is_logged_apart(c) && !jl_starts_like_jvm(line->whole) &&
           !is_broken_into(c->reader.jvm, line);
}

/* The grammar of stack traces is not asked, because it holds any `Word: text` as a possible
 * heading. */
static bool is_taken_by_another(jl_jvm *jvm) {
    return jl_dispatch_onward_without(jvm, &jl_crash_grammar, &jl_traces_grammar);
}

static void read_other(jl_crash *c, const jl_line *line) {
    jl_reader *r = &c->reader;
    jl_crash_release_hash(c);
    /* With this line jcmd begins another answer. */
    if (!r->jvm->own_words && jl_is_pid_line(line->whole))
        cut_off(c);
    if (may_be_unfamiliar(c, line) && !is_taken_by_another(r->jvm)) {
        jl_crash_hold(c);
        return;
    }
    if (!r->mode)
        return;
    /* The dying JVM itself warns that it has no disassembler. */
    if (!jl_text_is(line->level, "warning"))
        jl_crash_release_held(c, false);
    /* A line with decorators or a layout has no bare lines after it that could pass for ours. */
    c->interrupted |= !c->in_sections || !(line->unified || r->jvm->own_words || line->opaque);
    if (!c->in_sections && jl_crash_is_short_form(c))
        jl_crash_write(c, true);
    if (++r->foreign_lines >= (c->in_sections ? MAX_GAP : MAX_BANNER_GAP))
        cut_off(c);
}

static void read_line(void *state, jl_line *line) {
    jl_crash *c = state;
    bool readable = c->reader.mode ? !line->unified && !line->opaque : opens(line);
    if (!readable || is_broken_into(c->reader.jvm, line) || !read_own(c, line))
        read_other(c, line);
    /* Another grammar may have ended the run while it was asked about a line that is now held. */
    if (c->unfamiliar > (c->reader.mode ? MOST_UNFAMILIAR : 0))
        cut_off(c);
}

static bool in_block(const void *state) {
    const jl_crash *c = state;
    return c->reader.mode || jl_record_begun(&c->hash_line);
}

static void flush(void *state, jl_flush flush) {
    jl_crash *c = state;
    jl_crash_release_hash(c);
    if (flush == JL_FLUSH_ALL)
        cut_off(c);
    else if (!c->in_sections && jl_crash_is_short_form(c))
        jl_crash_write(c, true);
    jl_crash_release_held(c, false);
}

const jl_grammar jl_crash_grammar = {
    .dialects = JL_IN(CRASH),
    .flags = "an hs_err file, its short form on standard output, or jcmd PID VM.info",
    .yields = "crash vm_info",
    .diagnostic = true,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    .in_block = in_block,
    .flush = flush,
    JL_EXPECTING_MEMBERS(crash),
};
