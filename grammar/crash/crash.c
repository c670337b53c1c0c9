#include "crash.parser.h"

JL_READER(crash, jl_crash)

/* A report that was cut off is over after so many lines of others in a row, or so many that could
 * be anyone's. */
enum { MAX_GAP = 20, MOST_UNFAMILIAR = 500 };

void jl_crash_allocation(jl_crash *c, jl_text sentence) {
    int64_t bytes;
    jl_figures_read(sentence.at, 1, &bytes, 1);
    jl_set(&c->reader.draft, JL_CRASH_REQUESTED_BYTES, bytes);
    jl_set_text(&c->reader.draft, JL_CRASH_DETAIL, sentence);
    jl_set_out_of_memory(&c->reader.draft, JL_SIGN_CRASH, JL_NO_NATIVE_MEMORY);
    jl_set(&c->reader.draft, JL_OOM_REQUESTED_BYTES, bytes);
}

void jl_crash_out_of_memory(jl_crash *c, jl_text sentence) {
    jl_set_text(&c->reader.draft, JL_CRASH_DETAIL, sentence);
    jl_text reason = jl_text_after(sentence, strlen("fatal error: OutOfMemory encountered:"));
    jl_set_out_of_memory(&c->reader.draft, JL_SIGN_CRASH, jl_text_trim(reason));
}

/* The JVM may have crashed of something else, long after. */
void jl_crash_earlier_errors(jl_crash *c, jl_text reason) {
    jl_record *summary = &c->reader.event;
    if (jl_record_begun(summary) && !jl_has(summary, JL_OUT_OF_MEMORY))
        jl_set_out_of_memory(summary, JL_SIGN_THROWN, reason);
    jl_crash_message(c);
}

/* The short form ends by naming the file. */
static bool is_short_form(const jl_crash *c) {
    return jl_record_begun(&c->reader.event) && jl_has(&c->reader.event, JL_CRASH_REPORT_FILE);
}

static void write_summary(jl_crash *c, bool whole) {
    jl_jvm *jvm = c->reader.jvm;
    jl_record *summary = &c->reader.event;
    if (!jl_record_begun(summary))
        return;
    if (c->local_ns != JL_NONE && c->offset_ns == JL_NONE)
        jl_set_local_start(jvm, summary, c->local_ns);
    else
        jl_set(summary, JL_TIMESTAMP, jl_minus(c->local_ns, c->offset_ns));
    /* What follows is another JVM's, and must not be dated from this one's start. */
    int64_t start_time_ns = jvm->run.start_time_ns;
    (whole || is_short_form(c) ? jl_emit : jl_emit_incomplete)(jvm, summary);
    jvm->run.start_time_ns = start_time_ns;
}

/* Gives a held `#` to the open summary, or writes it alone. */
static void release_hash(jl_crash *c) {
    jl_reader *r = &c->reader;
    if (!jl_record_begun(&c->hash_line))
        return;
    if (jl_record_begun(&r->event)) {
        jl_adopt(&r->event, &c->hash_line);
        r->jvm->crowded |= ++r->event.from.lines >= JL_MAX_EVENT_LINES;
    } else if (r->mode) {
        jl_set(&c->hash_line, JL_KIND, JL_KIND_MESSAGE);
        jl_set(&c->hash_line, JL_DIALECT, JL_DIALECT_CRASH);
    }
    jl_emit(r->jvm, &c->hash_line);
}

static void end_report(jl_crash *c, bool whole) {
    write_summary(c, whole);
    c->body_line = 0;
    c->reader.mode = c->sequel = 0;
    c->reader.foreign_lines = c->unfamiliar = 0;
}

void jl_crash_begin(jl_crash *c, int sequel) {
    end_report(c, false);
    jl_adopt(&c->reader.draft, &c->hash_line);
    jl_reader_begin(&c->reader, JL_KIND_CRASH, JL_DIALECT_CRASH);
    c->reader.mode = JL_CRASH_BANNER;
    c->sequel = sequel;
    c->local_ns = c->offset_ns = JL_NONE;
}

void jl_crash_message(jl_crash *c) {
    jl_reader *r = &c->reader;
    if (!r->mode)
        return;
    release_hash(c);
    c->sequel = JL_CRASH_NO_SEQUEL;
    jl_reader_message(r, JL_DIALECT_CRASH);
}

void jl_crash_more(jl_crash *c, int sequel) {
    jl_reader *r = &c->reader;
    if (!jl_record_begun(&r->event)) {
        jl_crash_message(c);
        return;
    }
    release_hash(c);
    /* `jvm_args` repeats those of `Command Line`, without the doubt about where they end. */
    if (jl_has(&r->draft, JL_VM_FLAGS))
        jl_remove(jl_home(&r->event, JL_VM_FLAGS), JL_VM_FLAGS);
    jl_reader_extend(r);
    c->sequel = sequel;
}

void jl_crash_last(jl_crash *c) {
    jl_crash_more(c, JL_CRASH_NO_SEQUEL);
    end_report(c, true);
}

static bool looks_like(const jl_line *line, int condition) {
    return !line->opaque && jl_crash_scanner_opens(line->whole, condition);
}

static bool starts(jl_text text) {
    return jl_crash_scanner_opens(text, JL_CRASH_OPENING);
}

static bool opens(const jl_line *line) {
    return !line->unified && looks_like(line, JL_CRASH_OPENING);
}

/* After a line of another's, only what is certainly the report's is taken. */
static void read_banner(jl_crash *c, const jl_line *line) {
    if (!parse(c, line->whole, JL_CRASH_BANNER) &&
        !(c->sequel && parse(c, line->whole, c->sequel)) && !c->reader.foreign_lines &&
        jl_text_starts(jl_text_trim(line->whole), "# "))
        jl_crash_message(c);
}

static void read_body(jl_crash *c, const jl_line *line) {
    if (c->reader.foreign_lines && !opens(line))
        return;
    if (parse(c, line->whole, JL_CRASH_BODY)) {
        c->unfamiliar = 0;
    } else if (!looks_like(line, JL_CRASH_FOREIGN)) {
        c->unfamiliar = jl_text_has(line->whole, "0x") ? 0 : c->unfamiliar + 1;
        if (c->unfamiliar <= MOST_UNFAMILIAR)
            jl_crash_message(c);
    }
}

static void read_report(jl_crash *c, const jl_line *line) {
    jl_reader *r = &c->reader;
    if (!line->opaque && jl_text_is(jl_text_trim(line->whole), "#")) {
        release_hash(c);
        c->sequel = JL_CRASH_NO_SEQUEL;
        jl_unmatched_make(r->jvm, &c->hash_line);
    } else if (looks_like(line, JL_CRASH_LANDMARK)) {
        release_hash(c);
        if (r->mode != JL_CRASH_BODY)
            jl_keep_heading(r->jvm, &c->body_line);
        r->mode = JL_CRASH_BODY;
        c->unfamiliar = 0;
        jl_crash_message(c);
    } else if (r->mode == JL_CRASH_BODY) {
        read_body(c, line);
    } else {
        read_banner(c, line);
    }
}

static void read_line(void *state, jl_line *line) {
    jl_crash *c = state;
    if (!line->unified && (c->reader.mode || opens(line)))
        read_report(c, line);
    if (line->claimed) {
        if (!jl_record_begun(&c->hash_line))
            c->reader.foreign_lines = 0;
        return;
    }
    release_hash(c);
    /* The dying JVM itself warns that it has no disassembler. */
    if (c->reader.mode == JL_CRASH_BODY && !c->reader.foreign_lines &&
        jl_text_is(line->level, "warning"))
        return;
    if (is_short_form(c))
        write_summary(c, true);
    if (c->reader.mode && ++c->reader.foreign_lines >= MAX_GAP)
        end_report(c, false);
}

static bool in_block(const void *state) {
    const jl_crash *c = state;
    return c->reader.mode || jl_record_begun(&c->hash_line);
}

static void flush(void *state, jl_flush flush) {
    jl_crash *c = state;
    release_hash(c);
    if (flush == JL_FLUSH_ALL)
        end_report(c, false);
    else if (is_short_form(c))
        write_summary(c, true);
}

const jl_grammar jl_crash_grammar = {
    .dialects = JL_IN(CRASH),
    .flags = "an hs_err file, or its short form on standard output",
    .yields = "crash",
    .diagnostic = true,
    .in_block = in_block,
    .flush = flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
