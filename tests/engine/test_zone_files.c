/* Our reading of every zone of the system against the C library's, and of damaged files. */
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/zone.h"
#include "base/zone_rule.h"
#include "check.h"

#define DATABASE "/usr/share/zoneinfo/"

enum { DAY = 24 * 3600 };

static size_t zones, changes;

static void choose(const char *tz) {
    check(setenv("TZ", tz, 1) == 0, "setenv failed");
    tzset();
}

static int64_t their_offset(int64_t utc) {
    struct tm local;
    check(localtime_r(&(time_t){utc}, &local) != NULL, "localtime_r failed");
    int of_day = local.tm_hour * 3600 + local.tm_min * 60 + local.tm_sec;
    return jl_date_midnight(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday) / JL_SECOND +
           of_day - utc;
}

static int64_t year_start(int year) {
    return jl_date_midnight(year, 1, 1) / JL_SECOND;
}

typedef int64_t offset_reader(const void *from, int64_t utc);

static int64_t agreed_offset(const char *name, offset_reader *ours, const void *from, int64_t utc) {
    int64_t offset = their_offset(utc);
    check(ours(from, utc) == offset, "%s at %" PRId64 ": %" PRId64 ", not %" PRId64, name, utc,
          ours(from, utc), offset);
    return offset;
}

/* Where the offset changes between two steps, halving finds the very second. */
static void compare(const char *name, offset_reader *ours, const void *from, int first, int last) {
    const int64_t step = INT64_C(97) * DAY + 4001;
    for (int64_t utc = year_start(first); utc + step < year_start(last); utc += step) {
        int64_t before = agreed_offset(name, ours, from, utc);
        int64_t low = utc;
        int64_t high = utc + step;
        if (ours(from, high) == before)
            continue;
        changes++;
        while (high - low > 1) {
            int64_t middle = low + (high - low) / 2;
            *(ours(from, middle) == before ? &low : &high) = middle;
        }
        agreed_offset(name, ours, from, low);
        agreed_offset(name, ours, from, high);
    }
}

static int64_t zone_offset(const void *zone, int64_t utc) {
    return jl_zone_offset(zone, utc);
}

static int64_t rule_offset(const void *rule, int64_t utc) {
    return jl_zone_rule_offset(rule, utc);
}

static int compare_file(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)place;
    const char *name = path + strlen(DATABASE);
    if (type != FTW_F || jl_text_starts(jl_text_of(name), "right/"))
        return 0;
    jl_zone *zone = jl_zone_open(name);
    /* The tables that lie among the zones have a dot or a small letter first. */
    check(zone || strchr(name, '.') || *name >= 'a' || strcmp(name, "SECURITY") == 0,
          "%s was refused", name);
    if (zone) {
        zones++;
        choose(path);
        compare(name, zone_offset, zone, 1901, 2050);
        compare(name, zone_offset, zone, 2255, 2261);
    }
    jl_zone_close(zone);
    return 0;
}

/* Some forms are in no zone of today's database. */
static void compare_rules(void) {
    static const char *const rules[] = {
        "AAA3BBB,J60,J300/0:30:15",
        "AAA-4:30BBB-6,59/1,299",
        "<+03>-3<+04>,M2.5.3/-25,M12.1.6/167",
        "AAA-10BBB-9:30,M10.5.0,M2.4.1/+3",
    };
    jl_zone_rule rule;
    for (size_t i = 0; i < JL_COUNT(rules); i++) {
        check(jl_zone_rule_read(jl_text_of(rules[i]), &rule), "%s was refused", rules[i]);
        choose(rules[i]);
        compare(rules[i], rule_offset, &rule, 1971, 2110);
    }
    static const char *const bad[] = {"", "AAA", "3", "AAA3BBB", "AAA3BBB,M13.1.0,J1", "AAA3 "};
    for (size_t i = 0; i < JL_COUNT(bad); i++)
        check(!jl_zone_rule_read(jl_text_of(bad[i]), &rule), "'%s' was taken", bad[i]);
}

static bool opens(const char *path, const char *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    check(file && fwrite(bytes, 1, length, file) == length && fclose(file) == 0, "cannot write");
    jl_zone *zone = jl_zone_open(strrchr(path, '/') + 1);
    bool opened = zone != NULL;
    for (int year = 1900; opened && year < 2262; year += 19)
        (void)jl_zone_to_utc(zone, year_start(year) * JL_SECOND);
    jl_zone_close(zone);
    return opened;
}

/* A cut file is refused, and the sanitizers see to it that a garbled one does no harm. */
static void damage(void) {
    static char bytes[64 * 1024];
    FILE *file = fopen(DATABASE "Australia/Lord_Howe", "rb");
    check(file != NULL, "the database lacks a zone");
    size_t length = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    char path[] = "/tmp/jvmlog-zone-XXXXXX";
    check(close(mkstemp(path)) == 0 && setenv("TZDIR", "/tmp", 1) == 0, "no temporary file");
    check(opens(path, bytes, length), "TZDIR was not used");
    for (size_t i = 0; i < length; i++) {
        check(!opens(path, bytes, i), "a file cut at %zu was taken", i);
        bytes[i] = (char)~bytes[i];
        (void)opens(path, bytes, length);
        bytes[i] = (char)~bytes[i];
    }
    (void)unlink(path);
}

int main(void) {
    check(unsetenv("TZDIR") == 0 && nftw(DATABASE, compare_file, 8, FTW_PHYS) == 0, "no database");
    check(zones > 300 && changes > 10000, "only %zu zones and %zu changes", zones, changes);
    compare_rules();
    damage();
    return 0;
}
