/* The grammar's entry points. */
#include "grammar/offer.h"
#include "threads.parser.h"

JL_READER(threads, jl_threads)

/* Others' lines between two of a dump's: a verbose collection, say. */
enum { MAX_PASSED_LINES = 200, MAX_PASSED_AFTER = 3 };

static bool opens(const jl_line *line) {
    return !line->unified && line->text.length == line->whole.length &&
           jl_threads_scanner_opens(jl_stack_line_trim(line->whole), JL_DUMP_OPENING);
}

static void give(jl_jvm *jvm, size_t index, jl_line *line) {
    if (!jvm->states[index])
        jvm->states[index] = jl_dialects[index]->open(jvm);
    jvm->line = line;
    jl_dialects[index]->read(jvm->states[index], line);
    jl_offer_settle(jvm, index);
}

/* jcmd starts every answer with `PID:`. If the line after it opens another grammar that has a use
 * for that, it gets both. */
static void hand_over_pid(jl_threads *t, jl_line *line) {
    jl_jvm *jvm = t->reader.jvm;
    jl_line pid = *line;
    pid.whole = jl_get_text(&t->held[0], JL_MESSAGE);
    pid.number = jl_get(&t->held[0], JL_SRC_LINE);
    pid.serial = t->held[0].first_serial;
    jl_decorators_forget(&pid);
    unsigned only = jvm->reading->only;
    for (size_t i = 0; jl_dialects[i] && !pid.claimed; i++) {
        const jl_dialect *other = jl_dialects[i];
        if (other == &jl_threads_dialect || !other->aside || !other->opens ||
            (only && !(only & other->dialects)) || !other->opens(line) || !other->opens(&pid))
            continue;
        give(jvm, i, &pid);
        jvm->line = line;
        if (pid.claimed) {
            jl_record_clear(&t->held[0]);
            give(jvm, i, line);
        }
    }
}

static void read_line(void *state, jl_line *line) {
    jl_threads *t = state;
    int mode = t->reader.mode;
    if (!line->unified)
        parse(t, jl_stack_line_trim(line->whole), mode);
    t->passed = line->claimed ? 0 : t->passed + 1;
    if (t->passed && mode == JL_DUMP_PREAMBLE && !jl_record_begun(&t->held[1]) && !line->opaque)
        hand_over_pid(t, line);
    size_t patience = mode == JL_DUMP_AFTER ? MAX_PASSED_AFTER : MAX_PASSED_LINES;
    if (t->passed > (mode <= JL_DUMP_NAMED ? 0 : patience))
        jl_dump_leave(t);
}

static void flush(void *state, jl_flush flush) {
    jl_threads *t = state;
    if (flush == JL_FLUSH_ALL || t->reader.mode <= JL_DUMP_NAMED) {
        jl_dump_leave(t);
    } else if (t->may_end) {
        jl_emit(t->reader.jvm, &t->reader.event);
        t->wait.record = NULL;
    }
}

static size_t list_records(void *state, jl_record **list) {
    jl_threads *t = state;
    size_t count = jl_reader_records(state, list);
    for (size_t i = 0; i < JL_COUNT(t->held); i++)
        list[count++] = &t->held[i];
    return count;
}

const jl_dialect jl_threads_dialect = {
    .dialects = JL_IN(THREAD_DUMP),
    .flags = "jstack, jcmd Thread.print or Thread.dump_to_file, or SIGQUIT",
    .yields = "thread deadlock",
    .aside = true,
    .opens = opens,
    .open = open_reader,
    .read = read_line,
    .engaged = jl_reader_engaged,
    .flush = flush,
    .records = list_records,
    .close = jl_reader_close,
};
