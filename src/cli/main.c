#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/about.h"
#include "cli/messages.h"
#include "sources/files/convert.h"
#include "sources/follow/follow.h"
#include "transport/stdout.h"

static bool reads_a_pipe(const options *options) {
    for (size_t i = 0; i < options->file_count; i++) {
        struct stat status;
        if (strcmp(options->files[i], "-") == 0 ||
            (stat(options->files[i], &status) == 0 && !S_ISREG(status.st_mode) &&
             !S_ISDIR(status.st_mode)))
            return true;
    }
    return !options->file_count;
}

static int describe(const options *options) {
    jl_buffer text = {0};
    about(&text, options);
    write_out(jl_buffer_text(&text));
    close_out();
    jl_buffer_free(&text);
    return EXIT_SUCCESS;
}

static bool is_feasible(const options *options, bool piped) {
    if (options->format->binary && !options->agent.name && isatty(STDOUT_FILENO))
        log_error(
            "%s is binary, so it is not written to a terminal; redirect it to a file or a pipe",
            options->format->name);
    else if (options->checkpoint && piped)
        log_error("--checkpoint needs the names of files; a pipe cannot be read again");
    else if (options->follow && piped && options->file_count > 1)
        log_error("--follow takes either files or one pipe");
    else
        return true;
    return false;
}

static int run(const options *options) {
    bool piped = reads_a_pipe(options);
    if (!is_feasible(options, piped))
        return EXIT_TROUBLE;
    bool live = options->follow || options->checkpoint;
    if (live)
        catch_stop_signals();
    if (options->follow && options->format->reports && isatty(STDERR_FILENO))
        log_error("following; press Ctrl-C for the report");

    output output = {.options = options};
    output_begin(&output);
    bool all_read = (live && !piped ? follow : convert)(options, &output);
    if (stop_requested() && !live)
        log_error("interrupted; the report covers what had been read");
    if (!all_read || output.failed)
        output.writer.read_errors = first_errors();
    output_end(&output);
    if (options->stats)
        output_print_counts(&output);
    bool too_loose = options->strict && output_unparsed(&output);
    if (too_loose)
        log_error("%" PRId64 " unparsed; '--kind unparsed' shows them", output_unparsed(&output));
    return !all_read || output.failed ? EXIT_TROUBLE : too_loose ? EXIT_UNPARSED : EXIT_SUCCESS;
}

/* Jansson would take running out of memory for bad JSON. */
static void *allocate_for_json(size_t size) {
    return jl_reallocate(NULL, size);
}

int main(int argc, char **argv) {
    jl_on_fatal(exit_with_error);
    json_set_alloc_funcs(allocate_for_json, jl_free);
    options options;
    int status = EXIT_TROUBLE;
    if (options_parse(&options, argc, argv))
        status = options.command == CONVERT ? run(&options) : describe(&options);
    jl_record_free(&options.labels);
    jl_zone_close(options.zone);
    return status;
}
