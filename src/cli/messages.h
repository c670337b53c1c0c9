/* Messages on standard error, and the exit statuses. */
#ifndef JL_CLI_MESSAGES_H
#define JL_CLI_MESSAGES_H

enum { EXIT_UNPARSED = 1, EXIT_TROUBLE = 2 };

/* Control characters, which a file's name or a log may bring, are shown as `?`. */
void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The messages so far, as many as fit in a few kilobytes. Each whole one ends in a newline. */
const char *first_errors(void);
/* The program's handler for jl_fatal. */
_Noreturn void exit_with_error(const char *reason);

#endif
