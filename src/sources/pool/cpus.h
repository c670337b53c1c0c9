/* How many threads to read with. */
#ifndef JL_POOL_CPUS_H
#define JL_POOL_CPUS_H

#include <stddef.h>

enum { MOST_THREADS = 256 };

/* How many CPUs this process may use, by its affinity and its control group's quota. */
size_t usable_cpus(void);
/* As many of those wanted as there are memory, address space and file descriptors for. */
size_t affordable_threads(size_t wanted);

#endif
