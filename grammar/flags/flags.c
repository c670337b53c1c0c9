#include "flags.parser.h"
#include "grammar/hotspot/details.h"

JL_READER(flags, jl_reader)

/* Nothing marks a table's end, so it is over after more than so many lines of others in a row. */
enum { MAX_GAP = 4 };

void jl_flags_option(jl_reader *r, jl_text sign, jl_text name, jl_text value) {
    jl_buffer_assign(&r->text, JL_LITERAL("-XX:"));
    jl_buffer_add(&r->text, sign);
    jl_buffer_add(&r->text, name);
    if (!sign.length) {
        jl_buffer_putc(&r->text, '=');
        jl_buffer_add(&r->text, value);
    }
    jl_set_more(&r->draft, JL_VM_FLAGS, jl_buffer_text(&r->text));
}

/* Unless jcmd has asked for them, a JVM prints its flags as it starts. */
static void begin(jl_reader *r) {
    if (jl_unmatched_pid(r->jvm) == JL_NONE && r->jvm->run.busy == true)
        jl_jvm_restart_at_header(r->jvm);
    jl_reader_heading(r, JL_KIND_VM_INFO, JL_DIALECT_FLAGS);
}

/* The JVM's list always has the heap's limit in bytes. A script's echo of its options has not. */
void jl_flags_list(jl_reader *r) {
    if (!jl_has(&r->draft, JL_VM_HEAP_MAX_BYTES))
        return;
    begin(r);
    r->awaits_row = false;
    jl_reader_flush(r, JL_FLUSH_ALL);
}

void jl_flags_title(jl_reader *r) {
    begin(r);
    r->mode = JL_FLAGS_LINE;
}

void jl_flags_row(jl_reader *r) {
    if (!jl_record_begun(&r->event)) {
        jl_reader_message(r, JL_DIALECT_FLAGS);
        return;
    }
    if (jl_has(&r->draft, JL_VM_COLLECTOR)) {
        jl_set_collector_by_flag(&r->event, jl_get(&r->draft, JL_VM_COLLECTOR));
        jl_set(&r->draft, JL_VM_COLLECTOR, jl_get(&r->event, JL_VM_COLLECTOR));
    }
    jl_reader_extend(r);
    r->awaits_row = false;
}

static bool starts(jl_text text) {
    return jl_flags_scanner_opens(text, JL_FLAGS_OPENING);
}

static bool opens(const jl_line *line) {
    return !line->unified && starts(line->whole);
}

static void read_line(void *state, jl_line *line) {
    jl_reader *r = state;
    if (!line->unified)
        parse(r, line->whole, JL_FLAGS_LINE);
    if (jl_reader_gap_exceeded(r, MAX_GAP))
        jl_reader_flush(r, JL_FLUSH_ALL);
}

const jl_grammar jl_flags_grammar = {
    .dialects = JL_IN(FLAGS),
    .flags = "jcmd PID VM.flags, -XX:+PrintCommandLineFlags or -XX:+PrintFlagsFinal",
    .yields = "vm_info",
    .diagnostic = true,
    .in_block = jl_reader_in_block,
    .flush = jl_reader_flush,
    .starts = starts,
    .sifts = JL_SIFT_BOTH,
    JL_READER_MEMBERS,
};
