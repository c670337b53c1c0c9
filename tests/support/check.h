/* What the C test programs share. */
#ifndef CHECK_H
#define CHECK_H

#include <stdint.h>

/* Exits with a message unless the condition holds. As a macro, it shows that to the linter. */
#define check(holds, ...) ((holds) ? (void)0 : fail_check(__VA_ARGS__))
_Noreturn void fail_check(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A repeatable sequence. */
uint64_t next_random(uint64_t *seed);

#endif
