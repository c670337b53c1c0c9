#include "sources/pool/cgroup.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"

static FILE *open_in(const char *folder, const char *name) {
    jl_buffer path = {0};
    jl_buffer_printf(&path, "%s/%s", folder, name);
    FILE *file = fopen(path.bytes, "re");
    jl_buffer_free(&path);
    return file;
}

/* A word of the first line that starts with `key`. It is 0 or less if there is no such number,
 * which is also how `max` and `-1` come out. */
static int64_t number_in(const char *folder, const char *name, const char *key, int word) {
    FILE *file = open_in(folder, name);
    if (!file)
        return 0;
    int64_t number = 0;
    for (char line[128]; fgets(line, sizeof line, file);) {
        jl_text rest = jl_text_of(line);
        if (!jl_text_skip(&rest, key))
            continue;
        while (word--)
            jl_text_split(&rest, ' ');
        number = strtoll(rest.at, NULL, 10);
        break;
    }
    (void)fclose(file);
    return number;
}

static int64_t cpus_in(const char *group, int version) {
    int64_t quota = number_in(group, version == 1 ? "cpu.cfs_quota_us" : "cpu.max", "", 0);
    int64_t period = version == 1 ? number_in(group, "cpu.cfs_period_us", "", 0)
                                  : number_in(group, "cpu.max", "", 1);
    return quota > 0 && period > 0 ? (quota - 1) / period + 1 : INT64_MAX;
}

static int64_t free_bytes_in(const char *group, int version) {
    int64_t limit = number_in(group, version == 1 ? "memory.limit_in_bytes" : "memory.max", "", 0);
    /* Past systemd's MemoryHigh a process is not killed, but it all but stops. */
    int64_t high = version == 1 ? 0 : number_in(group, "memory.high", "", 0);
    limit = high > 0 && (limit <= 0 || high < limit) ? high : limit;
    if (limit <= 0)
        return INT64_MAX;
    int64_t used = number_in(group, "memory.stat", version == 1 ? "total_rss " : "anon ", 0);
    return used > 0 ? limit - used : limit;
}

typedef int64_t limit_in(const char *group, int version);

static int64_t tightest_above(const char *mount, jl_text path, int version, limit_in *limit) {
    /* A container may have its own group mounted as the top, while its path is still the host's. */
    jl_buffer group = {0};
    do {
        jl_text_split(&path, '/');
        group.length = 0;
        jl_buffer_printf(&group, "%s/%.*s", mount, (int)path.length, path.at);
    } while (path.length && access(group.bytes, F_OK) != 0);
    int64_t tightest = INT64_MAX;
    for (char *end = group.bytes + group.length; end && end >= group.bytes + strlen(mount);
         end = strrchr(group.bytes, '/')) {
        *end = '\0';
        tightest = jl_lesser(tightest, limit(group.bytes, version));
    }
    jl_buffer_free(&group);
    return tightest;
}

static bool lists(jl_text controllers, const char *wanted) {
    while (controllers.length)
        if (jl_text_is(jl_text_split(&controllers, ','), wanted))
            return true;
    return false;
}

/* Each line of /proc/self/cgroup is `ID:CONTROLLERS:PATH`, with no controllers in version 2. */
static int64_t tightest_of(const char *root, const char *controller, limit_in *limit) {
    jl_buffer mount = {0};
    jl_buffer_printf(&mount, "%s/sys/fs/cgroup", root);
    size_t top = mount.length;
    int64_t tightest = limit(mount.bytes, 2);
    FILE *file = open_in(root, "proc/self/cgroup");
    char *line = NULL;
    for (size_t room = 0; file && getline(&line, &room, file) > 0;) {
        jl_text rest = jl_text_of(line);
        jl_text_split(&rest, ':');
        jl_text controllers = jl_text_split(&rest, ':');
        int version = controllers.length ? 1 : 2;
        if (version == 1 && !lists(controllers, controller))
            continue;
        mount.length = top;
        jl_buffer_printf(&mount, "/%s", version == 1 ? controller : "");
        tightest = jl_lesser(
            tightest, tightest_above(mount.bytes, jl_text_split(&rest, '\n'), version, limit));
    }
    if (file)
        (void)fclose(file);
    free(line);
    jl_buffer_free(&mount);
    return tightest;
}

int64_t cgroup_cpus(const char *root) {
    return tightest_of(root, "cpu", cpus_in);
}

int64_t cgroup_free_bytes(const char *root) {
    return tightest_of(root, "memory", free_bytes_in);
}
