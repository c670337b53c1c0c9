/* `--timezone`, by the C library's zone database. */
#ifndef JL_CLI_ZONE_H
#define JL_CLI_ZONE_H

#include <stdbool.h>
#include <stdint.h>

/* Takes a zone's name or an offset. Reports a bad one and returns false. */
bool zone_choose(const char *name);
/* An hour that comes twice is taken for the first. */
int64_t zone_to_utc(int64_t local_ns);

#endif
