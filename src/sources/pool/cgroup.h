/* The limits that containers and systemd set through Linux's control groups, of version 1 or 2.
 * A group is bound by each of its ancestors, so the tightest counts. */
#ifndef JL_POOL_CGROUP_H
#define JL_POOL_CGROUP_H

#include <stdint.h>

/* Both return INT64_MAX for no limit. `root` is "", unless a test stands in for /proc and /sys. */
int64_t cgroup_cpus(const char *root);
/* What the group's processes have left. Cached files do not count, as the kernel can drop them. */
int64_t cgroup_free_bytes(const char *root);

#endif
