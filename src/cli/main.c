#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/about.h"
#include "cli/complain.h"
#include "cli/convert.h"
#include "cli/follow/follow.h"
#include "cli/stdout.h"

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
        complain(
            "%s is binary, so it is not written to a terminal; redirect it to a file or a pipe",
            options->format->name);
    else if (options->checkpoint && piped)
        complain("--checkpoint needs the names of files; a pipe cannot be read again");
    else if (options->follow && piped && options->file_count > 1)
        complain("--follow takes either files or one pipe");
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
        complain("following; press Ctrl-C for the report");

    output output = {.options = options};
    output_begin(&output);
    bool all_read = (live && !piped ? follow : convert)(options, &output);
    if (stop_requested() && !live)
        complain("interrupted; the report covers what had been read");
    if (!all_read || output.failed)
        output.writer.read_errors = first_complaints();
    output_end(&output);
    if (options->stats)
        output_print_counts(&output);
    bool too_loose = options->strict && output_unparsed(&output);
    if (too_loose)
        complain("%" PRId64 " unparsed; '--kind unparsed' shows them", output_unparsed(&output));
    return !all_read || output.failed ? EXIT_TROUBLE : too_loose ? EXIT_UNPARSED : EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    options options;
    int status = EXIT_TROUBLE;
    if (options_parse(&options, argc, argv))
        status = options.command == CONVERT ? run(&options) : describe(&options);
    jl_record_free(&options.labels);
    return status;
}
