/* The grammar's entry points. */
#include "threads.parser.h"

JL_READER(threads, jl_threads)

/* Others' lines between two of a dump's: a verbose collection, say. */
enum { MAX_PASSED_LINES = 200, MAX_PASSED_AFTER = 3 };

static bool starts(jl_text text) {
    return jl_threads_scanner_opens(text, JL_DUMP_OPENING);
}

static bool opens(const jl_line *line) {
    return !line->unified && line->text.length == line->whole.length &&
           jl_threads_scanner_opens(jl_stack_line_trim(line->whole), JL_DUMP_OPENING);
}

static void read_line(void *state, jl_line *line) {
    jl_threads *t = state;
    int mode = t->reader.mode;
    if (!line->unified)
        parse(t, jl_stack_line_trim(line->whole), mode);
    unsigned max_gap = mode == JL_DUMP_AFTER ? MAX_PASSED_AFTER : MAX_PASSED_LINES;
    if (jl_reader_gap_exceeded(&t->reader, !jl_dump_has_begun(mode) ? 0 : max_gap))
        jl_dump_leave(t);
}

static void flush(void *state, jl_flush flush) {
    jl_threads *t = state;
    if (flush == JL_FLUSH_ALL || !jl_dump_has_begun(t->reader.mode)) {
        jl_dump_leave(t);
    } else if (t->may_end) {
        jl_emit(t->reader.jvm, &t->reader.event);
        t->wait.record = NULL;
    }
}

const jl_grammar jl_threads_grammar = {
    .dialects = JL_IN(THREAD_DUMP),
    .flags = "jstack, jcmd Thread.print or Thread.dump_to_file, or SIGQUIT",
    .yields = "thread deadlock",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
