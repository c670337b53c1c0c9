#include "cli/output.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/messages.h"
#include "transport/stdout.h"

enum { BATCH_BYTES = 64 * 1024 };

static void flush(output *output) {
    jl_text bytes = jl_buffer_text(&output->writer.out);
    if (!output->options->agent.name)
        write_out_with(&output->errand, bytes);
    else if (bytes.length)
        delivery_send(&output->delivery, bytes, output->unflushed);
    output->writer.out.length = output->unflushed = 0;
}

static void call(void (*hook)(jl_writer *), output *output) {
    if (hook)
        hook(&output->writer);
}

static void warn(const char *message) {
    log_error("%s", message);
}

static bool may_use_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

void output_begin(output *output) {
    output->writer.style = output->options->style;
    output->writer.style.now_ns = now_ns;
    output->writer.style.warn = warn;
    output->writer.style.colour = may_use_colour();
    output->writer.style.continued = output->options->checkpoint && out_is_appended_to();
    output->delivery = delivery_to(output->options, &output->errand);
    output->released_ms = now_ms();
    call(output->options->format->begin, output);
}

/* A steady trickle has no silence, and must not keep a gathering format from writing. */
void output_pause(output *output) {
    if (output->options->format->gathers && now_ms() - output->released_ms >= SILENCE_MS)
        output_idle(output);
    else
        flush(output);
}

void output_idle(output *output) {
    call(output->options->format->idle, output);
    flush(output);
    output->released_ms = now_ms();
}

void output_end_source(output *output) {
    call(output->options->format->end_source, output);
}

void output_end(output *output) {
    call(output->options->format->end, output);
    flush(output);
    if (output->options->agent.name)
        output->failed |= !delivery_close(&output->delivery);
    else
        close_out();
    jl_buffer_free(&output->writer.out);
}

void output_count(output *output, sort sort) {
    output->counts[sort.kind][sort.dialect]++;
    output->unflushed += is_wanted(output->options, sort);
    if (output->writer.out.length >= BATCH_BYTES)
        flush(output);
}

static void skip_record(void *user, const jl_object *record) {
    output *output = user;
    if (output->options->format->skip)
        output->options->format->skip(&output->writer, record);
}

static void take_record(void *user, const jl_object *record) {
    output *output = user;
    sort sort = sort_of(record);
    if (is_wanted(output->options, sort))
        output->options->format->write(&output->writer, record);
    else
        skip_record(output, record);
    output_count(output, sort);
}

static void take_warning(void *user, jl_text file, int64_t line, const char *message) {
    (void)user;
    if (!file.length)
        file = JL_LITERAL("standard input");
    if (line)
        log_error("%.*s:%" PRId64 ": %s", (int)file.length, file.at, line, message);
    else
        log_error("%.*s: %s", (int)file.length, file.at, message);
}

static void take_rejection(void *user, jl_text file, int64_t line, const char *message) {
    ((output *)user)->failed = true;
    take_warning(user, file, line, message);
}

static void take_run_end(void *user, jl_text source, int64_t run) {
    output *output = user;
    if (output->options->format->end_run)
        output->options->format->end_run(&output->writer, source, run);
}

jl_sink output_sink(output *output) {
    return (jl_sink){output, take_record, skip_record, take_warning, take_rejection, take_run_end};
}

int64_t output_unparsed(const output *output) {
    return output->counts[JL_KIND_UNPARSED][JL_DIALECT_CHOICES];
}

void output_print_counts(const output *output) {
    int64_t total = 0;
    for (int64_t kind = 0; kind < JL_KIND_CHOICES; kind++) {
        for (int64_t dialect = 0; dialect <= JL_DIALECT_CHOICES; dialect++) {
            int64_t count = output->counts[kind][dialect];
            total += count;
            if (count)
                (void)fprintf(
                    stderr, "%10" PRId64 " %-16s %s\n", count, jl_choice_value(JL_KIND, kind).at,
                    dialect < JL_DIALECT_CHOICES ? jl_choice_value(JL_DIALECT, dialect).at : "-");
        }
    }
    (void)fprintf(stderr, "%10" PRId64 " total\n", total);
}
