#ifndef JL_CLI_CPUS_H
#define JL_CLI_CPUS_H

#include <stddef.h>

enum { MOST_THREADS = 256 };

/* How many this process may use, by its affinity and its container's quota. */
size_t usable_cpus(void);

#endif
