/* generate <TEMPLATE >FILE: replaces each line `%part` of a template in packaging/. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/status.h"
#include "parts.h"

static const struct part {
    const char *name;
    option_writer *each_option; /* NULL for a list in the man page */
    value_list *list;
} parts[] = {
    {"man-options", man_option, NULL},
    {"man-formats", NULL, list_formats},
    {"man-dialects", NULL, list_input_formats},
    {"man-kinds", NULL, list_kinds},
    {"bash-names", bash_name, NULL},
    {"bash-arguments", bash_argument, NULL},
    {"zsh-options", zsh_option, NULL},
    {"zsh-values", zsh_values, NULL},
    {"fish-options", fish_option, NULL},
    {"fish-values", fish_values, NULL},
};

static void write_part(jl_buffer *out, const char *name) {
    const struct part *part = parts;
    while (strcmp(part->name, name) != 0)
        if (++part == parts + JL_COUNT(parts))
            jl_fatal("the template names an unknown part");
    if (part->list)
        part->list(out, man_value);
    else
        for (const option_info *option = option_table; option->name; option++)
            part->each_option(out, option);
}

int main(void) {
    jl_on_fatal(exit_with_error);
    jl_buffer out = {0};
    char *line = NULL;
    for (size_t capacity = 0; getline(&line, &capacity, stdin) > 0;) {
        if (line[0] == '%') {
            line[strcspn(line, "\n")] = '\0';
            write_part(&out, line + 1);
        } else {
            jl_buffer_puts(&out, line);
        }
    }
    jl_text text = jl_buffer_text(&out);
    if (ferror(stdin) || fwrite(text.at, 1, text.length, stdout) != text.length || fclose(stdout))
        jl_fatal("the template cannot be read, or its result cannot be written");
    free(line);
    jl_buffer_free(&out);
    return EXIT_SUCCESS;
}
