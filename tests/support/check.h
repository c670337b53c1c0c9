/* What the C test programs share. */
#ifndef CHECK_H
#define CHECK_H

#include <stdint.h>

/* Exits with a message. */
void check(int holds, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* A repeatable sequence. */
uint64_t next_random(uint64_t *seed);

#endif
