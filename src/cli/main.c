#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/about.h"
#include "cli/convert.h"
#include "cli/report.h"

int main(int argc, char **argv) {
    options options;
    if (!options_parse(&options, argc, argv))
        return EXIT_TROUBLE;
    output output = {.options = &options};
    if (options.command != CONVERT) {
        about(&output.writer.out, options.command);
        output_close(&output);
        return EXIT_SUCCESS;
    }
    if (options.format->binary && isatty(STDOUT_FILENO)) {
        report("%s is binary, so it is not written to a terminal; redirect it to a file or a pipe",
               options.format->name);
        return EXIT_TROUBLE;
    }

    output_begin(&output);
    bool all_read = convert(&options, &output);
    output_end(&output);
    output_close(&output);
    if (options.stats)
        output_print_counts(&output);
    bool too_loose = options.strict && output_unparsed(&output);
    if (too_loose)
        report("%" PRId64 " unparsed; '--kind unparsed' shows them", output_unparsed(&output));
    return !all_read ? EXIT_TROUBLE : too_loose ? EXIT_UNPARSED : EXIT_SUCCESS;
}
