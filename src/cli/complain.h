/* Messages on standard error, and the exit statuses. */
#ifndef JL_CLI_COMPLAIN_H
#define JL_CLI_COMPLAIN_H

enum { EXIT_UNPARSED = 1, EXIT_TROUBLE = 2 };

/* Control characters, which a file's name or a log may bring, are shown as `?`. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The messages so far, as many as fit in a few kilobytes. Each whole one ends in a newline. */
const char *first_complaints(void);

#endif
