#include "cli/threads/cpus.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* `QUOTA PERIOD`, or `max PERIOD`. 0 for no limit. */
static long quota_cpus(void) {
    char text[64] = "";
    FILE *file = fopen("/sys/fs/cgroup/cpu.max", "re");
    if (!file)
        return 0;
    (void)!fgets(text, sizeof text, file);
    (void)fclose(file);
    char *rest;
    long quota = strtol(text, &rest, 10);
    long period = strtol(rest, NULL, 10);
    return quota > 0 && period > 0 ? (quota + period - 1) / period : 0;
}

size_t usable_cpus(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    long quota = quota_cpus();
    count = quota && quota < count ? quota : count;
    return count < 1 ? 1 : count > MOST_THREADS ? MOST_THREADS : (size_t)count;
}
